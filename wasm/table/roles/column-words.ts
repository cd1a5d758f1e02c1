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

const repeat =
  /(?<!\p{L})(?:rep(?:eat|licate|lica|etition)?|trial|try|attempt|reading|measurement|messung|versuch|essai|ensayo)(?!\p{L})\.?|重复|平行|第次/iu;

export const namesRepeat = (name: string) => repeat.test(name);

export const withoutRepeatWord = (name: string) => name.replace(repeat, "").replace(/\s+/g, " ");

/** Whether a name is, or ends in, the place of a well on a plate: "A1" to "P24". */
export const namesWell = (name: string) => /(?:^|[ :(])[A-P](?:0?[1-9]|1\d|2[0-4])\)?$/i.test(name);

const condition =
  /^(?:control|ctrl|vehicle|(?:un)?treated|placebo|wt|wild ?type|mutant|drug|compound|kontrolle)(?: [a-h]| ?\d+)?$|^(?:对照|实验)组?$/;

/** Whether a name is that of one arm of an experiment, such as "Control" or "Drug A". */
export const namesCondition = (name: string) => condition.test(wordsOf(name));

const mean = /(?<!\p{L})(?:mean|average|avg|mittelwert|moyenne)(?!\p{L})|平均值?|均值/iu;

export const namesMean = (name: string) => mean.test(name);

export const withoutMeanWord = (name: string) => name.replace(mean, "").replace(/\s+/g, " ");
