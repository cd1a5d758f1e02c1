// The names that mark columns as repeats, wells, conditions or means.
import { wordsOf } from "./column-words.js";

const repeat =
  /(?<!\p{L})(?:rep(?:eat|licate|lica|etition)?|trial|try|attempt|reading|measurement|messung|versuch|essai|ensayo)(?!\p{L})\.?|重复|平行|第次/iu;

export const namesRepeat = (name: string) => repeat.test(name);

export const withoutRepeatWord = (name: string) => name.replace(repeat, "").replace(/\s+/g, " ");

/** Whether a name is, or ends in, the place of a well on a plate: "A1" to "P24". */
export const namesWell = (name: string) => /(?:^|[ :(])[A-P](?:0?[1-9]|1\d|2[0-4])\)?$/i.test(name);

const condition =
  /^(?:control|ctrl|vehicle|(?:un)?treated|placebo|wt|wild ?type|mutant|drug|compound|kontrolle)(?: [a-h]| ?\d+)?$|^(?:对照|实验)组?$/;

/** Something left out or added, or a concentration of it: "No inhibitor", "+ ATP", "5 µM". */
const treatment =
  /^(?:(?:[Nn]o|[Ww]ith(?:out)?) (?!of )|\+ ?)\p{L}{2}|(?<![\p{L}\d.])\d[\d.]* ?[pnµμum]M(?!\p{L})/u;

/** Whether a name is that of one arm of an experiment, such as "Control" or "Drug A". */
export const namesCondition = (name: string) =>
  condition.test(wordsOf(name)) || treatment.test(name);

/** Whether the names are those of a plate's rows: at least four letters in order, up to "P". */
export const namesPlateRows = (names: string[]) =>
  names.length > 3 &&
  names.every((name) => name.length === 1) &&
  "ABCDEFGHIJKLMNOP".includes(names.join(""));

const mean = /(?<!\p{L})(?:mean|average|avg|mittelwert|moyenne)(?!\p{L})|平均值?|均值/iu;

export const namesMean = (name: string) => mean.test(name);

export const withoutMeanWord = (name: string) => name.replace(mean, "").replace(/\s+/g, " ");
