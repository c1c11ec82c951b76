// Everything exported here is released, and has to keep working.

export { check } from './api/check.js';
export { TilingError } from './api/error.js';
export { count, solve } from './api/search.js';
export { checkText, solveText } from './api/text.js';
export { construct, labelAt, tile } from './api/tiling.js';
export type * from './api/types.js';
export { toSvg, toTikz } from './figures/index.js';
