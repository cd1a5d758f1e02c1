// How each kind of mark is drawn with a pen. On the screen, Chart.js draws the curves and bands.
import { bandPolygons, curvePixels } from "./curve.js";
import { type LayerMark, type Mark, type Point, pointSetsIn } from "./figure.js";
import { labelCurves } from "./labels.js";
import { type Pane, Pen } from "./pen.js";
import {
  changedStrips,
  countOf,
  drawErrorBars,
  drawPoints,
  mostOverCurves,
  type Strip,
  somePixels,
} from "./points.js";
import { padded, type Surface } from "./surface.js";

function drawLayer(pen: Pen, mark: LayerMark): void {
  pen.surface.layer({
    name: `${mark.name} ${pen.index}`,
    key: JSON.stringify([pen.area, pen.box, pen.logs]),
    content: mark,
    changesSince: (before) =>
      mark.dependsOn.every((value, i) => value === before.dependsOn[i])
        ? changedStrips(pen, pointSetsIn(before.marks), pointSetsIn(mark.marks))
        : null,
    paint(surface, strip) {
      const own = new Pen(surface, pen);
      for (const each of mark.marks) drawUnclipped(own, each, strip);
    },
  });
}

function drawUnclipped(pen: Pen, mark: Mark, strip: Strip = [pen.area.left, pen.area.right]): void {
  const pixelsOf = (points: Point[]) => points.map((point) => pen.at(...point));
  switch (mark.kind) {
    case "curve":
      pen.path(curvePixels(pen, mark), mark.ink);
      break;
    case "band":
      for (const polygon of bandPolygons(pen, mark)) pen.path(polygon, mark.ink, true);
      break;
    case "points":
      drawPoints(pen, mark, strip);
      break;
    case "errorBars":
      drawErrorBars(pen, mark, strip);
      break;
    case "segments":
      for (const path of mark.paths) pen.path(pixelsOf(path), mark.ink);
      break;
    case "dots":
      pen.dots(pixelsOf(mark.at), mark.radius, mark.ink);
      break;
    case "label":
      pen.label(mark.text, pen.at(...mark.at), mark.color, mark.gap, mark.side);
      break;
    case "curveLabels":
      labelCurves(pen, mark);
      break;
    case "layer":
      drawLayer(pen, mark);
      break;
    default:
      mark.draw(pen);
  }
}

export const clipAreaOf = ({ area }: Pane, { overhang = 0 }: Mark) => padded(area, overhang);

/** Neighbours that are cut off at the same place share one clip. */
export function drawMarks(pen: Pen, marks: Mark[]): void {
  for (let start = 0, end = 0; start < marks.length; start = end) {
    while (end < marks.length && marks[end].overhang === marks[start].overhang) end++;
    const run = marks.slice(start, end);
    pen.surface.clipped(clipAreaOf(pen, run[0]), () => {
      for (const mark of run) drawUnclipped(pen, mark);
    });
  }
}

/** A pen for drawing these marks, whose labels keep off their points if those are few. */
export function penFor(surface: Surface, pane: Pane, marks: Mark[]): Pen {
  const pen = new Pen(surface, pane);
  const sets = pointSetsIn(marks);
  if (countOf(sets) <= mostOverCurves) pen.keepClear(somePixels(pane, sets));
  return pen;
}
