// The one way into wasm/ for web/, as '#wasm'. Nothing is released by standing here: see index.ts.

export * from './api/arguments.js';
export * from './api/board.js';
export * from './api/cells.js';
export * from './api/check.js';
export * from './api/engine.js';
export * from './api/error.js';
export * from './api/format.js';
export * from './api/hint.js';
export * from './api/kinds.js';
export * from './api/search.js';
export * from './api/text.js';
export * from './api/tiling.js';
export * from './api/types.js';
export * from './api/verdict-text.js';
export * from './figures/answer-sheet.js';
export * from './figures/golomb-sheet.js';
export * from './figures/grid-sheet.js';
export * from './figures/outline.js';
export * from './figures/palette.js';
export * from './figures/sheet.js';
export * from './figures/svg.js';
export * from './figures/teaching.js';
export * from './figures/tikz.js';
export * as publicApi from './index.js';
