// Column names as words, for guessing what a column holds.

export const anyWord = (words: string) => new RegExp(`(?:^| )(?:${words})(?: |$)`, "u");

/** "sampleID (kg)" and "sampleID/kg" become "sample id", and "Time (s) SD" "time sd". */
export function wordsOf(name: string): string {
  return name
    .slice(0, 200)
    .replace(/ [([（][^()[\]（）]*[)\]）](?= [\p{L}±])/u, "")
    .replace(/(?<=.)(?:[([（]|(?<!\+)\/).*/, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[\s_.:-]+/g, " ")
    .trim()
    .toLowerCase();
}

const time = anyWord("year|yr|date|time|t|day|month|jahr|année|año|ano|年|年份|日期|时间");

export const namesTime = (name: string) => time.test(wordsOf(name));
