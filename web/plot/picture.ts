// A figure with text around it, to be saved. A PNG, an SVG and each frame of a recording are this.
import { type Phrase, upright } from "../format/phrase.js";
import type { CanvasSurface } from "./canvas-surface.js";
import { type Figure, marksByPane } from "./figure.js";
import { drawKey } from "./key.js";
import { type Layout, lineHeight, tickPadding } from "./layout.js";
import { drawMarks, penFor } from "./marks.js";
import { Pen } from "./pen.js";
import { wrapPhrases } from "./phrase-lines.js";
import {
  baselineDrop,
  type Font,
  type Pixel,
  type Ruler,
  type Surface,
  type Text,
} from "./surface.js";

export interface Picture {
  width: number;
  height: number;
  /** Its width on paper, if it is meant for one. */
  centimetres?: number;
  figure: Figure;
  layout: Layout;
  texts: Text[];
  /** For print: the axes are black, with a border and tick marks. */
  formal: boolean;
  /** What its text was measured with. */
  ruler: Ruler;
}

/** Sets lines of text one under another, between two margins. */
export class TextColumn {
  readonly texts: Text[] = [];
  /** The baseline of the last line. Add to it to leave a space. */
  y: number;
  private readonly left: number;
  private readonly right: number;
  private readonly ruler: Ruler;

  constructor([left, right]: number[], top: number, ruler: Ruler) {
    this.left = left;
    this.right = right;
    this.y = top;
    this.ruler = ruler;
  }

  /** Each of `items` stays on one line if it can. */
  write(items: Phrase[], style: Font & Partial<Pick<Text, "color" | "anchor">>): void {
    const { left, right } = this;
    const fits = (line: Phrase) => this.ruler(line, style) <= right - left;
    for (const phrase of wrapPhrases(items, fits)) {
      this.y += style.size * 1.45;
      const x = style.anchor === "middle" ? (left + right) / 2 : left;
      this.texts.push({ phrase, at: [x, this.y], color: "ink", ...style });
    }
  }
}

const tickLength = 5;

/** The grid, ticks and titles, where Chart.js puts them on the screen. */
function drawAxes(surface: Surface, { layout, formal }: Picture): void {
  const { area, fontSize: size, x, ys, panes } = layout;
  const leading = lineHeight * size;
  const drop = baselineDrop * size;
  const write = (text: string, at: Pixel, anchor: Text["anchor"], angle?: number) =>
    surface.text({
      phrase: upright(text),
      at,
      size,
      color: formal ? "ink" : "muted",
      anchor,
      angle,
    });
  const columns = x.ticks.map(({ value }) => panes[0].xPixel(value));

  panes.forEach((pane, k) => {
    const pen = new Pen(surface, pane);
    const { left, right, top, bottom } = pane.area;
    const { axis, ticks, titleLines } = ys[k];
    const rows = ticks.map(({ value }) => pane.yPixel(value));
    const rule = (stroke: "grid" | "ink", xs: number[], upTo: number, at: number[], to: number) =>
      pen.shape({ stroke }, (path) => {
        for (const column of xs) {
          path.moveTo(column, bottom);
          path.lineTo(column, upTo);
        }
        for (const row of at) {
          path.moveTo(left, row);
          path.lineTo(to, row);
        }
      });
    rule("grid", x.axis.grid === false ? [] : columns, top, axis.grid === false ? [] : rows, right);
    if (formal) {
      rule("ink", columns, bottom - tickLength, rows, left + tickLength);
      pen.shape({ stroke: "ink" }, (path) => path.rect(left, top, pane.width, pane.height));
    }
    for (const [i, { label }] of ticks.entries())
      write(label, [left - tickPadding, rows[i] + drop], "end");
    for (const [i, line] of titleLines.entries())
      write(line, [area.left + (i + 0.5) * leading + drop, (top + bottom) / 2], "middle", -90);
  });

  const { left, right, bottom } = panes[panes.length - 1].area;
  const baseline = bottom + tickPadding + leading / 2 + drop;
  for (const [i, { label }] of x.ticks.entries()) write(label, [columns[i], baseline], "middle");
  for (const [i, line] of x.titleLines.entries())
    write(line, [(left + right) / 2, baseline + tickPadding + (i + 1) * leading], "middle");
}

export function drawPicture(surface: Surface, picture: Picture): void {
  const { width, height, figure, layout } = picture;
  surface.path((path) => path.rect(0, 0, width, height), { fill: "card" });
  if (!layout.bare) drawAxes(surface, picture);
  marksByPane(figure).forEach((marks, k) => {
    drawMarks(penFor(surface, layout.panes[k], marks), marks);
  });
  drawKey(new Pen(surface, layout.panes[0]), figure.key ?? [], layout);
  for (const text of picture.texts) surface.text(text);
}

/** Sizes the surface's canvas at `scale` of its pixels to one of the picture's, and paints it. */
export function paintPicture(surface: CanvasSurface, picture: Picture, scale: number): void {
  const { canvas } = surface.context;
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * scale));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  surface.context.setTransform(scale, 0, 0, scale, 0, 0);
  drawPicture(surface, picture);
}
