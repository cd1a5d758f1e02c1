// The words about R², influence and folds on the main plot. The sentences are markup.
import { many } from "../../../locales/en-plural.js";
import { translated } from "../../../locales/translated.js";

interface Sums {
  mean: number | null;
  isLine: boolean;
  isWeighted: boolean;
}

const en = {
  mean: "mean",
  fold: (fold: number, folds: number, points: number, test: string, train: string) =>
    `Fold ${fold} of ${folds} holds out [${many(points, "ringed point")}](mark:guess). The [fit to the rest](mark:guess) has a [mean squared error](term:mse) of ${test} there, and ${train} on its own points.`,
  explained: {
    sums: (total: string, residual: string, { mean, isLine, isWeighted }: Sums) =>
      `${isWeighted ? "[Weighted](term:weight), the" : "The"} [squares about ${mean === null ? "0" : "the mean"}](mark:mean) add up to ${total}, and the [squares about the ${isLine ? "line" : "fit"}](mark:fit) to ${residual}.`,
    share: (value: string) => `The share that is gone is [R²](term:r-squared) = ${value}.`,
    worse: (value: string) => `That is more, so [R²](term:r-squared) = ${value} is below 0.`,
    noVariation: "y does not vary, so there is nothing to explain and no R².",
  },
  influence: {
    curveLabel: "without it",
    leverageLabel: (value: string) => `leverage ${value}`,
    cookLabel: (value: string) => `Cook's distance ${value}`,
    without: (row: number) => `Without [this point](mark:guess) (row ${row})`,
    slope: "the slope",
    fitted: "its fitted value",
    changed: (without: string, what: string, to: string, from: string) =>
      `${without} ${what} would be ${to}, not ${from}.`,
    same: (without: string, what: string, value: string) =>
      `${without} ${what} would still be ${value}.`,
    undetermined: (without: string) => `${without} the others would not determine a fit.`,
    notFitted: "That point is not in the fit, so it has no influence. Point at another.",
    fullLeverage: "Its [leverage](term:leverage) is 1: the fit passes through it, wherever it is.",
    leverage: (value: string, mean: string) =>
      `Its [leverage](term:leverage) is ${value} (the average is ${mean})`,
    leverageAlone: (leverage: string) => `${leverage}. This fit has no Cook's distances.`,
    both: (leverage: string, distance: string, isInfluential: boolean) =>
      `${leverage} and its [Cook's distance](term:cooks-distance) ${distance}${isInfluential ? ", so it is influential" : ""}.`,
    noMeasures: "This fit has no standard errors, and so no leverage or Cook's distance.",
  },
};

const zh: typeof en = {
  mean: "均值",
  fold: (fold, folds, points, test, train) =>
    `第 ${fold} 折（共 ${folds} 折）留出[圈出的 ${points} 个点](mark:guess)。[用其余的点得到的拟合](mark:guess)在这些点上的[均方误差](term:mse)是 ${test}，在参与拟合的点上是 ${train}。`,
  explained: {
    sums: (total, residual, { mean, isLine, isWeighted }) =>
      `${isWeighted ? "[加权](term:weight)后，" : ""}[相对于${mean === null ? " 0 " : "均值"}的正方形](mark:mean)合计 ${total}，[相对于${isLine ? "直线" : "拟合"}的正方形](mark:fit)合计 ${residual}。`,
    share: (value) => `减少的比例就是 [R²](term:r-squared) = ${value}。`,
    worse: (value) => `后者反而更大，所以 [R²](term:r-squared) = ${value}，小于 0。`,
    noVariation: "y 没有变化，所以没有什么可解释的，也没有 R²。",
  },
  influence: {
    curveLabel: "去掉它",
    leverageLabel: (value) => `杠杆值 ${value}`,
    cookLabel: (value) => `库克距离 ${value}`,
    without: (row) => `去掉[这个点](mark:guess)（第 ${row} 行），`,
    slope: "斜率",
    fitted: "它的拟合值",
    changed: (without, what, to, from) => `${without}${what}会是 ${to}，而不是 ${from}。`,
    same: (without, what, value) => `${without}${what}仍是 ${value}。`,
    undetermined: (without) => `${without}其余的点就无法确定拟合。`,
    notFitted: "那个点不参与拟合，所以没有影响。请指向另一个点。",
    fullLeverage: "它的[杠杆值](term:leverage)是 1：无论它在哪里，拟合都穿过它。",
    leverage: (value, mean) => `它的[杠杆值](term:leverage)是 ${value}（平均为 ${mean}）`,
    leverageAlone: (leverage) => `${leverage}。这个拟合没有库克距离。`,
    both: (leverage, distance, isInfluential) =>
      `${leverage}，[库克距离](term:cooks-distance)是 ${distance}${isInfluential ? "，所以它是强影响点" : ""}。`,
    noMeasures: "这个拟合没有标准误，因而也没有杠杆值和库克距离。",
  },
};

export const overlayWords = translated({ en, zh });
