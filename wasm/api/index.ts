// Everything exported here is released, and has to keep working.

export { toSvg, toTikz } from '../figures/index.js';
export { check } from './check.js';
export { TilingError } from './error.js';
export { count, solve } from './search.js';
export { checkText, solveText } from './text.js';
export { construct, labelAt, tile } from './tiling.js';
export type * from './types.js';
