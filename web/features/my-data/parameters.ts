// The parameters' rows, each of which can be held at a value.

import { nothing } from "lit/html.js";
import { numberColumn } from "../../domain/table/dataset.js";
import type { Report } from "../../engine/jobs/report.js";
import { parseCell, writeCell } from "../../format/cell.js";
import { parameterSymbol } from "../../format/formula.js";
import { plain } from "../../format/numbers.js";
import { plainText } from "../../format/phrase.js";
import { digitsWith } from "../../report/equation.js";
import type { Parameter } from "../../report/parameter-entries.js";
import { changeModel } from "../../state/actions.js";
import { formulaText } from "../../state/shape-actions.js";
import type { Parts } from "../../state/state.js";
import { button, textField } from "../../ui/fields.js";
import { focusSoon } from "../../ui/focus.js";
import { iconButton } from "../../ui/icons.js";
import { sheetWords } from "../sheet/words.js";
import { entryRow } from "./entry-row.js";
import { myDataWords } from "./words.js";

type Holder = Parts<"doc" | "view" | "t">;

/** Only a formula can hold a parameter, so a polynomial becomes one. */
function hold(state: Holder, name: string, value: number): void {
  const { formula, fixed } = state.doc.settings;
  changeModel(state, {
    formula: formula || formulaText(state),
    fixed: { ...(formula && fixed), [name]: value },
  });
}

/** And with nothing held, it is a polynomial again. */
function release(state: Holder, name: string): void {
  const { settings, sample } = state.doc;
  const { [name]: _, ...fixed } = settings.fixed;
  const polynomial = formulaText({ doc: { sample, settings: { ...settings, formula: "" } } });
  const isPlain = settings.formula === polynomial && Object.keys(fixed).length === 0;
  changeModel(state, { fixed, ...(isPlain && { formula: "" }) });
}

/** A held value may be why there is no fit, and its lock is then gone with the numbers. */
export function releaseButtons(state: Holder) {
  const { formula, fixed } = state.doc.settings;
  const inFormula = formula ? formulaText(state).split(/[^\p{L}\d_]+/u) : [];
  const names = Object.keys(fixed).filter((name) => inFormula.includes(name));
  const free = (event: Event, name: string) => {
    focusSoon(event, '.shape-tiles [aria-pressed="true"]');
    release(state, name);
  };
  return names.map((name) =>
    button(
      myDataWords(state.t).hold.release(parameterSymbol(name)),
      (event) => free(event, name),
      "link",
    ),
  );
}

export function parameterRows(state: Holder, parameters: Parameter[], report: Report) {
  const { doc, t } = state;
  const words = myDataWords(t).hold;
  const { formula, fixed } = doc.settings;
  const { format } = numberColumn(doc.dataset, doc.dataset.roles.y);
  // Otherwise the formula's parameters would not be the coefficients on show.
  const isSameAsFormula =
    report.fit.structure.supports.curve &&
    report.center === 0 &&
    report.model.fitIntercept &&
    report.model.degree > 0;
  const held = ({ name }: Parameter) => formula !== "" && Object.hasOwn(fixed, name);
  const free = parameters.filter((each) => !held(each)).length;
  return parameters.map((entry, k) => {
    const { name, value, error } = entry;
    const label = plainText(entry.symbol);
    const accept = (text: string) => {
      const typed = parseCell({ format }, text);
      if (typed === undefined) return sheetWords(t).table.notNumber;
      if (Number.isNaN(typed)) release(state, name);
      else hold(state, name, typed);
    };
    const toggle = (event: Event) => {
      if (held(entry)) return release(state, name);
      hold(state, name, Number(plain(value, error ? digitsWith(value, error) : 6)));
      focusSoon(event, `[data-cell="held-${k}"]`);
    };
    const canHold = held(entry) || ((report.formula || isSameAsFormula) && free > 1);
    const lock = held(entry)
      ? iconButton("locked", words.release(label), toggle)
      : iconButton("unlocked", words.hold(label), toggle);
    const field = () =>
      textField(words.value(label), writeCell({ format }, fixed[name]), accept, "", {
        cell: `held-${k}`,
      });
    return entryRow(entry, canHold ? lock : nothing, held(entry) ? field() : undefined);
  });
}
