import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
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

const chosen = new WeakMap<object, Language>();

export function panel(state: Parts<"view" | "results" | "host" | "t">) {
  const { view, results, host, t } = state;
  const words = codeWords(t);
  const fitted = results.of("code");
  if (!fitted) return placeholderFor(state, "code");
  const offered = languagesFor(fitted);
  const language = offered.find((each) => each === chosen.get(view)) ?? offered[0];
  const choose = (next: Language) => {
    chosen.set(view, next);
    host.redraw();
  };
  return guard([fitted, language, words], () => {
    const { code, dataFile } = writeCode(language, fitted);
    const save = () =>
      download(dataFileName, new Blob([writeDataFile(fitted)], { type: "text/csv" }));
    return html`<div class="tools">
        ${segmented(words.language, choicesOf<Language>(words, offered), language, choose)}
        ${copyButton(state, t.copy, () => code)} ${dataFile ? button(words.dataFile, save) : nothing}
      </div>
      <pre tabindex="0" lang="en"><code>${code}</code></pre>`;
  });
}
