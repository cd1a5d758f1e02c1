import type { Pen, Pixel } from "../../plot/pen.js";
import type { Sample } from "../../state/sample.js";

/** Past this many, points become pixels: a million arcs would take seconds. */
const mostCircles = 3000;

interface Layer {
  canvas: HTMLCanvasElement;
  sample: Sample;
  key: string;
}

const layers = new WeakMap<object, Layer>();

export const pointRadius = (count: number) =>
  count <= 40 ? 6 : count <= 150 ? 4.5 : count <= 600 ? 3.2 : 2.2;

function drawCircles(pen: Pen, sample: Sample, held: Set<number>): void {
  const xs = sample.inputs[0].values;
  const ys = sample.y.values;
  const pixels = Array.from(xs, (x, i): Pixel => pen.at(x, ys[i]));
  const radius = pointRadius(xs.length);
  pen.shape({ stroke: "muted" }, (context) => {
    sample.deviations?.forEach((sigma, i) => {
      const [[x, top], [, bottom]] = [pen.at(xs[i], ys[i] + sigma), pen.at(xs[i], ys[i] - sigma)];
      for (const [x1, y1, x2, y2] of [
        [x, top, x, bottom],
        [x - 4, top, x + 4, top],
        [x - 4, bottom, x + 4, bottom],
      ]) {
        context.moveTo(x1, y1);
        context.lineTo(x2, y2);
      }
    });
  });
  const size = sample.deviations ? Math.min(radius, 4) : radius;
  pen.dots(
    pixels.filter((_, i) => !held.has(i)),
    size,
    { fill: "ink", stroke: size > 4 ? "card" : undefined, alpha: isCrowded(sample) ? 0.75 : 1 },
  );
  pen.dots(
    pixels.filter((_, i) => held.has(i)),
    size - 0.5,
    { fill: "card", stroke: "ink", width: size > 4 ? 1.8 : 1.1 },
  );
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

/** The points are drawn once to a layer of their own, so that a frame costs the same for any number. */
export function drawCloud(pen: Pen, sample: Sample, test: number[]): void {
  const { context } = pen;
  const { width, height } = context.canvas;
  const key = JSON.stringify([
    pen.box,
    pen.area,
    width,
    height,
    pen.palette,
    test.length,
    test.slice(0, 50),
  ]);
  let layer = layers.get(context.canvas);
  if (layer?.sample !== sample || layer.key !== key) {
    layer = {
      canvas: Object.assign(layer?.canvas ?? document.createElement("canvas"), { width, height }),
      sample,
      key,
    };
    layers.set(context.canvas, layer);
    const own = layer.canvas.getContext("2d") as CanvasRenderingContext2D;
    own.setTransform(context.getTransform());
    if (isDense(sample)) drawDensity(pen.on(own), sample);
    else drawCircles(pen.on(own), sample, new Set(test));
  }
  context.save();
  context.resetTransform();
  context.drawImage(layer.canvas, 0, 0);
  context.restore();
}

export const isDense = (sample: Sample) => sample.rows.length > mostCircles;

/** A few points go over the lines, to be seen and grabbed. A crowd goes under, or it would hide them. */
export const isCrowded = (sample: Sample) => sample.rows.length > 150;
