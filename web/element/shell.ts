// The custom element itself. It is all that loads until it nears the viewport, so it only reserves
// its height and forwards calls to the runtime.
import type { Data } from "../../wasm/library/index.js";
import { attributes, flagAttributes } from "../domain/scene/attributes.js";
import { hasTopics, type Panels, readPanels, tabsOf } from "../domain/scene/panels.js";
import type { PlaygroundElement } from "./api.js";
import { preload } from "./preload.js";
import { frameStyles, reserve } from "./reserve.js";
import type { Runtime } from "./runtime.js";
import { adoptStyles } from "./styles.js";
import { isSupported } from "./support.js";
import { languageOf, type Site, type Tag } from "./tag.js";

// On a server there is no HTMLElement to extend.
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

/** In English and Chinese. The rest of the words come with the runtime. */
const sentences = {
  loadFailed: [
    "This figure could not be loaded. Reload the page to try again.",
    "无法加载此图。请刷新页面重试。",
  ],
  oldBrowser: [
    "The playground needs a newer browser, with WebAssembly turned on.",
    "实验场需要更新的浏览器，并开启 WebAssembly。",
  ],
  printAgain: ["This figure has not loaded yet. Print again.", "此图尚未加载。请重新打印。"],
};

let resolveFirstReady: () => void;
/** Printing cannot wait for a figure, so once one element is ready, all the others start too. */
const firstIsReady = new Promise<void>((resolve) => {
  resolveFirstReady = resolve;
});

