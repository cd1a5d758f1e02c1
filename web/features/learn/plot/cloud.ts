import type { Sample } from "../../../domain/table/sample.js";
import { drawLayer } from "../../../plot/layer.js";
import type { Pen } from "../../../plot/pen.js";
import type { Parts } from "../../../state/state.js";
import { drawPoints as drawGroupPoints } from "../groups/figure.js";

/** Past this many, points become pixels: a million arcs would take seconds. */
const mostCircles = 3000;

/** A small plot is as crowded by one point as a large one by several. */
export function pointRadius(pen: Pen, count: number): number {
  const crowding = count * Math.max(1, 150_000 / (pen.width * pen.height));
  return count <= 40 ? 6 : crowding <= 150 ? 4.5 : crowding <= 600 ? 3.2 : 2.2;
}

/** Draws the points at these indexes of the sample. */
function drawCircles(pen: Pen, sample: Sample, indexes: number[], heldOut: Uint8Array) {
  const { deviations } = sample;
  const xs = sample.inputs[0].values;
  const ys = sample.y.values;
  if (deviations && !isDense(sample))
    for (const i of indexes) drawErrorBar(pen, xs[i], ys[i], deviations[i]);
  const radius = Math.min(pointRadius(pen, xs.length), deviations ? 4 : 6);
  const pixels = (held: boolean) =>
    indexes.filter((i) => held === (heldOut[i] === 1)).map((i) => pen.at(xs[i], ys[i]));
  if (sample.groups) return drawGroupPoints(pen, sample, radius, heldOut);
  const alpha = isCrowded(sample) ? 0.75 : 1;
  pen.dots(pixels(false), radius, { fill: "ink", stroke: radius > 4 ? "card" : undefined, alpha });
  pen.dots(pixels(true), radius - 0.5, {
    fill: "card",
    stroke: "ink",
    width: radius > 4 ? 1.8 : 1.1,
  });
}

function drawErrorBar(pen: Pen, x: number, y: number, sigma: number): void {
  const [[middle, top], [, bottom]] = [pen.at(x, y + sigma), pen.at(x, y - sigma)];
  pen.shape({ stroke: "muted" }, (context) => {
    context.moveTo(middle, top);
    context.lineTo(middle, bottom);
    for (const end of [top, bottom]) {
      context.moveTo(middle - 4, end);
      context.lineTo(middle + 4, end);
    }
  });
}

/** If at most one point has moved, redraws only the upright strips that it left and entered. */
function mendCircles(pen: Pen, before: Sample, sample: Sample, heldOut: Uint8Array): boolean {
  if (
    isDense(sample) ||
    sample.groups ||
    before.groups ||
    before.rows.length !== sample.rows.length
  )
    return false;
  const [oldXs, xs] = [before.inputs[0].values, sample.inputs[0].values];
  const all = [...xs.keys()];
  const moved = all.filter(
    (i) =>
      xs[i] !== oldXs[i] ||
      sample.y.values[i] !== before.y.values[i] ||
      sample.deviations?.[i] !== before.deviations?.[i],
  );
  if (moved.length > 1) return false;
  const { context } = pen;
  const ratio = context.getTransform().a;
  const reach = Math.max(5, pointRadius(pen, xs.length) + 2);
  for (const x of moved.flatMap((i) => [oldXs[i], xs[i]])) {
    // On whole device pixels, or the strip's edges would show.
    const [left, right] = [-reach, reach].map(
      (side) => Math.round((pen.at(x, 0)[0] + side) * ratio) / ratio,
    );
    const near = all.filter((i) => Math.abs(xs[i] - x) < (2 * reach + 1) * pen.grain[0]);
    context.save();
    context.beginPath();
    context.rect(left, 0, right - left, context.canvas.height / ratio);
    context.clip();
    context.clearRect(left, 0, right - left, context.canvas.height / ratio);
    drawCircles(pen, sample, near, heldOut);
    context.restore();
  }
  return true;
}

/** Each pixel darkens with the number of points on it, so that the density shows. */
function drawDensity(pen: Pen, sample: Sample): void {
  const { context, area, box } = pen;
  const { width, height } = context.canvas;
  const ratio = context.getTransform().a;
  const xs = sample.inputs[0].values;
  const ys = sample.y.values;
  const [perX, perY] = pen.grain.map((grain) => ratio / grain);
  const dot = Math.max(1, Math.round(ratio * (xs.length > 200_000 ? 1 : 2)));
  const counts = new Uint32Array(width * height);
  for (let i = 0; i < xs.length; i++) {
    const x = Math.floor(area.left * ratio + (xs[i] - box.x[0]) * perX);
    const y = Math.floor(area.bottom * ratio - (ys[i] - box.y[0]) * perY);
    if (x >= 0 && y >= 0 && x < width - dot && y < height - dot) counts[y * width + x]++;
  }
  const image = context.createImageData(width, height);
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] === 0) continue;
    const shade = 75 + 20 * Math.log2(counts[at]);
    for (let k = 0; k < dot * dot; k++) {
      const alpha = 4 * (at + Math.floor(k / dot) * width + (k % dot)) + 3;
      image.data[alpha] = Math.min(
        165,
        image.data[alpha] / 4 + Math.max(shade, image.data[alpha] * 0.75),
      );
    }
  }
  context.putImageData(image, 0, 0);
  context.globalCompositeOperation = "source-in";
  pen.shape({ fill: "ink" }, () => context.rect(0, 0, width, height));
}

/** On a layer, so that a frame costs the same for any number of points. */
export function drawCloud({ doc, results }: Parts<"doc" | "results">, pen: Pen): void {
  const { sample } = doc;
  const heldOut = results.overview?.heldOut ?? new Uint8Array();
  const { holdOut, seed } = results.outcomes.overview?.args.model ?? {};
  drawLayer(pen, {
    subject: sample,
    variant: [heldOut.length && [heldOut.length, holdOut, seed, results.sample.split?.size]],
    paint: (own) =>
      isDense(sample) && !sample.groups
        ? drawDensity(own, sample)
        : drawCircles(own, sample, [...sample.rows.keys()], heldOut),
    mend: (own, before) => mendCircles(own, before, sample, heldOut),
  });
}

export const isDense = (sample: Sample) => sample.rows.length > mostCircles;

/** A few points go over the lines, to be seen and grabbed. A crowd goes under, or it would hide them. */
export const isCrowded = (sample: Sample) => sample.rows.length > 150;
