// The kinds of control. Each shows a value and reports a new one; none keeps any state.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { isPlainPress } from "../plot/drag.js";
import type { Parts } from "../state/state.js";

export const inputOf = (event: Event) => event.target as HTMLInputElement;

export function button(label: string, action: (event: Event) => void, kind = "") {
  return html`<button type="button" class=${kind} @click=${action}>${label}</button>`;
}

export function choicesOf<Value extends string>(
  words: Record<Value, string>,
  only?: Value[],
): [Value, string][] {
  return (only ?? (Object.keys(words) as Value[])).map((value) => [value, words[value]]);
}

export function segmented<Value>(
  label: string,
  choices: [Value, string][],
  current: Value,
  choose: (value: Value) => void,
) {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${choices.map(([value, text]) => html`<button type="button" aria-pressed=${value === current} @click=${() => choose(value)}>${text}</button>`)}
  </div>`;
}

export function select<Value>(
  label: string,
  choices: [Value, string][],
  current: Value,
  choose: (value: Value) => void,
) {
  return html`<select aria-label=${label} @change=${(event: Event) => choose(choices[Number(inputOf(event).value)][0])}>
    ${choices.map(([value, text], i) => html`<option value=${i} .selected=${live(value === current)}>${text}</option>`)}
  </select>`;
}

export function labelled(label: string, control: unknown) {
  return html`<label class="row"><span>${label}</span>${control}</label>`;
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => void) {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${(event: Event) => change(inputOf(event).checked)} />${label}</label>`;
}

/** Whether a field holds text that has been typed and not yet entered. */
export const isBeingTyped = (field: HTMLElement) =>
  !(field instanceof HTMLInputElement) || field.value !== field.defaultValue;

function revert(input: HTMLInputElement): void {
  input.setCustomValidity("");
  input.value = input.defaultValue;
}

/**
 * Enter or leaving the field submits the text, and Escape reverts it. `accept` returns an error
 * message if it cannot use the text.
 */
export function textField(
  label: string,
  value: string,
  accept: (text: string) => string | undefined,
  placeholder = "",
  { cell, readonly }: { cell?: string; readonly?: boolean } = {},
) {
  const enter = (event: Event) => {
    const input = inputOf(event);
    const message = isBeingTyped(input) ? accept(input.value) : undefined;
    // Accepted text comes back as `value`, so the field never shows what the state does not hold.
    if (!message) return revert(input);
    input.setCustomValidity(message);
    input.reportValidity();
  };
  const key = (event: KeyboardEvent) => {
    const input = inputOf(event);
    if (event.isComposing) return;
    if (event.key === "Enter") enter(event);
    if (event.key !== "Escape" || !isBeingTyped(input)) return;
    event.preventDefault();
    revert(input);
    input.select();
  };
  // An error message brings the focus back once. Leaving the field again discards the text.
  const leave = (event: Event) => {
    const input = inputOf(event);
    if (!input.validity.valid) setTimeout(() => input.matches(":focus") || revert(input));
  };
  return html`<input type="text" aria-label=${label} autocomplete="off" spellcheck="false" placeholder=${placeholder} data-cell=${cell ?? nothing} ?readonly=${readonly} value=${value} .value=${value} @change=${enter} @keydown=${key} @blur=${leave} />`;
}

export interface Range {
  label: string;
  /** Shown in place of the label, as when the label is a glossary term. */
  title?: unknown;
  min: number;
  max: number;
  step: number;
  value: number;
  /** The value in words, for a screen reader. */
  text: string;
  /** Where the hatched part of the track begins. */
  limit?: number;
  kind?: string;
  change(value: number): void;
}

export function range(
  { doc }: Parts<"doc">,
  { label, min, max, step, value, text, limit = max, kind = "", change }: Range,
) {
  const share = (at: number) => Math.max(0, Math.min(1, (at - min) / (max - min || 1)));
  return html`<input
    type="range"
    class=${kind}
    aria-label=${label}
    aria-valuetext=${text}
    min=${min}
    max=${max}
    step=${step}
    .value=${live(String(value))}
    .style=${`--filled:${share(value)};--limit:${limit < max ? share(limit) : 2}`}
    @pointerdown=${(event: PointerEvent) => kind !== "scrubber" && isPlainPress(event) && doc.begin("slider")}
    @input=${(event: Event) => change(inputOf(event).valueAsNumber)}
  />`;
}

export function slider(
  state: Parts<"doc">,
  options: Range,
  readout: unknown = html`<b>${options.text}</b>`,
  note: unknown = nothing,
) {
  return html`<div class="slider"><div class="row"><span>${options.title ?? options.label}</span>${readout}</div>${range(state, options)}${note}</div>`;
}

const stepsPerDecade = 40;

/** Where a value is on the track of a `logRange`. */
export const logPlace = (value: number) => Math.log10(value) * stepsPerDecade;

/** A slider over powers of ten, in steps of about 5%, that gives short numbers. */
export function logRange(
  label: string,
  [low, high]: number[],
  value: number,
  text: string,
  change: (value: number) => void,
): Range {
  const place = (at: number) => Math.round(logPlace(at));
  const [min, max] = [place(low), place(high)];
  const clamped = Math.max(min, Math.min(max, place(value)));
  return {
    label,
    min,
    max,
    step: 1,
    value: clamped,
    text,
    change(at) {
      // Two digits may round back to the step before, where the arrow keys would stick.
      const [two, three] = [2, 3].map((digits) =>
        Number((10 ** (at / stepsPerDecade)).toPrecision(digits)),
      );
      change(place(two) === at ? two : three);
    },
  };
}
