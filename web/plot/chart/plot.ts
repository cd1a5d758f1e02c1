// A figure on the screen. Chart.js draws its scales, curves, bands and tooltip, and the plot is a
// plugin that draws the other marks between those datasets.
// The build leaves out the features that are switched off here: see scripts/bundle/trim-chart.mjs.
import {
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  type Plugin,
  PointElement,
  Tooltip,
} from "chart.js";
import { CanvasSurface, clipTo } from "../canvas-surface.js";
import type { Vertex } from "../curve.js";
import { type Figure, marksByPane, pointSetsIn, pointsMarksIn } from "../figure.js";
import { type DrawnPoint, nearestPoint, pixelOfPoint, pointBeside } from "../find-point.js";
import { drawKey } from "../key.js";
import { type Layout, layOut, layoutKey } from "../layout.js";
import { clipAreaOf, drawMarks, penFor } from "../marks.js";
import { readPalette } from "../palette.js";
import type { Pane, Pen } from "../pen.js";
import { pointRadius } from "../points.js";
import type { Pixel } from "../surface.js";
import {
  datasetOf,
  hasMoved,
  isLine,
  type Line,
  linesOf,
  styleKey,
  verticesOf,
} from "./datasets.js";
import { paddingOf, scalesOf } from "./scales.js";
import { anchorDataset, PointTooltip } from "./tooltip.js";

Chart.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, Tooltip);

/** How near the mouse has to be to a point, in pixels. */
export const mouseReach = 11;

interface Shown {
  figure: Figure;
  layout: Layout;
  lines: Line[];
  surface: CanvasSurface;
  selected: number | null;
  /** What the colours, the layout and the datasets were made from. */
  keys: { palette: string; layout: string; styles: string };
}

/** Laying a chart out is slow, so a frame of animation only moves the lines that changed, and draws. */
export class Plot implements Plugin<"line"> {
  readonly id = "marks";
  private readonly chart: Chart<"line", Vertex[]>;
  private readonly listening = new AbortController();
  private readonly tooltip: PointTooltip;
  private shown?: Shown;
  /** For each pane, during a draw: its pen, and how many of its marks have been drawn. */
  private drawing: { pen: Pen; done: number }[] = [];

  /** The plot on a canvas, if there is one. */
  static on(canvas: HTMLCanvasElement): Plot | undefined {
    return Chart.getChart(canvas)?.config.plugins?.find((each) => each instanceof Plot);
  }

  constructor(canvas: HTMLCanvasElement) {
    this.chart = new Chart<"line", Vertex[]>(canvas, {
      type: "line",
      data: { datasets: [] },
      options: {
        responsive: false,
        maintainAspectRatio: false,
        animation: false,
        parsing: false,
        events: [],
      },
      // The filler comes second, so that it paints within the clip and the opacity set here.
      plugins: [this, Filler],
    });
    this.tooltip = new PointTooltip(canvas, this.listening.signal, () => {
      if (this.updateTooltip()) this.chart.draw();
    });
  }

  get panes(): Pane[] {
    return this.shown?.layout.panes ?? [];
  }

  show(figure: Figure, selected: number | null, width: number, height: number, scale = 1): void {
    const { chart, shown: before } = this;
    const palette = readPalette(chart.canvas);
    const ratio = devicePixelRatio * scale;
    const lines = linesOf(figure);
    const colors = Object.values(palette).join();
    const keys = {
      palette: colors,
      layout: `${layoutKey(figure)} ${width} ${height} ${ratio} ${colors}`,
      styles: `${styleKey(lines)} ${Boolean(figure.tooltip)} ${colors}`,
    };
    const same = (key: keyof typeof keys) => (before?.keys[key] === keys[key] ? before : undefined);
    const surface = same("palette")?.surface ?? new CanvasSurface(chart.ctx, palette);
    const area = { left: 0, right: width, top: 0, bottom: height };
    const layout = same("layout")?.layout ?? layOut(figure, area, surface.measure);
    this.shown = { figure, layout, lines, surface, selected, keys };

    if (before && same("layout") && same("styles")) {
      lines.forEach((line, index) => {
        if (!hasMoved(before.lines[index], line)) return;
        chart.data.datasets[index].data = verticesOf(layout.panes[line.pane], line);
        const { controller } = chart.getDatasetMeta(index);
        controller.buildOrUpdateElements();
        controller.update("none");
      });
      this.updateTooltip();
      chart.draw();
      return;
    }

    this.tooltip.show(chart);
    if (!same("styles")) {
      chart.data.datasets = lines.map((line, index) => datasetOf(line, index, palette));
      if (figure.tooltip) chart.data.datasets.push(anchorDataset());
    }
    lines.forEach((line, index) => {
      chart.data.datasets[index].data = verticesOf(layout.panes[line.pane], line);
    });
    chart.options.scales = scalesOf(layout, palette);
    chart.options.layout = paddingOf(layout);
    chart.options.devicePixelRatio = ratio;
    if (!same("palette")) chart.options.plugins = { tooltip: this.tooltip.options(palette) };
    chart.resize(width, height);
    chart.update("none");
    if (this.updateTooltip()) chart.draw();
  }

