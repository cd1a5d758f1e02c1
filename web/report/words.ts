// The words about a result.

import { grouped } from "../../wasm/library/grouped.js";
import { many } from "../locales/en-plural.js";
import { translated } from "../locales/translated.js";

/** `rows` lists them, unless there are too many. */
const rowsNamed = (count: number, rows: string) =>
  rows ? `${count === 1 ? "row" : "rows"} ${rows}` : many(count, "row");

const en = {
  statistics: {
    result: "What goes in the report?",
    table: "How sure are the coefficients?",
    residuals: "Is there a pattern left?",
    residualsText: "If the model suits the data, the residuals look like noise around zero.",
    predict: "What does it predict?",
    estimate: "Estimate",
    error: "Standard error",
    interval: "95% interval",
    residual: "residual",
    fitted: "fitted value",
    summary: (deviation: string, freedom: number, adjusted: string) =>
      `Residual standard deviation ${deviation} on ${freedom} degrees of freedom · adjusted R² ${adjusted}`,
    obstacles: {
      penalized:
        "A penalty biases the coefficients on purpose, so the usual standard errors and intervals do not apply.",
      notUnique: "The fit is not unique, so its coefficients have no standard errors or intervals.",
      robustLoss: "The usual standard errors and intervals are for squared loss.",
      atInfinity: "The best fit lies at infinity, so its parameters have no standard errors.",
      notConverged: "The fit did not converge, so its parameters have no standard errors.",
      noDegreesOfFreedom:
        "There are no more points than coefficients, so none is left to measure the noise.",
    },
    weighted: "(Residuals are weighted: each is multiplied by the root of its weight.)",
    fromZero: (center: string) =>
      `These coefficients measure x from 0. The equation above the plot is the same fit, with x measured from ${center}.`,
    plusMinus: "± is one standard error",
    plusMinusScaled: "± is one standard error, scaled to the scatter of the points",
    fTest: (value: string, terms: number, freedom: number, p: string) =>
      `F = ${value} on ${terms} and ${freedom} degrees of freedom, ${p}.`,
    fAgainst: {
      mean: "It tests the fit against a constant.",
      zero: "It tests the fit against y = 0.",
    },
    plusMinusKnown: "± is one standard error, from the error bars",
    knownErrors: (chiSquared: string, freedom: number, p: string) =>
      `The standard errors come from your error bars. χ² = ${chiSquared} on ${freedom} degrees of freedom, p = ${p}.`,
    scaledErrors:
      "The standard errors come from the scatter of the points. The error bars only say which points count for more.",
    byRule: (rule: string) => `σ = ${rule}`,
    carriedErrors: "σ carried through the column's formula",
    raised: (count: number, rows: string, size: string) =>
      `σ = ${size} in place of 0 in ${rowsNamed(count, rows)}`,
    byDeviations: "weighted by 1/σ²",
    byWeights: "weighted",
    leftOut: (count: number, rows: string) => `${rowsNamed(count, rows)} left out`,
    heldOut: (count: number, rows: string) => `${rowsNamed(count, rows)} held out for testing`,
    perUnit: (unit: string) => `per ${unit}`,
    per: { second: "s", minute: "min", hour: "h", day: "day", year: "year" },
    at: (name: string, value: string) => `at ${name} = ${value}`,
    tooManyPlaces: (most: number) =>
      `Nothing was pasted: it predicts at up to ${most} places at once.`,
    typeAnX: "Type a value to get the prediction and its interval.",
    newPoint: (low: string, high: string) => `95% interval for a new point: ${low} to ${high}.`,
    mean: (low: string, high: string) => `For the mean: ${low} to ${high}.`,
    typicalError: "The new point is taken to have the median error bar.",
    typicalWeight: "The new point is taken to have the median weight.",
    outside: "This lies outside the data, where the fit may not hold.",
    describe: (count: number) => `${count} residuals against their fitted values.`,
  },
  caption: {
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
  },
};

const zh: typeof en = {
  statistics: {
    result: "报告里写什么？",
    table: "系数有多可靠？",
    residuals: "残差里还有规律吗？",
    residualsText: "如果模型适合数据，残差看起来就只是零附近的噪声。",
    predict: "它预测什么？",
    estimate: "估计值",
    error: "标准误",
    interval: "95% 区间",
    residual: "残差",
    fitted: "拟合值",
    summary: (deviation, freedom, adjusted) =>
      `残差标准差 ${deviation}，自由度 ${freedom} · 调整后 R² ${adjusted}`,
    obstacles: {
      penalized: "惩罚有意让系数产生偏差，所以通常的标准误和区间不适用。",
      notUnique: "拟合不唯一，所以系数没有标准误和区间。",
      robustLoss: "通常的标准误和区间只适用于平方损失。",
      atInfinity: "最佳拟合在无穷远处，所以参数没有标准误。",
      notConverged: "拟合没有收敛，所以参数没有标准误。",
      noDegreesOfFreedom: "点数不多于系数个数，没有剩余的点可用来估计噪声。",
    },
    weighted: "（残差已加权：各自乘以权重的平方根。）",
    fromZero: (center) =>
      `这些系数以 x = 0 为原点。图上方的方程是同一个拟合，只是以 x = ${center} 为原点。`,
    plusMinus: "± 为一倍标准误",
    plusMinusScaled: "± 为一倍标准误，已按数据点的离散程度缩放",
    fTest: (value, terms, freedom, p) => `F = ${value}，自由度 ${terms} 和 ${freedom}，${p}。`,
    fAgainst: { mean: "它检验拟合是否优于常数。", zero: "它检验拟合是否优于 y = 0。" },
    plusMinusKnown: "± 为一倍标准误，由误差棒算出",
    knownErrors: (chiSquared, freedom, p) =>
      `标准误由你的误差棒算出。χ² = ${chiSquared}，自由度 ${freedom}，p = ${p}。`,
    scaledErrors: "标准误由数据点的离散程度算出。误差棒只决定哪些点的分量更重。",
    byRule: (rule) => `σ = ${rule}`,
    carriedErrors: "σ 由该列的公式传递而来",
    raised: (count, rows, size) => `${rows ? `第 ${rows}` : count} 行的 σ 由 0 改为 ${size}`,
    byDeviations: "按 1/σ² 加权",
    byWeights: "已加权",
    leftOut: (count, rows) => `${rows ? `第 ${rows}` : count} 行未使用`,
    heldOut: (count, rows) => `${rows ? `第 ${rows}` : count} 行留作测试`,
    perUnit: (unit) => `每${unit}`,
    per: { second: "秒", minute: "分钟", hour: "小时", day: "天", year: "年" },
    at: (name, value) => `（${name} = ${value} 时）`,
    tooManyPlaces: (most) => `没有粘贴：一次最多预测 ${most} 处。`,
    typeAnX: "输入一个值，即可得到预测值及其区间。",
    newPoint: (low, high) => `新点的 95% 区间：${low} 到 ${high}。`,
    mean: (low, high) => `均值的区间：${low} 到 ${high}。`,
    typicalError: "新点的误差棒按中位数计。",
    typicalWeight: "新点的权重按中位数计。",
    outside: "这个值在数据范围之外，拟合在那里未必成立。",
    describe: (count) => `${count} 个残差对拟合值的散点图。`,
  },
  caption: {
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
  },
};

export const reportWords = translated({ en, zh });
