declare module '#engine.wasm' {
  /** Deflated, then in base64. */
  const deflated: string;
  export default deflated;
}