  /** The nearest point within `reach` of a pixel, in the pane that the pixel is in. */
  pointNear(pixel: Pixel, reach: number): DrawnPoint | undefined {
    const k = this.panes.findIndex((pane) => pane.contains(pixel, 8));
    return k < 0 ? undefined : nearestPoint(this.panes[k], this.pointSets(k), pixel, reach);
  }

  /** The next point to the right (1) or the left (−1) or, after null, the first from that side. */
  pointBeside(point: number | null, step: 1 | -1): number | null {
    return this.shown ? pointBeside(this.panes[0], this.pointSets(0), point, step) : null;
  }

  close(): void {
    this.listening.abort();
    this.chart.destroy();
  }

  beforeDatasetsDraw(): boolean {
    const { shown, panes } = this;
    if (!shown || panes.some(({ width, height }) => width <= 0 || height <= 0)) return false;
    // The grid of x runs through all the panes, and is wiped from the gaps between them.
    for (let k = 1; k < panes.length; k++) {
      const [above, { left, top }] = [panes[k - 1].area.bottom, panes[k].area];
      shown.surface.context.clearRect(left - 1, above + 1, panes[k].width + 2, top - above - 2);
    }
    this.drawing = marksByPane(shown.figure).map((marks, k) => ({
      pen: penFor(shown.surface, panes[k], marks),
      done: 0,
    }));
    return true;
  }

  beforeDatasetDraw({ ctx }: Chart, { index }: { index: number }): boolean {
    const line = this.shown?.lines[index];
    if (!line) return false;
    this.drawUpTo(line.pane, line.position);
    ctx.save();
    clipTo(ctx, clipAreaOf(this.panes[line.pane], line.mark));
    ctx.globalAlpha = line.mark.ink.alpha ?? 1;
    return true;
  }

  afterDatasetDraw({ ctx }: Chart): void {
    ctx.restore();
  }

  afterDatasetsDraw(): void {
    if (!this.shown) return;
    const { figure, layout } = this.shown;
    for (const [k, marks] of marksByPane(figure).entries()) {
      this.drawUpTo(k, marks.length);
      this.drawSelection(k);
    }
    drawKey(this.drawing[0].pen, figure.key ?? [], layout);
  }

  private marksOf(pane: number) {
    return this.shown ? marksByPane(this.shown.figure)[pane] : [];
  }

  private pointSets(pane: number) {
    return pointSetsIn(this.marksOf(pane));
  }

  /** Draws those of a pane's marks before `end` that are not yet drawn and are no dataset. */
  private drawUpTo(pane: number, end: number): void {
    const drawing = this.drawing[pane];
    const marks = this.marksOf(pane).slice(drawing.done, end);
    drawing.done = end;
    drawMarks(
      drawing.pen,
      marks.filter((mark) => !isLine(mark)),
    );
  }

  private drawSelection(pane: number): void {
    const { pen } = this.drawing[pane];
    const point = this.shown?.selected ?? null;
    if (point === null) return;
    for (const mark of pointsMarksIn(this.marksOf(pane))) {
      const pixel = pixelOfPoint(pen, mark.sets, point);
      if (!pixel) continue;
      const radius = Math.max(8, pointRadius(pen, mark) + 4);
      pen.dots([pixel], radius, { stroke: "card", width: 4.5 });
      pen.dots([pixel], radius, { stroke: "ink", width: 2 });
    }
  }

  /** The point under the pointer, or the one that the keyboard has selected. */
  private pointOfTooltip(): DrawnPoint | undefined {
    const { pointer, byKeyboard } = this.tooltip;
    const point = this.shown?.selected ?? null;
    if (pointer) return this.pointNear(pointer, mouseReach);
    if (!byKeyboard || point === null) return undefined;
    const pixel = pixelOfPoint(this.panes[0], this.pointSets(0), point);
    return pixel && { point, pixel };
  }

  private updateTooltip(): boolean {
    const describe = this.shown?.figure.tooltip;
    const drawn = describe && this.pointOfTooltip();
    const target = drawn && { pixel: drawn.pixel, text: describe(drawn.point) };
    return this.tooltip.show(this.chart, target);
  }
}
