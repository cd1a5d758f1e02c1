/**
 * A 64-bit hash of plain data, which reads a column of a million numbers in milliseconds. A property
 * that is undefined or a function, such as `onProgress`, is no part of it.
 */
export function fingerprint(data: unknown): string {
  // Two lanes of MurmurHash3's mixing step, with different multipliers.
  const lanes = Int32Array.of(1, 2);
  const rotate = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));
  const mix = (lane: number, word: number, first: number, second: number) =>
    Math.imul(rotate(lane ^ Math.imul(rotate(Math.imul(word, first), 15), second), 13), 5) +
    0xe6546b64;
  const addWord = (word: number) => {
    lanes[0] = mix(lanes[0], word, 0xcc9e2d51, 0x1b873593);
    lanes[1] = mix(lanes[1], word, 0x85ebca6b, 0xc2b2ae35);
  };
  const addText = (text: string) => {
    addWord(text.length);
    for (let i = 0; i < text.length; i++) addWord(text.charCodeAt(i));
  };
  const add = (value: unknown): void => {
    addWord((typeof value).charCodeAt(0));
    if (value instanceof Float64Array) {
      const words = new Int32Array(value.buffer, value.byteOffset, 2 * value.length);
      addWord(-words.length);
      for (let i = 0; i < words.length; i++) addWord(words[i]);
    } else if (Array.isArray(value)) {
      addWord(value.length);
      for (const each of value) add(each);
    } else if (value instanceof Object) {
      add(
        Object.entries(value).filter(([, own]) => own !== undefined && !(own instanceof Function)),
      );
    } else addText(String(value));
  };
  add(data);
  return lanes.join();
}
