// The coefficients with their errors and intervals, rounded as a report would round them.
import { html, nothing } from "lit/html.js";
import { noValue } from "../../../format/numbers.js";
import type { Strings } from "../../../locales/en.js";
import { endText, valueText } from "../../../report/entry.js";
import type { ParameterEntry } from "../../../report/parameter-entries.js";
import type { Statement } from "../../../report/statement.js";
import { reportWords } from "../../../report/words.js";
import { button } from "../../../ui/fields.js";
import { phraseHtml } from "../../../ui/phrase-html.js";
import { settingControl } from "../controls/setting-controls.js";
import { plotWords } from "../plot/words.js";
import { type Shown, scrollingTable, section, tableRow } from "./section.js";
import { statisticsWords } from "./words.js";

function errorCells(t: Strings, entry: ParameterEntry): string[] {
  const { error, interval, fixed } = entry;
  if (fixed) return [reportWords(t).fixed, noValue];
  const [low, high] = (interval ?? []).map((end, k) =>
    end === null ? ["−∞", "∞"][k] : endText(entry, end),
  );
  return [
    error === null ? noValue : valueText({ value: error, error }),
    interval ? statisticsWords(t).between(low, high) : noValue,
  ];
}

export function estimatesSection(state: Shown, { report, parameters, sample }: Statement) {
  const { view, t } = state;
  const words = statisticsWords(t);
  const { inference } = report;
  const row = (entry: ParameterEntry) => {
    const needsMeaning = !entry.fixed && (entry.needsMeaning || !sample.x);
    return tableRow(
      html`${phraseHtml(entry.symbol)} <span class="note">${needsMeaning ? entry.meaning : nothing}</span>`,
      [html`<b>${valueText(entry)}</b>`, ...(inference.defined ? errorCells(t, entry) : [])],
    );
  };
  const headings = [
    words.estimate,
    ...(inference.defined ? [words.plusMinus, words.interval] : []),
  ];
  const isDrawn = view.display.coverage > 0;
  const toggle = () => view.setDisplay({ coverage: isDrawn ? 0 : 1 });
  const offersDraw = (inference.defined || isDrawn) && !view.display.statistics;
  return section(
    words.table,
    html`${scrollingTable(words.table, [plotWords(t).term, ...headings], parameters, row)}
      ${inference.defined ? nothing : html`<p class="note">${reportWords(t).obstacles[inference.reason]}</p>`}
      ${sample.deviations && report.model.penalty === "none" ? html`<div class="tools">${t.settings.errorBars} ${settingControl(state, "errorBars")}</div>` : nothing}
      ${offersDraw ? button(words.coverage[isDrawn ? "hide" : "invitation"], toggle, "link") : nothing}`,
  );
}
