import { html, nothing } from "lit/html.js";
import type { Method } from "../../../../wasm/library/descent/methods.js";
import { methodInForce, methodsUnder, normalizes, takesRate } from "../../../domain/fit/methods.js";
import { takesPenalty } from "../../../domain/fit/model-spec.js";
import { mostRivals, settingTable } from "../../../domain/scene/settings.js";
import { apart, plain, short } from "../../../format/numbers.js";
import { runColors } from "../../../plot/palette.js";
import { freeTerms, termName } from "../../../report/term-names.js";
import { setBasis, setMethod, slideRate, typeRate } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import {
  button,
  checkbox,
  choicesOf,
  labelled,
  logPlace,
  logRange,
  segmented,
  select,
  slider,
  textField,
} from "../../../ui/fields.js";
import { term } from "../../../ui/glossary-term.js";
import { iconButton } from "../../../ui/icons.js";
import { type Controls, readTyped, settingField, typedSetting } from "../../../ui/typed-setting.js";
import { controlWords } from "../controls/words.js";
import { descentWords } from "./words.js";

/**
 * The methods that the loss allows, and the one that runs in place of a method that it rules out.
 */
function methodsOf({ doc, results }: Parts<"doc" | "results">) {
  const loss = results.overview?.model.loss ?? doc.settings.loss;
  const inForce = (asked: Method) => methodInForce(asked, loss);
  return { methods: [...methodsUnder(loss)], inForce, method: inForce(doc.settings.method) };
}

function learningRate(state: Parts<"doc" | "view" | "results" | "t">) {
  const { doc, results, t } = state;
  const words = controlWords(t);
  const { run } = results;
  const { settings } = doc;
  const { method } = methodsOf(state);
  if (!takesRate(method)) return html`<p class="note">${words.noRate[method]}</p>`;
  const rate = settings.learningRate ?? run?.learningRate ?? 0.01;
  const limit = run?.rateLimit ?? null;
  const reach = run?.surface.optimum.reduce(
    (most, value, j) => Math.max(most, Math.abs(value - run.frames[0].position[j])),
    0,
  );
  const scale =
    (run && normalizes(run.method) ? reach : (limit ?? run?.stableLearningRate ?? reach)) || 1;
  const options = logRange(
    t.settings.learningRate,
    [scale / (run?.fullBatch ? 1e3 : 1e4), scale * 5],
    rate,
    short(rate, 3),
    (value) => slideRate(state, value),
  );
  const basis = run?.basis ?? "raw";
  const remarks = [
    basis !== "raw" && words.rateIn[doc.model.kind === "formula" ? "rescaled" : basis],
    limit !== null && words.divergesAbove(apart(limit, rate, 3)[0]),
  ];
  const automatic =
    settings.learningRate === null
      ? nothing
      : button(words.reset, () => typeRate(state, null), "link");
  return slider(
    state,
    {
      ...options,
      title: term(t, "learning-rate", options.label),
      kind: "descent",
      limit: limit === null ? undefined : logPlace(limit),
    },
    typedSetting(state, "learningRate", plain(rate, 3), (value) => typeRate(state, value)),
    html`<div class="row note"><span>${automatic}</span><span>${remarks.filter(Boolean).join(" · ")}</span></div>`,
  );
}

function batchSize(state: Parts<"doc" | "view" | "results" | "t">) {
  const { doc, view, t } = state;
  const words = controlWords(t);
  const { settings } = doc;
  if (!takesRate(methodsOf(state).method)) return nothing;
  const size = settings.batchSize;
  const usual = Math.max(2, Math.min(32, Math.round(doc.sample.rows.length / 4)));
  const several = size !== null && size > 1 ? size : usual;
  const choices: [number | null, string][] = [
    [null, words.allPoints],
    [several, words.batch],
    [1, words.onePoint],
  ];
  return html`<div class="stack">
    ${segmented(t.settings.batchSize, choices, size, (value) => doc.set({ batchSize: value, everyUpdate: value === 1 && settings.everyUpdate }))}
    ${size === several ? settingField(state, "batchSize") : nothing}
    ${
      size === 1 && view.panels.everyControl && doc.sample.rows.length <= 2000
        ? checkbox(t.settings.everyUpdate, settings.everyUpdate, (everyUpdate) =>
            doc.set({ everyUpdate, epochs: null }),
          )
        : nothing
    }
  </div>`;
}

