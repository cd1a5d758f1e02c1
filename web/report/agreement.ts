// How well the curve agrees with the points, and where the errors come from.

import { hasFixedParameter } from "../domain/fit/caveats.js";
import type { Sample } from "../domain/table/sample.js";
import type { Report } from "../engine/jobs/report.js";
import { rSquared, short } from "../format/numbers.js";
import { pValue } from "../format/uncertainty.js";
import type { Strings } from "../locales/en.js";
import type { TermName } from "../locales/en-glossary.js";
import { reportWords } from "./words.js";

/** Words, each with the glossary's term for it if there is one. */
export type Glossed = [words: string, term?: TermName][];

/** With error bars the weights are 1/σ², so the RSS is χ² whether or not the errors are scaled. */
export function qualityOf(t: Strings, { deviations }: Sample, { fit, inference }: Report): Glossed {
  const { defined, degreesOfFreedom, chiSquaredP: p } = inference;
  if (deviations && defined && inference.errorMethod !== "sandwich" && degreesOfFreedom > 0) {
    const [count, freedom] = reportWords(t).agreement.freedom(degreesOfFreedom);
    const test: Glossed = p === null ? [] : [[", "], [pValue(p), "p-value"]];
    return [
      ["χ²", "chi-squared"],
      [` = ${short(fit.rss, 3)}${count}`],
      [freedom, "degrees-of-freedom"],
      ...test,
    ];
  }
  if (fit.rSquared === null) return [];
  return [
    [fit.rSquaredCentered ? "R²" : t.fit.uncentred, "r-squared"],
    [` = ${rSquared(fit.rSquared)}`],
  ];
}

export interface Agreement {
  sentence: string;
  advice?: string;
  /** The other way to treat the error bars, where it is worth offering. */
  offer?: "absolute" | "relative";
  /** Whether nothing is wrong, so that a copy of the result can leave the sentence out. */
  isUnremarkable?: boolean;
}

export function agreementOf(
  t: Strings,
  { deviations, xDeviations }: Sample,
  report: Report,
): Agreement {
  const { fit, inference } = report;
  const words = reportWords(t).agreement;
  if (!inference.defined) return { sentence: reportWords(t).obstacles[inference.reason] };
  if (inference.errorMethod === "sandwich") return { sentence: words.sandwich };
  if (xDeviations && !deviations) return { sentence: words.xOnly };
  if (!deviations)
    return fit.rss === 0
      ? { sentence: words.exact }
      : { sentence: words.plain, isUnremarkable: true };
  const { chiSquared, agreement, degreesOfFreedom } = inference;
  if (degreesOfFreedom === 0) return { sentence: words.untested };
  const ratio = Math.sqrt((fit.rss ?? 0) / degreesOfFreedom);
  const times = short(ratio, Math.abs(ratio - 1) < 0.1 ? 3 : 2);
  if (chiSquared === null) return { sentence: words.scaled(times), offer: "absolute" };
  switch (agreement) {
    case "untested":
      return { sentence: words.untested };
    case "far": {
      const advice = hasFixedParameter(report.spec, fit) ? words.farWhenHeld : words.farAdvice;
      return { sentence: words.far(times), advice, offer: "relative" };
    }
    case "doubtful":
      return { sentence: words.doubtful, offer: "relative" };
    case "agrees":
      return { sentence: words.agrees, isUnremarkable: true };
    case "close":
      return { sentence: words.close, advice: words.closeAdvice };
  }
}
