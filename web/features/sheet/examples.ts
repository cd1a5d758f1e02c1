// The menu of lab examples.
import { html } from "lit/html.js";
import { labExampleNames } from "../../domain/scene/examples.js";
import { labExamples } from "../../domain/scene/lab-examples.js";
import { translated } from "../../locales/translated.js";
import { type Opener, openExample } from "../../state/opening.js";
import type { Parts } from "../../state/state.js";
import { menu } from "../../ui/menu.js";
import { closeModal } from "../../ui/modal.js";
import { thumbnail } from "../../ui/thumbnail.js";

const descriptions = translated<Record<keyof typeof labExamples, string>>({
  en: {
    puromycin: "Two series in duplicate. Treloar, 1974",
    drugs: "IC₅₀ from triplicates. Simulated",
    elisa: "ELISA. Davidian and Giltinan, 1995, with two made-up unknowns",
    hubble: "A straight line. Hubble, 1929",
    spectrum: "Overlapping peaks. Simulated",
    tensile: "The straight part of a curve. Simulated",
  },
  zh: {
    puromycin: "两个系列，各两次重复。Treloar，1974",
    drugs: "由三次重复求 IC₅₀。模拟数据",
    elisa: "ELISA，附两个虚构的未知样品。Davidian 与 Giltinan，1995",
    hubble: "一条直线。Hubble，1929",
    spectrum: "重叠的峰。模拟数据",
    tensile: "曲线中的直线段。模拟数据",
  },
});

export function examplesMenu(state: Opener & Parts<"t">) {
  const { doc, t } = state;
  const entry = (name: keyof typeof labExamples) => {
    const [x, y] = Object.values(labExamples[name].columns);
    const known = x.filter(Number.isFinite);
    const across = labExamples[name].settings.logX ? known.map(Math.log) : known;
    const open = () => {
      closeModal(state);
      openExample(state, name);
    };
    return html`<button type="button" aria-pressed=${doc.dataset.example === name} @click=${open}>${thumbnail([across, y.slice(0, known.length)])}<span><b>${t.examples[name]}</b> <small>${descriptions(t)[name]}</small></span></button>`;
  };
  const body = () => html`<div class="picture-list">${labExampleNames.map(entry)}</div>`;
  return menu(state, { name: "lab-examples", title: t.data.examples, body });
}
