// The words of the Statistics tab.
import { many } from "../../../locales/en-plural.js";
import { translated } from "../../../locales/translated.js";

const en = {
  table: "How sure is it?",
  testTable: "Tests of the coefficients",
  folds: { tests: "Tests and the analysis of variance", predict: "Predict", report: "Report" },
  plusMinus: "± error",
  between: (low: string, high: string) => `${low} to\u00a0${high}`,
  coverage: {
    invitation: "What does 95% mean? Draw 100 samples →",
    title: "What does 95% mean?",
    again: "Draw again",
    hide: "Hide the samples",
    sample: "sample",
    /** As markup. */
    count: (held: number, of: number, missed: number, truth: string) =>
      `${held} of the ${of} [intervals](term:confidence-interval) hold the [true value](mark:truth), ${truth}. ${missed === 0 ? "None misses it" : missed === 1 ? "The red one misses" : `The ${missed} red ones miss`}.`,
    failed: (count: number) => `${many(count, "sample")} gave no interval.`,
    ofTruth:
      "Each sample is the true curve plus fresh noise, and the true value is its fit without noise.",
    ofFit: "The fit stands in for the truth, and each sample adds fresh normal noise to it.",
    longRun: "If the model is right, about 95 in 100 hold it.",
    noNoise: "There is no noise to draw again, so every sample would be the same.",
    describe: (count: number, missed: number, name: string) =>
      `The intervals of ${name} in ${count} samples, of which ${missed} miss the true value.`,
  },
  explained: {
    title: (isLine: boolean) => `How much does the ${isLine ? "line" : "fit"} explain?`,
    part: (sum: string) => `explained ${sum}`,
    rest: (sum: string) => `left over ${sum}`,
    /** As markup. */
    share: (value: string, isCentred: boolean, isWeighted: boolean) =>
      `[R²](term:r-squared) = ${value} of the ${isWeighted ? "weighted " : ""}squares about ${isCentred ? "the mean" : "0"}.`,
    negative: (value: string, isCentred: boolean, isWeighted: boolean) =>
      `[R²](term:r-squared) = ${value}: it leaves more ${isWeighted ? "weighted " : ""}squares than ${isCentred ? "the mean" : "y = 0"} does.`,
    correlation: (value: string) => `[r](term:correlation)\u00a0=\u00a0${value}.`,
    onPlot: ["Show them on the plot", "Hide the squares"],
  },
  residuals: {
    title: (isLine: boolean) => `Is the ${isLine ? "line" : "model"} right for these points?`,
    charts: {
      fitted: "Against fitted values",
      x: "Against x",
      order: "In the table's order",
      leverage: "Against leverage",
      qq: "Normal Q–Q plot",
      histogram: "Histogram",
    },
    against: (name: string) => `Against ${name}`,
    axes: {
      fitted: "fitted value",
      order: "row",
      leverage: "leverage",
      qq: "normal quantile",
      histogram: "points",
    },
    kinds: {
      plain: "residual",
      weighted: "weighted residual",
      studentized: "studentized residual",
    },
    hints: {
      fitted: "If it is, the residuals look like noise around zero, with no bend and no fan.",
      x: "A bend here means that the shape is wrong along this input.",
      order: "A drift or long runs on one side mean that the errors are not independent.",
      leverage:
        "A point far to the right and far from zero pulls hardest. Influential ones are ringed.",
      qq: "Normal errors lie along the line. Ends that bend away mean skew or long tails.",
      histogram: "Normal errors make one bell around zero.",
    },
    noLeverage: "This fit has no standard errors, and so no leverages. Choose another plot.",
    influence: ["Which point pulls hardest? →", "Hide the point's pull"],
    describe: (count: number, y: string, x: string) =>
      `Residuals of ${many(count, "point")}: ${y} against ${x}.`,
  },
  inflation: {
    title: "Do the inputs say the same thing?",
    /** As markup. */
    meaning:
      "Each term's [variance inflation](term:variance-inflation) is 1 if it is unrelated to the others.",
    largest: (name: string, times: string) =>
      `The standard error for ${name} is ${times} times what it would then be.`,
    none: "Variance inflation is for the free terms of a polynomial in several inputs.",
  },
  anova: {
    title: "Analysis of variance",
    headings: ["Source", "Sum of squares", "Degrees of freedom", "Mean square"],
    explained: "Explained",
    residual: "Left over",
    total: "Total",
    none: "There is no analysis of variance: it needs some scatter, squared loss, and a model with a free constant and a term beyond it.",
  },
  estimate: "Estimate",
  error: "Standard error",
  interval: "95% interval",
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
  baseline: (name: string, baseline: string) =>
    `terms with ${name}[…] are differences from ${baseline}`,
  aboutTerms: (clause: string) => `The ${clause}, which the other terms describe.`,
};

