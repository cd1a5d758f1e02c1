// The whole page in Node: its state kept in step as the element keeps it, and its templates as words.
import { layout } from "../../../web/element/layout.ts";
import { mistakeIn } from "../../../web/features/learn/working/typeset.ts";
import { synchronizer } from "../../../web/state/synchronize.ts";
import { newState, soon } from "./state.js";

const modules = new Map();
const arriving = new Set();

function lazy(load) {
  if (!modules.has(load)) {
    modules.set(load, undefined);
    const arrival = load().then((module) => {
      modules.set(load, module);
      arriving.delete(arrival);
    });
    arriving.add(arrival);
  }
  return modules.get(load);
}

/** What a template binds, which Lit writes as text. LaTeX has to be well formed, and is left out. */
function textsOf(value) {
  if (typeof value === "string" || typeof value === "number") return [`${value}`];
  if (Array.isArray(value)) return value.flatMap(textsOf);
  const directive = value?._$litDirective$?.name ?? "";
  if (/Guard|InViewFirst/.test(directive)) return textsOf(value.values[1]());
  if (directive === "Typeset") {
    const [source] = value.values;
    const mistake = mistakeIn(source) ?? source.match(/NaN|Infinity|undefined/);
    if (mistake) throw new Error(`${mistake} in ${source}`);
    return [];
  }
  return value?.strings || directive ? textsOf(value.values) : [];
}

export function newPage() {
  const state = newState();
  const synchronize = synchronizer(state);
  Object.assign(state.host, { lazy, retry() {} });
  state.view.tabsSeen = true;
  return Object.assign(state, {
    async settle() {
      do {
        await soon();
        synchronize();
      } while (state.results.busy || state.loader.busy);
      return state;
    },
    /** All that is on show but for the canvases, a text at a time. */
    async words() {
      for (;;) {
        const texts = textsOf(layout(await state.settle()));
        if (arriving.size === 0) return texts;
        await Promise.all(arriving);
      }
    },
  });
}
