// The words about Learn's controls.

import { translated } from "../../../locales/translated.js";

const en = {
  terms: "Parameters",
  more: "More settings",
  aboutPenalties: "[Ridge](term:ridge) and [lasso](term:lasso) keep coefficients small.",
  methods: "Method, batches and more",
  step: "This step, worked out",
  automatic: "automatic",
  reset: "reset",
  noFold: "None",
  elasticNet: "Elastic net (ridge + lasso)",
  allPoints: "All points",
  batch: "Batch",
  onePoint: "One",
  noRate: {
    coordinate: "It needs no rate: each step goes to the lowest point along one axis.",
    lm: "It needs no rate: it damps each step until the loss falls.",
  },
  rateIn: {
    standardized: "on standardized terms",
    orthogonal: "in an orthogonal basis",
    rescaled: "in rescaled coordinates",
  },
  divergesAbove: (limit: string) => `diverges above ${limit}`,
  startOf: (term: string) => `Start: ${term}`,
  addRival: "+ Race another method",
  rival: (number: number) => `Rival ${number}`,
  removeRival: "Take out of the race",
  errorBars: { absolute: "Known errors", relative: "Scaled to the scatter" },
};

const zh: typeof en = {
  terms: "参数",
  more: "更多设置",
  aboutPenalties: "[岭回归](term:ridge)和[套索](term:lasso)让系数保持较小。",
  methods: "方法、批量及其他",
  step: "这一步的演算",
  automatic: "自动",
  reset: "恢复自动",
  noFold: "无",
  elasticNet: "弹性网（岭 + 套索）",
  allPoints: "全部点",
  batch: "小批量",
  onePoint: "单点",
  noRate: {
    coordinate: "不需要学习率：每一步都直接走到某一条轴上的最低点。",
    lm: "不需要学习率：每一步都加大阻尼，直到损失下降。",
  },
  rateIn: {
    standardized: "用于标准化的项",
    orthogonal: "用于正交基",
    rescaled: "用于重新缩放的坐标",
  },
  divergesAbove: (limit) => `超过 ${limit} 会发散`,
  startOf: (term) => `起点：${term}`,
  addRival: "+ 加一种方法来赛跑",
  rival: (number) => `对手 ${number}`,
  removeRival: "退出赛跑",
  errorBars: { absolute: "已知的误差", relative: "按离散程度缩放" },
};

export const controlWords = translated({ en, zh });
