import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { type Role, roleOf, withErrors, withRole } from "../../domain/table/column-roles.js";
import { isNumeric, numberColumn, type Roles } from "../../domain/table/dataset.js";
import { errorSourceOf } from "../../domain/table/deviations.js";
import { measurements, reconverted } from "../../domain/table/roles.js";
import { errorsInShort } from "../../report/error-bars.js";
import { changeTable } from "../../state/change-table.js";
import { setRoles } from "../../state/roles.js";
import type { Parts } from "../../state/state.js";
import { button, checkbox, labelled, select } from "../../ui/fields.js";
import { groupChoice } from "./group-choice.js";
import { type Importer, panelLink } from "./notes.js";
import { partChoice } from "./part-choice.js";
import { yChoice } from "./series-choice.js";
import { mayGuess, swapButton } from "./swap.js";
import { importWords } from "./words.js";

const several = -1;

class InputList {
  /** The roles that were chosen by ticking inputs. Their list stays open even with one tick. */
  readonly ticked = new WeakSet<Roles>();
}

/** The lists for choosing y and the inputs. Choosing the other axis's column swaps the two. */
function axisChoices(state: Parts<"doc" | "view" | "t">) {
  const { doc, t } = state;
  const words = importWords(t).columns;
  const { ticked } = state.view.stateOf(InputList);
  const { y, inputs, weights, group, series } = doc.dataset.roles;
  const columns = doc.dataset.columns.flatMap((column, index): [number, string][] =>
    isNumeric(column) ? [[index, column.name]] : [],
  );
  const others = columns.filter(
    ([index]) => ![weights, group].includes(index) && roleOf(doc.dataset, index) !== "y",
  );
  const tick = (isOn: (index: number) => boolean) => {
    const next = others.map(([index]) => index).filter(isOn);
    setRoles(state, { inputs: next.length > 0 ? next : inputs });
    ticked.add(doc.dataset.roles);
  };
  const choose = (index: number, role: Role) =>
    changeTable(state, withRole(doc.dataset, index, role, mayGuess(state)));
  const chooseX = (index: number) => {
    if (index !== several) return choose(index, "x");
    const measured = new Set(measurements(doc.dataset.columns));
    tick((each) => measured.has(each) || inputs.includes(each));
  };
  const toggle = (index: number, on: boolean) =>
    tick((each) => (each === index ? on : inputs.includes(each)));
  const isTicking = !doc.sample.x || ticked.has(doc.dataset.roles);
  const xChoices: [number, string][] =
    others.length > 1 ? [...columns, [several, words.several]] : columns;
  const letters = Math.max(
    ...[y, inputs[0]].map((index) => doc.dataset.columns[index].name.length),
  );
  return html`<div class="columns" .style=${`--letters:${letters}`}>
      ${labelled("x", select(words.x, xChoices, isTicking ? several : inputs[0], chooseX))}
      ${labelled(
        "y",
        yChoice(
          state,
          words.y,
          columns
            .map(([index]) => index)
            .filter((index) => !series || roleOf(doc.dataset, index) !== "x"),
        ),
      )}
    </div>
    ${
      isTicking
        ? html`<div class="inputs" role="group" aria-label=${words.inputs}>${others.map(([index, name]) => checkbox(name, inputs.includes(index), (on) => toggle(index, on)))}</div>`
        : nothing
    }
    ${groupChoice(state)}
    ${(others.length > inputs.length && !doc.dataset.example) || doc.sample.weights ? weightChoice(state, columns) : nothing}`;
}

function weightChoice(state: Parts<"doc" | "view" | "t">, columns: [number, string][]) {
  const { doc, t } = state;
  const words = importWords(t).columns;
  const { y, weights } = doc.dataset.roles;
  const free = columns.filter(([index]) => !["x", "y"].includes(roleOf(doc.dataset, index)));
  const choices: [string, string][] = [
    ["", words.noWeights],
    ...free.map(([index, name]): [string, string] => [`σ${index}`, words.deviationsIn(name)]),
    ...free.map(([index, name]): [string, string] => [`w${index}`, words.weightsIn(name)]),
  ];
  const source = errorSourceOf(doc.dataset, y);
  const errors = source?.kind === "column" ? source.column : undefined;
  const isOwn = doc.sample.deviations !== undefined && errors === undefined;
  if (isOwn)
    choices.push([
      "own",
      words.deviationsIn(source ? errorsInShort(state.t, state.doc.dataset) : words.byFormula),
    ]);
  const choose = (key: string) => {
    const { dataset } = doc;
    const none = numberColumn(dataset, y).carried && ({ kind: "none" } as const);
    const role = key.startsWith("σ") ? "errors" : "weights";
    changeTable(
      state,
      key ? withRole(dataset, Number(key.slice(1)), role, false) : withErrors(dataset, y, none),
    );
  };
  const inColumn = errors !== undefined ? `σ${errors}` : weights === null ? "" : `w${weights}`;
  return select(words.weights, choices, isOwn ? "own" : inColumn, choose);
}

/**
 * Renaming a column changes no number, so converting the error bars to a new unit is only offered.
 */
export function conversionOffer(state: Parts<"doc" | "view" | "t">) {
  const { dataset } = state.doc;
  const bars = reconverted(dataset);
  if (!bars || bars.weights === null) return nothing;
  const label = importWords(state.t).table.followUnits(dataset.columns[bars.weights].unit ?? "");
  return button(label, () => setRoles(state, bars), "link");
}

export function columnChoices(state: Importer) {
  const { columns, roles, imported, example } = state.doc.dataset;
  // The lists may have thousands of entries, and playback redraws on every frame.
  return html`${imported ? partChoice(state, imported) : nothing}
    ${columns.length > 2 ? guard([columns, roles, state.t, state.view.notice], () => axisChoices(state)) : nothing}
    ${example ? nothing : html`<div class="row table-links">${conversionOffer(state)}${swapButton(state, "link")}${imported ? panelLink(state) : nothing}</div>`}`;
}
