// Names for curves that run close together, each put where it cannot be taken for another's.
import { upright } from "../format/phrase.js";
import { curvePixels } from "./curve.js";
import type { CurveLabelsMark, NamedCurve } from "./figure.js";
import { labelFont, type Pen } from "./pen.js";
import { somePixels } from "./points.js";
import { type Area, baselineDrop, type Pixel } from "./surface.js";

/** The part of a path that is in view, as pixels about five apart. */
function resampled(pen: Pen, pixels: Pixel[]): Pixel[] {
  const places: Pixel[] = [];
  pixels.slice(1).forEach(([x, y], i) => {
    const [fromX, fromY] = pixels[i];
    const steps = Math.min(200, Math.ceil(Math.hypot(x - fromX, y - fromY) / 5));
    for (let k = 0; k < steps; k++) {
      const place: Pixel = [fromX + ((x - fromX) * k) / steps, fromY + ((y - fromY) * k) / steps];
      const [lastX, lastY] = places.at(-1) ?? [-9, -9];
      if (pen.contains(place, 1) && Math.hypot(place[0] - lastX, place[1] - lastY) > 4)
        places.push(place);
    }
  });
  return places;
}

/** The distance from a rectangle to the nearest of some pixels, or `most` if that is less. */
function clearance({ left, right, top, bottom }: Area, places: Pixel[], most: number): number {
  let least = most ** 2;
  for (const [x, y] of places) {
    const squared = Math.max(left - x, x - right, 0) ** 2 + Math.max(top - y, y - bottom, 0) ** 2;
    if (squared < least) least = squared;
  }
  return Math.sqrt(least);
}

/** A label touches its own curve, and keeps as far as it can from the others and from `points`. */
function placeLabels(pen: Pen, labels: string[], curves: Pixel[][], points: Pixel[]) {
  const paths = curves.map((pixels) => resampled(pen, pixels));
  const occupied = [...points];
  return labels.map((label, k): Pixel | undefined => {
    if (!label) return undefined;
    const width = pen.labelWidth(label);
    const others = paths.filter((_, other) => other !== k).flat();
    const stride = Math.ceil(paths[k].length / 40);
    let best: { box: Area; score: number } | undefined;
    for (const [x, y] of paths[k].filter((_, i) => i % stride === 0)) {
      for (const left of [x + 3, x - width / 2, x - 3 - width]) {
        for (const top of [y - 19, y + 5]) {
          const box = { left, right: left + width, top, bottom: top + 14 };
          if (!pen.contains([left, top], -2) || !pen.contains([box.right, box.bottom], -2))
            continue;
          const clear = 10 * clearance(box, paths[k], 2) + 8 * clearance(box, occupied, 8);
          const offCentre = Math.abs(x - pen.area.left - pen.width / 2) / pen.width;
          const score = clear + clearance(box, others, 24) - 8 * offCentre;
          if (!best || score > best.score) best = { box, score };
        }
      }
    }
    if (!best) return undefined;
    const { left, right, top } = best.box;
    for (let x = left; x <= right; x += 8) occupied.push([x, top + 3], [x, top + 11]);
    return [left, top + 7];
  });
}

export function labelCurves(pen: Pen, { curves, avoid = [] }: CurveLabelsMark): void {
  if (curves.length === 0) return;
  const labels = curves.map(({ label }) => label);
  const paths = curves.map((curve) => curvePixels(pen, curve));
  const points = somePixels(pen, avoid);
  // The search is slow, and an animation draws the same curves in every frame.
  const heights = paths.map((pixels) => pixels.map(([, y]) => Math.round(y)));
  const key = `${Object.values(pen.area)} ${labels} ${heights} ${points.flat().map(Math.round)}`;
  const places = pen.surface.remember(key, () => placeLabels(pen, labels, paths, points));
  places.forEach((place, k) => {
    if (place) pen.label(labels[k], place, curves[k].color, 0);
  });
}

/**
 * Writes a name in a gap in its curve, where it hides the fewest of `occupied`, to which it is then
 * added. Among equal places it takes the one nearest to `end`. False if the curve has no room.
 */
export function labelInCurve(
  pen: Pen,
  curve: NamedCurve,
  end: "left" | "right",
  occupied: Pixel[],
) {
  const half = pen.labelWidth(curve.label) / 2 + 3;
  const { left, right } = pen.area;
  const places = curvePixels(pen, curve).filter(
    ([x, y], i) => i % 4 === 0 && pen.contains([x, y], -8) && x - half > left && x + half < right,
  );
  if (places.length === 0) return false;
  if (end === "right") places.reverse();
  const hidden = places.map(
    ([x, y]) =>
      occupied.filter((at) => Math.abs(at[0] - x) < half + 6 && Math.abs(at[1] - y) < 14).length,
  );
  const [x, y] = places[hidden.indexOf(Math.min(...hidden))];
  for (let dx = -half; dx <= half; dx += 2) occupied.push([x + dx, y]);
  pen.shape({ fill: "card", alpha: 0.85 }, (path) => path.rect(x - half, y - 7, 2 * half, 14));
  pen.surface.text({
    phrase: upright(curve.label),
    at: [x, y + baselineDrop * labelFont.size],
    color: curve.color,
    anchor: "middle",
    ...labelFont,
  });
  return true;
}
