/** A module of one function, which returns a vector: (func (result v128) i32.const 0 i8x16.splat). */
const usesSimd = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/** Checks the newest features that are used. Chrome 110, Firefox 115 and Safari 16.4 have them all. */
export const isSupported = () =>
  "toSorted" in [] &&
  "adoptedStyleSheets" in document &&
  Boolean(globalThis.WebAssembly?.validate(new Uint8Array(usesSimd)));