function race(state: Parts<"doc" | "results" | "t">) {
  const { doc, results, t } = state;
  const words = controlWords(t);
  const { methods, inForce } = methodsOf(state);
  const { settings } = doc;
  const rivals = settings.race;
  const running = [settings.method, ...rivals.map(({ method }) => method)].map(inForce);
  const next = methods.find((method) => !running.includes(method)) ?? "gd";
  const rows = rivals.map((rival, i) => {
    const change = (method: Method) =>
      doc.set({ race: rivals.with(i, { method, learningRate: null }) });
    const accept = (text: string) => {
      const rate = readTyped("learningRate", text);
      if (rate === undefined) return t.expected(settingTable.learningRate.accepts);
      doc.set({ race: rivals.with(i, { ...rival, learningRate: rate }) });
    };
    const chosen = results.overview?.descent?.runs[i + 1]?.learningRate;
    return html`<div class="rival" .style=${`--tint:var(--${runColors[i + 1]})`}>
      ${select(words.rival(i + 1), choicesOf(descentWords(t).methods, methods), inForce(rival.method), change)}
      ${!takesRate(inForce(rival.method)) ? nothing : textField(`${words.rival(i + 1)}: ${t.settings.learningRate}`, `${rival.learningRate ?? ""}`, accept, chosen ? plain(chosen, 2) : "")}
      ${iconButton("close", words.removeRival, () => doc.set({ race: rivals.toSpliced(i, 1) }))}
    </div>`;
  });
  const add = () => doc.set({ race: [...rivals, { method: next, learningRate: null }] });
  return html`<div class="stack">${rows}${rivals.length < mostRivals ? button(words.addRival, add, "link") : nothing}</div>`;
}

export const lossScaleSwitch = ({ doc, t }: Parts<"doc" | "t">) =>
  select(
    t.settings.lossScale,
    choicesOf(descentWords(t).lossScales),
    doc.settings.lossScale,
    (lossScale) => doc.set({ lossScale }),
  );

export const descentControls: Controls = {
  method(state) {
    const { t } = state;
    const { methods, method } = methodsOf(state);
    return select(
      t.settings.method,
      choicesOf(descentWords(t).methods, methods),
      method,
      (chosen) => setMethod(state, chosen),
    );
  },
  basis(state) {
    const { doc, t } = state;
    const { settings } = doc;
    const choices = choicesOf(descentWords(t).bases).filter(
      ([basis]) =>
        basis !== "orthogonal" ||
        !takesPenalty(doc.model) ||
        !["lasso", "elasticNet"].includes(settings.penalty),
    );
    return labelled(
      t.settings.basis,
      select(t.settings.basis, choices, settings.basis, (basis) => setBasis(state, basis)),
    );
  },
  start({ doc, results, t }) {
    const fit = results.overview?.fit;
    if (!fit) return nothing;
    // The fields are shown even if the start gives no descent, so that the reader can correct it.
    const start =
      results.run?.frames[0].coefficients ?? fit.terms.map((_, j) => doc.settings.start?.[j] ?? 0);
    const fields = freeTerms(fit)
      .slice(0, 21)
      .map((j) => {
        const label = controlWords(t).startOf(termName(t, fit, j));
        const accept = (text: string) => {
          const parsed = readTyped("start", text || "0");
          if (parsed?.length !== 1) return t.expected("1, -2.5, 3e-4");
          doc.set({ start: start.with(j, parsed[0]), startInBasis: false });
        };
        return labelled(label, textField(label, plain(start[j], 6), accept));
      });
    return html`<div class="stack">${fields}</div>`;
  },
  lossScale: (state) => labelled(state.t.settings.lossScale, lossScaleSwitch(state)),
  epochs: (state) => settingField(state, "epochs", controlWords(state.t).automatic),
  decay: (state) => settingField(state, "decay", plain(state.results.run?.decay ?? 0, 2)),
  learningRate,
  batchSize,
  race,
};
