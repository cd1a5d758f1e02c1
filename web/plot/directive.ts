import { AsyncDirective, directive } from "lit/async-directive.js";
import { type ElementPart, noChange } from "lit/html.js";
import { Plot } from "./chart/plot.js";
import type { Figure } from "./figure.js";
import type { Pane } from "./pen.js";
import type { Pixel } from "./surface.js";

/** A figure that is costly to build, and is built again only when its height or `dependsOn` changes. */
interface CachedFigure {
  dependsOn: unknown[];
  build(height: number): Figure;
}

/** Keeps a figure on a canvas, at the size of the canvas's parent. */
class PlotDirective extends AsyncDirective {
  private canvas?: HTMLCanvasElement;
  private plot?: Plot;
  private source?: Figure | CachedFigure;
  private built?: { dependsOn: unknown[]; figure: Figure };
  private selected: number | null = null;
  private size = [0, 0];
  private isStale = false;
  /** How much a slide, or a card that fills the screen, magnifies the canvas. */
  private scale = 1;
  private readonly observer = new ResizeObserver(() => this.measure());
  private listening?: AbortController;

  /** `selected` is the number of a point of the table, which gets a ring. */
  render(_figure: Figure | CachedFigure, _selected: number | null = null) {
    return noChange;
  }

  override update(part: ElementPart, [source, selected = null]: Parameters<this["render"]>) {
    const isFirst = !this.canvas;
    this.canvas = part.element as HTMLCanvasElement;
    this.source = source;
    this.selected = selected;
    this.isStale = true;
    if (isFirst && this.isConnected) this.reconnected();
    // Reading the palette makes the browser work out styles, so wait until the page is written.
    queueMicrotask(() => this.isStale && this.draw());
    return noChange;
  }

  protected override reconnected(): void {
    if (this.canvas?.parentElement) this.observer.observe(this.canvas.parentElement);
    this.listening = new AbortController();
    const { signal } = this.listening;
    // The element renders itself for paper first, and a script's print() waits for no frame.
    addEventListener("beforeprint", () => this.measure(), { signal });
    // Nothing reports a change of scale, but a host makes one in answer to these, or ends one so.
    for (const type of ["resize", "transitionend"])
      addEventListener(type, () => setTimeout(() => this.measure()), { signal });
  }

  protected override disconnected(): void {
    this.observer.disconnect();
    this.listening?.abort();
    this.plot?.close();
    this.plot = undefined;
    this.isStale = true;
  }

  private figureOf(source: Figure | CachedFigure, height: number): Figure {
    if (!("build" in source)) return source;
    const dependsOn = [...source.dependsOn, height];
    if (!this.built?.dependsOn.every((value, i) => value === dependsOn[i]))
      this.built = { dependsOn, figure: source.build(height) };
    return this.built.figure;
  }

  private measure(): void {
    const box = this.canvas?.parentElement;
    if (!box) return;
    const { width, height } = getComputedStyle(box);
    const size = [width, height].map((length) => Math.floor(Number.parseFloat(length)) || 0);
    const seen = box.getBoundingClientRect().width / Number.parseFloat(width) || 1;
    // The limit is for a slide that flies out at many times its size.
    const scale = Math.min(4, Math.max(1, Math.round(seen * 100) / 100));
    this.isStale ||= `${size}` !== `${this.size}` || scale !== this.scale;
    this.size = size;
    this.scale = scale;
    if (this.isStale) this.draw();
  }

  private draw(): void {
    const { canvas, source } = this;
    const [width, height] = this.size;
    this.isStale = false;
    if (!canvas?.isConnected || !source || !this.isConnected || width < 20 || height < 20) return;
    this.plot ??= new Plot(canvas);
    this.plot.show(this.figureOf(source, height), this.selected, width, height, this.scale);
  }
}

export const plot = directive(PlotDirective);

/** The plot on the canvas that an event came from. */
export const plotOf = (event: Event) => Plot.on(event.currentTarget as HTMLCanvasElement);

/** The main pane of that plot. */
export const paneOf = (event: Event): Pane | undefined => plotOf(event)?.panes[0];

/** Where on its canvas a pointer is, allowing for a host that scales the figure, as slides do. */
export function pixelOf(
  event: Event,
  point: { clientX: number; clientY: number } = event as MouseEvent,
): Pixel {
  const canvas = event.currentTarget as HTMLCanvasElement;
  const bounds = canvas.getBoundingClientRect();
  const scale = canvas.offsetWidth / bounds.width;
  return [(point.clientX - bounds.left) * scale, (point.clientY - bounds.top) * scale];
}

/** Of some values along x, the one that is nearest to a click. */
export function valueClicked(event: MouseEvent, values: number[]): number {
  const [pane, [x]] = [paneOf(event), pixelOf(event)];
  const away = (value: number) => Math.abs((pane?.xPixel(value) ?? 0) - x);
  return values.reduce((a, b) => (away(b) < away(a) ? b : a));
}
