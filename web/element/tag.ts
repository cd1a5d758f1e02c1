import type { Data } from "../../wasm/library/index.js";
import type { Host } from "../state/host.js";
import type { State } from "../state/state.js";

/** What the site's own page adds to the element: the choice of data, a header, and storage. */
export interface Site extends NonNullable<Host["site"]> {
  start(state: State): Promise<void>;
  changed(): void;
  header(): unknown;
  /** Whether work is being written to storage. */
  saving(): boolean;
}

/** The custom element, as its runtime sees it. */
export interface Tag extends HTMLElement {
  site?: Site;
  readonly frame: HTMLElement;
  readonly givenData: Data | null;
  readonly lesson: string | object | null;
}

export const languageOf = (tag: Element) =>
  tag.closest("[lang]")?.getAttribute("lang") || navigator.language;

export const isOn = (tag: Element, name: string) =>
  ![null, "false"].includes(tag.getAttribute(name));
