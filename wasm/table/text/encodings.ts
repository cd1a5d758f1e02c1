// Decodes bytes. The encoding is never guessed from the content, because detectors fail on text
// that is mostly digits.
import { excerpt } from "../notes.js";

/** The encodings that spreadsheets save in, the commonest first, with the languages that use each. */
const encodings: Record<string, RegExp | null> = {
  "utf-8": null,
  "windows-1252": /^(?:en|de|fr|es|pt|it|nl|sv|da|n[bno]|fi|ca|id)\b/,
  gbk: /^zh\b(?!-(?:hant|tw|hk|mo))/,
  shift_jis: /^ja\b/,
  "windows-1251": /^(?:ru|uk|be|bg|sr|mk|kk)\b/,
  big5: /^zh-(?:hant|tw|hk|mo)/,
  "euc-kr": /^ko\b/,
  "windows-1250": /^(?:pl|cs|sk|hu|sl|hr|ro)\b/,
  macintosh: null,
  "windows-1253": /^el\b/,
  "windows-1254": /^tr\b/,
  "windows-1255": /^he\b/,
  "windows-1256": /^(?:ar|fa|ur)\b/,
  "windows-1257": /^(?:et|lv|lt)\b/,
  "windows-1258": /^vi\b/,
  "windows-874": /^th\b/,
  "utf-16le": null,
  "utf-16be": null,
};

export const encodingNames = Object.keys(encodings);

/** Sorts encodings by the first of `languages` that uses each. The rest keep their order. */
export function byLanguage<Item extends { encoding: string }>(
  items: Item[],
  languages: readonly string[],
): Item[] {
  const rank = ({ encoding }: Item) => {
    const at = languages.findIndex((language) => encodings[encoding]?.test(language.toLowerCase()));
    return at < 0 ? languages.length : at;
  };
  return items.toSorted((a, b) => rank(a) - rank(b));
}

const byteOrderMarks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Unless told otherwise, a file is in the encoding that it declares with its first bytes, or UTF-8. */
export function decode(bytes: Uint8Array, encoding?: string): { text: string; encoding: string } {
  const decoder = new TextDecoder(encoding ?? byteOrderMarks[bytes.subarray(0, 2).join()]);
  return { text: decoder.decode(bytes), encoding: decoder.encoding };
}

/**
 * An export may leave a stray control character, but about a tenth of a binary file's bytes are
 * such.
 */
export function isBinary(text: string): boolean {
  const start = text.slice(0, 8192);
  const controls = start.match(/[^\t-\r -\uffff]/g)?.length ?? 0;
  return controls > Math.max(2, start.length / 50) || /^(?:%PDF-|PK\p{Cc}{2}|\0)/u.test(start);
}

export interface EncodingChoice {
  encoding: string;
  /** The first line that is not plain ASCII, which is mostly the header, as this encoding reads it. */
  header: string;
}

const sampledBytes = 65_536;

/** Lists the encodings in which the bytes decode cleanly to a text with numbers. */
export function likelyEncodings(bytes: Uint8Array): EncodingChoice[] {
  const firstWide = bytes.findIndex((byte) => byte > 127);
  // An even start keeps the pairs of UTF-16 together.
  const start = firstWide < sampledBytes / 2 ? 0 : (firstWide - 200) & ~1;
  const sample = bytes.subarray(start, start + sampledBytes);
  return encodingNames.flatMap((encoding) => {
    const whole = decode(sample, encoding).text;
    // The sample may end in the middle of a character.
    const text = sample.length < sampledBytes ? whole : whole.slice(0, -2);
    const hasNumbers = /\d\s*[\r\n]|[\r\n,;\t]\d/.test(text);
    if (/[\ufffd\x80-\x9f\p{Co}]/u.test(text) || isBinary(text) || !hasNumbers) return [];
    const lines = text.split(/[\r\n]+/);
    const line = lines.find((each) => /[^\t -~]/.test(each)) ?? lines[0];
    return {
      encoding,
      header: excerpt(line.slice(Math.max(0, line.search(/[^\t -~]/) - 30)).trim()),
    };
  });
}
