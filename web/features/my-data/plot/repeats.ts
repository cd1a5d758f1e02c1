// Draws repeats as their mean with a bar for their spread. The fit uses every point either way.

import { nothing } from "lit/html.js";
import type { Sample, Variable } from "../../../domain/table/sample.js";
import { rowStatus, type Series } from "../../../domain/table/series.js";
import { hasRepeatColumns } from "../../../domain/table/series-roles.js";
import { short } from "../../../format/numbers.js";
import { translated } from "../../../locales/translated.js";
import type { TooltipText } from "../../../plot/figure.js";
import type { Parts } from "../../../state/state.js";
import { labelled, select } from "../../../ui/fields.js";

const spreads = { sd: "SD", sem: "SEM" };
type Spread = keyof typeof spreads;

const repeatWords = translated({
  en: {
    points: "Every point",
    mean: (spread: string) => `Mean ± ${spread}`,
    title: (title: string, spread: string) => `${title}, mean ± ${spread}`,
    key: (spread: string) => `Repeats are drawn as their mean ± ${spread}, and each one is fitted.`,
    meanOf: (count: number) => `Mean of ${count}`,
  },
  zh: {
    points: "每个点",
    mean: (spread: string) => `平均值 ± ${spread}`,
    title: (title: string, spread: string) => `${title}，平均值 ± ${spread}`,
    key: (spread: string) => `重复测量画作平均值 ± ${spread}，每个点都参与拟合。`,
    meanOf: (count: number) => `${count} 次的平均值`,
  },
});

/** A larger sample is a cloud of points, and grouping it would slow every drawing. */
const mostPoints = 50_000;

/** Whether most points share their x with another of their series. A chance tie is no repeat. */
function hasRepeats({ x, groups }: Sample): boolean {
  if (!x || x.values.length > mostPoints) return false;
  const seen = (groups?.names ?? [""]).map(() => new Set<number>());
  for (const [i, value] of x.values.entries()) seen[groups?.codes[i] ?? 0].add(value);
  const distinct = seen.reduce((sum, { size }) => sum + size, 0);
  return distinct > 1 && distinct <= 0.6 * x.values.length;
}

const offersMeans = ({ doc }: Parts<"doc">) =>
  doc.sample.x !== null &&
  doc.sample.rows.length <= mostPoints &&
  (hasRepeatColumns(doc.dataset.roles.series) || hasRepeats(doc.sample));

/** Unless the reader chooses, columns of repeats are drawn as means if they have no error bars. */
function spreadOf(state: Parts<"doc">): Spread | undefined {
  const { settings, dataset, sample } = state.doc;
  const inColumns = hasRepeatColumns(dataset.roles.series);
  const automatic = inColumns && !sample.deviations ? "sd" : "points";
  const chosen = settings.repeats === "auto" ? automatic : settings.repeats;

  return chosen !== "points" && offersMeans(state) ? chosen : undefined;
}

/** The indexes of a series' fitted points, in one list for each x. */
function indexesByX({ x, status }: Series): number[][] {
  const byX = new Map<number, number[]>();
  x?.values.forEach((value, i) => {
    if (status[i] === rowStatus.fitted && !byX.get(value)?.push(i)) byX.set(value, [i]);
  });
  return [...byX.values()];
}

/** The bar of a single point is NaN, and is not drawn. */
function summarise({ y }: Series, places: number[], spread: Spread) {
  const { length } = places;
  const mean = places.reduce((sum, i) => sum + y.values[i], 0) / length;
  const variance = places.reduce((sum, i) => sum + (y.values[i] - mean) ** 2, 0) / (length - 1);
  return { mean, bar: Math.sqrt(spread === "sd" ? variance : variance / length) };
}

/** One point for each x, numbered as its first repeat is. Points that are not fitted stay as they are. */
function meansOf(series: Series, spread: Spread): Series {
  const repeats = indexesByX(series);
  const summaries = repeats.map((places) => summarise(series, places, spread));
  const others = [...series.status.keys()].filter((i) => series.status[i] !== rowStatus.fitted);
  const kept = [...repeats.map(([first]) => first), ...others];
  const pick = (values: Float64Array) => Float64Array.from(kept, (i) => values[i]);
  const picked = (variable: Variable) => ({ ...variable, values: pick(variable.values) });
  const y = picked(series.y);
  y.values.set(summaries.map(({ mean }) => mean));
  return {
    ...series,
    points: Int32Array.from(kept, (i) => series.points[i]),
    status: Uint8Array.from(kept, (i) => series.status[i]),
    x: series.x && picked(series.x),
    y,
    deviations: Float64Array.from(kept, (_, k) => summaries[k]?.bar ?? Number.NaN),
    xDeviations: series.xDeviations && pick(series.xDeviations),
  };
}

/** How the series are drawn, and what the y axis and a tooltip say of that. */
export function drawnRepeats(state: Parts<"doc" | "t">, series: Series[]) {
  const spread = spreadOf(state);
  const words = repeatWords(state.t);
  const meanLine = (point: number, spread: Spread): string[] => {
    const own = series.find(({ points }) => points.includes(point));
    const places = own && indexesByX(own).find((all) => all.some((i) => own.points[i] === point));
    if (!own || !places || places.length < 2) return [];
    const { mean, bar } = summarise(own, places, spread);
    return [
      `${words.meanOf(places.length)}: ${short(mean)} ± ${short(bar, 2)} (${spreads[spread]})`,
    ];
  };
  return {
    series: spread ? series.map((each) => meansOf(each, spread)) : series,
    /** The reader's own title may say it already. */
    title: (title: string) =>
      spread && !title.includes("±") ? words.title(title, spreads[spread]) : title,
    tooltip: (point: number, text: TooltipText): TooltipText =>
      spread ? { ...text, lines: [...text.lines, ...meanLine(point, spread)] } : text,
  };
}

/** The sentence that explains the means, if they are drawn. */
export function aboutRepeats(state: Parts<"doc" | "t">): string[] {
  const spread = spreadOf(state);
  return spread ? [repeatWords(state.t).key(spreads[spread])] : [];
}

export function repeatsChoice(state: Parts<"doc" | "t">) {
  if (!offersMeans(state)) return nothing;
  const words = repeatWords(state.t);
  const choice = select<Spread | "points">(
    state.t.settings.repeats,
    [
      ["points", words.points],
      ["sd", words.mean(spreads.sd)],
      ["sem", words.mean(spreads.sem)],
    ],
    spreadOf(state) ?? "points",
    (repeats) => state.doc.set({ repeats }),
  );
  return labelled(state.t.settings.repeats, choice);
}
