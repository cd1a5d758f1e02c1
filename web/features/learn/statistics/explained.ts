// R² as a bar: the squares about the mean, divided into the explained and the left over.
import { html, nothing } from "lit/html.js";
import { rSquared, short } from "../../../format/numbers.js";
import { sentence } from "../../../ui/markup.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { overlayWords } from "../overlays/words.js";
import { overlayLink, type Shown, section } from "./section.js";
import { statisticsWords } from "./words.js";

export function explainedSection(state: Shown) {
  const { doc, results, t } = state;
  const words = statisticsWords(t).explained;
  const found = results.of("variation");
  if (!found) return section(words.title(false), placeholderFor(state, "variation"));
  const { explained, residual, correlation, mean, isLine, isWeighted } = found;
  const title = words.title(isLine);
  if (found.rSquared === null)
    return section(title, html`<p class="note">${overlayWords(t).explained.noVariation}</p>`);
  const share = Math.max(0, found.rSquared);
  const text = [
    (found.rSquared < 0 ? words.negative : words.share)(
      rSquared(found.rSquared),
      mean !== null,
      isWeighted,
    ),
    correlation === null
      ? ""
      : words.correlation(`${correlation < 0 ? "−" : ""}${rSquared(Math.abs(correlation))}`),
  ];
  return section(
    title,
    html`<div class="shares" part="shares">
        <div class="share-bar"><i .style=${`width:${100 * share}%`}></i></div>
        <b class="mark-fit">${found.rSquared < 0 ? nothing : words.part(short(explained, 3))}</b>
        <b class="mark-mean">${words.rest(short(residual, 3))}</b>
      </div>
      <p>${sentence(t, t.sentences(text))} ${doc.sample.x ? overlayLink(state, "explained", words.onPlot) : nothing}</p>`,
  );
}
