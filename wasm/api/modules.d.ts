declare module '#engine.wasm' {
  /** Compressed with LZMA, then in base64. */
  const packed: string;
  export default packed;
}

declare module '#tiler.wasm' {
  const base64: string;
  export default base64;
}

declare module 'js-lzma' {
  export function decompressFile(input: { readByte(): number }, output: { writeByte(byte: number): void }): boolean;
}
