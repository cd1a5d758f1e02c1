// Whether the series differ, in words.
import type { Difference } from "../../../wasm/library/inference.js";
import type { Meaning } from "../../domain/fit/shapes.js";
import type { Report } from "../../engine/jobs/report.js";
import { scientific, short, withUnit } from "../../format/numbers.js";
import { plainText } from "../../format/phrase.js";
import { pValue } from "../../format/uncertainty.js";
import type { Strings } from "../../locales/en.js";
import { endText, precisionOf, valueText } from "../entry.js";
import type { ParameterEntry } from "../parameter-entries.js";
import { reportWords } from "../words.js";
import type { SeriesRow, SeriesTable } from "./table.js";
import { seriesWords } from "./words.js";

/**
 * `claim` is about the parameter that matters most. `rest` has its evidence, and the other parameters.
 * If the shape does not suit the data, `claim` says that instead, and `rest` has all the comparison.
 */
export interface DifferenceSentence {
  claim: string;
  rest: string;
  parameter: string;
}

/** What experiments with several series are usually meant to compare, the likeliest first. */
const soughtMeanings: Meaning[] = [
  ...(["midDose", "logMidDose", "halfway", "timeConstant"] as const),
  ...(["rate", "activationEnergy", "slope", "centre", "naturalFrequency"] as const),
  ...(["angularFrequency", "exponent", "perE", "perTen"] as const),
];

type Tested = Difference & { p: number; row: SeriesRow<ParameterEntry> };

/** A preset's sought parameter, a polynomial's highest power, or else the one that differs most clearly. */
function leadingOf({ formula, spec }: Report, tests: Tested[]): Tested {
  // A saturation is fitted as much for its ceiling as for its halfway point.
  const meanings = formula?.preset?.shape === "saturation" ? [] : soughtMeanings;
  const sought = meanings.flatMap((meaning) =>
    tests.filter(({ name }) => formula?.preset?.parameters[name] === meaning),
  );
  const isPolynomial = spec.kind === "formula" && spec.polynomial;
  return sought[0] ?? (isPolynomial ? tests : tests.toSorted((a, b) => a.p - b.p))[0];
}

/** The same comparison the other way round, if that makes the ratio above 1 or the difference positive. */
function upwards(contrast: NonNullable<Difference["contrast"]>) {
  const { kind, of, to, value, standardError, interval } = contrast;
  const [low, high] = interval ?? [null, null];
  if (value === null || value >= (kind === "ratio" ? 1 : 0)) return contrast;
  if (kind === "ratio" && !(low !== null && high !== null && low > 0)) return contrast;
  const turn = (end: number | null) => end && (kind === "ratio" ? 1 / end : -end);
  return {
    ...contrast,
    of: to,
    to: of,
    value: turn(value),
    standardError: standardError && (kind === "ratio" ? standardError / value ** 2 : standardError),
    interval: interval && ([turn(high), turn(low)] as typeof interval),
  };
}

/** How two series compare, and the interval of that number. */
function contrastOf(t: Strings, { contrast, row }: Tested) {
  const turned = contrast && upwards(contrast);
  if (!turned || turned.value === null) return undefined;
  const { kind, of, to, value, standardError, interval, lopsided } = turned;
  const words = seriesWords(t);
  const { intervals } = reportWords(t);
  // A sentence has no need of the error's second digit, unless its first is small.
  const precision = precisionOf({ value, error: standardError, interval, lopsided });
  const rough = { value, error: precision && 3 * precision };
  const number = scientific(valueText(rough));
  // A difference that rounds to nothing has no direction.
  if (Number(valueText(rough)) === (kind === "ratio" ? 1 : 0)) return undefined;
  const [low, high] = (interval ?? []).map((end) =>
    end === null ? intervals.open : scientific(endText(rough, end)),
  );
  return {
    clause:
      kind === "ratio"
        ? words.ratio(number, of, to, row.first.value < 0)
        : words.difference(withUnit(number, row.unit), of, to),
    interval: low && words.interval(intervals.range(low, high)),
  };
}

function statisticOf({ inference }: Report, { fValue, chiSquared, degreesOfFreedom }: Tested) {
  if (fValue === null) return `χ²(${degreesOfFreedom}) = ${scientific(short(chiSquared, 3))}`;
  return `F(${degreesOfFreedom}, ${inference.degreesOfFreedom}) = ${scientific(short(fValue, 3))}`;
}

export function differenceOf(
  t: Strings,
  report: Report,
  table: SeriesTable | null,
): DifferenceSentence | null {
  const tests = (table?.parameters ?? []).flatMap((row): Tested[] => {
    const test = report.differences.find(({ name }) => name === row.first.name);
    return test && test.p !== null ? [{ ...test, p: test.p, row }] : [];
  });
  if (tests.length === 0) return null;
  const words = seriesWords(t);
  const differs = ({ p }: Tested) => p < 1 - report.inference.level;
  const nameOf = ({ row: { symbol } }: Tested) =>
    symbol[0].italic ? plainText(symbol) : words.the(plainText(symbol));

  const leading = leadingOf(report, tests);
  const contrast = contrastOf(t, leading);
  const name = nameOf(leading);
  const ofTwo = contrast && words.claim(name, contrast.clause);
  const others = (["differ", "alike"] as const).map((finding) => {
    const some = tests.filter(
      (test) => test !== leading && differs(test) === (finding === "differ"),
    );
    const evidence = words.evidence(some.map(({ p }) => pValue(p)));
    return some.length > 0 ? words[finding](some.map(nameOf)) + evidence : "";
  });
  const evidence = [contrast ? contrast.interval : statisticOf(report, leading), pValue(leading.p)];
  const however = contrast && !differs(leading) ? words.however(contrast.clause) : "";
  const parameter = leading.name;
  const claim = differs(leading) ? (ofTwo ?? words.differsAmong(name)) : words.alike([name]);
  const rest = t.sentences([however + words.evidence(evidence.filter(Boolean)), ...others]);
  return report.caveats.some(({ kind }) => kind === "pattern")
    ? { parameter, claim: words.misfit, rest: claim + rest }
    : { parameter, claim, rest };
}
