// Each shape's name, a few words that tell it from its neighbours, and other words to find it by.
import type { ListedShape } from "../domain/fit/model-spec.js";
import { isPreset, twinOf } from "../domain/fit/shapes.js";
import type { Strings } from "./en.js";
import { translated } from "./translated.js";

type Naming = [name: string, detail: string, keywords: string];

/** A preset that differs from one of these only by a constant is not listed. */
export const englishNames = {
  line: ["Line", "", "linear straight regression slope calibration standard curve Beer Hooke Ohm"],
  polynomial: ["Polynomial", "parabola, cubic…", "quadratic degree"],
  spline: [
    "Spline",
    "any smooth curve",
    "B-spline knots piecewise cubic smoothing basis functions",
  ],
  bumps: ["Gaussian bumps", "any smooth curve", "radial basis functions RBF kernel smoothing"],
  formula: ["Your own formula", "", "custom equation function user"],
  exponential: [
    "Exponential decay",
    "half-life",
    "one phase first order radioactive cooling discharge lifetime time constant",
  ],
  growth: ["Exponential growth", "doubling time", ""],
  rise: ["Exponential rise", "to a plateau", "one phase association charging RC BOD"],
  "two-exponentials": [
    "Two exponentials",
    "fast and slow",
    "biexponential double two phase decay compartment",
  ],
  power: ["Power law", "", "allometric Freundlich inverse square"],
  logarithm: ["Logarithm", "natural", "ln"],
  "logarithm-10": ["Logarithm, base 10", "", "log10 semilog qPCR Nernst"],
  "s-curve": ["Logistic", "S-curve", "sigmoid Boltzmann growth melting Verhulst"],
  gompertz: ["Gompertz", "growth with a lag", "sigmoid S-curve bacteria tumour"],
  "dose-response": [
    "Dose–response, IC₅₀",
    "four parameters (4PL)",
    "inhibitor logistic sigmoid Hill variable slope drug LD50 GI50",
  ],
  "dose-response-log": [
    "Dose–response, log IC₅₀",
    "x is log₁₀ of the dose",
    "4PL inhibitor logistic sigmoid variable slope drug",
  ],
  "dose-response-ec50": [
    "Dose–response, EC₅₀",
    "four parameters (4PL)",
    "agonist ELISA standard curve logistic sigmoid Hill variable slope drug ED50",
  ],
  "dose-response-ec50-log": [
    "Dose–response, log EC₅₀",
    "x is log₁₀ of the dose",
    "4PL agonist logistic sigmoid variable slope drug",
  ],
  hill: ["Hill", "cooperative binding", "allosteric sigmoid"],
  saturation: [
    "Michaelis–Menten",
    "Vmax and Km",
    "saturation enzyme kinetics Langmuir Monod one site binding Kd hyperbola",
  ],
  competitive: ["Competitive inhibition", "Ki", "enzyme Michaelis–Menten"],
  noncompetitive: ["Non-competitive inhibition", "Ki", "enzyme Michaelis–Menten"],
  uncompetitive: ["Uncompetitive inhibition", "Ki", "enzyme Michaelis–Menten"],
  "mixed-inhibition": ["Mixed inhibition", "two Ki", "enzyme Michaelis–Menten"],
  "substrate-inhibition": ["Substrate inhibition", "Ki", "enzyme Michaelis–Menten Haldane"],
  arrhenius: ["Arrhenius", "x is in K or °C", "activation energy rate temperature Ea"],
  peaks: [
    "Peaks",
    "several, on a baseline",
    "multiple spectrum deconvolution Gaussian Lorentzian pseudo-Voigt dips Raman XRD XPS NMR chromatogram",
  ],
  peak: ["Gaussian", "one peak", "normal distribution bell"],
  lorentzian: ["Lorentzian", "one peak", "Cauchy Breit–Wigner resonance"],
  resonance: ["Resonance", "driven oscillator", "amplitude frequency Q forced"],
  "band-pass": ["Resonance, band-pass", "series RLC", "current frequency Q filter LCR"],
  wave: ["Sine wave", "", "sinusoid cosine oscillation period harmonic"],
  "damped-wave": ["Damped wave", "", "sine oscillation pendulum ringing"],
  "delayed-step": ["Step with a delay", "first order", "response dead time FOPDT plateau lag"],
  "two-lines": [
    "Two joined lines",
    "breakpoint",
    "broken segmented piecewise linear hinge threshold titration CMC",
  ],
} satisfies Partial<Record<ListedShape, Naming>>;

