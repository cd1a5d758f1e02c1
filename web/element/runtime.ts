import { type RootPart, render } from "lit/html.js";
import type { Data } from "../../wasm/library/index.js";
import { frameAt } from "../domain/fit/frames.js";
import { readPanels } from "../domain/scene/panels.js";
import { connect } from "../engine/connection.js";
import { loadDescent } from "../features/learn/load.js";
import type { Host } from "../state/host.js";
import { createState, type State } from "../state/state.js";
import { synchronizer } from "../state/synchronize.js";
import { Configuration } from "./configure.js";
import { Events } from "./events.js";
import { layout } from "./layout.js";
import { LazyModules } from "./modules.js";
import { loadFigures, loadLearn, loadMyData } from "./preload.js";
import { listenForShortcuts } from "./shortcuts.js";
import styles from "./styles/index.css?inline";
import { adoptStyles } from "./styles.js";
import { isOn, type Tag } from "./tag.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** Runs one element: applies its attributes, and draws it when something changes. */
export class Runtime {
  readonly state: State;
  readonly configuration: Configuration;
  private readonly tag: Tag;
  private readonly events: Events;
  private readonly synchronize: () => void;
  private readonly modules: LazyModules;
  private readonly stage = document.createElement("div");
  private part?: RootPart;
  private listening?: AbortController;
  private changedAttributes = new Set<string>();
  private configuring = 0;
  private configured = false;
  private pendingDataLoads = 0;
  private updateQueued = false;
  private animationFrame = 0;
  private lastTick?: number;
  private nextLook?: ReturnType<typeof setTimeout>;
  private drawnOverview?: unknown;
  private needsDrawing = false;
  /** After a key, changes are drawn at once, because the next key may come before the next frame. */
  private typing = false;
  private visible = true;
  private printing = false;
  private waiting: (() => void)[] = [];

  constructor(tag: Tag) {
    this.tag = tag;
    this.stage.className = "stage";
    this.modules = new LazyModules(
      tag,
      () => this.queueUpdate(),
      (error) => this.state.view.report(error),
    );
    this.state = createState(
      this.createHost(),
      connect(() => this.visible),
    );
    this.synchronize = synchronizer(this.state);
    this.events = new Events(tag, this.state);
    this.configuration = new Configuration(tag, this.state);
    adoptStyles(tag, styles);
    tag.frame.classList.toggle("whole", tag.site !== undefined);
    this.configure(true);
  }

  get data(): Data | undefined {
    if (!this.configured || this.pendingDataLoads > 0 || this.changedAttributes.has("data"))
      return undefined;
    const { x, inputs, y, weights, groups, deviations, noise, xDeviations } = this.state.doc.sample;
    const heldOut = this.state.results.overview?.heldOut;
    const fitted = (values: Float64Array | Uint16Array) =>
      [...values].filter((_, row) => heldOut?.length !== values.length || !heldOut[row]);
    const named = () =>
      Object.fromEntries(inputs.map(({ name, values }) => [name, fitted(values)]));
    // Beside errors in x, the size of y's matters and not only their ratios.
    const errorsOfY = () => {
      if (noise) return { deviations: noise };
      if (deviations && xDeviations) return { deviations: fitted(deviations) };
      return weights && { weights: fitted(weights) };
    };
    return {
      x: groups
        ? { ...named(), [groups.name]: fitted(groups.codes).map((code) => groups.names[code]) }
        : x
          ? fitted(x.values)
          : named(),
      y: fitted(y.values),
      ...errorsOfY(),
      ...(xDeviations && { xDeviations: fitted(xDeviations) }),
    };
  }

  get epoch(): number | undefined {
    const { run, epoch } = this.state.playback;
    return run && frameAt(run, epoch).epoch;
  }

