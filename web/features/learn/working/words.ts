// The words about The working.

import { translated } from "../../../locales/translated.js";

const en = {
  noSuchPart: "The working for this model has no such part.",
  copyLatex: "Copy as LaTeX",
  sums: "Which sums do we need?",
  sumsText: "A line depends on the points only through these totals.",
  row: "Row",
  weight: "weight u",
  loss: "What is the loss?",
  lossText:
    "Each point misses the line y = ax + b by its residual. Square the residuals and add them up.",
  lossPenalty: " The penalty adds a price for the size of a.",
  derivatives: "How does it change with a and b?",
  derivativesText:
    "By the chain rule, the derivative of a square is twice the residual times the residual's own derivative: −x for a, and −1 for b.",
  zero: "Why must both be zero?",
  zeroText:
    "The loss is a bowl. If either derivative were not zero, a small step against it would lower the loss. So at the bottom both are zero, which gives the normal equations.",
  kinkText:
    "|a| has a kink at 0. There the points pull on a less than the penalty holds it back, so a stays at exactly 0 and only b has an equation.",
  solution: "What is the solution?",
  solutionText: "Eliminate one unknown, and put the result back in for the other.",
  notUnique:
    "The equations repeat one another, so they have many solutions. In this one, terms that add nothing get 0.",
  means: "Is there a shortcut?",
  meansText:
    "The second equation says that the line passes through the mean point. Measured from there, the slope is a single ratio.",
  originText:
    "Without an intercept the line is y = ax, so there is one unknown and one derivative.",
  originSolution: "At the lowest point the derivative is zero.",
  penalty: "What does the penalty add?",
  penaltyText:
    "The summed loss is the sum of squared residuals, RSS, plus a price for every coefficient w but the intercept.",
  standardizedText: " Standardizing multiplies each by its term's standard deviation s.",
  features: "What is the feature matrix?",
  featuresText:
    "Each row is a point and each column a term. The prediction Xw is linear in the coefficients w, however it bends in x.",
  columns: (terms: string) => ` The columns are ${terms}.`,
  matrixLoss: "What are the loss and its gradient?",
  matrixLossText: "The loss is the squared length of the vector of residuals.",
  weightsText: " U holds the weights on its diagonal.",
  ridgeText: " D holds each term's ridge penalty on its diagonal.",
  l1Text: " λ is each term's lasso penalty.",
  normal: "Where is the gradient zero?",
  normalText: "At the bottom of the bowl, which gives the normal equations.",
  normalL1Text:
    "These equations hold for each term that is in the fit. A term stays at 0 as long as its pull is no stronger than its λ.",
  matrixSolutionText:
    "The playground gets it by a QR factorisation of centred terms, because forming these sums loses digits.",
  toStep: "See a step of the descent worked out →",
  step: (epoch: string) => `What does the descent do from epoch ${epoch}?`,
  stepAll: {
    sum: "g is the derivative of the loss divided by the number of points (or their total weight).",
    mean: "g is the derivative of the loss on show: the sum divided by the number of points (or their total weight).",
    "half-mean":
      "g is the derivative of the loss on show: the sum divided by twice the number of points (or their total weight).",
  },
  scale: "Which loss is on show?",
  scaleText: "The sum is divided by a constant. That changes its size, but not where it is lowest.",
  stepHalved: " That loss is halved, as the one on show is.",
  stepDamped:
    " The step s solves the damped equations, where H is the curvature that the loss would have if the curve were linear in its coefficients. The damping λ falls to a third at each epoch, and rises tenfold until the step lowers the loss.",
  stepRescaled: " The v are the parameters in rescaled coordinates.",
  stepBatch: (size: number) =>
    `g is the derivative of the mean loss on this batch of up to ${size} points.`,
  stepPoint: (row: number) => `Row ${row} is pulling, and g is the derivative of its loss alone.`,
  stepResidual: " r is its residual.",
  stepOf: (update: number, updates: number) =>
    ` This is update ${update} of the epoch's ${updates}.`,
  stepRate: (rate: string) => ` The rate decays, and is now ${rate}.`,
  useRaw: "Descend on the raw terms instead, to check a step against the equation",
  useParameters: "Descend on the parameters themselves instead",
  stepSequential: " Each line sees the new values above it.",
  stepBasis: {
    raw: "",
    standardized: " The v are coefficients of the standardized terms z.",
    orthogonal: " The v are coefficients of the orthogonal terms.",
  },
  stepLasso: " d leaves out the slope of lasso's penalty, which g adds.",
  stepSoft:
    " The penalty has no slope at 0, so it is applied after the step: soft(w, t) moves w towards 0 by t, and stops there.",
  stepMore: " The other coefficients go the same way.",
};

