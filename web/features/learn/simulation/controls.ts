// The true curve, and the size and noise of its samples.

import { html, nothing } from "lit/html.js";
import { niceStep } from "../../../domain/box.js";
import { type Failure, toFailure } from "../../../domain/failure.js";
import { settingTable, type WorkSettings } from "../../../domain/scene/settings.js";
import { isSimulated, simulationOptions } from "../../../domain/scene/simulation.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { short } from "../../../format/numbers.js";
import { wordFailure } from "../../../locales/index.js";
import type { Parts } from "../../../state/state.js";
import { button, labelled, slider, textField } from "../../../ui/fields.js";
import { type Controlled, readTyped, typedSetting } from "../../../ui/typed-setting.js";
import { simulationWords } from "./words.js";

const usualResamples = 40;

interface Mistake {
  /** The settings when it was typed. Any change to them, as by undo, discards it. */
  over: WorkSettings;
  truth: string;
  failure: Failure;
}

/** A true curve that was typed and refused, which stays in its box. */
class TruthDraft {
  mistake?: Mistake;
}

export function mistakeOf({ doc, view }: Parts<"doc" | "view">): Mistake | undefined {
  const draft = view.stateOf(TruthDraft);
  if (draft.mistake?.over !== doc.settings) draft.mistake = undefined;
  return draft.mistake;
}

/** A curve that cannot be drawn stays in the box, and the points as they were. */
function tryCurve(state: Controlled, patch: Partial<WorkSettings>): undefined {
  const { doc, view, results } = state;
  const truth = patch.truth ?? mistakeOf(state)?.truth ?? doc.settings.truth;
  results.first(async (runJob) => {
    const { piece } = doc.work;
    const failure = await runJob(
      "drawSample",
      simulationOptions({ ...doc.settings, ...patch, truth }),
    ).then(() => undefined, toFailure);
    if (doc.work.piece !== piece) return;
    view.stateOf(TruthDraft).mistake = failure && { over: doc.settings, truth, failure };
    if (!failure) doc.set({ ...patch, truth });
  });
}

function truthBox(state: Controlled) {
  const { doc, t } = state;
  const mistake = mistakeOf(state);
  const accept = (text: string) =>
    tryCurve(state, { truth: text.replace(/^[^=＝]*[=＝]/, "").trim() || doc.settings.truth });
  const hint = mistake?.failure.code === "formulaName" ? simulationWords(t).truthHint : "";
  return html`<div class="truth">
    <label><span class="mark-truth">${t.settings.truth}</span>${textField(t.settings.truth, mistake?.truth ?? doc.settings.truth, accept)}</label>
    <p role="status" class="danger">${mistake ? `${wordFailure(t, mistake.failure)} ${hint}` : nothing}</p>
  </div>`;
}

function domainFields(state: Controlled) {
  const { doc, t } = state;
  const { domain } = doc.settings;
  const { from, to } = simulationWords(t);
  const field = (label: string, side: number) =>
    textField(label, `${domain[side]}`, (text) => {
      const ends = domain.with(side, readTyped("readX", text) ?? Number.NaN);
      const parsed = settingTable.domain.parse(ends.join(" ")) as number[] | undefined;
      if (!parsed) return t.expected(side ? `> ${domain[0]}` : `< ${domain[1]}`);
      return tryCurve(state, { domain: parsed });
    });
  return html`<div class="row domain"><span>${from}</span>${field(from, 0)}<span>${to}</span>${field(to, 1)}</div>`;
}

/** A slider for the usual values, and a field for any other. */
function amount(state: Controlled, name: "sampleSize" | "noise", [min, max, step]: number[]) {
  const { doc, t } = state;
  const value = doc.settings[name];
  const change = (to: number) => doc.set({ [name]: Number(to.toPrecision(12)) });
  const options = { label: t.settings[name], min, max, step, value, text: short(value), change };
  return slider(state, options, typedSetting(state, name));
}

/** The slider's greatest noise, which is about half the height of the true curve. */
function mostNoise({ results }: Parts<"results">): number {
  const { xs = [], truth } = results.of("guides") ?? {};
  const [from, to] = results.sample.inputs[0].range;
  const [low, high] = rangeOf(truth?.filter((_, i) => xs[i] >= from && xs[i] <= to) ?? []);
  return high > low && Number.isFinite(high - low) ? niceStep((high - low) / 2.01) : 1;
}

function drawMany({ doc, view, t }: Controlled) {
  const { resamples } = doc.settings;
  if (!doc.sample.x || doc.sample.groups) return nothing;
  const toggle = () => {
    doc.set({ resamples: resamples > 0 ? 0 : usualResamples });
    if (resamples === 0 && view.hasTopics) view.setDisplay({ tab: "descent" });
    if (view.guessing) view.setDisplay({ overlay: "points" });
  };
  return html`<button type="button" class="many" aria-pressed=${resamples > 0} @click=${toggle}>${simulationWords(t).draw(resamples || usualResamples)}</button>`;
}

/** Only simulated points have a number, a range of x and a seed to choose. */
const ifSimulated = (control: (state: Controlled) => unknown) => (state: Controlled) =>
  isSimulated(state.doc.work) ? control(state) : nothing;

export const controls = {
  truth: truthBox,
  domain: ifSimulated(domainFields),
  sampleSize: ifSimulated((state) => amount(state, "sampleSize", [2, 100, 1])),
  noise: (state: Controlled) =>
    amount(state, "noise", [0, mostNoise(state), mostNoise(state) / 100]),
  sampleSeed: ifSimulated(({ doc, t }) =>
    button(t.settings.sampleSeed, () =>
      doc.set({ sampleSeed: (doc.settings.sampleSeed + 1) % 2 ** 32 }),
    ),
  ),
  resamples: drawMany,
};

export function simulationPanel(state: Controlled) {
  const { doc, t } = state;
  if (!doc.settings.truth) return nothing;
  return html`<div class="make" part="make">
    ${controls.truth(state)}${controls.domain(state)}${controls.sampleSize(state)}${controls.noise(state)}
    <div class="actions">${controls.sampleSeed(state)}${controls.resamples(state)}</div>
    ${doc.settings.resamples > 0 ? labelled(t.settings.resamples, typedSetting(state, "resamples")) : nothing}
  </div>`;
}
