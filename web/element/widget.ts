// The site's widget.js: the element as an anywidget front-end module, for notebooks.
// See https://anywidget.dev/en/afm/ for what a host provides.
import type { Data } from "../../wasm/library/index.js";
import { attributes, sourceAttributes } from "../domain/scene/attributes.js";
import type { PlaygroundElement } from "./api.js";
import "./lsq-playground.js";

interface Traits {
  data: Data | null;
  attributes: Record<string, unknown> | null;
  fit: unknown;
}

interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name] | undefined;
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  on(event: string, listener: () => void): void;
  save_changes(): void;
}

/** A drag makes a fit in every frame. The kernel hears of it after this many ms without one. */
const quietTime = 150;

/** Whatever a reader does to the points begins with one of these. */
const readerEvents = ["pointerdown", "click", "contextmenu", "keydown", "paste", "drop"];

/** A kernel takes JSON, which has no typed arrays, and has null for NaN and infinity. */
const toJson = (value: unknown) =>
  JSON.stringify(value ?? null, (_, each) =>
    ArrayBuffer.isView(each) ? [...(each as Float64Array)] : each,
  );

/** Python's `learning_rate`, `True` and lists, as the tag's `learning-rate`, "true" and words. */
function attributesOf(model: Model): Map<string, string> {
  const given = Object.entries(model.get("attributes") ?? {}).filter(([, value]) => value !== null);
  return new Map(
    given.map(([name, value]) => [
      name.replaceAll("_", "-"),
      [value].flat().join(name === "x" || name === "y" ? "," : " "),
    ]),
  );
}

/** The element drops a lone column's name and turns deviations into weights. This undoes both. */
function shapedLike(given: Data | null | undefined, data: Data): Data {
  const { weights, ...unweighted } = data;
  const shaped =
    given?.deviations && weights
      ? { ...unweighted, deviations: Array.from(weights, (weight) => 1 / Math.sqrt(weight)) }
      : data;
  const names = Array.isArray(given?.x) ? [] : Object.keys(given?.x ?? {});
  return names.length === 1 && Array.isArray(data.x)
    ? { ...shaped, x: { [names[0]]: data.x } }
    : shaped;
}

/** One figure, kept in step with the model. A model that is displayed twice has two. */
class View {
  readonly figure: PlaygroundElement = document.createElement("lsq-playground");
  private readonly model: Model;
  private readonly listening = new AbortController();
  /** The model's data as this view last saw them, so that its own changes are not loaded again. */
  private knownData = "null";
  /** The data that the figure was last given. They lack the reader's edits since. */
  private givenData = "null";
  /** A figure that refuses new data goes on showing its last fit, which is not theirs. */
  private awaitsFit = true;
  /**
   * The figure's data when the reader began to act. Only a change from these is sent, because the
   * figure lists just the rows being fitted, and would otherwise overwrite the kernel's with fewer.
   */
  private dataBeforeEdit?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(model: Model) {
    this.model = model;
    const { signal } = this.listening;
    // Keys that are typed in the figure must not run JupyterLab's commands, such as deleting a cell.
    this.figure.setAttribute("data-lm-suppress-shortcuts", "true");
    const noteData = () => {
      this.dataBeforeEdit ??= toJson(this.figure.data);
      // Removing the last point brings neither a fit nor an error, so look once the action is over.
      setTimeout(() => this.figure.ready.then(() => signal.aborted || this.sendSoon()));
    };
    for (const type of readerEvents)
      this.figure.addEventListener(type, noteData, { signal, capture: true });
    const noteOutcome = ({ type }: Event) => {
      if (type === "lsq-fit") this.awaitsFit = false;
      this.sendSoon();
    };
    for (const type of ["lsq-fit", "lsq-error"])
      this.figure.addEventListener(type, noteOutcome, { signal });
    // Not every host implements `off`, so these stay, and do nothing once the view is closed.
    model.on("change:data", () => signal.aborted || this.receiveData());
    model.on("change:attributes", () => signal.aborted || this.receiveAttributes());
    this.receiveAttributes();
    this.receiveData();
  }

  close(): void {
    this.listening.abort();
    clearTimeout(this.timer);
    this.figure.remove();
  }

  private receiveData(): void {
    const data = toJson(this.model.get("data"));
    if (data === this.knownData) return;
    this.knownData = data;
    this.giveData();
  }

  private giveData(): void {
    this.givenData = this.knownData;
    this.figure.data = JSON.parse(this.givenData);
    this.dataBeforeEdit = undefined;
    this.awaitsFit = true;
  }

  private receiveAttributes(): void {
    const { figure } = this;
    const wanted = attributesOf(this.model);
    const changed = [...attributes, "style"].filter(
      (name) => (wanted.get(name) ?? null) !== figure.getAttribute(name),
    );
    for (const name of changed) {
      const value = wanted.get(name);
      if (value === undefined) figure.removeAttribute(name);
      else figure.setAttribute(name, value);
    }
    if (changed.length > 0) this.dataBeforeEdit = undefined;
    // These make the figure load its data afresh, which must include the points clicked since.
    const reloads = [...sourceAttributes, "truth"].some((name) => changed.includes(name));
    if (reloads && this.givenData !== this.knownData) this.giveData();
  }

  private sendSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), quietTime);
  }

  private send(): void {
    const { model, figure } = this;
    const { data } = figure;
    if (data && this.dataBeforeEdit !== undefined && this.dataBeforeEdit !== toJson(data)) {
      this.dataBeforeEdit = toJson(data);
      this.knownData = toJson(shapedLike(model.get("data"), data));
      model.set("data", JSON.parse(this.knownData));
    }
    model.set("fit", this.awaitsFit ? null : JSON.parse(toJson(figure.fit)));
    try {
      model.save_changes();
    } catch {
      // A static page, such as MyST's, has no kernel, and throws to say so.
    }
  }
}

export default {
  render({ model, el }: { model: Model; el: HTMLElement }) {
    const view = new View(model);
    el.append(view.figure);
    // Asking for this loads the figure even out of view, so that the kernel gets its fit.
    void view.figure.ready;
    return () => view.close();
  },
};
