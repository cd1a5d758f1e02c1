// The words about several series. A name is the reader's own text.
import { translated } from "../../locales/translated.js";

const list = (names: string[]) =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names[0];

const en = {
  series: "Series",
  shared: "shared",
  problem: "Problem",
  the: (word: string) => `The ${word}`,
  ratio: (times: string, higher: string, lower: string, isNegative: boolean) =>
    `is ${times} times as ${isNegative ? "large" : "high"} for ${higher} as for ${lower}`,
  difference: (amount: string, higher: string, lower: string) =>
    `is higher by ${amount} for ${higher} than for ${lower}`,
  claim: (name: string, contrast: string) => `${name} ${contrast}`,
  misfit: "This shape misses the points, so do not rely on the comparison. ",
  however: (contrast: string) => `: it ${contrast}`,
  differ: (names: string[]) => `${list(names)} ${names.length > 1 ? "differ" : "differs"}`,
  differsAmong: (name: string) => `${name} differs among the series`,
  alike: (names: string[]) =>
    `${list(names)} ${names.length > 1 ? "do" : "does"} not clearly differ`,
  interval: (range: string) => `95% interval ${range}`,
  evidence: (parts: string[]) => ` (${parts.join("; ")}).`,
  method: {
    each: (count: number, shared: string[]) =>
      `a curve for each of ${count} series, with ${shared.length > 0 ? list(shared) : "no parameter"} shared`,
    oneScatter: "one scatter for all",
    pooled: (count: number) => `one curve for all ${count} series, which share every parameter`,
    test: (name: string) => `each p is from the ${name} test against sharing that parameter`,
  },
};

const zh: typeof en = {
  series: "系列",
  shared: "共用",
  problem: "问题",
  the: (word) => word,
  ratio: (times, higher, lower) => `${higher} 是 ${lower} 的 ${times} 倍`,
  difference: (amount, higher, lower) => `${higher} 比 ${lower} 高 ${amount}`,
  claim: (name, contrast) => `${name}：${contrast}`,
  misfit: "这个形状偏离了数据点，下面的比较不可靠。",
  however: (contrast) => `：${contrast}`,
  differ: (names) => `${names.join("、")} 有差异`,
  differsAmong: (name) => `各系列的 ${name} 有差异`,
  alike: (names) => `${names.join("、")} 没有明显差异`,
  interval: (range) => `95% 区间 ${range}`,
  evidence: (parts) => `（${parts.join("；")}）。`,
  method: {
    each: (count, shared) =>
      `${count} 个系列各有一条曲线，${shared.length > 0 ? `共用 ${shared.join("、")}` : "不共用参数"}`,
    oneScatter: "离散程度合并估计",
    pooled: (count) => `${count} 个系列共用全部参数，合为一条曲线`,
    test: (name) => `各 p 值来自与共用该参数的拟合相比的 ${name} 检验`,
  },
};

export const seriesWords = translated({ en, zh });
