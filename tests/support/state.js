// One element's state in Node, with the real jobs on the real engine and no worker between them.
import { readFileSync } from "node:fs";
import { readPanels } from "../../web/domain/scene/panels.ts";
import { fullService } from "../../web/engine/full-service.ts";
import { createState } from "../../web/state/state.ts";
import { synchronizer } from "../../web/state/synchronize.ts";

const wasm = readFileSync(new URL("../../wasm/generated/lsq.wasm", import.meta.url));
const service = fullService();

export const connection = {
  takeTurn: (work) => queueMicrotask(work),
  ask: (questions, sample, progress) =>
    service({ client: 0, questions, sample, forget: [], wasm }, progress),
  interrupt() {},
  close() {},
};

/** `changed` is called as the element would be: once, soon after any number of changes. */
export function newState(changed = () => {}, engine = connection) {
  let queued = false;
  const errors = [];
  const host = {
    panels: readPanels("all", "all"),
    authored: {},
    animates: false,
    site: {},
    onError: (failure) => errors.push(failure),
    redraw() {
      if (queued) return;
      queued = true;
      queueMicrotask(() => {
        queued = false;
        changed();
      });
    },
  };
  return Object.assign(createState(host, engine), { errors });
}

export const soon = () => new Promise((resolve) => setImmediate(resolve));

export async function fitOf(state) {
  const synchronize = synchronizer(state);
  for (synchronize(); state.results.busy; synchronize()) await soon();
  return state.results.overview?.fit;
}

/** The table as plain arrays, one for each column. */
export const cellsOf = ({ columns }) =>
  columns.map((column) => [...(column.values ?? column.texts)]);
