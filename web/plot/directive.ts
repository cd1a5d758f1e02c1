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
  private readonly observer = new ResizeObserver(([{ contentRect }]) => {
    this.size = [Math.floor(contentRect.width), Math.floor(contentRect.height)];
    this.draw();
  });
  private readonly drawIfStale = () => this.isStale && this.draw();

  /** The point of `selected` is ringed. */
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
    queueMicrotask(this.drawIfStale);
    return noChange;
  }

  protected override reconnected(): void {
    if (this.canvas?.parentElement) this.observer.observe(this.canvas.parentElement);
    // The element renders itself for paper first, and a script's print() waits for no microtask.
    addEventListener("beforeprint", this.drawIfStale);
  }

  protected override disconnected(): void {
    this.observer.disconnect();
    removeEventListener("beforeprint", this.drawIfStale);
    this.plot?.close();
    this.plot = undefined;
  }

  private figureOf(source: Figure | CachedFigure, height: number): Figure {
    if (!("build" in source)) return source;
    const dependsOn = [...source.dependsOn, height];
    if (!this.built?.dependsOn.every((value, i) => value === dependsOn[i]))
      this.built = { dependsOn, figure: source.build(height) };
    return this.built.figure;
  }

  private draw(): void {
    const { canvas, source } = this;
    const [width, height] = this.size;
    this.isStale = false;
    if (!canvas?.isConnected || !source || !this.isConnected || width < 20 || height < 20) return;
    this.plot ??= new Plot(canvas);
    this.plot.show(this.figureOf(source, height), this.selected, width, height);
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
