// A document for Lit to render into. Import this first: Lit looks for `document` as it loads.
// Only these few globals are set, so that the engine and the files still use Node's own.
import { Window } from "happy-dom";

const window = new Window();

for (const name of ["document", "Text", "IntersectionObserver", "ResizeObserver"])
  globalThis[name] = window[name];
for (const name of ["addEventListener", "removeEventListener", "getComputedStyle"])
  globalThis[name] = window[name].bind(window);

// Browsers have these and happy-dom does not: standards mode, and a `style` that can be assigned.
document.compatMode = "CSS1Compat";
for (const { prototype } of [window.HTMLElement, window.SVGElement])
  Object.defineProperty(prototype, "style", {
    ...Object.getOwnPropertyDescriptor(prototype, "style"),
    set(text) {
      this.setAttribute("style", text);
    },
  });

// Its MathML elements have no `style` at all, so HTML elements of the same names stand in for them.
const createElementNS = document.createElementNS.bind(document);
document.createElementNS = (namespace, name) =>
  namespace.endsWith("MathML") ? document.createElement(name) : createElementNS(namespace, name);
