// The words about the loss landscape.

import { translated } from "../../../locales/translated.js";

const en = {
  title: "Where is the loss lowest?",
  titleTerm: "loss",
  start: "Start (drag me)",
  startPlain: "Start",
  optimum: "Best fit",
  yourLine: "Your line",
  noPenalty: "No penalty",
  budget: "Same penalty",
  bestCell: "Best cell",
  across: "Term across",
  up: "Term up",
  held: (values: string) => `Held at the best fit: ${values}`,
  heldMany: (count: number) => `${count} more held at the best fit`,
  empty: "Add a point to see its landscape.",
  describe: (across: string, up: string, start: string, best: string) =>
    `The loss over ${across} and ${up}. The descent starts at ${start}. The lowest point is ${best}.`,
  describeCurve: (across: string, start: string, best: string) =>
    `The loss over ${across}. The descent starts at ${start}. The lowest point is ${best}.`,
  mapKeys: "Arrow keys move the start.",
  height: "loss",
  aboveLowest: "loss above the lowest",
  landscapes: { map: "Map", bowl: "3D", grid: "Grid search" },
  section: {
    height: "loss J",
    gradient: (value: string) => `gradient ${value}`,
    meanGradient: (value: string) => `gradient ${value} per point`,
    step: { left: ", so step left", right: ", so step right" },
    downhill: { left: ", so downhill is left", right: ", so downhill is right" },
    bottom: "at the bottom: no way down",
  },
  gridSearch: {
    from: "from",
    to: "below",
    step: "step",
    needsLine:
      "Grid search tries slopes and intercepts, so it needs one input, a line, squared loss and raw terms.",
    outside: "The best fit lies outside this grid.",
    useLine: "Use a line",
    best: (a: string, b: string, loss: string, distance: string) =>
      `Best cell: a = ${a}, b = ${b}, loss ${loss}, a distance of ${distance} from the best fit.`,
    effort: (cells: string, epochs: string) =>
      `It took ${cells} evaluations; the descent did as well in ${epochs}.`,
    effortOnly: (cells: string, epochs: string) =>
      `It took ${cells} evaluations; the descent has not done as well in its ${epochs}.`,
  },
};

const zh: typeof en = {
  title: "哪里的损失最低？",
  titleTerm: "损失",
  start: "起点（可拖动）",
  startPlain: "起点",
  optimum: "最佳拟合",
  yourLine: "你的直线",
  noPenalty: "无惩罚",
  budget: "惩罚相同",
  bestCell: "最佳格点",
  across: "横轴的项",
  up: "纵轴的项",
  held: (values) => `固定在最佳拟合：${values}`,
  heldMany: (count) => `其余 ${count} 个固定在最佳拟合`,
  empty: "添加一个点，就能看到损失的地形。",
  describe: (across, up, start, best) =>
    `损失随${across}和${up}的变化。下降从 ${start} 出发，最低点是 ${best}。`,
  describeCurve: (across, start, best) =>
    `损失随${across}的变化。下降从 ${start} 出发，最低点是 ${best}。`,
  mapKeys: "用方向键移动起点。",
  height: "损失",
  aboveLowest: "高出最低损失",
  landscapes: { map: "等高线", bowl: "3D", grid: "网格搜索" },
  section: {
    height: "损失 J",
    gradient: (value) => `梯度 ${value}`,
    meanGradient: (value) => `每点平均梯度 ${value}`,
    step: { left: "，所以向左走", right: "，所以向右走" },
    downhill: { left: "，下坡在左边", right: "，下坡在右边" },
    bottom: "已到谷底，无处可降",
  },
  gridSearch: {
    from: "从",
    to: "小于",
    step: "步长",
    needsLine: "网格搜索尝试的是斜率和截距，需要单个输入、直线、平方损失和原始项。",
    outside: "最佳拟合在这个网格之外。",
    useLine: "改用直线",
    best: (a, b, loss, distance) =>
      `最佳格点：a = ${a}，b = ${b}，损失 ${loss}，距最佳拟合 ${distance}。`,
    effort: (cells, epochs) => `共计算 ${cells} 次；下降只用 ${epochs} 轮就做到了同样好。`,
    effortOnly: (cells, epochs) => `共计算 ${cells} 次；下降在 ${epochs} 轮内还没做到同样好。`,
  },
};

export const landscapeWords = translated({ en, zh });