const zh: typeof en = {
  table: "结果有多可靠？",
  testTable: "系数的检验",
  folds: { tests: "检验与方差分析", predict: "预测", report: "报告" },
  plusMinus: "± 误差",
  between: (low, high) => `${low} 到\u00a0${high}`,
  coverage: {
    invitation: "95% 是什么意思？抽 100 个样本 →",
    title: "95% 是什么意思？",
    again: "再抽一次",
    hide: "隐藏这些样本",
    sample: "样本",
    count: (held, of, missed, truth) =>
      `${of} 个[区间](term:confidence-interval)中有 ${held} 个包含[真值](mark:truth) ${truth}。${missed === 0 ? "没有一个落空" : `红色的 ${missed} 个落空了`}。`,
    failed: (count) => `有 ${count} 个样本算不出区间。`,
    ofTruth: "每个样本都是真实曲线加上新的噪声，真值是没有噪声时的拟合结果。",
    ofFit: "把当前的拟合当作真相，每个样本在它上面加上新的正态噪声。",
    longRun: "如果模型正确，每 100 个中约有 95 个包含真值。",
    noNoise: "没有噪声可以重抽，所以每个样本都会一模一样。",
    describe: (count, missed, name) =>
      `${count} 个样本中 ${name} 的区间，其中 ${missed} 个不含真值。`,
  },
  explained: {
    title: (isLine) => `${isLine ? "直线" : "拟合"}解释了多少？`,
    part: (sum) => `已解释 ${sum}`,
    rest: (sum) => `剩余 ${sum}`,
    share: (value, isCentred, isWeighted) =>
      `占相对于${isCentred ? "均值" : " 0 "}的${isWeighted ? "加权" : ""}平方和的比例 [R²](term:r-squared) = ${value}。`,
    negative: (value, isCentred, isWeighted) =>
      `[R²](term:r-squared) = ${value}：它剩下的${isWeighted ? "加权" : ""}平方和比${isCentred ? "均值" : " y = 0 "}剩下的还多。`,
    correlation: (value) => `[r](term:correlation)\u00a0=\u00a0${value}。`,
    onPlot: ["在图上显示", "隐藏正方形"],
  },
  residuals: {
    title: (isLine) => `${isLine ? "直线" : "模型"}适合这些点吗？`,
    charts: {
      fitted: "对拟合值",
      x: "对 x",
      order: "按表中的顺序",
      leverage: "对杠杆值",
      qq: "正态 Q–Q 图",
      histogram: "直方图",
    },
    against: (name) => `对 ${name}`,
    axes: {
      fitted: "拟合值",
      order: "行",
      leverage: "杠杆值",
      qq: "正态分位数",
      histogram: "点数",
    },
    kinds: { plain: "残差", weighted: "加权残差", studentized: "学生化残差" },
    hints: {
      fitted: "如果适合，残差看起来就只是零附近的噪声，既不弯曲，也不张开。",
      x: "如果这里有弯曲，说明沿这个输入的形状不对。",
      order: "如果有漂移，或者连续偏在一侧，说明误差并不独立。",
      leverage: "越靠右、离零越远的点拉力越大。强影响点带有圆圈。",
      qq: "正态的误差落在直线上。两端偏离说明有偏斜或长尾。",
      histogram: "正态的误差在零附近形成一个钟形。",
    },
    noLeverage: "这个拟合没有标准误，因而也没有杠杆值。请选另一种图。",
    influence: ["哪个点的拉力最大？→", "隐藏这个点的拉力"],
    describe: (count, y, x) => `${count} 个点的残差：纵轴是${y}，横轴是${x}。`,
  },
  inflation: {
    title: "各个输入是否在说同一件事？",
    meaning: "一项与其余各项无关时，它的[方差膨胀因子](term:variance-inflation)是 1。",
    largest: (name, times) => `${name} 的标准误是那时的 ${times} 倍。`,
    none: "方差膨胀因子只用于多个输入的多项式中的自由项。",
  },
  anova: {
    title: "方差分析",
    headings: ["来源", "平方和", "自由度", "均方"],
    explained: "已解释",
    residual: "剩余",
    total: "总计",
    none: "没有方差分析：它要求数据有离散、使用平方损失，且模型含有自由的常数项和至少一个其他项。",
  },
  estimate: "估计值",
  error: "标准误",
  interval: "95% 区间",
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
  baseline: (name, baseline) => `含 ${name}[…] 的项是该组与 ${baseline} 之差`,
  aboutTerms: (clause) => `${clause}，其余各项描述的是后者。`,
};

export const statisticsWords = translated({ en, zh });