  /** Whether the view has loaded, and has the results for the current data and settings. */
  isSettled(): boolean {
    if (this.configuring > 0 || !this.listening) return false;
    // A change made a moment ago may not have reached the results yet.
    this.synchronize();
    return !this.awaitsView && !this.awaitsDescent && this.state.results.presentable;
  }

  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.queueUpdate();
    });
  }

  attributeChanged(name: string): void {
    if (this.changedAttributes.size === 0) this.configure(false);
    this.changedAttributes.add(name);
  }

  connect(): void {
    if (this.listening) return;
    this.listening = new AbortController();
    const { signal } = this.listening;
    listenForShortcuts(this.tag, this.state, signal);
    darkScheme.addEventListener("change", () => this.queueUpdate(), { signal });
    addEventListener("online", this.state.host.retry, { signal });
    const noteTyping = () => {
      this.typing = true;
    };
    this.stage.addEventListener("keydown", noteTyping, { signal, capture: true });
    for (const type of ["beforeprint", "afterprint"]) {
      const print = () => {
        this.printing = type === "beforeprint";
        // Paper shows what is out of view too, and a script's print() waits for no microtask.
        this.state.results.inMotion = false;
        this.draw();
      };
      addEventListener(type, print, { signal });
    }
    const visibility = new IntersectionObserver((entries) => {
      this.visible = entries[entries.length - 1].isIntersecting;
      this.queueUpdate();
    });
    visibility.observe(this.tag);
    const language = new MutationObserver(() => this.attributeChanged("lang"));
    language.observe(document, { subtree: true, attributeFilter: ["lang"] });
    const width = new ResizeObserver(([{ contentRect }]) => {
      const narrow = contentRect.width < 640;
      if (narrow !== this.state.host.narrow) this.queueUpdate();
      this.state.host.narrow = narrow;
    });
    width.observe(this.tag);
    this.state.host.narrow = this.tag.offsetWidth < 640;
    for (const observer of [visibility, language, width])
      signal.addEventListener("abort", () => observer.disconnect());
    this.part?.setConnected(true);
    this.queueUpdate();
  }

  disconnect(): void {
    this.listening?.abort();
    this.listening = undefined;
    clearTimeout(this.nextLook);
    cancelAnimationFrame(this.animationFrame);
    this.animationFrame = 0;
    this.part?.setConnected(false);
    if (this.state.loader.importing) this.state.loader.cancel();
    this.state.results.close();
  }

  private createHost(): Host {
    const { modules, tag } = this;
    const isReadonly = () => isOn(tag, "readonly") || this.state.view.lesson?.readonly === true;
    return {
      panels: readPanels(),
      authored: {},
      get readonly() {
        return isReadonly();
      },
      dark: false,
      narrow: false,
      animates: false,
      site: this.tag.site,
      redraw: () => this.queueUpdate(),
      onError: (failure) => this.events.fireError(failure),
      lazy: (load) => modules.get(load),
      retry: () => {
        this.state.results.forgetFailedLoads();
        return modules.forgetFailures() && this.state.view.show({ notice: null });
      },
    };
  }

  private async configure(first: boolean): Promise<void> {
    this.configuring++;
    // Attributes that are set together are applied together.
    await Promise.resolve();
    const changed = this.changedAttributes;
    this.changedAttributes = new Set();
    this.pendingDataLoads += Number(changed.has("data"));
    await this.configuration.apply(changed, first);
    this.pendingDataLoads -= Number(changed.has("data"));
    this.configuring--;
    this.configured ||= first;
    this.queueUpdate();
  }

  private queueUpdate(): void {
    if (this.updateQueued) return;
    this.updateQueued = true;
    queueMicrotask(() => {
      this.updateQueued = false;
      if (!this.listening) return;
      this.needsDrawing = true;
      if (this.configured) this.update();
      if (this.configured || this.state.loader.importing) this.requestFrame();
    });
  }

  private requestFrame(): void {
    this.animationFrame ||= requestAnimationFrame((time) => this.tick(time));
  }

  private update(): void {
    const { doc, results, playback } = this.state;
    this.synchronize();
    this.events.fireChanges();
    this.tag.site?.changed();
    const isAwaited = this.waiting.length > 0 && this.isSettled();
    // A drag's answer is drawn in the idle time before the next frame.
    const answered =
      doc.gesture && !playback.playing && results.outcomes.overview !== this.drawnOverview;
    if (answered || this.typing || isAwaited) this.draw();
    // Drawing may have asked for more code, without which a part of the figure is still missing.
    if (isAwaited && !this.modules.anyIsLoading)
      for (const resolve of this.waiting.splice(0)) resolve();
  }

  private tick(time: number): void {
    const { view, playback } = this.state;
    const isWatched = this.visible && view.followsDescent && !view.answerHidden;
    const wouldMove =
      playback.playing && playback.run !== undefined && isWatched && !this.awaitsDescent;
    const moving = wouldMove && !this.isConcealed;
    clearTimeout(this.nextLook);
    if (wouldMove && !moving) this.nextLook = setTimeout(() => this.requestFrame(), 200);
    // A long gap is a hidden tab or a stall, which should not skip part of the animation.
    const milliseconds = Math.min(time - (this.lastTick ?? time), 100);
    if (moving) playback.advance((milliseconds / 1000) * view.display.speed);
    this.lastTick = moving ? time : undefined;
    this.animationFrame = 0;
    this.typing = false;
    if ((this.needsDrawing || moving) && !this.answerIsImminent) this.draw();
  }

  /** A coming slide lies in the viewport, transparent or hidden, and no event says when it is shown. */
  private get isConcealed(): boolean {
    return this.tag.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) === false;
  }

  /** In a drag, drawing the old fit once more would only hold up the new one. */
  private get answerIsImminent(): boolean {
    const { doc, results } = this.state;
    const { running, outcomes } = results;
    const justAsked =
      running?.calls[0].job === "overview" && performance.now() - running.since < 20;
    return doc.gesture !== null && justAsked && outcomes.overview === this.drawnOverview;
  }

  private get awaitsView(): boolean {
    const { showsMyData, hasTopics } = this.state.view;
    const needed = showsMyData ? [loadMyData] : hasTopics ? [loadLearn] : [loadLearn, loadFigures];
    return needed.filter((load) => this.modules.isAwaiting(load)).length > 0;
  }

  private get awaitsDescent(): boolean {
    const { showsMyData, tab } = this.state.view;
    return !showsMyData && tab === "descent" && this.modules.isAwaiting(loadDescent);
  }

  /**
   * Child content stays until there is a whole figure, or long work that the reader may want to
   * cancel. With none to show, the points are drawn while the engine is still on its way.
   */
  private get isReadyToAppear(): boolean {
    const { doc, results, loader } = this.state;
    const isLongWork =
      Boolean((loader.importing ?? results.running)?.progress) ||
      results.overview?.descentIsSlow ||
      doc.sample.rows.length >= 10_000;
    const hasChildContent = this.tag.childElementCount > 0 || this.tag.textContent?.trim();
    const hasPoints = this.configured && !this.awaitsView;
    return isLongWork || (hasPoints && !hasChildContent) || this.isSettled();
  }

  private draw(): void {
    const { state, tag } = this;
    const { results, host } = state;
    if (!this.stage.parentNode && !this.isReadyToAppear) return;
    const theme = tag.getAttribute("theme");
    host.dark = !this.printing && (theme === "dark" || (theme !== "light" && darkScheme.matches));
    if (!this.stage.parentNode) tag.frame.replaceChildren(this.stage);
    this.needsDrawing = false;
    this.drawnOverview = results.outcomes.overview;
    this.part = render(layout(state, tag.site), this.stage);
    // This follows the render, which is what starts the download of a module.
    this.stage.toggleAttribute("data-busy", this.isBusy);
  }

  /** Whether any job, download or save is still under way. */
  private get isBusy(): boolean {
    const { view, results, loader } = this.state;
    const isWaiting =
      results.busy || loader.busy || view.attempting > 0 || this.modules.anyIsLoading;
    return isWaiting || this.tag.site?.saving() === true;
  }
}
