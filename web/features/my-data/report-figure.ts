// The figure for a report: black on white, with the result written under the plot.

import { type Phrase, upright } from "../../format/phrase.js";
import { pointSetsIn } from "../../plot/figure.js";
import { layOut } from "../../plot/layout.js";
import type { Picture } from "../../plot/picture.js";
import { TextColumn } from "../../plot/picture.js";
import { crossesIn } from "../../plot/points.js";
import type { Ruler } from "../../plot/surface.js";
import { measured } from "../../report/entry.js";
import { equationLines, qualityText, type Statement } from "../../report/statement.js";
import { titlesOf } from "../../report/titles.js";
import { reportWords } from "../../report/words.js";
import type { Parts } from "../../state/state.js";
import { myDataFigure } from "./figure.js";
import { omissions } from "./plot-card.js";
import { myDataWords } from "./words.js";

/** At a page's text width, about 16 cm, this width makes the figure's text 9 points. */
const width = 720;
const margin = 20;
const axisFontSize = 14;
const mostEntries = 24;

/** Puts wide gaps between the items, so that several can share a line. */
const spaced = (items: Phrase[]) => items.map((item) => [...item, { text: "        " }]);

export function reportFigure(
  state: Parts<"doc" | "results" | "t">,
  statement: Statement,
  ruler: Ruler,
): Picture {
  const words = myDataWords(state.t).figure;
  const { residualPlot: residuals, confidenceBand } = state.doc.settings;
  const column = new TextColumn([margin, width - margin], margin - 8, ruler);
  column.write([upright(titlesOf(state).figure)], { size: 17, bold: true, anchor: "middle" });
  const area = {
    left: margin,
    right: width - margin,
    top: column.y + 8,
    bottom: column.y + (residuals ? 500 : 420),
  };
  const figure = myDataFigure(state, residuals);
  const layout = layOut(figure, area, ruler, axisFontSize);
  column.y = area.bottom + 4;
  column.write(spaced(equationLines(statement)), { size: 19, serif: true });
  column.y += 4;
  const { entries, method, caveats, report } = statement;
  const items = entries
    .slice(0, mostEntries)
    .map((entry) => [
      ...entry.symbol,
      { text: ` = ${measured(entry)}${entry.needsMeaning ? ` (${entry.meaning})` : ""}` },
    ]);
  if (entries.length > mostEntries) items.push(upright("…"));
  column.write(spaced([...items, upright(qualityText(statement))]), { size: 14 });
  column.y += 4;
  const hasBand = confidenceBand && report.inference.bands;
  const hasCrosses = crossesIn(layout.panes[0], pointSetsIn(figure.marks)).length > 0;
  const key = [...(hasBand ? [words.band] : []), ...(hasCrosses ? [words.crosses] : [])];
  const note = state.t.sentences([
    reportWords(state.t).sentence([...method, ...key]),
    ...caveats,
    ...omissions(state),
  ]);
  column.write([upright(note)], { size: 12 });
  const height = Math.ceil(column.y + margin);
  return { width, height, figure, layout, texts: column.texts, formal: true, ruler };
}
