import { nothing } from "lit/html.js";
import { roleOf, withRole } from "../../domain/table/column-roles.js";
import { type Column, isNumeric } from "../../domain/table/dataset.js";
import { GroupingCache, groupingOf, isPlate, mostGroups } from "../../domain/table/groups.js";
import type { Strings } from "../../locales/en.js";
import { caveatWords } from "../../report/caveat-words.js";
import { changeTable } from "../../state/change-table.js";
import type { Parts } from "../../state/state.js";
import { labelled, select } from "../../ui/fields.js";
import { importWords } from "./words.js";

/** Says why a column cannot be used as groups, or gives "" if it can. */
export function groupRefusal(t: Strings, column: Column): string {
  const { refusal } = groupingOf(column);
  return refusal ? caveatWords(t).groupRefusals[refusal](column.name, mostGroups) : "";
}

/**
 * Whether to offer a column as groups. Any text is offered, so that a refusal can explain itself.
 * Numbers are offered only if they are a few short codes.
 */
export function mayBeGroups(column: Column, cache?: GroupingCache): boolean {
  if (!isNumeric(column)) return true;
  const { names, refusal } = cache?.of(column) ?? groupingOf(column);
  const areFew = !isPlate({ names }) || 4 * names.length <= column.values.length;
  return (
    !(column.calendar || column.formula || refusal) &&
    areFew &&
    names.every((name) => name.length <= 8)
  );
}

/** The list for choosing the column of groups. */
export function groupChoice(state: Parts<"doc" | "view" | "t">) {
  const { doc, view, t } = state;
  const { columns, roles } = doc.dataset;
  const words = importWords(t).columns;
  const now = roles.group ?? -1;
  const offered = columns.flatMap((column, j): [number, string][] =>
    j === now ||
    (roleOf(doc.dataset, j) === "unused" && mayBeGroups(column, view.stateOf(GroupingCache)))
      ? [[j, column.name]]
      : [],
  );
  const choose = (index: number) => {
    const column = columns[index];
    if (!column) return changeTable(state, withRole(doc.dataset, now, "unused", false));
    if (!groupingOf(column).refusal)
      return changeTable(state, withRole(doc.dataset, index, "group", false));
    view.show({ notice: { text: (t) => groupRefusal(t, column) } });
  };
  if (offered.length === 0) return nothing;
  return labelled(
    words.groups,
    select(words.groups, [[-1, words.noGroups], ...offered], now, choose),
  );
}