const zh: typeof en = {
  noSuchPart: "这个模型的推导过程没有这一部分。",
  copyLatex: "复制为 LaTeX",
  sums: "需要哪些和？",
  sumsText: "直线只通过这几个总和依赖于数据点。",
  row: "行",
  weight: "权重 u",
  loss: "损失是什么？",
  lossText: "每个点与直线 y = ax + b 的竖直差距叫残差。把残差平方后相加。",
  lossPenalty: "惩罚项再按 a 的大小加上代价。",
  derivatives: "它如何随 a 和 b 变化？",
  derivativesText:
    "由链式法则，平方的导数等于残差的两倍乘以残差自己的导数：对 a 是 −x，对 b 是 −1。",
  zero: "为什么两个都必须为零？",
  zeroText:
    "损失是一只碗。只要有一个导数不为零，逆着它走一小步就能降低损失。所以在碗底两者都为零，这就得到正规方程。",
  kinkText:
    "|a| 在 0 处有一个折角。在那里，数据点对 a 的拉力小于惩罚的阻力，所以 a 恰好停在 0，只有 b 有方程。",
  solution: "解是什么？",
  solutionText: "消去一个未知数，再代回去求另一个。",
  notUnique: "这些方程彼此重复，所以有许多解。在这个解里，没有提供新信息的项取 0。",
  means: "有捷径吗？",
  meansText: "第二个方程说明直线经过均值点。从那里量起，斜率就只是一个比值。",
  originText: "没有截距时直线是 y = ax，所以只有一个未知数、一个导数。",
  originSolution: "在最低点，导数为零。",
  penalty: "惩罚加上了什么？",
  penaltyText: "图上方的损失等于残差平方和 RSS，加上除截距以外每个系数 w 的代价。",
  standardizedText: "标准化会把每个系数乘以该项的标准差 s。",
  features: "特征矩阵是什么？",
  featuresText: "每行是一个点，每列是一项。不论曲线随 x 怎样弯曲，预测值 Xw 对系数 w 都是线性的。",
  columns: (terms) => `各列依次是 ${terms}。`,
  matrixLoss: "损失和它的梯度是什么？",
  matrixLossText: "损失是残差向量长度的平方。",
  weightsText: "U 的对角线上是权重。",
  ridgeText: "D 的对角线上是各项的岭惩罚。",
  l1Text: "λ 是各项的套索惩罚。",
  normal: "梯度在哪里为零？",
  normalText: "在碗底，由此得到正规方程。",
  normalL1Text: "这些方程对留在模型中的每一项成立。只要一项受到的拉力不超过它的 λ，它就停在 0。",
  matrixSolutionText: "实验场是对中心化后的项做 QR 分解来求解的，因为直接求这些和会损失精度。",
  toStep: "看看下降的一步如何演算 →",
  step: (epoch) => `从第 ${epoch} 轮起，下降怎么走？`,
  stepAll: {
    sum: "g 是损失的导数除以点数（或权重之和）。",
    mean: "g 是所示损失的导数，该损失是总和除以点数（或权重之和）。",
    "half-mean": "g 是所示损失的导数，该损失是总和除以点数（或权重之和）的两倍。",
  },
  scale: "显示的是哪种损失？",
  scaleText: "总和除以了一个常数。损失的大小变了，最低点的位置不变。",
  stepHalved: "这个损失和所示的一样取了一半。",
  stepDamped:
    "步长 s 是带阻尼方程的解，其中 H 是把曲线看作系数的线性函数时损失的曲率。阻尼 λ 每轮降到三分之一，再十倍十倍地增大，直到这一步使损失下降。",
  stepRescaled: "v 是重新缩放的坐标下的参数。",
  useParameters: "改为直接在参数上下降",
  stepBatch: (size) => `g 是这一批（至多 ${size} 个点）平均损失的导数。`,
  stepPoint: (row) => `现在是第 ${row} 行在拉动，g 只是这一个点的损失的导数。`,
  stepResidual: "r 是它的残差。",
  stepOf: (update, updates) => `这是本轮 ${updates} 次更新中的第 ${update} 次。`,
  stepRate: (rate) => `学习率在衰减，现在是 ${rate}。`,
  useRaw: "改在原始项上下降，以便对照方程验算",
  stepSequential: "每一行都使用上面刚算出的新值。",
  stepBasis: {
    raw: "",
    standardized: "v 是标准化各项 z 的系数。",
    orthogonal: "v 是正交化各项的系数。",
  },
  stepLasso: "d 不含套索惩罚的斜率，g 则把它加上。",
  stepSoft:
    "惩罚在 0 处没有斜率，所以在走完这一步之后再施加：soft(w, t) 把 w 向 0 移动 t，到 0 为止。",
  stepMore: "其余系数依此类推。",
};

export const workingWords = translated({ en, zh });

export type WorkingWords = typeof en;
