// A control for each setting. One that is not listed here gets a checkbox or a text field.
import { html, nothing } from "lit/html.js";
import { limits } from "../../wasm/library/limits.js";
import { type Method, methods } from "../../wasm/library/methods.js";
import { plain, short } from "../format/numbers.js";
import { runColors } from "../plot/palette.js";
import { changeModel, setBasis, setRate } from "../state/actions.js";
import type { Playground } from "../state/playground.js";
import { mostRivals, type SettingName, type Settings, settingTable } from "../state/settings.js";
import {
  button,
  checkbox,
  labelled,
  logRange,
  segmented,
  select,
  slider,
  textField,
} from "./fields.js";
import { iconButton } from "./icons.js";

export function choicesOf<Value extends string>(
  words: Record<Value, string>,
  only?: Value[],
): [Value, string][] {
  return (only ?? (Object.keys(words) as Value[])).map((value) => [value, words[value]]);
}

/** A field that takes what the setting's attribute takes. Empty means the default. */
function typed<Name extends SettingName>(
  pg: Playground,
  name: Name,
  placeholder = "",
  apply = (value: Settings[Name]) => pg.set({ [name]: value }),
) {
  const setting = settingTable[name];
  const value = pg.settings[name];
  const accept = (text: string) => {
    const tidy = text.normalize("NFKC").replace(/−/g, "-").trim();
    const parsed =
      tidy === ""
        ? setting.default
        : setting.parse(tidy.replace(/^(0|-?\d{1,3}),(\d{1,2}|\d{4,})$|^(0),(\d+)$/, "$1$3.$2$4"));
    if (parsed === undefined) return pg.t.expected(setting.accepts);
    apply(parsed as Settings[Name]);
  };
  return textField(
    pg.t.settings[name],
    value === null ? "" : setting.write(value),
    accept,
    placeholder,
  );
}

const field = (pg: Playground, name: SettingName, placeholder = "") =>
  labelled(pg.t.settings[name], typed(pg, name, placeholder));

function learningRate(pg: Playground) {
  const { t, run, settings } = pg;
  if (settings.method === "coordinate") return html`<p class="note">${t.controls.noRate}</p>`;
  const rate = settings.learningRate ?? run?.learningRate ?? 0.01;
  const limit = run?.rateLimit ?? null;
  const reach = run?.surface.optimum.reduce(
    (most, value, j) => Math.max(most, Math.abs(value - run.frames[0].position[j])),
    0,
  );
  const scale = (run?.method === "adam" ? reach : (limit ?? run?.stableLearningRate)) || 1;
  const options = logRange(
    t.settings.learningRate,
    [scale / (run?.fullBatch ? 1e3 : 1e4), scale * 5],
    rate,
    short(rate, 3),
    (value) => setRate(pg, value),
  );
  const automatic =
    settings.learningRate === null
      ? nothing
      : button(t.controls.reset, () => setRate(pg, null), "link");
  return slider(
    pg,
    { ...options, kind: "descent", limit: limit === null ? undefined : Math.log10(limit) * 40 },
    typed(pg, "learningRate", plain(rate, 3), (value) => setRate(pg, value)),
    html`<div class="row note"><span>${automatic}</span><span>${limit === null ? "" : t.controls.divergesAbove(short(limit, 3))}</span></div>`,
  );
}

function batchSize(pg: Playground) {
  const { t, settings } = pg;
  if (settings.method === "coordinate") return nothing;
  const size = settings.batchSize;
  const usual = Math.max(2, Math.min(32, Math.round(pg.sample.rows.length / 4)));
  const several = size !== null && size > 1 ? size : usual;
  const choices: [number | null, string][] = [
    [null, t.controls.allPoints],
    [several, t.controls.batch],
    [1, t.controls.onePoint],
  ];
  return html`<div class="stack">
    ${segmented(t.settings.batchSize, choices, size, (value) => pg.set({ batchSize: value, everyUpdate: value === 1 && settings.everyUpdate }))}
    ${size === several ? field(pg, "batchSize") : nothing}
    ${
      size === 1 && pg.panels.sidebar && pg.sample.rows.length <= 2000
        ? checkbox(t.settings.everyUpdate, settings.everyUpdate, (everyUpdate) =>
            pg.set({ everyUpdate, epochs: null }),
          )
        : nothing
    }
  </div>`;
}

