import type { Parts } from "../state/state.js";
import { type Statement, statementOf } from "./statement.js";

class LatestStatement {
  madeFrom: unknown[] = [];
  statement?: Statement;
}

/** A plate's statement has thousands of numbers, so it is made again only when something in it changes. */
export function latestStatement(state: Parts<"doc" | "view" | "results" | "t">) {
  const { report, intervals, otherMinimum } = state.results.outcomes;
  const from = [state.doc.work, state.t, report, intervals, otherMinimum];
  const latest = state.view.stateOf(LatestStatement);
  if (from.some((part, k) => part !== latest.madeFrom[k]))
    Object.assign(latest, { madeFrom: from, statement: statementOf(state) });
  return latest.statement;
}
