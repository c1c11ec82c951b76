declare module '#engine.wasm' {
  /** Deflated, then in base64. */
  const deflated: string;
  export default deflated;
}

declare module '#tiler.wasm' {
  const base64: string;
  export default base64;
}
