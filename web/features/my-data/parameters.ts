// The parameters' rows, each of which can be held at a value.

import { nothing } from "lit/html.js";
import { withoutConstraints } from "../../domain/fit/model-spec.js";
import { numberColumn } from "../../domain/table/dataset.js";
import { parseCell, writeCell } from "../../format/cell.js";
import { parameterSymbol } from "../../format/formula.js";
import { plainText } from "../../format/phrase.js";
import { valueText } from "../../report/entry.js";
import type { ParameterEntry } from "../../report/parameter-entries.js";
import type { Statement } from "../../report/statement.js";
import { changeModel } from "../../state/actions.js";
import type { Parts } from "../../state/state.js";
import { button, textField } from "../../ui/fields.js";
import { focusSoon } from "../../ui/focus.js";
import { iconButton } from "../../ui/icons.js";
import { sheetWords } from "../sheet/words.js";
import { entryRow } from "./entry-row.js";
import { myDataWords } from "./words.js";

type Editor = Parts<"doc" | "view" | "t">;

function hold(state: Editor, name: string, value: number): void {
  changeModel(state, { fixed: { ...state.doc.settings.fixed, [name]: value } });
}

function release(state: Editor, name: string): void {
  changeModel(state, { fixed: withoutConstraints(state.doc.settings, [name]).fixed });
}

/** A fixed value may be why there is no fit, and its lock is then gone with the numbers. */
export function releaseButtons(state: Editor) {
  const words = myDataWords(state.t).hold;
  const free = (event: Event, name: string) => {
    focusSoon(event, '.shape-tiles [aria-pressed="true"]');
    release(state, name);
  };
  return state.doc.model.parameters.map(({ name }) =>
    button(words.release(parameterSymbol(name)), (event) => free(event, name), "link"),
  );
}

export function parameterRows(state: Editor, { parameters }: Statement) {
  const { doc, t } = state;
  const words = myDataWords(t).hold;
  const { fixed } = doc.settings;
  const { format } = numberColumn(doc.dataset, doc.dataset.roles.y);
  const isFixed = ({ estimate }: ParameterEntry) => Object.hasOwn(fixed, estimate.name);
  // A line far from 0 lists its constant twice, from two origins.
  const free = new Set(
    parameters.filter((each) => !isFixed(each)).map((each) => each.estimate.term),
  );

  return parameters.map((entry) => {
    const { name } = entry.estimate;
    const label = plainText(entry.symbol);
    if (!isFixed(entry)) {
      const lock = (event: Event) => {
        hold(state, name, Number(valueText(entry).replace("−", "-")));
        focusSoon(event, `[data-cell="held-${name}"]`);
      };
      return entryRow(
        entry,
        free.size > 1 ? iconButton("unlocked", words.hold(label), lock) : nothing,
      );
    }
    const accept = (text: string) => {
      const typed = parseCell({ format }, text);
      if (typed === undefined) return sheetWords(t).table.notNumber;
      if (Number.isNaN(typed)) release(state, name);
      else hold(state, name, typed);
    };
    const field = textField(words.value(label), writeCell({ format }, fixed[name]), accept, "", {
      cell: `held-${name}`,
    });
    return entryRow(
      entry,
      iconButton("locked", words.release(label), () => release(state, name)),
      field,
    );
  });
}
