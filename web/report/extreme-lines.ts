// The steepest and the shallowest line through the error bars, in a sentence.

import { mostExtremeBars } from "../domain/fit/extreme-lines.js";
import type { Sample } from "../domain/table/sample.js";
import type { Report } from "../engine/jobs/report.js";
import { count, scientific } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import { translated } from "../locales/translated.js";
import { valueText } from "./entry.js";
import { unitText } from "./units.js";

const extremeWords = translated({
  en: {
    bars: (areBoxes: boolean, withOrigin: boolean) =>
      `${withOrigin ? "the origin and " : ""}every error ${areBoxes ? "box" : "bar"}`,
    found: (bars: string, [steepest, shallowest, half]: string[]) =>
      `Of the lines through ${bars}, the steepest has a slope of ${steepest} and the shallowest ${shallowest}. Half their difference is ${half}.`,
    none: (bars: string) => `No straight line passes through ${bars}.`,
    unlimited: "The error bars overlap so far in x that there is no steepest line.",
    notOneLine:
      "The steepest and shallowest lines need a single straight line, with nothing held fixed.",
    noBars: "The steepest and shallowest lines need error bars.",
    tooMany: `The steepest and shallowest lines are not found for more than ${count(mostExtremeBars)} points.`,
  },
  zh: {
    bars: (areBoxes, withOrigin) =>
      `${withOrigin ? "原点和" : ""}每个${areBoxes ? "误差框" : "误差棒"}`,
    found: (bars, [steepest, shallowest, half]) =>
      `在经过${bars}的直线中，最陡的斜率为 ${steepest}，最平缓的为 ${shallowest}。两者之差的一半是 ${half}。`,
    none: (bars) => `没有一条直线能经过${bars}。`,
    unlimited: "误差棒在 x 方向重叠太多，没有最陡的直线。",
    notOneLine: "最陡和最平缓的直线只适用于一条没有固定参数的直线。",
    noBars: "最陡和最平缓的直线需要误差棒。",
    tooMany: `超过 ${count(mostExtremeBars)} 个点时不求最陡和最平缓的直线。`,
  },
});

/** Empty unless the lines were asked for. */
export function extremeLinesSentence(t: Strings, sample: Sample, report: Report): string {
  const words = extremeWords(t);
  const { extremeLines, termUnits, model } = report;
  if (!extremeLines) return "";
  if ("obstacle" in extremeLines) return words[extremeLines.obstacle];
  const bars = words.bars(Boolean(sample.deviations && sample.xDeviations), !model.fitIntercept);
  if (!extremeLines.lines) return extremeLines.passes ? words.unlimited : words.none(bars);
  const { steepest, shallowest, halfDifference } = extremeLines.lines;
  const unit = unitText(t, termUnits.at(-1));
  // Lines that only touch the bars' ends differ by rounding alone.
  const error = halfDifference > 1e-10 * Math.abs(steepest.slope) ? halfDifference : 0;
  const write = (value: number) => `${scientific(valueText({ value, error }))} ${unit}`.trim();
  return words.found(bars, [steepest.slope, shallowest.slope, error].map(write));
}
