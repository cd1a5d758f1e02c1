// The parameters' rows. Each has a menu in which it is fixed, given a start, or bounded.

import { html, nothing } from "lit/html.js";
import type { Parameter } from "../../domain/fit/model-spec.js";
import type { Bounds } from "../../domain/scene/setting-kinds.js";
import { numberColumn } from "../../domain/table/dataset.js";
import type { Report } from "../../engine/jobs/report.js";
import { parseCell, writeCell } from "../../format/cell.js";
import { parameterSymbol } from "../../format/formula.js";
import { plainText } from "../../format/phrase.js";
import { notReadable } from "../../locales/not-readable.js";
import { valueText } from "../../report/entry.js";
import type { ParameterEntry } from "../../report/parameter-entries.js";
import { bareSymbol } from "../../report/series/entry.js";
import type { Statement } from "../../report/statement.js";
import { constrain } from "../../state/actions.js";
import type { Parts } from "../../state/state.js";
import { button, labelled, textField } from "../../ui/fields.js";
import { focusSoon } from "../../ui/focus.js";
import { iconButton, iconSvg } from "../../ui/icons.js";
import { entryRow } from "./entry-row.js";
import { myDataWords } from "./words.js";

type Editor = Parts<"doc" | "view" | "t">;

/** A parameter's constraints from the settings, since the result briefly lags behind them. */
const settingOf = ({ doc }: Editor, name: string): Parameter =>
  doc.model.parameters.find((each) => each.name === name) ?? { name };

/** A start matters only for a nonlinear formula, which may have several minima. */
const takesStart = ({ formula }: Report) => formula?.linear === false;

/**
 * Frees a parameter. The fit starts from the value that was fixed, so that it stays in that
 * minimum.
 */
function release(state: Editor, report: Report, name: string): void {
  const { fixed } = settingOf(state, name);
  constrain(state, { name, fixed: undefined, ...(takesStart(report) && { start: fixed }) });
}

/**
 * Buttons that clear each constraint, for when it prevents the fit and the menus are therefore
 * hidden.
 */
export function releaseButtons(state: Editor) {
  const words = myDataWords(state.t).hold;
  const free = (event: Event, name: string) => {
    focusSoon(event, ".menu-shapes > button");
    constrain(state, { name, fixed: undefined, bounds: undefined, start: undefined });
  };
  return state.doc.model.parameters.map(({ name }) =>
    button(words.release(parameterSymbol(name)), (event) => free(event, name), "link"),
  );
}

/** Applies the change, or returns a message if its numbers contradict each other. */
function change(state: Editor, patch: Parameter): string | undefined {
  const words = myDataWords(state.t).hold;
  const { fixed, start, bounds } = { ...settingOf(state, patch.name), ...patch };
  const [low, high] = [
    bounds?.[0] ?? Number.NEGATIVE_INFINITY,
    bounds?.[1] ?? Number.POSITIVE_INFINITY,
  ];
  const isOutside = (value?: number) => value !== undefined && (value < low || value > high);
  if (low >= high) return words.crossed;
  if (isOutside(fixed) || (patch.start !== undefined && isOutside(start))) return words.outside;
  // New bounds clear a start that lies outside them.
  constrain(state, { ...patch, ...(isOutside(start) && { start: undefined }) });
}

interface NumberField {
  label: string;
  value: number | null | undefined;
  placeholder?: string;
  cell?: string;
  /**
   * Takes undefined for an empty field, and returns an error message if the value is not allowed.
   */
  accept(value: number | undefined): string | undefined;
}

function numberField({ doc, t }: Editor, { label, value, placeholder, cell, accept }: NumberField) {
  const { format } = numberColumn(doc.dataset, doc.dataset.roles.y);
  const enter = (text: string) => {
    const typed = parseCell({ format }, text);
    if (typed === undefined) return notReadable(t);
    return accept(Number.isNaN(typed) ? undefined : typed);
  };
  return textField(label, writeCell({ format }, value ?? Number.NaN), enter, placeholder, { cell });
}

