// The figure for a report: black on white, with the result written under the plot.

import { type Phrase, upright } from "../../format/phrase.js";
import { pointSetsIn } from "../../plot/figure.js";
import { layOut } from "../../plot/layout.js";
import { TextColumn } from "../../plot/picture.js";
import { crossesIn } from "../../plot/points.js";
import type { Ruler, Text } from "../../plot/surface.js";
import { type Entry, measured } from "../../report/entry.js";
import { omittedRows } from "../../report/method.js";
import { gridOf } from "../../report/series/grid.js";
import { equationLines, qualityText, type Statement } from "../../report/statement.js";
import { titlesOf } from "../../report/titles.js";
import { reportWords } from "../../report/words.js";
import type { Parts } from "../../state/state.js";
import { myDataFigure } from "./figure.js";
import { writePeakTable } from "./peaks/figure-table.js";
import { frameOf } from "./plot/figure-size.js";
import { omissions } from "./plot/omissions.js";
import { aboutRepeats } from "./plot/repeats.js";
import { writeSeriesTable } from "./series/figure-table.js";
import { chosenSeries } from "./series/plate-view.js";
import { seriesCardWords } from "./series/words.js";
import { myDataWords } from "./words.js";

const margin = 20;
const axisFontSize = 14;
const mostEntries = 24;

/** Puts wide gaps between the items, so that several can share a line. */
const spaced = (items: Phrase[]) => items.map((item) => [...item, { text: "        " }]);

type Shown = Parts<"doc" | "view" | "results" | "t">;

/** The least height of the plot, in pixels. Text that would leave less makes the figure taller. */
const leastPlot = { alone: 180, withResiduals: 300 };

function numberItems(statement: Statement, entries: Entry[]): Phrase[] {
  const items = entries
    .slice(0, mostEntries)
    .map((entry) => [
      ...entry.symbol,
      { text: ` = ${measured(entry)}${entry.needsMeaning ? ` (${entry.meaning})` : ""}` },
    ]);
  if (entries.length > mostEntries) items.push(upright("…"));
  return [...items, upright(qualityText(statement))];
}

/** Peaks and several series get a table. Of a plate, only the series on show is given. */
function writeNumbers(
  state: Shown,
  statement: Statement,
  text: TextColumn,
  margins: number[],
  ruler: Ruler,
) {
  const { series, difference, sample, report } = statement;
  const chosen = chosenSeries(state, sample, report);
  const grid = chosen === undefined ? gridOf(state.t, statement) : null;
  if (grid && series) writeSeriesTable(text, margins, ruler, grid, series);
  else if (grid) writePeakTable(text, margins, ruler, grid);
  const entries =
    grid?.others ?? statement.entries.filter((each) => (each.series?.index ?? chosen) === chosen);
  text.write(spaced(numberItems(statement, entries)), { size: 14 });
  if (difference) text.write([upright(difference.claim + difference.rest)], { size: 14 });
}

/** Even without the method, it says which points are not fitted, and gives every caveat. */
function noteOf(state: Shown, statement: Statement, hasCrosses: boolean): string {
  const { doc, t } = state;
  const { method, caveats, report, sample } = statement;
  const words = myDataWords(t).figure;
  const hasBand = doc.settings.confidenceBand && report.inference.bands;
  const [chosen, names] = [chosenSeries(state, sample, report), sample.groups?.names ?? []];
  const withMethod = doc.settings.figureText.includes("method");
  const [first, ...rest] = [
    ...(withMethod ? method : omittedRows(t, sample, report)),
    ...(withMethod && hasBand ? [words.band] : []),
    ...(hasCrosses ? [words.crosses] : []),
    ...(statement.predictions.length > 1 ? [words.rings] : []),
    ...(report.extremeLines && "lines" in report.extremeLines && report.extremeLines.lines
      ? [words.dashes]
      : []),
    ...(sample.outside ? [words.grey] : []),
    ...(chosen === undefined ? [] : [seriesCardWords(t).faint(names[chosen], names.length - 1)]),
  ];
  const clauses =
    first && reportWords(t).sentence([first[0].toUpperCase() + first.slice(1), ...rest]);
  return t.sentences([clauses ?? "", ...aboutRepeats(state), ...caveats, ...omissions(state)]);
}

export function reportFigure(state: Shown, statement: Statement, ruler: Ruler) {
  const { residualPlot, figureSize, figureText } = state.doc.settings;
  const { width, height: wanted, centimetres } = frameOf(figureSize);
  // Under a wide plot the text would leave it too little height, so it goes at the right.
  const isBeside = wanted !== undefined && width > 1.6 * wanted && figureText.length > 0;
  const plotRight = isBeside ? 0.6 * width : width - margin;
  const margins = [isBeside ? plotRight + margin : margin, width - margin];
  const title = new TextColumn([margin, width - margin], margin - 8, ruler);
  title.write([upright(titlesOf(state).figure)], { size: 17, bold: true, anchor: "middle" });
  const figure = myDataFigure(state, residualPlot);
  const layOutAt = (plotHeight: number) => {
    const area = {
      left: margin,
      right: plotRight,
      top: title.y + 8,
      bottom: title.y + plotHeight,
    };
    return layOut(figure, area, ruler, axisFontSize);
  };
  const natural = Math.round(120 + width / 2.4) + (residualPlot ? 80 : 0);
  const hasCrosses = crossesIn(layOutAt(natural).panes[0], pointSetsIn(figure.marks)).length > 0;

  const below = new TextColumn(margins, 4, ruler);
  if (figureText.includes("equation"))
    below.write(spaced(equationLines(statement)), {
      size: width < 500 || isBeside ? 16 : 19,
      serif: true,
    });
  below.y += 4;
  if (figureText.includes("numbers")) writeNumbers(state, statement, below, margins, ruler);
  below.y += 4;
  below.write([upright(noteOf(state, statement, hasCrosses))], { size: 12 });

  const ofText = title.y + (isBeside ? 0 : below.y) + margin;
  const least = leastPlot[residualPlot ? "withResiduals" : "alone"];
  const plotHeight = wanted ? Math.max(least, wanted - ofText, isBeside ? below.y : 0) : natural;
  const height = Math.round(ofText + plotHeight);
  const lowered = below.texts.map(
    (text): Text => ({
      ...text,
      at: [text.at[0], text.at[1] + title.y + (isBeside ? 0 : plotHeight)],
    }),
  );
  return {
    width,
    height,
    centimetres,
    figure,
    ruler,
    formal: true,
    layout: layOutAt(plotHeight),
    texts: [...title.texts, ...lowered],
    /** Whether its text has made it taller than the size that was asked for. */
    isTaller: height > (wanted ?? height),
  };
}
