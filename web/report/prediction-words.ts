// The words about predictions and unknowns.
import { many } from "../locales/en-plural.js";
import { translated } from "../locales/translated.js";

const en = {
  at: (name: string, value: string) => `at ${name} = ${value}`,
  atBeyond: (place: string) => `${place}, beyond the data`,
  curveError: "The error is the fit's own. A new point scatters more.",
  inverseError: "The error includes the scatter of one measurement.",
  beyond: "That is beyond your data, where the fit may not hold.",
  several: (count: number, shown: number) =>
    `The fit has that value at ${count} places.${shown < count ? ` These are the first ${shown}.` : ""}`,
  moreThan: (count: number, shown: number) =>
    `The fit has that value at more than ${count} places. These are the first ${shown}.`,
  amongData: (count: number, shown: number) =>
    `The fit has that value at ${many(count, "place")} among your data${shown < count ? `, and these are the first ${shown}` : ""}. A wave may have it again beyond them.`,
  nearest:
    "The fit has that value only beyond your data, where it may not hold. A wave may have it again further out.",
  withPlace: (place: string, sentence: string) => `${place}: ${sentence}`,
  never: "The fit never has that value.",
  undefinedThere: "The fit has no value there.",
  unavailable: "This fit cannot be read backwards.",
  row: (row: number) => `row ${row}`,
  meanOf: (place: string, count: number) => `${place}, the mean of ${count}`,
  replicatesError: "The error includes the scatter of the mean of an unknown's replicates.",
  beyondStandards: "beyond the standards, where the fit may not hold.",
  listed: (labels: string[], more: number) => labels.join(", ") + (more ? ` and ${more} more` : ""),
  unread: (line: string) => `“${line}” could not be read as a value, or as a name and its values.`,
  tooMany: (most: string) =>
    `There are too many unknowns to read back. The limit is ${most} values, and fewer with over 10 series.`,
};

const zh: typeof en = {
  at: (name, value) => `${name} = ${value} 时`,
  atBeyond: (place) => `${place}，超出数据范围`,
  curveError: "这是拟合本身的误差，新的测量点会更分散。",
  inverseError: "误差已包含一次测量的离散。",
  beyond: "这已超出数据范围，拟合在那里未必成立。",
  several: (count, shown) =>
    `拟合在 ${count} 处取到这个值。${shown < count ? `这是前 ${shown} 处。` : ""}`,
  moreThan: (count, shown) => `拟合在不止 ${count} 处取到这个值。这是前 ${shown} 处。`,
  amongData: (count, shown) =>
    `在数据范围内，拟合在 ${count} 处取到这个值${shown < count ? `，这是前 ${shown} 处` : ""}。范围之外，波形还可能再次取到它。`,
  nearest: "拟合只在数据范围之外取到这个值，在那里未必成立。更远处，波形还可能再次取到它。",
  withPlace: (place, sentence) => `${place}：${sentence}`,
  never: "拟合取不到这个值。",
  undefinedThere: "拟合在那里没有值。",
  unavailable: "这个拟合无法反向读数。",
  row: (row) => `第 ${row} 行`,
  meanOf: (place, count) => `${place}，${count} 次的均值`,
  replicatesError: "误差已包含未知样品重复测量均值的离散。",
  beyondStandards: "超出标准品的范围，拟合在那里未必成立。",
  listed: (labels, more) => labels.join("、") + (more ? ` 等 ${labels.length + more} 个` : ""),
  unread: (line) => `无法把“${line}”读作数值，或名称加数值。`,
  tooMany: (most) => `未知样品太多，无法反算。上限是 ${most} 个值；系列超过 10 个时更少。`,
};

export const predictionWords = translated({ en, zh });
