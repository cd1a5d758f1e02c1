import { html, nothing } from "lit/html.js";
import type { Run } from "../../../../wasm/library/descent/run.js";
import { lastFrame } from "../../../domain/fit/frames.js";
import type { Landscape } from "../../../engine/jobs/landscape/landscape.js";
import { parseCell } from "../../../format/cell.js";
import { count, plain, short } from "../../../format/numbers.js";
import { wordFailure } from "../../../locales/index.js";
import { changeModel } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { button, textField } from "../../../ui/fields.js";
import { plotWords } from "../plot/words.js";
import { landscapeWords } from "./words.js";

export { default as styles } from "./grid-search.css?inline";

export function gridSearchPanel(
  state: Parts<"doc" | "view" | "t">,
  run: Run,
  { grid, optimum }: Landscape,
) {
  const { view, t } = state;
  const words = landscapeWords(t).gridSearch;
  if (!grid) {
    const toLine = () =>
      changeModel(state, {
        formula: "",
        degree: 1,
        fitIntercept: true,
        standardize: false,
        loss: "squared",
      });
    return html`<p class="note">${words.needsLine} ${run.structure.supports.curve ? button(words.useLine, toLine, "link") : nothing}</p>`;
  }
  const { ranges, best, failure } = grid;
  const row = (name: string, at: number) =>
    html`<span>${name}</span>${[words.from, words.to, words.step].map((part, k) => {
      const accept = (text: string) => {
        const value = parseCell({}, text);
        if (value === undefined || Number.isNaN(value)) return t.expected("0, 20, 0.1");
        view.setDisplay({ grid: (view.display.grid ?? ranges).with(at + k, value) });
      };
      return html`<label><span>${part}</span>${textField(`${name} ${part}`, plain(ranges[at + k], 12), accept)}</label>`;
    })}`;
  // The first frame that is at least as good as the grid's best cell.
  const level = best && run.frames.find(({ loss }) => loss <= best.loss * (1 + 1e-12));
  const result =
    best &&
    [
      words.best(
        short(best.slope, 6),
        short(best.intercept, 6),
        short(best.loss),
        short(best.distance, 2),
      ),
      level
        ? words.effort(count(best.evaluations), count(Math.ceil(level.epoch)))
        : words.effortOnly(count(best.evaluations), count(lastFrame(run).epoch)),
      optimum.some((value, k) => value < ranges[3 * k] || value > ranges[3 * k + 1])
        ? words.outside
        : "",
    ].join(plotWords(t).lead.space);
  return html`<div class="grid-ranges">${row("a", 0)}${row("b", 3)}</div>
    <p class="note grid-result ${failure ? "danger" : ""}" role="status">${view.answerHidden ? t.tabs.afterGuess : failure ? wordFailure(t, failure) : result}</p>`;
}