function parameterMenu(state: Editor, report: Report, entry: ParameterEntry, canFix: boolean) {
  const words = myDataWords(state.t).hold;
  const { name, fixed, start, bounds = [null, null] } = settingOf(state, entry.name);
  const field = (options: NumberField) => labelled(options.label, numberField(state, options));
  const limit = (label: string, end: 0 | 1) =>
    field({
      label,
      value: bounds[end],
      placeholder: words.noLimit,
      accept(value) {
        const ends = bounds.with(end, value ?? null) as Bounds;
        return change(state, {
          name,
          bounds: ends.some((each) => each !== null) ? ends : undefined,
        });
      },
    });
  const startField = () =>
    field({
      label: words.start,
      value: start,
      placeholder: words.automatic,
      accept: (value) => change(state, { name, start: value }),
    });
  const fix = (event: Event) => {
    // Where no series has a result, there is no value to start from.
    const value = Number.isNaN(entry.value) ? (start ?? bounds[0] ?? bounds[1] ?? 1) : entry.value;
    const rounded = Number(valueText({ ...entry, value }).replace("−", "-"));
    // Rounding could take the value past a limit that it is at, and `change` then refuses it.
    if (change(state, { name, fixed: rounded })) change(state, { name, fixed: value });
    state.view.show({ form: null });
    focusSoon(event, `[data-cell="fixed-${name}"]`);
  };
  const close = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    state.view.show({ form: null });
    focusSoon(event, `[data-parameter="${name}"] button`);
  };
  return html`<div class="parameter-menu" role="group" aria-label=${plainText(bareSymbol(entry))} @keydown=${close}>
    ${canFix && fixed === undefined ? button(words.hold, fix) : nothing}
    ${takesStart(report) ? startField() : nothing}
    ${limit(words.low, 0)} ${limit(words.high, 1)}
  </div>`;
}

interface ParameterControls {
  /** The button at the end of its row. */
  action: unknown;
  /** Takes the place of the value while it is fixed. */
  field?: unknown;
  /** Goes under the row while it is open. */
  menu?: unknown;
}

function fixedControls(state: Editor, report: Report, name: string, label: string) {
  const words = myDataWords(state.t).hold;
  const free = (event?: Event): undefined => {
    if (event) focusSoon(event, `[data-parameter="${name}"] button`);
    release(state, report, name);
  };
  const field = numberField(state, {
    label: words.value(label),
    value: settingOf(state, name).fixed,
    cell: `fixed-${name}`,
    accept: (value) => (value === undefined ? free() : change(state, { name, fixed: value })),
  });
  return { action: iconButton("locked", words.release(label), free), field };
}

/** The controls of a parameter's row. With several series, they act on all of them. */
export function parameterControls(
  state: Editor,
  report: Report,
  entry: ParameterEntry,
  canFix: boolean,
): ParameterControls {
  const { view, t } = state;
  const { name, fixed, start, bounds } = settingOf(state, entry.name);
  const symbol = plainText(bareSymbol(entry));
  if (fixed !== undefined) return fixedControls(state, report, name, symbol);
  const isOpen =
    view.form instanceof Object && "parameter" in view.form && view.form.parameter === name;
  const label = myDataWords(t).hold.menu(symbol);
  const toggle = () => view.show({ form: isOpen ? null : { parameter: name } });
  const action = html`<span data-parameter=${name} class=${(start ?? bounds) === undefined ? "" : "constrained"}>
    <button type="button" class="icon more" aria-label=${label} title=${label} aria-expanded=${isOpen} @click=${toggle}>${iconSvg("more")}</button>
  </span>`;
  return { action, menu: isOpen ? parameterMenu(state, report, entry, canFix) : undefined };
}

export function parameterRows(state: Editor, { parameters, report }: Statement) {
  const isFree = ({ name }: ParameterEntry) => settingOf(state, name).fixed === undefined;
  // Terms are counted and not entries, since a line far from 0 lists its constant from two origins.
  const free = new Set(parameters.filter(isFree).map(({ estimate }) => estimate.term));
  return parameters.map((entry) => {
    const { action, field, menu: open } = parameterControls(state, report, entry, free.size > 1);
    return html`${entryRow(entry, action, field)}${open && html`<tr><td colspan="3">${open}</td></tr>`}`;
  });
}
