// The options of the shape "Peaks".
import { html, nothing } from "lit/html.js";
import { limits } from "../../../wasm/library/limits.js";
import type { Peaks } from "../../domain/scene/peak-setting.js";
import { translated } from "../../locales/translated.js";
import { changePeaks } from "../../state/peak-actions.js";
import { choicesOf, select } from "../../ui/fields.js";
import type { Controlled } from "../../ui/typed-setting.js";

const en = {
  count: "Number of peaks",
  find: (found?: number): string => (found === undefined ? "Find" : `Find (${found})`),
  profile: "Profile",
  profiles: { gaussian: "Gaussian", lorentzian: "Lorentzian", "pseudo-voigt": "Pseudo-Voigt" },
  baseline: "Baseline",
  baselines: ["Constant", "Line", "Parabola", "Cubic"],
  degree: (degree: number) => `Degree ${degree}`,
  sign: "Direction",
  signs: { same: "All one way", positive: "Up", negative: "Down", free: "Up and down" },
};

const zh: typeof en = {
  count: "峰数",
  find: (found) => (found === undefined ? "自动" : `自动（${found}）`),
  profile: "峰形",
  profiles: { gaussian: "高斯", lorentzian: "洛伦兹", "pseudo-voigt": "伪沃伊特" },
  baseline: "基线",
  baselines: ["常数", "直线", "抛物线", "三次"],
  degree: (degree) => `${degree} 次`,
  sign: "方向",
  signs: { same: "全部同向", positive: "向上", negative: "向下", free: "可上可下" },
};

const wordsIn = translated({ en, zh });

const upTo = (most: number, name: (value: number) => string) =>
  Array.from({ length: most + 1 }, (_, value): [number, string] => [value, name(value)]);

export function peakOptions(state: Controlled) {
  const { doc, results, t } = state;
  const { peaks } = doc.settings;
  if (!peaks) return nothing;
  const words = wordsIn(t);
  const option = <Name extends keyof Peaks>(
    name: Name,
    label: string,
    choices: [Peaks[Name], string][],
  ) => {
    // The peaks that the reader has placed stay, unless fewer are asked for or all are to be found.
    const choose = (value: Peaks[Name]) => {
      const keepsCentres = name !== "count" || Number(value) >= peaks.centres.length;
      changePeaks(state, { [name]: value, ...(!keepsCentres && { centres: [] }) });
    };
    return html`<label><span>${label}</span>${select(label, choices, peaks[name], choose)}</label>`;
  };
  const isFound = peaks.count === "auto" && results.isCurrent("overview");
  const found = isFound ? results.overview?.formula?.peaks?.peaks.length : undefined;
  const baselines = upTo(limits.baselineDegree, (k) => words.baselines[k] ?? words.degree(k));
  return html`<div class="peak-options" part="peak-options">
    ${option("count", words.count, [["auto", words.find(found)], ...upTo(limits.peaks, String)])}
    ${option("shape", words.profile, choicesOf(words.profiles))}
    ${option("baseline", words.baseline, baselines)}
    ${option("sign", words.sign, choicesOf(words.signs))}
  </div>`;
}
