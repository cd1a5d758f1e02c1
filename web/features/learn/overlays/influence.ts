// One point's pull: the fit without it, with its leverage and Cook's distance.
import { isPlate } from "../../../domain/table/groups.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import { apart, short } from "../../../format/numbers.js";
import type { Strings } from "../../../locales/en.js";
import { customMark, type Mark, type Point } from "../../../plot/figure.js";
import type { Parts } from "../../../state/state.js";
import { dataPoints } from "../plot/points.js";
import type { Overlay } from "./overlay.js";
import { overlayWords } from "./words.js";

type Influence = NonNullable<JobResult<"influence">>;

/** The point whose influence is shown, with the sample that it is in. */
export function shownInfluence({ results }: Parts<"results">) {
  const { result, sample } = results.outcomes.influence ?? {};
  return result && sample ? { ...result, sample } : undefined;
}

export const influenceDot = (at: Point, radius: number): Mark => ({
  kind: "dots",
  at: [at],
  radius,
  ink: { fill: "guess", stroke: "card", width: 1.5 },
  overhang: radius,
});

function changeSentence(t: Strings, { change }: Influence, row: number): string {
  const words = overlayWords(t).influence;
  const without = words.without(row);
  if (!change) return words.undetermined(without);
  const { isSlope, from, to } = change;
  const what = isSlope ? words.slope : words.fitted;
  // Beyond six digits a difference is of no interest, and may be only rounding.
  return short(from, 6) === short(to, 6)
    ? words.same(without, what, short(from, 3))
    : words.changed(without, what, ...apart(to, from, 3));
}

function measuresSentence(t: Strings, found: Influence): string {
  const words = overlayWords(t).influence;
  const { leverage, meanLeverage, cooksDistance, isInfluential } = found;
  if (leverage === null) return words.noMeasures;
  if (isInfluential && cooksDistance === null) return words.fullLeverage;
  const level = words.leverage(short(leverage, 2), short(meanLeverage, 2));
  return cooksDistance === null
    ? words.leverageAlone(level)
    : words.both(level, short(cooksDistance, 2), isInfluential);
}

export const influence: Overlay = {
  marks(state) {
    const { results, t } = state;
    const words = overlayWords(t).influence;
    const found = shownInfluence(state);
    if (!found) return { under: [], over: [] };
    const { sample, index, change, leverage, cooksDistance } = found;
    const y = sample.y.values[index];
    const text = [
      leverage === null ? "" : words.leverageLabel(short(leverage, 2)),
      cooksDistance === null ? "" : words.cookLabel(short(cooksDistance, 2)),
    ];
    const lines = text.filter(Boolean);
    // The lines go on the side of the point that is away from the fit.
    const drop = sample.x && found.isBelow ? 40 : 15 - 15 * lines.length;
    const pointMarks = (at: Point): Mark[] => [
      influenceDot(at, 8),
      customMark((pen) => {
        const [left, top] = pen.at(...at);
        if (!pen.contains([left, top], 4)) return;
        for (const [k, line] of lines.entries())
          pen.label(line, [left, top + drop + 15 * k], "guess", 13, "above");
      }),
    ];
    if (!sample.x) {
      // With several inputs the plot is of predictions against y, so the point itself would move.
      const [from, to] = [change?.from, change?.to].map(
        (height): Point => [y, height ?? Number.NaN],
      );
      const ink = { stroke: "guess", width: 2 } as const;
      const moved: Mark[] = [
        { kind: "segments", paths: [[from, to]], ink },
        { kind: "dots", at: [to], radius: 6, ink },
      ];
      return { under: [], over: change ? [...moved, ...pointMarks(from)] : [] };
    }
    const over = pointMarks([sample.x.values[index], y]);
    if (!change) return { under: [], over };
    const { xs, ys } = change;
    // No label can keep clear of a plate's curves.
    const fits = (isPlate(sample.groups) ? [] : (results.overview?.curves ?? [])).map((curve) => ({
      label: "",
      color: "exact" as const,
      ys: curve.ys,
      xs: results.overview?.xs ?? [],
    }));
    const curves = [{ label: words.curveLabel, color: "guess" as const, xs, ys }, ...fits];
    return {
      under: [{ kind: "curve", xs, ys, ink: { stroke: "guess", width: 2.2, dash: [3, 4] } }],
      over: [...over, { kind: "curveLabels", curves, avoid: dataPoints(state) }],
    };
  },

  sentence(state) {
    const { results, t } = state;
    const found = shownInfluence(state);
    if (!found) return results.of("influence") === null ? overlayWords(t).influence.notFitted : "";
    const row = found.sample.rows[found.index] + 1;
    return t.sentences([changeSentence(t, found, row), measuresSentence(t, found)]);
  },
};
