// Turning a column into a histogram, and choosing the width of its bins.

import { html, nothing } from "lit/html.js";
import { isAutocorrelated } from "../../../wasm/table/roles/order.js";
import type { ListedShape, ShapeChoice } from "../../domain/fit/model-spec.js";
import { bareName } from "../../domain/formula/column-symbols.js";
import { automaticPeaks } from "../../domain/scene/peak-setting.js";
import { defaults, longestTitle } from "../../domain/scene/settings.js";
import { changeColumn } from "../../domain/table/columns.js";
import { isNumeric, numberColumn, rangeOf } from "../../domain/table/dataset.js";
import { everything } from "../../domain/table/selection.js";
import { parseCell, writeCell } from "../../format/cell.js";
import { count } from "../../format/numbers.js";
import { translated } from "../../locales/translated.js";
import { variableTitle } from "../../report/axis-titles.js";
import { namingBins } from "../../state/histogram.js";
import { forOtherAxes, forOtherData } from "../../state/roles.js";
import type { Parts } from "../../state/state.js";
import { button, textField } from "../../ui/fields.js";
import { focusSoon } from "../../ui/focus.js";
import { closeModal } from "../../ui/modal.js";

type Editor = Parts<"doc" | "view" | "host" | "t">;

const histogramWords = translated({
  en: {
    make: "Make a histogram",
    title: (name: string) => `Histogram of ${name}`,
    offer: "Are these repeated measurements of one thing?",
    notByRow: "This peak is in the row number, and not in the spread of your values.",
    countsAll: "The histogram counts every value in the column, with those that were left out.",
    badWidth: (most: string) => `Type a width above 0 that makes at most ${most} bins.`,
  },
  zh: {
    make: "生成直方图",
    title: (name) => `${name} 的直方图`,
    offer: "这些是同一个量的重复测量吗？",
    notByRow: "这个峰是按行号拟合的，并不是数值分布的峰。",
    countsAll: "直方图统计该列的全部数值，包括之前未使用的。",
    badWidth: (most) => `请输入大于 0 的组距，且分组不超过 ${most} 个。`,
  },
});

const gaussian = { formula: "gaussian" };

/** The shapes that could describe how values are spread. */
const peakShapes: Partial<Record<ListedShape, ShapeChoice>> = {
  peak: gaussian,
  lorentzian: { formula: "lorentzian" },
  peaks: { formula: "", peaks: automaticPeaks },
};

const [leastValues, mostBins] = [5, 1000];

/** Unless another shape is given, the counts are fitted by a Gaussian with no background. */
function makeHistogram(
  { doc, view, t }: Editor,
  index: number,
  shape: ShapeChoice = gaussian,
): void {
  const { dataset, settings, sample } = doc;
  const column = numberColumn(dataset, index);
  const { bounds, startValues, loss, penalty, holdOut, logX, logY } = defaults;
  // Bins are used again only while y is their counts, since counting writes over that column.
  const withoutBins = () => changeColumn(dataset, dataset.roles.inputs[0], { binWidth: undefined });
  const withBinsReady = () => (settings.histogram ? namingBins(t, dataset, column) : withoutBins());
  const plainFit = { bounds, startValues, loss, penalty, holdOut, logX, logY, fixed: {} };
  const xTitle = variableTitle({ t }, { ...column, range: rangeOf(column.values) }, "x");
  doc.edit(sample.x?.binWidth ? withBinsReady() : dataset, {
    ...forOtherData,
    ...forOtherAxes,
    ...everything,
    ...plainFit,
    figureTitle: histogramWords(t).title(bareName(column)).slice(0, longestTitle),
    xTitle: xTitle.slice(0, longestTitle),
    histogram: column.name,
    binWidth: null,
    ...shape,
  });
  const hasLeftOut = !settings.histogram && (dataset.excluded.length > 0 || settings.where);
  view.show({ notice: hasLeftOut ? { text: (t) => histogramWords(t).countsAll } : null });
}

/** The button in a column's menu, if the column has enough numbers to count. */
export function histogramButton(state: Editor, index: number) {
  const { dataset, settings } = state.doc;
  const column = dataset.columns[index];
  if (!isNumeric(column) || column.calendar || column.binWidth) return nothing;
  const isInUse =
    settings.histogram && (column.name === settings.histogram || index === dataset.roles.y);
  if (isInUse || column.values.filter(Number.isFinite).length < leastValues) return nothing;
  const make = () => {
    closeModal(state);
    makeHistogram(state, index);
  };
  return button(histogramWords(state.t).make, make, "link");
}

/** Whether the table came as one column, and is still drawn against the row numbers that it was given. */
function isSingleColumn({ dataset, sample }: Editor["doc"]): boolean {
  const { x, y, rows } = sample;
  const isByRow =
    dataset.imported?.numbered && x?.values.every((value, i) => value === rows[i] + 1);
  return Boolean(isByRow) && !y.calendar && rows.length >= leastValues;
}

/** Whether a lone column holds repeated measurements, and not a signal such as a spectrum. */
export const isScatteredColumn = (doc: Editor["doc"]) =>
  isSingleColumn(doc) && !isAutocorrelated(doc.sample.y.values);

/** Fits a peak to the histogram of a scattered column. False if the shape or the table is of another kind. */
export function fitsAsHistogram(state: Editor, shape: ListedShape): boolean {
  const choice = peakShapes[shape];
  if (!choice || state.host.readonly || !isScatteredColumn(state.doc)) return false;
  makeHistogram(state, state.doc.dataset.roles.y, choice);
  return true;
}

function widthField({ doc, t }: Editor) {
  const { dataset, settings, sample } = doc;
  const counted = dataset.columns.filter(isNumeric).find(({ name }) => name === settings.histogram);
  if (!counted || !sample.x?.binWidth) return nothing;
  const accept = (text: string) => {
    const width = parseCell(counted, text) ?? 0;
    const [low, high] = rangeOf(counted.values);
    if (width <= 0 || (high - low) / width > mostBins - 2)
      return histogramWords(t).badWidth(count(mostBins));
    doc.set({ binWidth: Number.isNaN(width) ? null : width });
  };
  const label = t.settings.binWidth;
  return html`<label class="bin-width">${label} ${textField(label, writeCell(counted, sample.x.binWidth), accept)} ${counted.unit}</label>`;
}

/** The width of a histogram's bins, or the offer to make one of a lone column. */
export function histogramPart(state: Editor, isPeak: boolean) {
  const { doc, host, t } = state;
  const words = histogramWords(t);
  if (host.readonly) return nothing;
  if (!isSingleColumn(doc)) return widthField(state);
  const make = (event: Event) => {
    focusSoon(event, ".plot-card canvas");
    makeHistogram(state, doc.dataset.roles.y);
  };
  return html`<p class=${isPeak ? "caption" : "note"}>${isPeak ? words.notByRow : words.offer} ${button(words.make, make, "link")}</p>`;
}
