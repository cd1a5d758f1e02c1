import { html, nothing } from "lit/html.js";
import type { Run } from "../../../../wasm/library/descent/run.js";
import type { Landscape } from "../../../engine/jobs/landscape/landscape.js";
import type { Descent } from "../../../engine/jobs/overview.js";
import { short } from "../../../format/numbers.js";
import { freeTerms, termName } from "../../../report/term-names.js";
import type { Parts } from "../../../state/state.js";
import { cardHead } from "../../../ui/card-head.js";
import { choicesOf, select } from "../../../ui/fields.js";
import { withTerm } from "../../../ui/glossary-term.js";
import { inViewFirst } from "../../../ui/in-view.js";
import { lossScaleSwitch } from "../descent/controls.js";
import { simulationViews } from "../simulation/load.js";
import { coordinateName, project } from "./coordinates.js";
import { map } from "./map.js";
import { landscapeWords } from "./words.js";

const loadBowl = () => import("./bowl.js");
const loadSection = () => import("./section.js");
const loadGridSearch = () => import("./grid-search.js");

/** With more than two coefficients: the choice of two, and the values that the others are fixed at. */
function slice({ view, t }: Parts<"view" | "t">, run: Run, { axes, raw }: Landscape) {
  const choices = freeTerms(run).map((j): [number, string] => [j, termName(t, run, j)]);
  const choose = (k: number) => (term: number) =>
    view.setDisplay({ axes: term === axes[1 - k] ? [axes[1], axes[0]] : axes.with(k, term) });
  const others = choices.filter(([j]) => !axes.includes(j));
  const basis = raw || run.basis === "raw" ? "" : ` (${t.landscape.inBasis[run.basis]})`;
  const values = others
    .slice(0, 2)
    .map(([j, name]) => `${name}${basis} ${short(run.extent.centre[j], 3)}`)
    .join(", ");
  return html`<div class="slice">
    ${select(landscapeWords(t).across, choices, axes[0], choose(0))}${select(landscapeWords(t).up, choices, axes[1], choose(1))}
    <span class="note">${others.length > 2 ? landscapeWords(t).heldMany(others.length) : landscapeWords(t).held(values)}</span>
  </div>`;
}

function body(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
  descent: Descent,
  landscape: Landscape,
) {
  const { view, results, host, t } = state;
  const [run] = descent.runs;
  const chosenView = results.outcomes.overview?.args.landscape?.view;
  const [across, up] = landscape.axes.map((axis) => coordinateName(t, run, axis, landscape.raw));
  const place = (values: number[]) => `(${values.map((value) => short(value)).join(", ")})`;
  const description = landscapeWords(t).describe(
    across,
    up,
    place(project(landscape, run.frames[0])),
    view.answerHidden ? "?" : place(landscape.optimum),
  );
  return html`${chosenView === "bowl" ? host.lazy(loadBowl)?.bowl(state, descent, landscape, description) : map(state, descent, landscape, description)}
    ${chosenView === "grid" ? host.lazy(loadGridSearch)?.gridSearchPanel(state, run, landscape) : freeTerms(run).length > 2 ? slice(state, run, landscape) : nothing}`;
}

/** With one coefficient there are no views to choose from, so the loss's scale is offered instead. */
function landscapeSwitch(state: Parts<"doc" | "view" | "results" | "t">) {
  const { view, results, t } = state;
  if (!view.panels.controls.includes("landscape")) return nothing;
  if (results.overview?.descent?.section) return lossScaleSwitch(state);
  return select(
    t.settings.landscape,
    choicesOf(landscapeWords(t).landscapes),
    view.display.landscape,
    (landscape) => view.setDisplay({ landscape }),
  );
}

export function landscapeCard(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
) {
  const { doc, view, results, host, t } = state;
  if (view.showsResamples) return simulationViews(state)?.spreadCard(state);
  const descent = results.overview?.descent;
  const { title: question, titleTerm } = landscapeWords(t);
  const title = descent?.section ? question : withTerm(t, "landscape", titleTerm, question);
  const content = () => {
    if (descent?.section)
      return host.lazy(loadSection)?.sectionCanvas(state, descent, descent.section);
    if (descent?.landscape) return body(state, descent, descent.landscape);
    return html`<p class="note empty">${doc.sample.rows.length === 0 ? landscapeWords(t).empty : ""}</p>`;
  };
  return html`<section class="card landscape ${descent?.section ? "map" : view.display.landscape}" part="card landscape">
    ${cardHead(state, "landscape", title, landscapeSwitch(state))}
    ${inViewFirst(results.inMotion, content)}
  </section>`;
}
