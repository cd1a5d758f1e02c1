import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { StatisticsPart } from "../../../domain/scene/settings.js";
import { latestStatement } from "../../../report/latest-statement.js";
import type { Statement } from "../../../report/statement.js";
import { resultText } from "../../../report/text.js";
import { copyButton } from "../../../ui/copy-button.js";
import { fold } from "../../../ui/fold.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { settingControl } from "../controls/setting-controls.js";
import { coverageSection } from "./coverage.js";
import { estimatesSection } from "./estimates.js";
import { explainedSection } from "./explained.js";
import { inflationSection } from "./inflation.js";
import { predictor } from "./predictor.js";
import { residualsSection } from "./residuals.js";
import { type Shown, section } from "./section.js";
import { tests } from "./tests.js";
import { statisticsWords } from "./words.js";

export { default as styles } from "./statistics.css?inline";

function prediction(state: Shown, { report, sample }: Statement) {
  // Beside the topics, the menu Show has this switch.
  const hasBands = report.inference.defined && sample.x && !state.view.hasTopics;
  return html`${predictor(state)}${hasBands ? settingControl(state, "bands") : nothing}`;
}

function reportText(state: Shown, statement: Statement) {
  return guard([statement], () => {
    const text = resultText(state.t, statement);
    return html`<p class="result">${text}</p>
      <div class="tools">${copyButton(state, state.t.copy, () => text)}</div>`;
  });
}

function parts(state: Shown, statement: Statement) {
  const { view, t } = state;
  const part = (name: StatisticsPart, body: (state: Shown, statement: Statement) => unknown) =>
    view.showsStatistic(name) ? body(state, statement) : nothing;
  // A part that an author names is shown open.
  const isChosen = view.display.statistics !== null;
  const folded = (
    name: "tests" | "predict" | "report",
    body: Parameters<typeof part>[1],
    isInUse = false,
  ) =>
    part(name, () => {
      const [title, content] = [statisticsWords(t).folds[name], body(state, statement)];
      return isChosen ? section(title, content) : fold(title, isInUse, content);
    });
  const folds = [
    folded("tests", tests),
    folded("predict", prediction, view.display.bands || view.predictAt[0].length > 0),
    folded("report", reportText),
  ];
  return html`<div class="blocks statistics ${isChosen ? "chosen" : ""}">
    ${part("estimates", estimatesSection)}
    ${part("coverage", coverageSection)}
    ${part("explained", explainedSection)}
    ${part("residuals", residualsSection)}
    ${part("inflation", inflationSection)}
    ${isChosen ? folds : html`<div class="folds">${folds}</div>`}
  </div>`;
}

const jobs = [
  "report",
  "intervals",
  "otherMinimum",
  "predictions",
  "variation",
  "residualChart",
  "influence",
  "coverage",
] as const;

export function panel(state: Shown) {
  const { doc, view, results, host, t } = state;
  if (!results.of("report")) return placeholderFor(state, "report");
  return guard(
    [
      ...jobs.map((job) => results.outcomes[job]),
      ...[results.overview, doc.work, doc.gesture, host.dark, t],
      ...[view.display, view.panels, view.predictAt, view.selected],
    ],
    () => parts(state, latestStatement(state) as Statement),
  );
}
