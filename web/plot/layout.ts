// Where a figure's panes, ticks and titles go. Chart.js is told this layout and a saved picture
// follows it, so the two cannot differ. Every label is measured, so that none is cut.
import type { Span } from "../domain/box.js";
import { upright } from "../format/phrase.js";
import { axisTicks, type Tick } from "../format/ticks.js";
import type { Axis, Figure } from "./figure.js";
import { Pane, shareOf } from "./pen.js";
import { shortName } from "./series-styles.js";
import type { Area, Ruler } from "./surface.js";
import { titleLines } from "./text-lines.js";

export interface AxisLayout {
  axis: Axis;
  ticks: Tick[];
  titleLines: string[];
}

export interface Layout {
  /** The whole figure, with its labels. */
  area: Area;
  bare: boolean;
  fontSize: number;
  x: AxisLayout;
  /** One y axis and one pane for each, from the top down. */
  ys: AxisLayout[];
  panes: Pane[];
  /** The names in the key, shortened to fit. */
  keyNames: string[];
}

/** The height of a line of text, as a share of the font's size. */
export const lineHeight = 1.2;
/** The space on each side of a tick's label, in pixels. */
export const tickPadding = 6;
export const keyFont = { size: 13, bold: true };
/** From the pane's edge to a name in the key, with the series' marker in between. */
export const keyIndent = 21;

const margin = { top: 8, right: 10 };
const gapBetweenPanes = 16;
/** A narrower figure is a thumbnail, with no room for axes. */
const narrowest = 136;

/** As many ticks as fit. Labels that lie along the axis need more room than those across it. */
export function ticksOf(axis: Axis, length: number, widthOf?: (label: string) => number): Tick[] {
  const every = (pixels: number) => axisTicks(axis, Math.max(2, Math.floor(length / pixels)));
  const spacing = axis.spacing ?? Math.max(45, length / 9);
  const ticks = every(spacing);
  const needed = widthOf ? Math.max(...ticks.map(({ label }) => widthOf(label))) + 18 : 0;
  return needed > spacing ? every(needed) : ticks;
}

/** Widens one axis until a unit is as long on both. */
function withEvenScale(x: Axis, y: Axis, width: number, height: number): Axis[] {
  const lengthOf = ({ span }: Axis) => span[1] - span[0];
  const unit = Math.max(lengthOf(x) / width, lengthOf(y) / height);
  const widen = (axis: Axis, pixels: number): Axis => {
    const extra = (unit * pixels - lengthOf(axis)) / 2;
    return { ...axis, span: [axis.span[0] - extra, axis.span[1] + extra] };
  };
  return [widen(x, width), widen(y, height)];
}

function keyNamesOf({ key = [] }: Figure, width: number, ruler: Ruler): string[] {
  return key.map(({ name }) => {
    let most = 30;
    while (most > 4 && ruler(upright(shortName(name, most)), keyFont) > width / 5) most--;
    return shortName(name, most);
  });
}

/** The top and bottom of each pane. */
function paneHeights(top: number, bottom: number, count: number): Span[] {
  if (count === 1) return [[top, bottom]];
  const lower = Math.round(Math.max(76, (bottom - top) * 0.21));
  return [
    [top, bottom - lower - gapBetweenPanes],
    [bottom - lower, bottom],
  ];
}

function layOutAxes(figure: Figure, area: Area, ruler: Ruler, fontSize: number): Layout {
  const width = area.right - area.left;
  const bare = Boolean(figure.bare) || width < narrowest;
  const leading = lineHeight * fontSize;
  const widthOf = (text: string) => ruler(upright(text), { size: fontSize });
  const linesOf = ({ title }: Axis, room: number) =>
    title && !bare ? titleLines(title, (line) => widthOf(line) <= room) : [];

  const keyNames = keyNamesOf(figure, width, ruler);
  const keyWidth = Math.max(
    0,
    ...keyNames.map((name) => keyIndent + ruler(upright(name), keyFont)),
  );
  const xLines = linesOf(figure.x, width - keyWidth - Math.min(150, Math.max(76, width / 4)));
  const below = bare ? 0 : (xLines.length + 1) * leading + 2 * tickPadding;
  const yAxes = figure.lower ? [figure.y, figure.lower.y] : [figure.y];
  const heights = paneHeights(area.top + margin.top, area.bottom - below, yAxes.length);
  const ys = yAxes.map((axis, k): AxisLayout => {
    const length = heights[k][1] - heights[k][0];
    // The lower pane's title may reach into the gap above it and the labels below.
    const titleLines = linesOf(axis, k > 0 ? length + 30 : length);
    return { axis, ticks: bare ? [] : ticksOf(axis, length), titleLines };
  });

  const labelWidths = ys.flatMap(({ ticks }) => ticks.map(({ label }) => widthOf(label)));
  const titleWidth = leading * Math.max(...ys.map((y) => y.titleLines.length));
  const beside = bare ? 0 : titleWidth + Math.max(0, ...labelWidths) + 2 * tickPadding;
  const room = width - beside - keyWidth;
  const xTicks = bare ? [] : ticksOf(figure.x, room - margin.right, widthOf);
  // A label at either end of x may reach beyond the pane, by up to half its width.
  const overhang = (tick: Tick | undefined, end: number) => {
    if (!tick) return 0;
    const inset = Math.abs(end - shareOf(tick.value, figure.x.span, figure.x.log)) * room;
    return widthOf(tick.label) / 2 + 2 - inset / 2;
  };
  const left = area.left + Math.max(beside, overhang(xTicks[0], 0));
  const least = width < narrowest ? 0 : margin.right;
  const right = area.right - Math.max(least, keyWidth, overhang(xTicks.at(-1), 1));

  const panes = yAxes.map(({ span, log = false }, k) => {
    const [top, bottom] = heights[k];
    const box = { x: figure.x.span, y: span };
    return new Pane({ left, right, top, bottom }, box, [figure.x.log ?? false, log], k);
  });
  const x = { axis: figure.x, ticks: xTicks, titleLines: xLines };
  return { area, bare, fontSize, x, ys, panes, keyNames };
}

export function layOut(figure: Figure, area: Area, ruler: Ruler, fontSize = 12): Layout {
  const layout = layOutAxes(figure, area, ruler, fontSize);
  if (!figure.evenScale) return layout;
  const [{ width, height }] = layout.panes;
  const [x, y] = withEvenScale(figure.x, figure.y, width, height);
  return layOutAxes({ ...figure, x, y }, area, ruler, fontSize);
}

/** Two figures with the same key have the same layout in the same area. */
export const layoutKey = ({ x, y, lower, key, bare, evenScale }: Figure) =>
  JSON.stringify([x, y, lower?.y, key?.map(({ name }) => name), bare, evenScale]);
