// The whole page in Node: its state kept in step as the element keeps it, and its templates rendered
// by Lit. A test that uses this imports ./dom.js before anything else.
import { render } from "lit/html.js";
import { layout } from "../../web/element/layout.ts";
import { synchronizer } from "../../web/state/synchronize.ts";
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

/** Temml shows LaTeX that it cannot parse in its error colour, and a bad number as letters. */
function checkTypeset(formula) {
  const markup = formula.outerHTML;
  if (/temml-error|#b22222/.test(markup) || /NaN|Infinity|undefined/.test(formula.textContent))
    throw new Error(`Badly typeset: ${formula.textContent}`);
}

/** Collects the texts, attributes and fields' values. Formulas are checked, and left out. */
function collectTexts(node, texts = []) {
  if (node.nodeType === node.TEXT_NODE) texts.push(node.data);
  if (node.nodeType !== node.ELEMENT_NODE) return texts;
  if (node.localName === "math" || node.className === "temml-error") {
    checkTypeset(node);
    return texts;
  }
  for (const { value } of node.attributes) texts.push(value);
  if (["input", "textarea"].includes(node.localName)) texts.push(node.value);
  for (const child of node.childNodes) collectTexts(child, texts);
  return texts;
}

/** `follow` is what the site does after each change, once the jobs have been asked for. */
export function newPage(follow) {
  const state = newState(() => {
    if (!follow) return;
    synchronize();
    follow();
  });
  const synchronize = synchronizer(state);
  Object.assign(state.host, { lazy, retry() {} });
  // Every render goes into the same element, as on the page, so a view that is not redrawn stays stale.
  const stage = document.createElement("div");
  document.createElement("div").attachShadow({ mode: "open" }).append(stage);
  return Object.assign(state, {
    stage,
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
        render(layout(await state.settle()), stage);
        if (arriving.size === 0) return collectTexts(stage);
        await Promise.all(arriving);
      }
    },
    /** The running text, without attributes. */
    async text() {
      await state.words();
      return stage.textContent.replace(/\s+/g, " ");
    },
    /** The characters of the typeset formulas, without the LaTeX that each carries as an annotation. */
    async formulas() {
      await state.words();
      const tokens = [...stage.querySelectorAll("mi, mn, mo")];
      return tokens.map(({ textContent }) => textContent).join("");
    },
  });
}
