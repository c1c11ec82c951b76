// The package gives its sources as its types, and they do not pass our stricter checks.
export function compress(bytes: Uint8Array, level: number): Uint8Array;
