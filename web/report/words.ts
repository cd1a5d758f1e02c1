// The words about a result.

import type { Meaning } from "../domain/fit/shapes.js";
import { many } from "../locales/en-plural.js";
import { translated } from "../locales/translated.js";

/** `rows` lists them, unless there are too many. */
const rowsNamed = (count: number, rows: string) =>
  rows ? `${count === 1 ? "row" : "rows"} ${rows}` : many(count, "row");

const en = {
  intervals: {
    range: (low: string, high: string) => `${low} to ${high}`,
    open: "open",
    headings: ["95% from", "95% to"],
    lopsided: (names: string[]) =>
      `The error is lopsided for ${names.join(", ")}, so the 95% interval is given in brackets.`,
    limited: (names: string[]) => `The interval of ${names.join(", ")} stops at your limit.`,
    openEnded: (names: string[]) =>
      `The data do not fix an end of the 95% interval of ${names.join(", ")}, so it is open.`,
  },
  missingGlyphs:
    "pdfLaTeX prints a box for a character that it lacks. Use XeLaTeX with a font that has it, or ctex for Chinese.",
  groups: {
    method: (name: string, parallel: boolean) =>
      `grouped by ${name}, with ${parallel ? "an intercept" : "its own coefficients"} for each group and one scatter for all`,
    shared: (what: string) => `${what} of every group`,
    of: (what: string, group: string) => `${what} of ${group}`,
    difference: (what: string, group: string, baseline: string) =>
      `${what} of ${group}, less that of ${baseline}`,
  },
  prediction: {
    at: (name: string, value: string) => `at ${name} = ${value}`,
    atBeyond: (place: string) => `${place}, beyond the data`,
    curveError: "The error is the fit's own. A new point scatters more.",
    inverseError: "The error includes the scatter of one measurement.",
    beyond: "That is beyond your data, where the fit may not hold.",
    several: (count: number, beyond: number, shown: number) =>
      `The fit has that value at ${count} places${beyond ? `, ${beyond} of them beyond your data` : ""}.${shown < count ? ` These are the first ${shown}.` : ""}`,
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
  },
  method: {
    plusMinus: "± is one standard error",
    brackets: "brackets give the 95% interval",
    profiled: "brackets give the 95% interval from the profile of the loss",
    withSource: (what: string, source: string) => `${what}, ${source}`,
    sources: {
      scaled: "scaled to the scatter of the points",
      known: "from the error bars",
      sandwich: "by a sandwich estimate",
    },
    counts: "σ = √N of the fitted count (Poisson likelihood)",
    percent: (size: string) => `σ = ${size} of the fitted value`,
    xErrors: (source: string) => `errors in x (${source}) by orthogonal distance regression`,
    byRule: (rule: string) => `σ = ${rule}`,
    carriedErrors: "σ carried through the column's formula",
    raised: (count: number, rows: string, size: string) =>
      `σ = ${size} in place of 0 in ${rowsNamed(count, rows)}`,
    byDeviations: "weighted by 1/σ²",
    byWeights: "weighted",
    leftOut: (count: number, rows: string) => `${rowsNamed(count, rows)} left out`,
    heldOut: (count: number, rows: string) => `${rowsNamed(count, rows)} held out for testing`,
    constant: "Constant",
    line: "Straight line",
    multipleRegression: "Multiple linear regression",
    polynomial: (degree: number) => `Polynomial of degree ${degree}`,
    throughOrigin: (model: string) => `${model} through the origin`,
    formula: "The formula above",
    fitted: (model: string, points: number, bySquares: boolean) =>
      `${model}, fitted to ${many(points, "point")}${bySquares ? " by least squares" : ""}`,
    unweighted: "unweighted",
  },
  obstacles: {
    penalized:
      "A penalty biases the coefficients on purpose, so the usual standard errors and intervals do not apply.",
    notUnique: "The fit is not unique, so its coefficients have no standard errors or intervals.",
    atInfinity: "The best fit lies at infinity, so its parameters have no standard errors.",
    notConverged: "The fit did not converge, so its parameters have no standard errors.",
    noDegreesOfFreedom:
      "There are no more points than coefficients, so none is left to measure the noise.",
  },
  per: { second: "s", minute: "min", hour: "h", day: "day", year: "year" },
  perUnit: (unit: string) => `per ${unit}`,
  units: {
    converted: (formula: string, from: string) =>
      `${formula && `${formula}, `}converted${from && ` from ${from}`}`,
    clash: (name: string, own: string, typed: string) =>
      `${name} comes out in ${own || "another unit"}, which could not be converted to ${typed}.`,
  },
  sentence: (parts: string[]) => `${parts.join("; ")}.`,
  headings: ["Quantity", "Value", "Standard error", "Unit", "Meaning"],
  undetermined: "not determined",
  coefficients: {
    slope: (y: string, x: string) => `${y} per ${x}`,
    intercept: (place: string) => `value at ${place}`,
    fromZero: (meaning: string, x: string) => `${meaning} (at ${x} = 0)`,
  },
  agreement: {
    plain: "The errors come from the scatter of the points.",
    sandwich: "The errors are a sandwich estimate, from the scatter of the points.",
    xOnly: "The errors come from those of x, and from the scatter of the points.",
    exact: "The fit passes through every point.",
    agrees: "The fit agrees with your error bars.",
    doubtful: "The points scatter a little more than your error bars suggest.",
    far: (times: string) => `The points scatter ${times} times as far as your error bars allow.`,
    farAdvice: "The shape is wrong or the bars are too small, so do not trust the ± above.",
    close: "The points lie closer to the fit than your error bars suggest.",
    closeAdvice: "The bars may be too large.",
    untested: "The errors come from your error bars. No point is left over to test the fit.",
    scaled: (times: string) =>
      `The errors are scaled to the scatter, which is ${times} times your error bars.`,
    /** What follows "χ² = 7.6", and then the term itself. */
    freedom: (count: number) => [` for ${count} `, `degree${count === 1 ? "" : "s"} of freedom`],
  },
  meanings: {
    slope: "slope",
    intercept: "value",
    amplitude: "amplitude",
    startAmplitude: "amplitude",
    startValue: "value",
    background: "background",
    timeConstant: "time constant",
    rate: "growth rate",
    halfLife: "half-life",
    doublingTime: "doubling time",
    factor: "factor",
    exponent: "exponent",
    perE: "change per factor of e",
    perTen: "change per factor of 10",
    atOne: "value at 1",
    ceiling: "level it tends to",
    firstLevel: "level it starts from",
    change: "total change",
    halfway: "halfway point",
    firstSlope: "slope",
    steepness: "steepness",
    hill: "Hill coefficient",
    steepest: "steepest slope",
    height: "height",
    centre: "centre",
    width: "width (standard deviation)",
    halfWidth: "half width at half height",
    fullWidth: "width at half height",
    area: "area",
    angularFrequency: "angular frequency",
    phase: "phase",
    mean: "mean level",
    period: "period",
    frequency: "frequency",
  } satisfies Record<Meaning, string>,
  /** These replace some of `meanings` where x is not a time. */
  timelessMeanings: {
    timeConstant: "1/e scale",
    halfLife: "halving interval",
    doublingTime: "doubling interval",
  },
  at: (meaning: string, place: string) => `${meaning} at ${place}`,
  fixed: "held fixed",
  against: (y: string, x: string) => `${y} against ${x}`,
  carried: "error",
};