export type Entry = keyof typeof englishNames;
type Names = Record<Entry, Naming>;

const zh: Names = {
  line: ["直线", "", "线性 回归 斜率 标准曲线"],
  polynomial: ["多项式", "抛物线、三次……", "二次"],
  spline: ["样条", "任意光滑曲线", "B 样条 节点 分段 平滑 基函数"],
  bumps: ["高斯基函数", "任意光滑曲线", "径向基 核 平滑"],
  formula: ["自己的公式", "", "自定义 方程 函数"],
  exponential: ["指数衰减", "半衰期", "一级 冷却 放电 寿命"],
  growth: ["指数增长", "倍增时间", ""],
  rise: ["指数上升", "趋于平台", "结合 充电"],
  "two-exponentials": ["双指数", "快、慢两相", "两相 衰减 二室"],
  power: ["幂函数", "", "幂律 异速"],
  logarithm: ["对数", "自然对数", ""],
  "logarithm-10": ["对数，以 10 为底", "", "半对数 能斯特"],
  "s-curve": ["逻辑斯蒂", "S 形", "玻尔兹曼 生长"],
  gompertz: ["冈珀茨", "有延滞期的生长", "S 形"],
  "dose-response": ["剂量–反应，IC₅₀", "四参数（4PL）", "量效 抑制 药物"],
  "dose-response-log": ["剂量–反应，log IC₅₀", "x 是剂量的 log₁₀", "量效 抑制 药物"],
  "dose-response-ec50": ["剂量–反应，EC₅₀", "四参数（4PL）", "量效 激动剂 标准曲线"],
  "dose-response-ec50-log": ["剂量–反应，log EC₅₀", "x 是剂量的 log₁₀", "量效 激动剂"],
  hill: ["希尔方程", "协同结合", "别构"],
  saturation: ["米氏方程", "Vmax 和 Km", "饱和 酶 朗缪尔 结合"],
  competitive: ["竞争性抑制", "Ki", "酶 米氏"],
  noncompetitive: ["非竞争性抑制", "Ki", "酶 米氏"],
  uncompetitive: ["反竞争性抑制", "Ki", "酶 米氏"],
  "mixed-inhibition": ["混合型抑制", "两个 Ki", "酶 米氏"],
  "substrate-inhibition": ["底物抑制", "Ki", "酶 米氏"],
  arrhenius: ["阿伦尼乌斯", "x 的单位是 K 或 °C", "活化能 温度"],
  peaks: ["多峰", "带基线", "分峰 光谱 色谱 高斯 洛伦兹 拉曼 衍射"],
  peak: ["高斯峰", "单峰", "正态分布"],
  lorentzian: ["洛伦兹峰", "单峰", "柯西 共振"],
  resonance: ["共振", "受迫振动", "幅频 品质因数"],
  "band-pass": ["共振，带通", "RLC 串联", "谐振 滤波"],
  wave: ["正弦波", "", "振动 周期 简谐"],
  "damped-wave": ["阻尼振动", "", "正弦 衰减"],
  "delayed-step": ["延迟阶跃", "一阶", "响应 滞后"],
  "two-lines": ["两段折线", "转折点", "分段 阈值 滴定"],
};

export const shapeNamesIn = translated({ en: englishNames, zh });

/** The entry that stands for a shape in the list. */
export const entryOf = (shape: ListedShape) =>
  (isPreset(shape) && !(shape in englishNames) ? twinOf(shape) : shape) as Entry;

export const shapeName = (t: Strings, shape: ListedShape) => shapeNamesIn(t)[entryOf(shape)][0];
