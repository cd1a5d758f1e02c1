// The words of the Statistics tab.
import { translated } from "../../../locales/translated.js";

const en = {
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
  weighted: "(Residuals are weighted: each is multiplied by the root of its weight.)",
  fTest: (value: string, terms: number, freedom: number, p: string) =>
    `F = ${value} on ${terms} and ${freedom} degrees of freedom, ${p}.`,
  fAgainst: {
    mean: "It tests the fit against a constant.",
    zero: "It tests the fit against y = 0.",
  },
  knownErrors: (chiSquared: string, freedom: number, p: string) =>
    `The standard errors come from your error bars. χ² = ${chiSquared} on ${freedom} degrees of freedom, p = ${p}.`,
  scaledErrors:
    "The standard errors come from the scatter of the points. The error bars only say which points count for more.",
  tooManyPlaces: (most: number) =>
    `Nothing was pasted: it predicts at up to ${most} places at once.`,
  typeAnX: "Type a value to get the prediction and its interval.",
  newPoint: (low: string, high: string) => `95% interval for a new point: ${low} to ${high}.`,
  mean: (low: string, high: string) => `For the mean: ${low} to ${high}.`,
  typicalError: "The new point is taken to have the median error bar.",
  typicalWeight: "The new point is taken to have the median weight.",
  outside: "This lies outside the data, where the fit may not hold.",
  describe: (count: number) => `${count} residuals against their fitted values.`,
  baseline: (name: string, baseline: string) =>
    `terms with ${name}[…] are differences from ${baseline}`,
  aboutTerms: (clause: string) => `The ${clause}, which the other terms describe.`,
};

const zh: typeof en = {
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
  weighted: "（残差已加权：各自乘以权重的平方根。）",
  fTest: (value, terms, freedom, p) => `F = ${value}，自由度 ${terms} 和 ${freedom}，${p}。`,
  fAgainst: { mean: "它检验拟合是否优于常数。", zero: "它检验拟合是否优于 y = 0。" },
  knownErrors: (chiSquared, freedom, p) =>
    `标准误由你的误差棒算出。χ² = ${chiSquared}，自由度 ${freedom}，p = ${p}。`,
  scaledErrors: "标准误由数据点的离散程度算出。误差棒只决定哪些点的分量更重。",
  tooManyPlaces: (most) => `没有粘贴：一次最多预测 ${most} 处。`,
  typeAnX: "输入一个值，即可得到预测值及其区间。",
  newPoint: (low, high) => `新点的 95% 区间：${low} 到 ${high}。`,
  mean: (low, high) => `均值的区间：${low} 到 ${high}。`,
  typicalError: "新点的误差棒按中位数计。",
  typicalWeight: "新点的权重按中位数计。",
  outside: "这个值在数据范围之外，拟合在那里未必成立。",
  describe: (count) => `${count} 个残差对拟合值的散点图。`,
  baseline: (name, baseline) => `含 ${name}[…] 的项是该组与 ${baseline} 之差`,
  aboutTerms: (clause) => `${clause}，其余各项描述的是后者。`,
};

export const statisticsWords = translated({ en, zh });
