// For web/page alone, as '#course'. Through '#wasm', these would share a chunk with the element.

export * from './scorm.js';
export * from './worksheet.js';
