// The figure for a report: black on white, with the result written under the plot.

import { type Fragment, type Phrase, upright } from "../../format/phrase.js";
import type { Drawing, Mark, Ruler, Text, Type } from "../../plot/drawing.js";
import { measured } from "../../report/entry.js";
import { equationLines, qualityText, type Statement } from "../../report/statement.js";
import { titlesOf } from "../../report/titles.js";
import { reportWords } from "../../report/words.js";
import type { Parts } from "../../state/state.js";
import { chartOf } from "./chart.js";
import { omissions } from "./plot-card.js";
import { myDataWords } from "./words.js";

/** At a page's text width, about 16 cm, its type is then 9 points. */
const width = 720;
const margin = 20;
const room = width - 2 * margin;
const mostEntries = 24;

/** Parts that a line may break between: words, Chinese characters, and pieces of a very long word. */
function wordsOf(phrase: Phrase): Phrase[] {
  const words: Phrase[] = [[]];
  for (const fragment of phrase) {
    for (const text of fragment.text.match(/[^ \u2e80-\uffff]{1,30} *|.[，。；：）]? */gu) ?? []) {
      words[words.length - 1].push({ ...fragment, text });
      if (text.length >= 30 || (!fragment.raised && /[ \u2e80-\uffff]$/.test(text))) words.push([]);
    }
  }
  return words;
}

function joined(phrase: Phrase): Phrase {
  const fragments: Fragment[] = [];
  for (const fragment of phrase) {
    const last = fragments.at(-1);
    if (last && last.italic === fragment.italic && last.raised === fragment.raised)
      last.text += fragment.text;
    else fragments.push({ ...fragment });
  }
  return fragments;
}

/** Keeps each of `items` on one line if it can. */
function linesOf(items: Phrase[], type: Type, ruler: Ruler): Phrase[] {
  const fits = (phrase: Phrase) => ruler(joined(phrase), type) <= room;
  const letters = (word: Phrase) =>
    fits(word) ? [word] : word.flatMap((each) => [...each.text].map((text) => [{ ...each, text }]));
  const lines: Phrase[] = [[]];
  for (const part of items.flatMap((item) =>
    fits(item) ? [item] : wordsOf(item).flatMap(letters),
  )) {
    if (fits([...lines[lines.length - 1], ...part])) lines[lines.length - 1].push(...part);
    else lines.push([...part]);
  }
  return lines.map(joined).filter((line) => line.some(({ text }) => text));
}

const apart = (items: Phrase[]) => items.map((item) => [...item, { text: "        " }]);

export function reportFigure(
  state: Parts<"doc" | "results" | "t">,
  statement: Statement,
  ruler: Ruler,
): Drawing {
  const words = myDataWords(state.t).figure;
  const { residualPlot: residuals, confidenceBand } = state.doc.settings;
  const marks: Mark[] = [];
  let top = margin - 8;
  const write = (items: Phrase[], type: Type, rest: Partial<Text> = {}) => {
    for (const phrase of linesOf(items, type, ruler)) {
      top += type.size * 1.45;
      marks.push({
        phrase,
        at: [rest.anchor ? width / 2 : margin, top],
        color: "ink",
        ...type,
        ...rest,
      });
    }
  };

  write([upright(titlesOf(state).figure)], { size: 17, bold: true }, { anchor: "middle" });
  const area = {
    left: margin,
    right: width - margin,
    top: top + 8,
    bottom: top + (residuals ? 500 : 420),
  };
  const chart = chartOf(state, { area, residuals, formal: true }, ruler);
  marks.push(...chart.marks);
  top = area.bottom + 4;
  write(apart(equationLines(statement)), { size: 19, serif: true });
  top += 4;
  const { entries, method, caveats, report } = statement;
  const items = entries
    .slice(0, mostEntries)
    .map((entry) => [
      ...entry.symbol,
      { text: ` = ${measured(entry)}${entry.needsMeaning ? ` (${entry.meaning})` : ""}` },
    ]);
  if (entries.length > mostEntries) items.push(upright("…"));
  write(apart([...items, upright(qualityText(statement))]), { size: 14 });
  top += 4;
  const hasBand = confidenceBand && report.inference.bands;
  const key = [...(hasBand ? [words.band] : []), ...(chart.crossed ? [words.crosses] : [])];
  const note = state.t.sentences([
    reportWords(state.t).sentence([...method, ...key]),
    ...caveats,
    ...omissions(state),
  ]);
  write([upright(note)], { size: 12 });
  return { width, height: Math.ceil(top + margin), marks };
}