function race(pg: Playground) {
  const { t, settings } = pg;
  const rivals = settings.race;
  const running = [settings.method, ...rivals.map(({ method }) => method)];
  const next = methods.find((method) => !running.includes(method)) ?? "gd";
  const rows = rivals.map((rival, i) => {
    const change = (method: Method) =>
      pg.set({ race: rivals.with(i, { method, learningRate: null }) });
    const accept = (text: string) => {
      const rate = settingTable.learningRate.parse(text.trim() || "auto") as
        | number
        | null
        | undefined;
      if (rate === undefined) return t.expected(settingTable.learningRate.accepts);
      pg.set({ race: rivals.with(i, { ...rival, learningRate: rate }) });
    };
    const chosen = pg.scene?.descent?.runs[i + 1]?.learningRate;
    return html`<div class="rival" .style=${`--tint:var(--${runColors[i + 1]})`}>
      ${select(t.controls.rival(i + 1), choicesOf(t.methods), rival.method, change)}
      ${rival.method === "coordinate" ? nothing : textField(`${t.controls.rival(i + 1)}: ${t.settings.learningRate}`, `${rival.learningRate ?? ""}`, accept, chosen ? plain(chosen, 2) : "")}
      ${iconButton("close", t.controls.removeRival, () => pg.set({ race: rivals.toSpliced(i, 1) }))}
    </div>`;
  });
  const add = () => pg.set({ race: [...rivals, { method: next, learningRate: null }] });
  return html`<div class="stack">${rows}${rivals.length < mostRivals ? button(t.controls.addRival, add, "link") : nothing}</div>`;
}

const controls: Partial<Record<SettingName, (pg: Playground) => unknown>> = {
  degree(pg) {
    const { degree, fitIntercept } = pg.settings;
    const max = pg.sample.inputs.length > 1 ? Math.max(degree, 4) : limits.degree;
    const change = (value: number) => changeModel(pg, { degree: value });
    return slider(pg, {
      label: pg.t.settings.degree,
      min: fitIntercept ? 0 : 1,
      max,
      step: 1,
      value: degree,
      text: `${degree}`,
      change,
    });
  },
  penalty(pg) {
    const choices = choicesOf(pg.t.penalties, [
      "none",
      "ridge",
      pg.settings.penalty === "elasticNet" ? "elasticNet" : "lasso",
    ]);
    return segmented(pg.t.settings.penalty, choices, pg.settings.penalty, (penalty) =>
      changeModel(pg, { penalty }),
    );
  },
  alpha(pg) {
    if (pg.settings.penalty === "none") return nothing;
    const alpha = pg.settings.alpha ?? pg.scene?.model.alpha ?? 1;
    const [low, high] = pg.scene?.alphaRange ?? [1e-3, 1e3];
    const options = logRange(
      pg.t.settings.alpha,
      [low, high * 1.2],
      alpha,
      short(alpha, 3),
      (value) => pg.set({ alpha: value }),
    );
    return slider(pg, options, typed(pg, "alpha", plain(alpha, 3)));
  },
  l1Ratio(pg) {
    const { l1Ratio: value } = pg.settings;
    return slider(pg, {
      label: pg.t.settings.l1Ratio,
      min: 0,
      max: 1,
      step: 0.05,
      value,
      text: short(value),
      change: (l1Ratio) => pg.set({ l1Ratio }),
    });
  },
  holdOut(pg) {
    const { holdOut: value } = pg.settings;
    const text = `${Math.round(value * 100)}%`;
    return slider(pg, {
      label: pg.t.settings.holdOut,
      min: 0,
      max: 0.5,
      step: 0.05,
      value,
      text,
      change: (holdOut) => pg.set({ holdOut }),
    });
  },
  method: (pg) =>
    select(pg.t.settings.method, choicesOf(pg.t.methods), pg.settings.method, (method) =>
      pg.set({ method, learningRate: null }),
    ),
  basis(pg) {
    const { t, settings } = pg;
    const choices = choicesOf(t.bases).filter(
      ([basis]) => basis !== "orthogonal" || !["lasso", "elasticNet"].includes(settings.penalty),
    );
    return labelled(
      t.settings.basis,
      select(t.settings.basis, choices, settings.basis, (basis) => setBasis(pg, basis)),
    );
  },
  start(pg) {
    const { t, run } = pg;
    const start = run?.frames[0].coefficients ?? [];
    const fields = start.slice(0, 21).map((value, j) => {
      const label = t.controls.startOf(
        run?.terms[j] === "1"
          ? t.intercept
          : run?.terms[j] === "x"
            ? t.slope
            : (run?.terms[j] ?? ""),
      );
      const accept = (text: string) => {
        const parsed = settingTable.start.parse(text.replace("−", "-") || "0") as
          | number[]
          | null
          | undefined;
        if (parsed?.length !== 1) return t.expected("1, -2.5, 3e-4");
        pg.set({ start: start.with(j, parsed[0]), startInBasis: false });
      };
      return labelled(label, textField(label, plain(value, 6), accept));
    });
    return html`<div class="stack">${fields}</div>`;
  },
  epochs: (pg) => field(pg, "epochs", pg.t.controls.automatic),
  decay: (pg) => field(pg, "decay", plain(pg.run?.decay ?? 0, 2)),
  learningRate,
  batchSize,
  race,
};

export function settingControl(pg: Playground, name: SettingName) {
  const value = pg.settings[name];
  if (controls[name]) return controls[name](pg);
  if (typeof value !== "boolean") return field(pg, name);
  const changesModel = ["fitIntercept", "interactionOnly", "standardize"].includes(name);
  return checkbox(pg.t.settings[name], value, (on) =>
    changesModel ? changeModel(pg, { [name]: on }) : pg.set({ [name]: on }),
  );
}