export class Shell extends Base implements PlaygroundElement, Tag {
  static observedAttributes = attributes;
  static {
    // React removes an attribute that is given `false`, unless there is a property to assign it to.
    // These read as the attribute's text, because Vue would give a boolean `false` to remove one.
    for (const name of flagAttributes)
      Object.defineProperty(Shell.prototype, name, {
        get(this: Shell) {
          return this.getAttribute(name);
        },
        set(this: Shell, value: unknown) {
          this.reflect(name, value);
        },
      });
  }
  /** Set only by the site's own page. */
  site?: Site;
  givenData: Data | null = null;
  givenLesson: string | object | null = null;
  readonly frame = document.createElement("div");
  private readonly message = document.createElement("p");
  private runtime?: Runtime;
  private started?: Promise<void>;
  private givenEpoch = 0;
  private endDeferral?: () => void;
  private readonly viewportObserver = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.start(),
    { rootMargin: "400px" },
  );

  constructor() {
    super();
    const sized = document.createElement("div");
    this.attachShadow({ mode: "open" }).append(sized);
    if (isSupported()) adoptStyles(this, frameStyles);
    this.frame.className = "frame";
    this.frame.append(document.createElement("slot"));
    sized.append(this.frame);
    // A property set before the element was defined hides the accessor.
    for (const name of ["data", "epoch", "lesson", "step"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }

  get data(): Data | null {
    return this.runtime?.data ?? this.givenData;
  }

  set data(data: Data | null) {
    this.givenData = data;
    this.runtime?.attributeChanged("data");
  }

  get lesson(): string | object | null {
    return this.givenLesson ?? this.getAttribute("lesson");
  }

  set lesson(lesson: string | object | null) {
    this.givenLesson = lesson;
    this.attributeChangedCallback("lesson");
  }

  get epoch(): number {
    return this.runtime?.epoch ?? this.givenEpoch;
  }

  set epoch(epoch: number | "end" | undefined) {
    this.givenEpoch = Number(epoch) || 0;
    // A framework assigns null or undefined when a prop goes away.
    if ((epoch ?? null) === null) this.removeAttribute("epoch");
    else this.whenReady((runtime) => runtime.configuration.seek(`${epoch}`));
  }

  get fit() {
    return this.runtime?.state.results.overview?.fit ?? null;
  }

  get ready(): Promise<void> {
    return this.start().then(() => this.runtime?.settled());
  }

  play(): void {
    this.whenReady(({ state }) => state.playback.play());
  }

  pause(): void {
    this.whenReady(({ state }) => state.playback.pause());
  }

  get step(): (frames?: number) => void {
    return (frames = 1) =>
      this.whenReady(({ state: { playback } }) => playback.seek(playback.index + frames));
  }

  /** React and Vue assign an attribute as a property if there is one, which would lose the method. */
  set step(step: unknown) {
    this.reflect("step", step);
  }

  connectedCallback(): void {
    this.reserveHeight();
    this.runtime?.connect();
    this.runtime?.attributeChanged("lang");
    if (!this.started) this.viewportObserver.observe(this);
    firstIsReady.then(() => (this.isConnected ? this.start() : undefined));
    addEventListener("beforeprint", this);
  }

  disconnectedCallback(): void {
    this.viewportObserver.disconnect();
    removeEventListener("beforeprint", this);
    // Moving the element disconnects and connects it in one go, and should lose nothing.
    queueMicrotask(() => this.isConnected || this.runtime?.disconnect());
  }

  attributeChangedCallback(name: string): void {
    this.reserveHeight();
    this.runtime?.attributeChanged(name);
    if (!this.isDeferred) this.endDeferral?.();
  }

  /** Handles `beforeprint`. */
  handleEvent(): void {
    if (!this.started) this.say("printAgain");
    this.start();
  }

  /** A lesson's steps choose their own panels, so there the attributes only say how much room to keep. */
  private get panels(): Panels {
    return readPanels(
      this.getAttribute("views") ?? (this.lesson ? "fit landscape" : null),
      this.getAttribute("controls") ?? (this.lesson ? "playback degree" : null),
    );
  }

  private get isDeferred(): boolean {
    return (this.getAttribute("defer-hydration") ?? "false") !== "false";
  }

  private reflect(name: string, value: unknown): void {
    if ((value ?? null) === null) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }

  private reserveHeight(): void {
    reserve(this.frame, this.panels, Boolean(this.lesson), this.getAttribute("mode"));
  }

  private whenReady(action: (runtime: Runtime) => void): void {
    if (this.runtime?.isSettled()) action(this.runtime);
    else queueMicrotask(() => this.ready.then(() => this.runtime && action(this.runtime)));
  }

  private start(): Promise<void> {
    this.viewportObserver.disconnect();
    this.started ??= (isSupported() ? this.loadCode() : Promise.reject()).then(
      ({ Runtime }) => {
        this.runtime = new Runtime(this);
        if (this.isConnected) this.runtime.connect();
        this.runtime.settled().then(resolveFirstReady);
      },
      (cause) => {
        const code = isSupported() ? "loadFailed" : "oldBrowser";
        const detail = Object.assign(new Error(this.say(code), { cause }), { code });
        this.dispatchEvent(new CustomEvent("lsq-error", { detail, bubbles: true, composed: true }));
      },
    );
    return this.started;
  }

  private async loadCode() {
    const runtime = import("./runtime.js");
    // The site's own page has started its downloads already, from its address.
    if (this.site) return runtime;
    const hasLesson = Boolean(this.lesson);
    const topics = hasTopics(this.panels, hasLesson);
    const view = preload({
      mode: this.getAttribute("mode") === "fit" && !hasLesson ? "fit" : "learn",
      hasTopics: topics,
      needsAnalysis:
        (!topics && tabsOf(this.panels).length > 0) ||
        ["formula", "peaks", "truth", "kept"].some((name) => this.hasAttribute(name)),
      lesson: this.lesson,
      hasScene: this.hasAttribute("scene"),
      language: languageOf(this),
    });
    const [code] = await Promise.all([runtime, view]);
    if (this.isDeferred)
      await new Promise<void>((resolve) => {
        this.endDeferral = resolve;
      });
    return code;
  }

  /** Shows a sentence above the child content, until a figure replaces both. */
  private say(what: keyof typeof sentences): string {
    const sentence = sentences[what][Number(/^zh/i.test(languageOf(this)))];
    this.message.textContent = sentence;
    this.message.setAttribute("role", "alert");
    this.frame.prepend(this.message);
    return sentence;
  }
}
