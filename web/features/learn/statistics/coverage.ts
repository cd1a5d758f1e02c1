// What 95% means: one parameter's interval in each of a hundred samples, with the misses marked.
import { html, nothing } from "lit/html.js";
import { spanAround } from "../../../domain/box.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import { short } from "../../../format/numbers.js";
import { plainText } from "../../../format/phrase.js";
import type { Strings } from "../../../locales/en.js";
import { plot } from "../../../plot/directive.js";
import { customMark, type Figure, horizontalLine } from "../../../plot/figure.js";
import type { Pen } from "../../../plot/pen.js";
import type { Statement } from "../../../report/statement.js";
import { reportWords } from "../../../report/words.js";
import { button, select } from "../../../ui/fields.js";
import { sentence } from "../../../ui/markup.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { type Shown, section } from "./section.js";
import { statisticsWords } from "./words.js";

type Coverage = NonNullable<JobResult<"coverage">>;

/** A few very long intervals leave the chart, or they would flatten the others. */
function heightsOf({ samples, truth }: Coverage) {
  const reaches = samples
    .flatMap(({ interval }) => interval ?? [])
    .flatMap((end) => (end === null ? [] : Math.abs(end - truth)))
    .sort((a, b) => a - b);
  const most = 3 * (reaches[Math.floor(0.75 * reaches.length)] ?? 0);
  const ends = samples.flatMap(({ interval }) => interval ?? []).map((end) => end ?? truth);
  return spanAround(rangeOf([truth, ...ends.filter((end) => Math.abs(end - truth) <= most)]));
}

function intervalsFigure(t: Strings, found: Coverage, title: string): Figure {
  const { samples, misses, truth } = found;
  const span = heightsOf(found);
  const draw = (pen: Pen) => {
    const width = Math.min(3, pen.width / samples.length / 2);
    samples.forEach(({ value, interval }, k) => {
      if (!interval) return;
      const isMiss = misses.includes(k);
      const ends = interval.map((end, side) => pen.at(k + 1, end ?? span[side]));
      const ink = isMiss
        ? { stroke: "danger" as const, width: width + 1 }
        : { stroke: "exact" as const, width, alpha: 0.5 };
      pen.path(ends, ink);
      // A miss differs in shape as well as in colour.
      if (isMiss && value !== null) pen.dots([pen.at(k + 1, value)], 3.5, { fill: "danger" });
    });
  };
  return {
    x: {
      title: statisticsWords(t).coverage.sample,
      span: [0, samples.length + 1],
      grid: false,
      spacing: 60,
    },
    y: { title, span, spacing: 26 },
    marks: [
      customMark(draw),
      horizontalLine([0, samples.length + 1], truth, { stroke: "truth", width: 2.5 }),
    ],
  };
}

export function coverageSection(state: Shown, { report, parameters }: Statement) {
  const { view, results, t } = state;
  const words = statisticsWords(t).coverage;
  const { inference } = report;
  const found = results.of("coverage");
  if (!found) {
    const reason = inference.defined ? words.noNoise : reportWords(t).obstacles[inference.reason];
    const note =
      found === null ? html`<p class="note">${reason}</p>` : placeholderFor(state, "coverage");
    return section(words.title, note);
  }
  const choices = parameters
    .filter(({ error }) => error !== null)
    .map(({ estimate, symbol }): [string, string] => [estimate.name, plainText(symbol)]);
  const [, name = found.name] = choices.find(([each]) => each === found.name) ?? [];
  const drawn = found.samples.filter(({ interval }) => interval).length;
  const missed = found.misses.length;
  const count = words.count(drawn - missed, drawn, missed, short(found.truth));
  const failed = found.samples.length - drawn;
  const again = () => view.setDisplay({ coverage: ((view.display.coverage || 1) % 1e6) + 1 });
  return section(
    words.title,
    html`<div class="canvas"><canvas part="coverage-plot" role="img" aria-label=${words.describe(drawn, missed, name)} ${plot(intervalsFigure(t, found, name))}></canvas></div>
      <p aria-live="polite" aria-busy=${state.doc.gesture !== null}>${sentence(t, t.sentences([count, failed > 0 ? words.failed(failed) : ""]))}</p>
      <p class="note">${t.sentences([found.isSimulated ? words.ofTruth : words.ofFit, words.longRun])}</p>`,
    html`<div class="tools">${choices.length > 1 ? select(t.settings.coverageOf, choices, found.name, (coverageOf) => view.setDisplay({ coverageOf })) : nothing}
      ${button(words.again, again)}</div>`,
  );
}
