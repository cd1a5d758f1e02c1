// The site's own page in Node, worked through its controls. Import ../dom.js before this.
import "fake-indexeddb/auto";
import { expect } from "vitest";
import { fetchLesson } from "../../../web/features/lessons/navigate.ts";
import { Keeper } from "../../../web/page/storage/keeper.ts";
import { fetchEditor } from "../../../web/page/teaching.ts";
import { newPage } from "../page.js";

const browser = document.defaultView;
Object.assign(globalThis, {
  matchMedia: () => ({ matches: true }),
  requestAnimationFrame() {},
  CustomEvent: browser.CustomEvent,
  HTMLElement: browser.HTMLElement,
  HTMLInputElement: browser.HTMLInputElement,
});

/** Goes to another computer, on which no learner has stored anything. `API` is a course platform's. */
export function newComputer(API) {
  globalThis.localStorage = new browser.Storage();
  globalThis.window = API && { API };
}

const fire = (control, type) => control.dispatchEvent(new browser.Event(type, { bubbles: true }));

export function type(field, text) {
  field.value = text;
  fire(field, "input");
  fire(field, "change");
}

/** Gives a list, a slider, a tick or a button any of the values that it offers. */
export function work(control, pick) {
  if (control.localName === "select") return type(control, pick([...control.options]).value);
  if (control.type !== "range") return control.click();
  const [min, max, step] = ["min", "max", "step"].map((name) => Number(control.getAttribute(name)));
  const value = min + step * Math.round((pick([0.1, 0.3, 0.5, 0.7]) * (max - min)) / step);
  Object.defineProperty(control, "valueAsNumber", { value, configurable: true });
  fire(control, "input");
}

export function newTab() {
  const tab = newPage(() => tab.view.editor?.follow());
  // Ticks and forms work only in the document, which holds the latest tab.
  document.body.replaceChildren(tab.stage.getRootNode().host);
  const load = (fetch) => tab.loader.load(fetch, (show) => show());
  const keeper = new Keeper({ show() {}, openElsewhere: async () => [] }, tab.host.redraw);
  const address = { go: (_, { id }) => tab.openDraft(id) };
  Object.defineProperty(tab.host, "readonly", { get: () => tab.view.lesson?.readonly === true });
  tab.host.site.leaveLesson = () => tab.view.editor.resume();
  return Object.assign(tab, {
    page: { state: tab, keeper, address },
    async openDraft(id) {
      const [piece, { lesson }] = await keeper.open(id);
      await load((loading) => fetchEditor(tab.page, loading, piece, lesson));
      return tab.rest();
    },
    async openLesson(source, options) {
      await load((loading) => fetchLesson(tab, loading, source, options));
      return tab.rest();
    },
    /** Waits until nothing more will happen, and draws the page. */
    async rest() {
      do await tab.settle();
      while (tab.view.attempting > 0);
      await tab.words();
      return tab.view.attempting > 0 || tab.results.busy ? tab.rest() : tab;
    },
    all: (selector) => [...tab.stage.querySelectorAll(selector)],
    /** The enabled control of this label, if there is one. */
    control: (label) =>
      tab
        .all(":is(.editor, .lesson) :is(button, input, textarea, select)")
        .filter((each) => each.getAttribute("aria-disabled") !== "true")
        .find((each) => (each.getAttribute("aria-label") ?? each.textContent.trim()) === label),
    press(label) {
      expect(tab.control(label), label).toBeDefined();
      tab.control(label).click();
      return tab.rest();
    },
  });
}
