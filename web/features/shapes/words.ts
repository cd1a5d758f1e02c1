// The words about shapes, formulas and robust losses.
import { grouped } from "../../../wasm/library/grouped.js";
import { translated } from "../../locales/translated.js";

const listed = (names: string[], last: string) =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} ${last} ${names.at(-1)}` : names[0];

const en = {
  search: "Search the shapes",
  searchHint: "Search: IC50, half-life, enzyme…",
  noneFound: "No shape has that name, but you can write it as a formula.",
  needOneX: "The other shapes need a single x.",
  constant: "Plus a constant",
  edit: "Edit",
  hint: (inputs: string[], several: boolean) =>
    `Write it in ${several ? inputs.join(", ") : listed(inputs, "or")}, then press Enter. Other names are fitted.`,
  readAsProducts: (names: string[]) =>
    `Read as a product with a fitted parameter, and not as a function: ${names.map((name) => `${name} × (…)`).join(", ")}.`,
  parametersAre: (names: string) => `The parameters are ${names}.`,
  noValue: "The formula has no value there.",
  polynomial: (degree: number) => `Polynomial of degree ${degree}`,
  yours: "Your formula",
  working: {
    lossHeading: "What is being made small?",
    weighted: "Each counts by its weight u.",
    derivativesHeading: "How does each parameter move the curve?",
    derivatives:
      "Each derivative says how far the curve rises at x for a small change in one parameter.",
    gradientHeading: "Which way is downhill?",
    solutionHeading: "Where is it smallest?",
    linear:
      "No derivative has a parameter in it, so these are linear equations, and they are solved directly.",
    unsettled: "Here that gives no single answer: see the note under the plot.",
  },
  compare: {
    title: "Which shape suits the data?",
    parameters: "Parameters",
    score: "Score",
    suits: "best",
    tied: "tie",
    passedOver: "passed over",
    use: "Use",
    useNamed: (name: string) => `Use ${name}`,
    inUse: "In use",
    noScore: {
      found: "too few points",
      unlike: "does not take this shape here",
      undefined: "no value at some x",
      notUnique: "not settled by the data",
      tied: "not settled by the data",
      atInfinity: "has no best fit",
      notConverged: "did not converge",
    },
    how: (criterion: string) =>
      `The score is ${criterion}, counted from the first row: the misfit, plus a price for each parameter. Lower is better, and within 2 is a tie.`,
    plainly: "Every shape is scored by plain least squares, with nothing held fixed.",
    onPart: (rows: number) => `It uses ${grouped(rows)} rows, drawn at random.`,
    lucky: (name: string) =>
      `${name} scores lower, but among so many shapes one often gains that much by luck.`,
    imitatesParabola: (name: string) =>
      `${name} scores well only by imitating a parabola, such as that of a falling body.`,
    noneFits: (name: string, isOnePeak: boolean) =>
      `None of the shapes tried fits these data. ${name} comes closest, but clearly misses them. Try ${isOnePeak ? "the shape Peaks" : "a formula of your own"}.`,
    best: (name: string) => `${name} suits the data best, of the shapes tried.`,
    tie: (name: string, others: string[], simplest: boolean) =>
      `It is a tie: the data cannot tell ${name} from ${listed(others, "or")}. ${simplest ? `${name} has the fewest parameters.` : `Unless the subject suggests another, use ${name}, the best balance of fit and simplicity.`}`,
    tooFew: "There are too few points to compare the shapes.",
  },
};

const zh: typeof en = {
  search: "搜索形状",
  searchHint: "搜索：IC50、半衰期、酶……",
  noneFound: "没有这个名称的形状，但可以把它写成公式。",
  needOneX: "其他形状要求只有一个 x。",
  constant: "加常数",
  edit: "编辑",
  hint: (inputs, several) =>
    `用 ${inputs.join(several ? "、" : " 或 ")} 来写，然后按回车。其他名称都是要拟合的参数。`,
  readAsProducts: (names) =>
    `以下按待拟合的参数与括号相乘来理解，而不是函数：${names.map((name) => `${name} × (…)`).join("、")}。`,
  parametersAre: (names) => `参数有 ${names}。`,
  noValue: "公式在那里没有定义。",
  polynomial: (degree) => `${degree} 次多项式`,
  yours: "你的公式",
  working: {
    lossHeading: "要让什么变小？",
    weighted: "每一项都乘以它的权重 u。",
    derivativesHeading: "每个参数怎样移动曲线？",
    derivatives: "每个导数表示：某个参数稍有变化时，曲线在 x 处升高多少。",
    gradientHeading: "哪边是下坡？",
    solutionHeading: "哪里最小？",
    linear: "导数里都不含参数，所以这是线性方程组，可以直接求解。",
    unsettled: "这里得不到唯一的答案：见图下方的说明。",
  },
  compare: {
    title: "哪种形状适合这些数据？",
    parameters: "参数个数",
    score: "得分",
    suits: "最佳",
    tied: "并列",
    passedOver: "未采用",
    use: "使用",
    useNamed: (name) => `使用${name}`,
    inUse: "使用中",
    noScore: {
      found: "点太少",
      unlike: "在这里不呈这种形状",
      undefined: "在某些 x 处没有定义",
      notUnique: "数据无法确定",
      tied: "数据无法确定",
      atInfinity: "没有最佳拟合",
      notConverged: "没有收敛",
    },
    how: (criterion) =>
      `得分是 ${criterion} 与第一行之差：拟合的误差，加上每个参数的代价。越低越好，相差不超过 2 即为不分高下。`,
    plainly: "每种形状都按普通最小二乘计分，不固定任何参数。",
    onPart: (rows) => `只用了随机抽取的 ${grouped(rows)} 行。`,
    lucky: (name) => `“${name}”得分更低，但在这么多形状中，常有一种靠运气就能领先这么多。`,
    imitatesParabola: (name) => `“${name}”得分好，只是因为它模仿了一条抛物线，比如落体的那种。`,
    noneFits: (name, isOnePeak) =>
      `试过的形状都不适合这些数据。“${name}”最接近，但明显偏离了数据。请试试${isOnePeak ? "“多峰”" : "自己的公式"}。`,
    best: (name) => `在试过的形状中，“${name}”最适合这些数据。`,
    tie: (name, others, simplest) =>
      `不分高下：数据无法区分“${name}”和“${others.join("”“")}”。${simplest ? `“${name}”的参数最少。` : `若问题本身没有别的提示，就用“${name}”，它最好地兼顾了拟合与简单。`}`,
    tooFew: "点太少，无法比较各种形状。",
  },
};

export const shapeWords = translated({ en, zh });
