// Column names as words, for guessing what a column holds.

export const anyWord = (words: string) => new RegExp(`(?:^| )(?:${words})(?: |$)`, "u");

/** "sampleID (kg)" becomes "sample id". */
export function wordsOf(name: string): string {
  return name
    .slice(0, 200)
    .replace(/(?<=.)[([（].*/, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[\s_.:-]+/g, " ")
    .trim()
    .toLowerCase();
}
