// "Column from a formula": the text, what it gives as it is typed, and the role of the result.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { type Failure, toFailure } from "../../domain/failure.js";
import { symbolsOf } from "../../domain/formula/column-symbols.js";
import { quoted } from "../../domain/formula/lexemes.js";
import type { Role } from "../../domain/table/column-roles.js";
import { sourcesOf } from "../../domain/table/columns.js";
import { isNumeric, type NumberColumn } from "../../domain/table/dataset.js";
import { short } from "../../format/numbers.js";
import { withError } from "../../format/uncertainty.js";
import { wordFailure } from "../../locales/index.js";
import type { Parts } from "../../state/state.js";
import { enterFormula, suggestedRole, tryFormula } from "../../state/typed-formula.js";
import { inputOf, segmented } from "../../ui/fields.js";
import { closeModal } from "../../ui/modal.js";
import { goTo } from "./keys.js";
import { type Draft, type Menu, menuFrame } from "./menus.js";
import { sheetWords } from "./words.js";

type Table = Parts<"doc" | "view" | "results" | "host" | "t">;

const mostOffered = 12;
const roles: Role[] = ["x", "y", "errors", "unused"];

function tryText(state: Table, draft: Draft, index: number, text: string): void {
  const { results, host } = state;
  draft.text = text;
  draft.refused = false;
  const before = draft.trying;
  draft.trying = results.first(async (runJob) => {
    // Trials run one at a time, so that all the keys typed during a slow one cost only one more.
    await before;
    if (draft.text !== text) return;
    const trial = await tryFormula(runJob, state.doc.dataset, index, text).then(
      (column) => ({ column }),
      (error) => ({ failure: toFailure(error) }),
    );
    if (draft.text === text) draft.trial = text.trim() ? trial : undefined;
  });
  host.redraw();
}

function preview({ t }: Parts<"t">, { name, values, carried }: NumberColumn) {
  const first = [...values.slice(0, 3)].map((value, row) =>
    (carried?.[row] ? withError(value, carried[row]) : short(value)).replaceAll(" ", "\u00a0"),
  );
  const hasNoValues = values.length > 0 && values.every(Number.isNaN);
  return html`<b>${name}</b><br />${hasNoValues ? sheetWords(t).noValues : first.join(", ") + (values.length > 3 ? ", …" : "")}`;
}

/** The core knows only the columns that were named, so its list of names would mislead. */
const failureText = ({ t }: Parts<"t">, failure: Failure) =>
  failure.code === "formulaName"
    ? sheetWords(t).notColumn(String(failure.details.found))
    : wordFailure(t, failure);

/** The form for a new column, or for the one that `menu` names. */
export function formulaForm(state: Table, menu: Menu, draft: Draft) {
  const { doc, host, t } = state;
  const words = sheetWords(t);
  const { columns, roles: used } = doc.dataset;
  const index = menu.column ?? columns.length;
  const symbols = symbolsOf(columns).map(quoted);
  const offered = [...columns.keys()].filter((j) => j < index && isNumeric(columns[j]));
  const { trial } = draft;
  const column = trial && "column" in trial ? trial.column : undefined;
  const roleFor = (result?: NumberColumn) =>
    draft.role ?? suggestedRole(doc.dataset, result ? sourcesOf(result) : [used.y]);
  const insert = (event: Event, symbol: string) => {
    const field = (event.target as Element).closest("form")?.querySelector("input");
    if (!field) return;
    field.setRangeText(symbol, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.focus();
    tryText(state, draft, index, field.value);
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    await draft.trying;
    const result = draft.trial && "column" in draft.trial ? draft.trial.column : undefined;
    draft.refused = !result;
    host.redraw();
    if (!result || !form.closest("dialog")?.open) return;
    closeModal(state);
    enterFormula(state, index, result, index < columns.length ? undefined : roleFor(result));
    goTo(state, -2, index);
  };
  const chooseRole = (role: Role) => {
    draft.role = role;
    host.redraw();
  };
  const y = symbols[used.y < index ? used.y : offered[0]];
  const repeats = used.series?.find(({ ys }) => ys.length > 1 && ys.length <= 4);
  const feedback = !trial
    ? repeats
      ? words.series.formulaHint(repeats.ys.map((j) => symbols[j]).join(", "))
      : words.formulaHint(y)
    : "column" in trial
      ? preview(state, trial.column)
      : failureText(state, trial.failure);
  const body = html`<form class="stack formula-form" @submit=${submit}>
    <input type="text" aria-label=${words.formula} aria-describedby="formula-gives" aria-invalid=${draft.refused ?? false} autocomplete="off" autocapitalize="off" spellcheck="false" placeholder="${y}^2" .value=${live(draft.text)} @input=${(event: Event) => tryText(state, draft, index, inputOf(event).value)} />
    <div class="symbols" role="group" aria-label=${words.insertColumn}>
      ${offered.slice(0, mostOffered).map((j) => html`<button type="button" @click=${(event: Event) => insert(event, symbols[j])}>${symbols[j]}</button>`)}
    </div>
    <p id="formula-gives" role="status" class=${draft.refused ? "danger" : column ? "" : "note"}>${feedback}</p>
    ${
      index < columns.length
        ? nothing
        : html`<h3>${words.useAs}</h3>${segmented(
            words.useAs,
            roles.map((role) => [role, words.roles[role]]),
            roleFor(column),
            chooseRole,
          )}`
    }
    <button class="primary">${index < columns.length ? words.changeFormula : words.addFormula}</button>
  </form>`;
  return menuFrame(state, words.fromFormula, body);
}

/** A draft that starts from `text`, the column's present formula. */
export function startDraft(state: Table, index: number, text: string): Draft {
  const draft = { text };
  tryText(state, draft, index, text);
  return draft;
}
