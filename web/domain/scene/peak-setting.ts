// The `peaks` setting: words in any order, as in "3 lorentzian baseline=2 sign=free at=96,139".
import { peakDefaults, peakShapes, peakSigns } from "../../../wasm/library/defaults.js";
import { limits } from "../../../wasm/library/limits.js";
import type { PeakOptions } from "../../../wasm/library/peaks/search.js";
import { choice, number, numbers, type Setting } from "./setting-kinds.js";

export type Peaks = Required<PeakOptions>;

export const automaticPeaks: Peaks = { count: "auto", ...peakDefaults, centres: [] };

const count = number(1, 0, limits.peaks, true);
const parts: [prefix: string, name: keyof Peaks, Pick<Setting<unknown>, "parse">][] = [
  ["", "count", { parse: (text) => (text === "auto" ? text : count.parse(text)) }],
  ["", "shape", choice(peakShapes)],
  ["baseline=", "baseline", number(1, 0, limits.baselineDegree, true)],
  ["sign=", "sign", choice(peakSigns)],
  ["at=", "centres", numbers(1, limits.peaks)],
];

function parse(text: string): Peaks | undefined {
  const given: Partial<Peaks> = {};
  for (const word of text.replace(/\s*([=,])\s*/g, "$1").match(/\S+/g) ?? []) {
    const read = parts.flatMap(([prefix, name, part]) => {
      const value = word.startsWith(prefix) ? part.parse(word.slice(prefix.length)) : undefined;
      return value === undefined ? [] : { [name]: value };
    });
    if (read.length === 0) return undefined;
    Object.assign(given, ...read);
  }
  const placed = given.centres?.length ?? 0;
  const peaks: Peaks = { ...automaticPeaks, count: placed || "auto", ...given };
  return peaks.count === "auto" || peaks.count >= placed ? peaks : undefined;
}

/** Null, written "none", is a model without peaks. */
export const peakSetting: Setting<Peaks | null> = {
  default: null,
  parse: (text) => (["none", "false"].includes(text) ? null : parse(text === "true" ? "" : text)),
  write: (peaks) =>
    peaks
      ? parts
          .filter(([, name]) => name === "count" || `${peaks[name]}` !== `${automaticPeaks[name]}`)
          .map(([prefix, name]) => prefix + peaks[name])
          .join(" ")
      : "none",
  accepts: `none, "auto|0…${limits.peaks} ${peakShapes.join("|")} baseline=0…${limits.baselineDegree} sign=${peakSigns.join("|")} at=96,139"`,
};
