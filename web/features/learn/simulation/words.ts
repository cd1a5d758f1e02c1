// The words about simulated samples, their many fits, and kept curves.

import { translated } from "../../../locales/translated.js";

const en = {
  trueCurve: "True curve",
  bestFit: "Best fit",
  thisFit: "Best fit to these points",
  truthHint: "Write it in x, with numbers and no unknowns.",
  from: "x from",
  to: "to",
  draw: (count: number) => `Draw ${count}`,
  unsettled: (count: number, of: number) => `${count} of the ${of} fits did not settle.`,
  tooMany: (samples: string, points: string) =>
    `${samples} samples of ${points} points are too many to fit. Take fewer of either: about 5 million points in all.`,
  tradeoff: {
    title: "Too stiff, or too jumpy?",
    axis: "squared error",
    degree: "degree",
    biasSquared: "Bias²",
    variance: "Variance",
    error: "Their sum",
    /** As markup. */
    now: (bias: string, variance: string, sum: string) =>
      `[Bias²](term:bias) ${bias} + [variance](term:variance) ${variance} = ${sum}.`,
    lowest: {
      degree: (at: string) => `Lowest at degree ${at}.`,
      knots: (at: string) => `Lowest with ${at} knots.`,
      bumps: (at: string) => `Lowest with ${at} bumps.`,
      alpha: (at: string) => `Lowest near α = ${at}.`,
    },
  },
  spread: {
    title: "How much does the fit vary?",
    same: "With no noise, every sample and every fit is the same.",
    inflated:
      "That is too large, because this model misses the true curve, and takes the miss for noise.",
    titleSlope: "How much does the slope vary?",
    titleHeight: (x: string) => `How much does the fit vary at x = ${x}?`,
    height: (x: string) => `fitted y at x = ${x}`,
    samples: "samples",
    spread: "Standard deviation",
    standardError: "Standard error",
    truth: "Truth",
    measured: (count: string, spread: string) =>
      `The standard deviation over ${count} samples is ${spread}.`,
    estimated: (error: string) =>
      `The [standard error](term:standard-error) estimates it from these points alone: ${error}.`,
  },
  kept: {
    name: (place: number) => `Name of kept curve ${place}`,
    remove: (label: string) => `Remove ${label}`,
    full: "Remove one to keep another.",
    already: "Kept. Now change the model or the points.",
    degree: (degree: number) => `Degree ${degree}`,
    loss: (name: string) => `${name} loss`,
    without: (count: number) => `without ${count} ${count === 1 ? "point" : "points"}`,
    comma: ", ",
  },
};

const zh: typeof en = {
  trueCurve: "真实曲线",
  bestFit: "最佳拟合",
  thisFit: "这些点的最佳拟合",
  truthHint: "用 x 和数字来写，不含未知数。",
  from: "x 从",
  to: "到",
  draw: (count) => `抽 ${count} 个`,
  unsettled: (count, of) => `${of} 次拟合中有 ${count} 次没有收敛。`,
  tooMany: (samples, points) =>
    `${samples} 个样本、每个 ${points} 个点，多得无法拟合。请减少其中一项：总共至多约 500 万个点。`,
  tradeoff: {
    title: "太僵硬，还是太多变？",
    axis: "平方误差",
    degree: "次数",
    biasSquared: "偏差²",
    variance: "方差",
    error: "两者之和",
    now: (bias, variance, sum) =>
      `[偏差²](term:bias) ${bias} + [方差](term:variance) ${variance} = ${sum}。`,
    lowest: {
      degree: (at) => `${at} 次时最低。`,
      knots: (at) => `${at} 个节点时最低。`,
      bumps: (at) => `${at} 个基函数时最低。`,
      alpha: (at) => `在 α = ${at} 附近最低。`,
    },
  },
  spread: {
    title: "拟合的变动有多大？",
    same: "没有噪声，所以每个样本、每次拟合都一模一样。",
    inflated: "它偏大了，因为这个模型偏离真实曲线，并把这种偏离当成了噪声。",
    titleSlope: "斜率的变动有多大？",
    titleHeight: (x) => `x = ${x} 处，拟合的变动有多大？`,
    height: (x) => `x = ${x} 处的拟合值`,
    samples: "样本数",
    spread: "标准差",
    standardError: "标准误差",
    truth: "真值",
    measured: (count, spread) => `${count} 个样本的标准差是 ${spread}。`,
    estimated: (error) => `[标准误差](term:standard-error)只凭图中的点来估计它：${error}。`,
  },
  kept: {
    name: (place) => `第 ${place} 条保留曲线的名称`,
    remove: (label) => `移除 ${label}`,
    full: "移除一条后才能再保留。",
    already: "已保留。现在改改模型或数据点。",
    degree: (degree) => `${degree} 次`,
    loss: (name) => `${name}损失`,
    without: (count) => `去掉 ${count} 个点`,
    comma: "，",
  },
};

export const simulationWords = translated({ en, zh });
