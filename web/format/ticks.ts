// Chart.js cannot space ticks closer than 1e-14 or on a calendar, so the axes get theirs from here.

import { niceStep, type Span } from "../domain/box.js";
import { type Calendar, day, stepLength, toAxis, toCell } from "../domain/table/dataset.js";
import { digitsFor, exponential, isoDate, minus, scientific, short } from "./numbers.js";

export interface Tick {
  value: number;
  label: string;
}

function multiples([from, to]: Span, step: number): number[] {
  const first = Math.ceil(from / step - 1e-9);
  const length = Math.min(50, Math.floor(to / step + 1e-9) - first + 1);
  return [...new Set(Array.from({ length }, (_, i) => (first + i) * step))];
}

export function linearTicks(span: Span, most: number, smallestStep = 0): Tick[] {
  const step = Math.max(smallestStep, niceStep((span[1] - span[0]) / most));
  const values = multiples(span, step);
  const write = (value: number) => short(value, digitsFor(value, step));
  // One style for the whole axis: not 5000000 beside 1e7.
  const inPowers = values.some((value) => write(value).includes("e"));
  return values.map((value) => ({
    value,
    label: inPowers && value ? minus(exponential(value, digitsFor(value, step))) : write(value),
  }));
}

function decadeTicks([from, to]: Span, most: number): Tick[] {
  const powers: Span = [Math.log10(from), Math.log10(to)];
  if (powers[1] - powers[0] < 1.2) return linearTicks([from, to], most);
  const step = Math.ceil((powers[1] - powers[0]) / most);
  return multiples(powers, step).map((power) => ({
    value: 10 ** power,
    label: Math.abs(power) > 3 ? `1e${power}` : short(10 ** power, 1),
  }));
}

/** Over a few decades, 2 and 5 are marked as well as the powers of ten. */
function logTicks([from, to]: Span, most: number): Tick[] {
  const decades = Math.log10(to / from);
  if (decades < 0.8 || 3 * decades > most + 2) return decadeTicks([from, to], most);
  const first = Math.floor(Math.log10(from));
  return Array.from({ length: 3 * Math.ceil(decades + 1) }, (_, i) =>
    Number(`${[1, 2, 5][i % 3]}e${first + Math.floor(i / 3)}`),
  )
    .filter((value) => value >= from && value <= to)
    .map((value) => ({ value, label: short(value, 1) }));
}

const clockSteps = [1, 5, 15, 30, 60, 300, 900, 1800, 3600, 10_800, 21_600, 43_200].map(
  (seconds) => seconds * 1000,
);
const daySteps = [1, 2, 7, 14].map((days) => days * day);

export function dateTicks(span: Span, most: number, calendar: Calendar): Tick[] {
  const [from, to] = span.map((value) => toCell({ calendar }, value));
  const rough = (to - from) / most;
  const tick = (time: number, label: string) => ({ value: toAxis({ calendar }, time), label });
  const step = [...clockSteps, ...daySteps].find((candidate) => candidate >= rough);
  if (step)
    return multiples([from, to], step).map((time) => tick(time, isoDate(time).replace(/.* /, "")));

  const roughMonths = (12 * rough) / stepLength.year;
  const months = [1, 2, 3, 6, 12].find((n) => n >= roughMonths) ?? 12 * niceStep(roughMonths / 12);
  const monthOf = (time: number) =>
    new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth();
  return multiples([monthOf(from - 1) + 1, monthOf(to)], months).map((month) => {
    const time = new Date(0).setUTCFullYear(0, month);
    return tick(time, isoDate(time).slice(0, months < 12 ? -3 : -6));
  });
}

interface Scale {
  span: Span;
  log?: boolean;
  zero?: { at: number; breakAt: number };
  whole?: boolean;
  calendar?: Calendar;
}

/** About `most` ticks, with powers of ten written as such: 2×10⁶, and on a log axis 10⁶. */
export function axisTicks({ span, log, zero, whole, calendar }: Scale, most: number): Tick[] {
  if (zero)
    return [
      { value: zero.at, label: "0" },
      ...axisTicks({ span: [zero.breakAt, span[1]], log }, most),
    ];
  if (calendar) return dateTicks(span, most, calendar);
  const ticks = log ? logTicks(span, most) : linearTicks(span, most, whole ? 1 : 0);
  const write = (label: string) => scientific(log ? label.replace(/^1(?=e)/, "") : label);
  return ticks.map(({ value, label }) => ({ value, label: write(label).replace(/^×/, "") }));
}
