// The words about Choose the model.
import { translated } from "../../../locales/translated.js";

const en = {
  sizes: {
    degree: "Which degree predicts best?",
    knots: "How many knots predict best?",
    bumps: "How many bumps predict best?",
  },
  moreFunctions: (alpha: string) =>
    `More of them let the curve bend more.${alpha && ` Each fit has α = ${alpha}.`}`,
  onlyPolynomials: (degree: number) =>
    `The error is lowest at degree ${degree}, but this chart has only polynomials. The recommendation above weighs every shape.`,
  oneSplit: (degree: number) =>
    `The error is lowest at degree ${degree}, but that depends on how the points fell into folds. The recommendation above does not.`,
  folds: "What does one fold look like?",
  foldText:
    "Choose a fold to see its points on the plot, and the curve that is fitted without them.",
  trainingFalls: "Training error cannot rise with the degree.",
  samePenalty: (alpha: string) =>
    `Every degree is fitted with α = ${alpha}. With a penalty, even training error can rise with the degree.`,
  settledErrors: "Each point keeps the error that the fit on show gives it.",
  foldsText: (folds: number) =>
    ` Cross-validation fits ${folds} times, each time scoring points that the fit has not seen.`,
  alphas: "How strong should the penalty be?",
  alphasText: "Too weak and the fit chases noise; too strong and it goes flat.",
  paths: "Which terms survive?",
  pathsText:
    "Each line is a coefficient times its term's spread. Ridge shrinks them all; lasso takes them to exactly zero.",
  test: "Does it hold up on new points?",
  testText: "Held-out points are drawn hollow, and the fit never sees them.",
  testErrors: (train: string, test: string) =>
    `Mean squared error: ${train} on the fitted points, ${test} on the held-out ones.`,
  another: "Another split",
  tryPenalty: "A penalty can tame a curve that bends too freely:",
  error: "mean squared error",
  training: "Training",
  crossValidated: "Cross-validated",
  best: "Lowest",
  use: {
    degree: (degree: number) => `Use degree ${degree}`,
    knots: (count: number) => `Use ${count} knots`,
    bumps: (count: number) => `Use ${count} bumps`,
  },
  useAlpha: (alpha: string) => `Use α = ${alpha}`,
  click: "or click the chart",
  zeros: (count: number, total: number) =>
    `At this α, ${count} of ${total} terms are exactly zero.`,
  tooFew: "Cross-validation needs at least three points.",
};

const zh: typeof en = {
  sizes: {
    degree: "几次的预测最准？",
    knots: "几个节点的预测最准？",
    bumps: "几个基函数的预测最准？",
  },
  moreFunctions: (alpha) => `个数越多，曲线越能弯曲。${alpha && `每次拟合都用 α = ${alpha}。`}`,
  onlyPolynomials: (degree) =>
    `${degree} 次时误差最低，但这张图里只有多项式。上面的建议比较了所有形状。`,
  oneSplit: (degree) =>
    `${degree} 次时误差最低，但这取决于各点被分到哪一折。上面的建议不受此影响。`,
  folds: "其中一折是什么样？",
  foldText: "选一折，在图上查看它的点，以及不用这些点拟合出的曲线。",
  trainingFalls: "次数升高时，训练误差不会变大。",
  samePenalty: (alpha) => `每个次数都用 α = ${alpha} 拟合。有惩罚时，训练误差也可能随次数上升。`,
  settledErrors: "每个点沿用当前拟合给它的误差。",
  foldsText: (folds) => `交叉验证拟合 ${folds} 次，每次都用没参与拟合的点来打分。`,
  alphas: "惩罚该多强？",
  alphasText: "太弱，拟合会追逐噪声；太强，拟合就变平。",
  paths: "哪些项会留下？",
  pathsText: "每条线是一个系数乘以该项的标准差。岭回归让它们一起缩小；套索回归让它们恰好变成零。",
  test: "在新的点上还灵吗？",
  testText: "留出的点画成空心，完全不参与拟合。",
  testErrors: (train, test) => `均方误差：参与拟合的点上是 ${train}，留出的点上是 ${test}。`,
  another: "换一种划分",
  tryPenalty: "曲线太自由时，也可以用惩罚来驯服它：",
  error: "均方误差",
  training: "训练",
  crossValidated: "交叉验证",
  best: "最低",
  use: {
    degree: (degree) => `使用 ${degree} 次`,
    knots: (count) => `使用 ${count} 个节点`,
    bumps: (count) => `使用 ${count} 个基函数`,
  },
  useAlpha: (alpha) => `使用 α = ${alpha}`,
  click: "或直接点击图表",
  zeros: (count, total) => `在这个 α 下，${total} 项中有 ${count} 项恰好为零。`,
  tooFew: "交叉验证至少需要三个点。",
};

export const validationWords = translated({ en, zh });
