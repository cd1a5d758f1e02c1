import { translated } from "../../../locales/translated.js";

const en = {
  hint: "Click to add a peak, or drag to fit a range.",
  shift: "Shift-click selects a point.",
  addAt: (x: string) => `Add a peak at ${x} =`,
  addHere: "Add a peak here",
  remove: (number: number) => `Remove peak ${number}`,
  parameters: "Baseline, and values to hold",
  outside: "A peak has to be within the points that are fitted.",
  tooMany: (most: number) => `At most ${most} peaks can be fitted at once. Fit a narrower range.`,
};

const zh: typeof en = {
  hint: "点击可添加峰，拖动可选择拟合范围。",
  shift: "按住 Shift 点击可选中一个点。",
  addAt: (x) => `添加峰于 ${x} =`,
  addHere: "在此添加峰",
  remove: (number) => `删除峰 ${number}`,
  parameters: "基线与要固定的值",
  outside: "峰必须位于参与拟合的点的范围内。",
  tooMany: (most) => `一次最多拟合 ${most} 个峰。请缩小拟合范围。`,
};

export const peakCardWords = translated({ en, zh });
