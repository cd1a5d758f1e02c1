import {
  Chart,
  type ChartDataset,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  type Plugin,
  PointElement,
  type ScaleOptions,
} from "chart.js";
import type { Span } from "../domain/box.js";
import type { Calendar } from "../domain/table/dataset.js";
import { dateTicks, linearTicks, logTicks, type Tick } from "../format/ticks.js";
import { type Color, type Palette, readPalette } from "./palette.js";
import { Pen } from "./pen.js";
import { titleLines } from "./title.js";

Chart.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale);

export interface Axis {
  title: string;
  span: Span;
  log?: boolean;
  whole?: boolean;
  calendar?: Calendar;
  /** The shortest axis that still gets a tick, in pixels. */
  spacing?: number;
  grid?: boolean;
}

interface Series {
  xs: ArrayLike<number>;
  ys: ArrayLike<number | null>;
  color: Color;
  width?: number;
  dash?: number[];
  dot?: number;
}

/** What a view wants drawn. Chart.js lays out the axes and series; the painters are its plugins. */
export interface Figure {
  x: Axis;
  y: Axis;
  bare?: boolean;
  /** One axis is widened until a unit is as long on both, so that a circle is round. */
  evenScale?: boolean;
  series?: Series[];
  under?(pen: Pen): void;
  over?(pen: Pen): void;
  /** After `over`, and not cut off at the axes. */
  outside?(pen: Pen): void;
}

/** About what the ticks and titles take from the width and the height. */
const axisRoom = { x: 56, y: 48 };

/** A narrower figure is a thumbnail, with no room for axes. */
const smallest = 136;

function evened(figure: Figure, width: number, height: number): Figure {
  const lengthOf = ({ span }: Axis) => span[1] - span[0];
  const unit = Math.max(lengthOf(figure.x) / width, lengthOf(figure.y) / height);
  const widen = (axis: Axis, pixels: number): Axis => {
    const extra = (unit * pixels - lengthOf(axis)) / 2;
    return { ...axis, span: [axis.span[0] - extra, axis.span[1] + extra] };
  };
  return { ...figure, x: widen(figure.x, width), y: widen(figure.y, height) };
}

export function ticksOf(axis: Axis, length: number, vertical: boolean): Tick[] {
  const every = (pixels: number) => {
    const most = Math.max(2, Math.floor(length / pixels));
    if (axis.calendar) return dateTicks(axis.span, most, axis.calendar);
    return axis.log ? logTicks(axis.span, most) : linearTicks(axis.span, most, axis.whole ? 1 : 0);
  };
  const spacing = axis.spacing ?? Math.max(45, length / 9);
  const ticks = every(spacing);
  const widest = 8 * Math.max(...ticks.map(({ label }) => label.length)) + 14;
  return vertical || widest <= spacing ? ticks : every(widest);
}

function scaleOf(
  context: CanvasRenderingContext2D,
  axis: Axis,
  palette: Palette,
  length: number,
  vertical: boolean,
  bare = false,
): ScaleOptions<"linear" | "logarithmic"> {
  const ticks = ticksOf(axis, length, vertical);
  const font = { family: palette.font, size: 12 };
  context.font = `${font.size}px ${font.family}`;
  return {
    type: axis.log ? "logarithmic" : "linear",
    display: !bare,
    min: axis.span[0],
    max: axis.span[1],
    afterBuildTicks(scale) {
      scale.ticks = ticks.map(({ value }) => ({ value }));
    },
    ticks: {
      color: palette.muted,
      font,
      maxRotation: 0,
      autoSkip: false,
      padding: 6,
      callback: (_, index) => ticks[index]?.label,
    },
    grid: { display: axis.grid !== false, color: palette.grid, drawTicks: false },
    border: { display: false },
    title: {
      display: axis.title !== "",
      text: titleLines(axis.title, (line) => context.measureText(line).width < length - 20),
      color: palette.muted,
      font,
      padding: 0,
    },
  } as ScaleOptions<"linear">;
}

function datasetOf(series: Series, palette: Palette): ChartDataset<"line"> {
  const color = palette[series.color];
  return {
    data: Array.from(series.xs, (x, i) => ({ x, y: series.ys[i] })),
    borderColor: color,
    backgroundColor: color,
    borderWidth: series.width ?? 2,
    borderDash: series.dash,
    pointRadius: series.dot ?? 0,
    clip: series.dot ? 6 : 0,
  };
}

const sameSeries = (a: Series[] = [], b: Series[] = []) =>
  a.length === b.length && a.every((each, i) => each.ys === b[i].ys && each.width === b[i].width);

/** One chart. Laying it out is slow and drawing is quick, so a frame of animation only draws. */
export class Plot {
  pen?: Pen;
  private readonly chart: Chart<"line">;
  private figure?: Figure;
  private palette?: Palette;
  private laidOut = "";
  /** Given for a picture that is not for the screen. */
  private readonly ownRatio?: number;

  constructor(canvas: HTMLCanvasElement, devicePixelRatio?: number) {
    this.ownRatio = devicePixelRatio;
    const paint = (layer: "under" | "over" | "outside") => () => this.paint(layer);
    const painters: Plugin<"line"> = {
      id: "painters",
      beforeDatasetsDraw: paint("under"),
      afterDatasetsDraw: paint("over"),
      afterDraw: paint("outside"),
    };
    this.chart = new Chart(canvas, {
      type: "line",
      data: { datasets: [] },
      options: {
        responsive: false,
        maintainAspectRatio: false,
        animation: false,
        events: [],
        devicePixelRatio,
      },
      plugins: [painters],
    });
  }

  show(
    given: Figure,
    width: number,
    height: number,
    palette = readPalette(this.chart.canvas),
  ): void {
    const { chart } = this;
    const bare = given.bare || width < smallest;
    const room = bare ? { x: 0, y: 0 } : axisRoom;
    const figure = given.evenScale ? evened(given, width - room.x, height - room.y) : given;
    const ratio = this.ownRatio ?? devicePixelRatio * (Number(palette.magnified) || 1);
    const key = JSON.stringify([figure.x, figure.y, bare, width, height, palette, ratio]);
    const unchanged = key === this.laidOut && sameSeries(figure.series, this.figure?.series);
    this.figure = figure;
    this.palette = palette;
    this.laidOut = key;
    if (unchanged) {
      chart.draw();
      return;
    }
    chart.options.scales = {
      x: scaleOf(chart.ctx, figure.x, palette, width - axisRoom.x, false, bare),
      y: scaleOf(chart.ctx, figure.y, palette, height - axisRoom.y, true, bare),
    };
    chart.data.datasets = (figure.series ?? []).map((series) => datasetOf(series, palette));
    chart.options.devicePixelRatio = ratio;
    chart.options.layout = {
      autoPadding: false,
      padding: { top: 8, right: width < smallest ? 0 : 10 },
    };
    chart.resize(width, height);
    chart.update("none");
  }

  destroy(): void {
    this.chart.destroy();
  }

  private paint(layer: "under" | "over" | "outside"): void {
    const { figure, palette } = this;
    if (!figure || !palette) return;
    const { ctx: context, chartArea: area } = this.chart;
    if (layer === "under") {
      this.pen = new Pen(context, area, { x: figure.x.span, y: figure.y.span }, palette, [
        !!figure.x.log,
        !!figure.y.log,
      ]);
    }
    if (!this.pen || area.width <= 0 || area.height <= 0) return;
    context.save();
    if (layer !== "outside") {
      context.beginPath();
      context.rect(area.left, area.top, area.width, area.height);
      context.clip();
    }
    figure[layer]?.(this.pen);
    context.restore();
  }
}
