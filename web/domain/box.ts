import { plotted, type Sample } from "./table/sample.js";
import { spanOfEnds } from "./table/selection.js";

export type Span = [from: number, to: number];

export interface Box {
  x: Span;
  y: Span;
}

/** The first of 1, 2 or 5 times a power of ten that is at least `rough`. */
export function niceStep(rough: number): number {
  const power = Math.floor(Math.log10(rough));
  const steps = [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`));
  return steps.find((step) => step >= rough) ?? rough;
}

/** A span with round ends and a margin on both sides. It starts at 0 if that wastes little room. */
export function spanAround([low, high]: Span): Span {
  if (low > high) return [0, 10];
  const width = high - low > Math.abs(high) * 1e-15 ? high - low : Math.abs(high) || 1;
  const margin = width * (high - low === width ? 0.05 : 0.5);
  const step = niceStep(width / 16);
  const from =
    low >= 0 && low < width / 3 && low > margin / 2 ? 0 : Math.floor((low - margin) / step) * step;
  return [from, Math.ceil((high + margin) / step) * step];
}

export function windowOf(sample: Sample, pinned: number[] | null): Box {
  if (!sample.x) return { x: spanAround(sample.y.range), y: spanAround(sample.y.range) };
  if (pinned) return { x: [pinned[0], pinned[1]], y: [pinned[2], pinned[3]] };
  const { x, y } = plotted(sample);
  const [low, high] = y.range;
  const bar = sample.deviations?.reduce((longest, sigma) => Math.max(longest, sigma), 0) ?? 0;
  const room = Math.min(bar, (high - low) / 2) || 0;
  return {
    x: spanAround((x ?? sample.x).range),
    y: spanAround(low > high ? [low, high] : [low - room, high + room]),
  };
}

/** Whether every point is in view, give or take the rounding of a click at the edge. */
export function showsAll(box: Box, { x, y }: Sample): boolean {
  const within = ([low, high]: Span, span: Span) =>
    low >= along(span, -0.01) && high <= along(span, 1.01);
  return !x || (within(x.range, box.x) && within(y.range, box.y));
}

/** The part of a span that lies in the range that is fitted, or else that of the data. */
export function withinRange([low, high]: Span, { selection, inputs: [x] }: Sample): Span {
  const [from, to] = spanOfEnds(selection.range, x);
  return from < high && to > low ? [Math.max(from, low), Math.min(to, high)] : x.range;
}

export const corners = (box: Box): number[] => [...box.x, ...box.y];

export const along = ([from, to]: Span, share: number): number => from + (to - from) * share;

/** `count` evenly spaced values from one end of a span to the other. */
export const evenly = (span: Span, count: number): number[] =>
  Array.from({ length: count }, (_, i) => along(span, i / (count - 1)));

/** Scales the box about a point. It stops where doubles could no longer tell pixels apart. */
export function zoomed(
  box: Box,
  factor: number,
  x = along(box.x, 0.5),
  y = along(box.y, 0.5),
): Box {
  const scale = ([from, to]: Span, about: number): Span => [
    about + (from - about) * factor,
    about + (to - about) * factor,
  ];
  const next = { x: scale(box.x, x), y: scale(box.y, y) };
  const usable = ([from, to]: Span) =>
    to - from > Math.abs(to) * 1e-13 + 1e-290 && to - from < 1e290;
  return usable(next.x) && usable(next.y) ? next : box;
}
