// Sentences about what the fit uses but the plot cannot show.

import { acrossAxis, allowsLog } from "../../../domain/fit/report-axes.js";
import { spanOfEnds } from "../../../domain/table/selection.js";
import { count } from "../../../format/numbers.js";
import { mostErrorBars } from "../../../plot/points.js";
import type { Parts } from "../../../state/state.js";
import { figureWords } from "./words.js";

export function omissions({ doc, t }: Parts<"doc" | "t">): string[] {
  const words = figureWords(t);
  const { settings } = doc;
  const { x, y, deviations } = doc.sample;
  const { logX, logY, xLimits, yLimits } = settings;
  const across = logX ? acrossAxis(doc.sample, doc.model, settings) : undefined;
  const isLogY = logY && allowsLog(y);
  const [left, right] = spanOfEnds(xLimits, x ?? {});
  const [low, high] = spanOfEnds(yLimits, y);
  let [notPositive, beyond] = [0, 0];
  const mayHide = across?.log || isLogY || [left, right, low, high].some(Number.isFinite);
  for (let i = 0; mayHide && i < y.values.length; i++) {
    const [at, height] = [x?.values[i] ?? Number.NaN, y.values[i]];
    const isAtZeroTick = across?.zero && at === 0;
    if ((across?.log && at <= 0 && !isAtZeroTick) || (isLogY && height <= 0)) notPositive++;
    else if ((at < left && !isAtZeroTick) || at > right || height < low || height > high) beyond++;
  }
  const hasNoBars = deviations && deviations.length > mostErrorBars.small;
  return [
    notPositive > 0 && words.notOnLogAxis(notPositive),
    beyond > 0 && words.beyondLimits(beyond),
    hasNoBars && words.noBars(count(mostErrorBars.small)),
  ].filter((sentence) => typeof sentence === "string");
}
