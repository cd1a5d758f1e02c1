// The words about groups. A name is the reader's own text, and only `lead` is markup.

import { translated } from "../../../locales/translated.js";

const en = {
  choose: "Groups",
  none: "None",
  about: "Each value of this column gets a colour and a line of its own.",
  refusals: {
    many: (name: string, most: number) =>
      `“${name}” has more than ${most} different values, which is too many for groups.`,
    ids: (name: string) => `No two rows have the same “${name}”, so it makes no groups.`,
    blank: (name: string) => `“${name}” is empty, so it makes no groups.`,
  },
  asOne: "All the points are fitted as one.",
  onlyPolynomials:
    "Only a line or a polynomial is fitted to each group. This curve is for them all.",
  lead: {
    parallel: (bends: boolean) =>
      `Each group has its own ${bends ? "curve" : "line"}, all parallel.`,
    separate: (bends: boolean) => `Each group has its own ${bends ? "curve" : "line"}.`,
  },
  method: (name: string, parallel: boolean) =>
    `grouped by ${name}, with ${parallel ? "an intercept" : "its own coefficients"} for each group and one scatter for all`,
  read: "Read each group's line",
  shared: (what: string) => `${what} of every group`,
  of: (what: string, group: string) => `${what} of ${group}`,
  difference: (what: string, group: string, baseline: string) =>
    `${what} of ${group}, less that of ${baseline}`,
  baseline: (name: string, baseline: string) =>
    `terms with ${name}[…] are differences from ${baseline}`,
  aboutTerms: (clause: string) => `The ${clause}, which the other terms describe.`,
};

const zh: typeof en = {
  choose: "分组",
  none: "不分组",
  about: "这一列的每个值都有自己的颜色和拟合线。",
  refusals: {
    many: (name, most) => `“${name}”有超过 ${most} 个不同的值，太多了，不能用来分组。`,
    ids: (name) => `每一行的“${name}”都不相同，不能用来分组。`,
    blank: (name) => `“${name}”是空的，不能用来分组。`,
  },
  asOne: "所有的点合在一起拟合。",
  onlyPolynomials: "只有直线和多项式能按组拟合。这条曲线拟合的是所有的点。",
  lead: { parallel: () => "每组各有一条线，彼此平行。", separate: () => "每组各有一条线。" },
  method: (name, parallel) =>
    `按 ${name} 分组，每组有自己的${parallel ? "截距" : "系数"}，离散程度合并估计`,
  read: "读出各组的值",
  shared: (what) => `各组共同的${what}`,
  of: (what, group) => `${group} 的${what}`,
  difference: (what, group, baseline) => `${group} 与 ${baseline} 的${what}之差`,
  baseline: (name, baseline) => `含 ${name}[…] 的项是该组与 ${baseline} 之差`,
  aboutTerms: (clause) => `${clause}，其余各项描述的是后者。`,
};

export const groupWords = translated({ en, zh });
