// The words of a fit's caveats, which the first screen needs.

import { grouped } from "../../wasm/library/grouped.js";
import { many } from "../locales/en-plural.js";
import { translated } from "../locales/translated.js";

const en = {
  atBound: (names: string[]) =>
    names.length > 1
      ? `${names.join(", ")} are at their limits, so each has a one-sided interval and no ±.`
      : `${names[0]} is at its limit, so it has a one-sided interval and no ±.`,
  lowerMinimum: (values: string) =>
    `This is the minimum that your start leads to. A lower one has ${values}.`,
  otherMinimum: (values: string) =>
    `A different curve fits about as well, with ${values}. The ± does not allow for it.`,
  mixedUnits: (units: string) =>
    `Columns in different units (${units}) share an axis, and are not converted.`,
  lackingErrors: (names: string) =>
    `${names}: no error bars, so those of the other columns are not used.`,
  noPeaks: "No peak stands out from the noise, so only the baseline is fitted.",
  mostPeaks: "No more peaks can be fitted at once, but there may be more. Fit a narrower range.",
  unusedXErrors: "Errors in x are not used, since the fit has several inputs.",
  lowCounts:
    "These error bars are √N of low counts, which pulls the curve too low: choose Counts for the errors.",
  pattern: "The residuals run in a pattern, so the ± understates: try another shape.",
  fanOut:
    "The residuals fan out where y is large, so the ± understates: give the errors in per cent, or as counts.",
  fanIn:
    "The residuals fan out where y is small, so the ± understates: give error bars that match the scatter.",
  noPoints: "No points yet. Click the plot to add one, or paste two columns.",
  noPointsFixed: "There are no points to fit.",
  noCompleteRows: "No row has a value in every column that is in use.",
  onePoint: "Every line through one point fits it perfectly. Add another.",
  sameX:
    "All the points have the same x, so no slope is better than another. The fit is their mean.",
  sameY: "Every y is the same, so the fit is flat and R² has nothing to measure.",
  tooFewPoints: (points: number, terms: number) =>
    `${many(points, "point")} cannot settle ${terms} coefficients: many curves fit perfectly. This is the simplest.`,
  redundant: (terms: string) =>
    `The fit is not unique. Terms that add nothing to the others get 0: ${terms}.`,
  notConverged: "The lasso did not fully converge, so these coefficients are approximate.",
  tooFewForFormula: (points: number, parameters: number) =>
    `${many(points, "point")} cannot settle ${parameters} parameters. This is one of many curves that fit.`,
  outcomes: {
    notUnique: (names: string) =>
      `The data cannot settle ${names}: other values fit just as well. Hold one fixed, or simplify the formula.`,
    atInfinity: (names: string) =>
      `There is no best fit: it goes on improving with no limit to ${names}. Another shape may suit these data.`,
    notConverged: () => "The search did not settle, so this may not be the best fit.",
    tied: () => "A whole range of curves has the same absolute loss. This is one of them.",
  },
  incomplete: (count: number, weighted: boolean) =>
    `${many(count, "row")} left out, for lack of a value${weighted ? " or a positive weight" : ""}.`,
  groupRefusals: {
    many: (name: string, most: number) =>
      `“${name}” has more than ${most} different values, which is too many for groups.`,
    ids: (name: string) => `No two rows have the same “${name}”, so it makes no groups.`,
    blank: (name: string) => `“${name}” is empty, so it makes no groups.`,
  },
  asOne: "All the points are fitted as one.",
  unusedPenalty:
    "The penalty is not used: it needs at most 8 series, parallel or with nothing shared or held.",
  seriesOutcomes: {
    tooFewRows: () => "too few points",
    flat: () => "y does not change",
    undefined: () => "the formula has no value",
    notUnique: (names: string) => `the data cannot settle ${names}`,
    atInfinity: (names: string) => `no limit to ${names}`,
    notConverged: () => "the search did not settle",
  },
  failedSeries: (names: string[], reason: string) =>
    `${names.join(", ")} ${names.length > 1 ? "have" : "has"} no result: ${reason}.`,
  manyFailed: (count: number, total: number) =>
    `${grouped(count)} of the ${grouped(total)} series have no result.`,
  whenHeld: {
    pattern: "The residuals run in a pattern, so the ± understates: the held value may be wrong.",
    atInfinity: (names: string) =>
      `There is no best fit: it goes on improving with no limit to ${names}. The held value may be wrong.`,
  },
};

