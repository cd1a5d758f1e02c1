// The words about the plot's range, its axes and the saved figure.
import { many } from "../../../locales/en-plural.js";
import { translated } from "../../../locales/translated.js";

const en = {
  from: (name: string) => `${name} from`,
  to: (name: string) => `${name} to`,
  between: "to",
  automatic: "auto",
  backwards: (from: string, to: string) => `It would run backwards: ${from} is not below ${to}.`,
  notPositive: "A log axis cannot reach zero or below.",
  axes: "Axes",
  axis: (letter: string) => `${letter} axis`,
  beyondLimits: (count: number) =>
    `${many(count, "fitted point")} ${count === 1 ? "lies" : "lie"} beyond the limits of the axes.`,
  notOnLogAxis: (count: number) =>
    `A log axis cannot show ${many(count, "point")} at or below zero. That does not change the fit.`,
  noBars: (most: string) => `Error bars are not drawn for more than ${most} points.`,
  range: {
    name: "Range",
    face: (ends: string) => `Range: ${ends}`,
    all: "all",
    hint: "Drag across the plot to fit only part of it.",
    release: "Use every x",
    zoom: "Zoom to the range",
    tooFew: (count: number, ends: string) =>
      `${count ? "Only one" : "No"} point lies in the range ${ends}. A fit needs at least two.`,
  },
  saved: "The saved figure",
  sizes: {
    page: "Page width, 16 cm",
    column: "Column width, 8.5 cm",
    slide: "Slide, 16:9",
    typed: "Another size",
  },
  sides: ["Width in cm", "Height in cm"],
  badSide: (least: number, most: number) => `Type a size from ${least} to ${most} cm.`,
  taller: "The text needs more room than that, so the figure is taller.",
  texts: { equation: "Equation", numbers: "Numbers", method: "Method" },
  caveatsStay: "Warnings are always written.",
};

const zh: typeof en = {
  from: (name) => `${name} 起点`,
  to: (name) => `${name} 终点`,
  between: "至",
  automatic: "自动",
  backwards: (from, to) => `方向反了：${from} 不小于 ${to}。`,
  notPositive: "对数坐标轴不能到达零或负数。",
  axes: "坐标轴",
  axis: (letter) => `${letter} 轴`,
  beyondLimits: (count) => `有 ${count} 个参与拟合的点在坐标轴范围之外。`,
  notOnLogAxis: (count) => `对数坐标轴无法显示 ${count} 个不大于零的点。这不影响拟合。`,
  noBars: (most) => `超过 ${most} 个点时不画误差棒。`,
  range: {
    name: "范围",
    face: (ends) => `范围：${ends}`,
    all: "全部",
    hint: "在图上横向拖动，可只拟合一部分。",
    release: "使用全部 x",
    zoom: "放大到此范围",
    tooFew: (count, ends) => `范围 ${ends} 内${count ? "只有一个" : "没有"}点。拟合至少需要两个。`,
  },
  saved: "保存的图片",
  sizes: { page: "页宽，16 cm", column: "栏宽，8.5 cm", slide: "幻灯片，16:9", typed: "其他尺寸" },
  sides: ["宽度（cm）", "高度（cm）"],
  badSide: (least, most) => `请输入 ${least} 至 ${most} cm 之间的尺寸。`,
  taller: "文字需要更多空间，所以图片比设定的高。",
  texts: { equation: "方程", numbers: "数值", method: "方法" },
  caveatsStay: "警告总会写在图上。",
};

export const figureWords = translated({ en, zh });
