// The words about least squares as a projection.
import { translated } from "../../../locales/translated.js";

const en = {
  title: "Why is it a projection?",
  labels: {
    residual: "residual",
    plane: "every line's predictions",
  },
  /** As markup. */
  arrows: (y: string, fitted: string) =>
    `With an axis for each point, the heights make one arrow, y = ${y}. Any line predicts a mix of the columns 1 and x, which lies in the plane. The nearest is [ŷ = ${fitted}](mark:fit).`,
  rightAngle: (residual: string, loss: string) =>
    `The [residual](term:residual) ${residual} is at a right angle to both columns, which is all that the normal equations say. Its squared length is the sum of squares, ${loss}.`,
  weighted: "Each entry is multiplied by the root of its point's weight.",
  describe: (y: string, fitted: string, residual: string) =>
    `The vector y = ${y} and its projection ${fitted} on the plane of the columns 1 and x. The residual ${residual} is at a right angle to the plane. The arrow keys turn the view.`,
  needsThree:
    "Least squares drops y at a right angle onto the plane of the columns. That takes a dimension for each point, so it can be drawn for three.",
  needsLine:
    "The picture is of a least squares line through three fitted points: with a free slope and intercept, no penalty, and errors that do not depend on the fit.",
  example: "See it for three points →",
};

const zh: typeof en = {
  title: "为什么说它是投影？",
  labels: { residual: "残差", plane: "所有直线的预测" },
  arrows: (y, fitted) =>
    `给每个点一条坐标轴，三个高度就合成一个箭头 y = ${y}。任何直线的预测都是 1 和 x 这两列的组合，落在这个平面内。其中最近的是 [ŷ = ${fitted}](mark:fit)。`,
  rightAngle: (residual, loss) =>
    `[残差](term:residual) ${residual} 与两列都垂直，正规方程说的就是这件事。它的长度的平方就是残差平方和 ${loss}。`,
  weighted: "每个分量都乘以该点权重的平方根。",
  describe: (y, fitted, residual) =>
    `向量 y = ${y} 及其在 1 和 x 两列所张平面上的投影 ${fitted}。残差 ${residual} 与平面垂直。方向键可转动视角。`,
  needsThree:
    "最小二乘把 y 垂直地投到各列张成的平面上。每个点要占一个维度，所以只有三个点时才画得出来。",
  needsLine:
    "这幅图画的是拟合三个点的最小二乘直线：斜率和截距都自由，没有惩罚，误差也不依赖于拟合。",
  example: "用三个点看一看 →",
};

export const projectionWords = translated({ en, zh });
