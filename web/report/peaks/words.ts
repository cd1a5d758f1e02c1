// The words about peaks, in every form of the result.
import type { PeakShape } from "../../../wasm/library/peaks/formulas.js";
import { translated } from "../../locales/translated.js";

const profiles = { gaussian: "Gaussian", lorentzian: "Lorentzian", "pseudo-voigt": "pseudo-Voigt" };

const en = {
  peak: "Peak",
  columns: {
    centre: "Centre",
    height: "Height",
    width: "FWHM",
    area: "Area",
    lorentzianShare: "Mix",
  },
  remarks: "Remarks",
  model(count: number, shape: PeakShape, degree: number): string {
    const baseline = ["a constant baseline", "a straight baseline"][degree];
    const peaks = `${count || "No"} ${profiles[shape]} ${count === 1 ? "peak" : "peaks"}`;
    return `${peaks} on ${baseline ?? `a baseline of degree ${degree}`}`;
  },
  mix: "η is the Lorentzian share",
  counted: "peaks counted by an F test at p < 0.01/n",
  measures: "heights and areas are above the baseline, and FWHM is the full width at half maximum",
};

const zh: typeof en = {
  peak: "峰",
  columns: {
    centre: "中心",
    height: "高度",
    width: "半高全宽",
    area: "面积",
    lorentzianShare: "混合",
  },
  remarks: "备注",
  model(count, shape, degree) {
    const profile = { gaussian: "高斯", lorentzian: "洛伦兹", "pseudo-voigt": "伪沃伊特" }[shape];
    return `${["常数", "直线"][degree] ?? `${degree} 次`}基线上的 ${count} 个${profile}峰`;
  },
  mix: "η 是洛伦兹成分的比例",
  counted: "峰数由 F 检验（p < 0.01/n）确定",
  measures: "高度和面积从基线算起",
};

export const peakWords = translated({ en, zh });
