import { guard } from "lit/directives/guard.js";
import { html, noChange, nothing } from "lit/html.js";
import { latestStatement } from "../../report/latest-statement.js";
import type { Parts } from "../../state/state.js";
import { copyButton } from "../../ui/copy-button.js";
import { download } from "../../ui/download.js";
import { button, choicesOf, segmented } from "../../ui/fields.js";
import { placeholderFor } from "../../ui/placeholder.js";
import {
  dataFileName,
  type Language,
  languagesFor,
  writeCode,
  writeDataFile,
} from "./code/index.js";
import { codeWords } from "./words.js";

export function panel(state: Parts<"doc" | "view" | "results" | "t">) {
  const { doc, view, results, t } = state;
  const words = codeWords(t);
  const problem = results.of("code");
  const statement = latestStatement(state);
  if (!problem || !statement) return placeholderFor(state, problem ? "report" : "code");
  // The code and report jobs finish one after the other, and a program must not mix two fits.
  const isOneFit =
    results.outcomes.code?.sample === statement.sample &&
    JSON.stringify(problem.spec) === JSON.stringify(statement.report.spec);
  if (!isOneFit) return noChange;
  const input = { ...problem, statement, t };
  const offered = languagesFor(input);
  const language = offered.find((each) => each === view.codeLanguage) ?? offered[0];
  const choose = (codeLanguage: Language) => view.show({ codeLanguage });
  return guard([problem, statement.report, doc.work, language, words], () => {
    const { code, dataFile } = writeCode(language, input);
    const save = () =>
      download(dataFileName, new Blob([writeDataFile(language, input)], { type: "text/csv" }));
    return html`<div class="tools">
        ${segmented(words.language, choicesOf<Language>(words, offered), language, choose)}
        ${copyButton(state, t.copy, () => code)} ${dataFile ? button(words.dataFile, save) : nothing}
      </div>
      <pre tabindex="0" lang="en"><code>${code}</code></pre>`;
  });
}