const zh: typeof en = {
  atBound: (names) => `${names.join("、")} 位于边界上，所以只有单侧区间，没有 ±。`,
  lowerMinimum: (values) => `这是从你的初始值到达的极小值。还有一个更低的，在 ${values} 处。`,
  otherMinimum: (values) => `另一条曲线拟合得差不多好，其 ${values}。± 没有把它考虑在内。`,
  mixedUnits: (units) => `同一坐标轴上的列单位不同（${units}），且未作换算。`,
  lackingErrors: (names) => `${names} 没有误差棒，所以其他列的误差棒也没有使用。`,
  noPeaks: "没有高出噪声的峰，所以只拟合了基线。",
  mostPeaks: "一次不能拟合更多的峰，但可能还有。请缩小拟合范围。",
  unusedXErrors: "拟合有多个输入，所以没有使用 x 的误差。",
  lowCounts: "这些误差棒是低计数的 √N，会把曲线拉低：请把误差改为“计数”。",
  pattern: "残差有规律地起伏，所以 ± 偏小：请试试别的形状。",
  fanOut: "y 越大残差越分散，所以 ± 偏小：请把误差设为百分比或计数。",
  fanIn: "y 越小残差越分散，所以 ± 偏小：请给出与散布相符的误差棒。",
  noPoints: "还没有点。在图上点击添加，或粘贴两列数字。",
  noPointsFixed: "没有可拟合的点。",
  noCompleteRows: "没有哪一行在所用的各列里都有值。",
  onePoint: "经过这一个点的任何直线都能完美拟合。再加一个点吧。",
  sameX: "所有点的 x 都相同，任何斜率都一样好。拟合结果是它们的均值。",
  sameY: "所有的 y 都相同，所以拟合是水平的，R² 也无从衡量。",
  tooFewPoints: (points, terms) =>
    `${points} 个点定不了 ${terms} 个系数：许多曲线都能完美拟合，这是最简单的一条。`,
  redundant: (terms) => `拟合不唯一。没有提供新信息的项取 0：${terms}。`,
  notConverged: "套索回归没有完全收敛，这些系数只是近似值。",
  tooFewForFormula: (points, parameters) =>
    `${points} 个点无法确定 ${parameters} 个参数。这只是许多可行曲线中的一条。`,
  outcomes: {
    notUnique: (names) =>
      `数据无法确定 ${names}：别的取值拟合得一样好。请固定其中一个，或简化公式。`,
    atInfinity: (names) =>
      `没有最佳拟合：${names} 越走越远，拟合就越来越好。别的形状也许更适合这些数据。`,
    notConverged: () => "搜索没有收敛，所以这未必是最佳拟合。",
    tied: () => "有一整段曲线的绝对值损失都相同。这是其中之一。",
  },
  incomplete: (count, weighted) =>
    `有 ${grouped(count)} 行缺少数值${weighted ? "或正的权重" : ""}，未参与拟合。`,
  groupRefusals: {
    many: (name, most) => `“${name}”有超过 ${most} 个不同的值，太多了，不能用来分组。`,
    ids: (name) => `每一行的“${name}”都不相同，不能用来分组。`,
    blank: (name) => `“${name}”是空的，不能用来分组。`,
  },
  asOne: "所有的点合在一起拟合。",
  unusedPenalty: "没有使用惩罚：它要求系列不超过 8 个，且彼此平行，或不共用、不固定任何参数。",
  seriesOutcomes: {
    tooFewRows: () => "点太少",
    flat: () => "y 没有变化",
    undefined: () => "公式没有值",
    notUnique: (names) => `数据无法确定 ${names}`,
    atInfinity: (names) => `${names} 没有极限`,
    notConverged: () => "搜索没有收敛",
  },
  failedSeries: (names, reason) => `${names.join("、")}没有结果：${reason}。`,
  manyFailed: (count, total) => `${grouped(total)} 个系列中有 ${grouped(count)} 个没有结果。`,
  whenHeld: {
    pattern: "残差有规律地起伏，所以 ± 偏小：固定的值可能不对。",
    atInfinity: (names) => `没有最佳拟合：${names} 越走越远，拟合就越来越好。固定的值可能不对。`,
  },
};

export const caveatWords = translated({ en, zh });