const zh: typeof en = {
  intervals: {
    range: (low, high) => `${low} 至 ${high}`,
    open: "无界",
    headings: ["95% 下限", "95% 上限"],
    lopsided: (names) => `${names.join("、")} 的误差不对称，所以在括号中给出 95% 区间。`,
    limited: (names) => `${names.join("、")} 的区间止于你设定的边界。`,
    openEnded: (names) => `数据无法确定 ${names.join("、")} 的 95% 区间的一端，所以该端无界。`,
  },
  missingGlyphs:
    "pdfLaTeX 会把缺少的字符印成方框。中文请使用 ctex 宏包，其他文字请用 XeLaTeX 和相应字体。",
  groups: {
    method: (name, parallel) =>
      `按 ${name} 分组，每组有自己的${parallel ? "截距" : "系数"}，离散程度合并估计`,
    shared: (what) => `各组共同的${what}`,
    of: (what, group) => `${group} 的${what}`,
    difference: (what, group, baseline) => `${group} 与 ${baseline} 的${what}之差`,
  },
  prediction: {
    at: (name, value) => `${name} = ${value} 时`,
    atBeyond: (place) => `${place}，超出数据范围`,
    curveError: "这是拟合本身的误差，新的测量点会更分散。",
    inverseError: "误差已包含一次测量的离散。",
    beyond: "这已超出数据范围，拟合在那里未必成立。",
    several: (count, beyond, shown) =>
      `拟合在 ${count} 处取到这个值${beyond ? `，其中 ${beyond} 处超出数据范围` : ""}。${shown < count ? `这是前 ${shown} 处。` : ""}`,
    moreThan: (count, shown) => `拟合在不止 ${count} 处取到这个值。这是前 ${shown} 处。`,
    amongData: (count, shown) =>
      `在数据范围内，拟合在 ${count} 处取到这个值${shown < count ? `，这是前 ${shown} 处` : ""}。范围之外，波形还可能再次取到它。`,
    nearest: "拟合只在数据范围之外取到这个值，在那里未必成立。更远处，波形还可能再次取到它。",
    withPlace: (place, sentence) => `${place}：${sentence}`,
    never: "拟合取不到这个值。",
    undefinedThere: "拟合在那里没有值。",
    unavailable: "这个拟合无法反向读数。",
  },
  method: {
    plusMinus: "± 为一倍标准误",
    brackets: "括号内是 95% 区间",
    profiled: "括号内是由损失的剖面得出的 95% 区间",
    withSource: (what, source) => `${what}，${source}`,
    sources: {
      scaled: "已按数据点的离散程度缩放",
      known: "由误差棒算出",
      sandwich: "由三明治估计得出",
    },
    counts: "σ = 拟合计数的 √N（泊松似然）",
    percent: (size) => `σ = 拟合值的 ${size}`,
    xErrors: (source) => `x 的误差（${source}）用正交距离回归处理`,
    byRule: (rule) => `σ = ${rule}`,
    carriedErrors: "σ 由该列的公式传递而来",
    raised: (count, rows, size) => `${rows ? `第 ${rows}` : count} 行的 σ 由 0 改为 ${size}`,
    byDeviations: "按 1/σ² 加权",
    byWeights: "已加权",
    leftOut: (count, rows) => `${rows ? `第 ${rows}` : count} 行未使用`,
    heldOut: (count, rows) => `${rows ? `第 ${rows}` : count} 行留作测试`,
    constant: "常数",
    line: "直线",
    multipleRegression: "多元线性回归",
    polynomial: (degree) => `${degree} 次多项式`,
    throughOrigin: (model) => `过原点的${model}`,
    formula: "上述公式",
    fitted: (model, points, bySquares) =>
      `${model}，${bySquares ? "用最小二乘法" : ""}拟合 ${points} 个点`,
    unweighted: "未加权",
  },
  obstacles: {
    penalized: "惩罚有意让系数产生偏差，所以通常的标准误和区间不适用。",
    notUnique: "拟合不唯一，所以系数没有标准误和区间。",
    atInfinity: "最佳拟合在无穷远处，所以参数没有标准误。",
    notConverged: "拟合没有收敛，所以参数没有标准误。",
    noDegreesOfFreedom: "点数不多于系数个数，没有剩余的点可用来估计噪声。",
  },
  per: { second: "秒", minute: "分钟", hour: "小时", day: "天", year: "年" },
  perUnit: (unit) => `每${unit}`,
  units: {
    converted: (formula, from) =>
      `${formula && `${formula}，`}${from ? `由 ${from} 换算` : "已换算"}`,
    clash: (name, own, typed) =>
      `${name} 算出的单位是${own ? ` ${own}` : "别的单位"}，无法换算为 ${typed}。`,
  },
  sentence: (parts) => `${parts.join("；")}。`,
  headings: ["量", "数值", "标准误", "单位", "含义"],
  undetermined: "无法确定",
  coefficients: {
    slope: (y, x) => `${y} 随 ${x} 的变化率`,
    intercept: (place) => `${place} 时的值`,
    fromZero: (meaning, x) => `${meaning}（${x} = 0 处）`,
  },
  agreement: {
    plain: "误差由数据点的离散程度估计。",
    sandwich: "误差是由各点的散布得出的三明治估计。",
    xOnly: "误差来自 x 的误差和各点的散布。",
    exact: "拟合经过每一个点。",
    agrees: "拟合与你的误差棒相符。",
    doubtful: "数据点比误差棒所示的略为分散。",
    far: (times) => `数据点的离散程度是误差棒的 ${times} 倍。`,
    farAdvice: "不是形状不对，就是误差棒太小，所以上面的 ± 不可信。",
    close: "数据点比误差棒所示的更贴近拟合。",
    closeAdvice: "误差棒可能偏大。",
    untested: "误差来自你的误差棒。没有多余的点可用来检验拟合。",
    scaled: (times) => `误差已按离散程度缩放，它是误差棒的 ${times} 倍。`,
    freedom: (count) => [`，${count} 个`, "自由度"],
  },
  meanings: {
    slope: "斜率",
    intercept: "值",
    amplitude: "幅度",
    startAmplitude: "幅度",
    startValue: "值",
    background: "本底",
    timeConstant: "时间常数",
    rate: "增长率",
    halfLife: "半衰期",
    doublingTime: "倍增时间",
    factor: "系数",
    exponent: "指数",
    perE: "每增至 e 倍的变化",
    perTen: "每增至 10 倍的变化",
    atOne: "在 1 处的值",
    ceiling: "趋近的水平",
    firstLevel: "起始的水平",
    change: "总变化量",
    halfway: "达到一半的位置",
    firstSlope: "斜率",
    steepness: "陡峭程度",
    hill: "希尔系数",
    steepest: "最大斜率",
    height: "高度",
    centre: "中心",
    width: "宽度（标准差）",
    halfWidth: "半高半宽",
    fullWidth: "半高全宽",
    area: "面积",
    angularFrequency: "角频率",
    phase: "相位",
    mean: "平均水平",
    period: "周期",
    frequency: "频率",
  },
  timelessMeanings: { timeConstant: "1/e 尺度", halfLife: "减半间隔", doublingTime: "倍增间隔" },
  at: (meaning, place) => `${place} 时的${meaning}`,
  fixed: "已固定",
  against: (y, x) => `${y} 对 ${x}`,
  carried: "误差",
};

export const reportWords = translated({ en, zh });
