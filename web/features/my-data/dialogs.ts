// "Copy the result" and "Save the figure".

import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { CanvasSurface } from "../../plot/canvas-surface.js";
import { lightPalette } from "../../plot/palette.js";
import { paintPicture } from "../../plot/picture.js";
import { svgOf } from "../../plot/svg.js";
import { latestStatement } from "../../report/latest-statement.js";
import { resultLatex } from "../../report/latex/index.js";
import type { Statement } from "../../report/statement.js";
import { resultTable, resultText, tableForms } from "../../report/text.js";
import type { State } from "../../state/state.js";
import type { ReportForm } from "../../state/view.js";
import { copyButton, copyingButton } from "../../ui/copy-button.js";
import { download, pngOf } from "../../ui/download.js";
import { button, choicesOf, segmented } from "../../ui/fields.js";
import { modal } from "../../ui/modal.js";
import { rowsInView } from "../../ui/rows-in-view.js";
import { bandChoice, figureOptions } from "./plot/figure-options.js";
import { withResolution } from "./plot/png-size.js";
import { figureWords } from "./plot/words.js";
import { reportFigure } from "./report-figure.js";
import { titleFields } from "./title-fields.js";
import { myDataWords } from "./words.js";

const loadCode = () => import("../export/code-tab.js");

/**
 * Every computer has one of these fonts, and their widths are equal, so no text in an SVG is
 * clipped.
 */
const font = 'Arial, Helvetica, "Liberation Sans", sans-serif';

/** The scale of a saved PNG, which gives over 300 pixels to the inch on paper. */
const pngScale = 3;

function paintFigure(state: State, within: Element, preview?: HTMLCanvasElement) {
  const canvas = preview ?? document.createElement("canvas");
  const palette = { ...lightPalette(within), font, card: "#fff", ink: "#000", grid: "#e6e6e6" };
  // The statement is asked for again, since the click that saves may also enter a new title.
  const statement = latestStatement(state) as Statement;
  const surface = new CanvasSurface(canvas.getContext("2d") as CanvasRenderingContext2D, palette);
  const picture = reportFigure(state, statement, surface.measure);
  // A browser shrinks a canvas too roughly for small type, so a preview is painted at its own size.
  const toFit = Math.min(
    within.clientWidth / picture.width,
    Math.max(400, innerHeight - 100) / picture.height,
  );
  paintPicture(surface, picture, preview ? toFit * devicePixelRatio : pngScale);
  canvas.style.width = `${picture.width * toFit}px`;
  const svg = () => new Blob([svgOf(picture, palette, statement.title)], { type: "image/svg+xml" });
  const png = async () => withResolution(await pngOf(canvas), canvas.width / picture.centimetres);
  return { svg, png, isTaller: picture.isTaller };
}

function figureDialog(state: State, { title }: Statement) {
  const { doc, results, host, t } = state;
  const words = myDataWords(t).figure;
  const toolsOf = (event: Event) => (event.currentTarget as Element).parentElement as Element;
  const save = (kind: "png" | "svg") => async (event: Event) => {
    const file = await paintFigure(state, toolsOf(event))[kind]();
    const name = title
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60)
      .replace(/^-|-$/g, "");
    download(`${name || "figure"}.${kind}`, file);
  };
  const copy = async (event: Event) => {
    const tools = toolsOf(event);
    const alert = tools.nextElementSibling as Element;
    alert.textContent = "";
    try {
      const png = paintFigure(state, tools).png();
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    } catch {
      alert.textContent = words.notCopied;
      return false;
    }
  };
  const preview = (canvas?: Element) =>
    requestAnimationFrame(() => {
      if (!canvas?.parentElement?.isConnected) return;
      const { isTaller } = paintFigure(state, canvas.parentElement, canvas as HTMLCanvasElement);
      canvas.nextElementSibling?.toggleAttribute("hidden", !isTaller);
    });
  return html`<div class="figure-dialog">
    <div class="preview">${guard([doc.work, results.outcomes.report, results.outcomes.intervals, results.outcomes.otherMinimum, t], () => html`<canvas role="img" aria-label=${words.preview} ${ref(preview)}></canvas><p class="note" hidden>${figureWords(t).taller}</p>`)}</div>
    <div class="stack">
      <div class="tools">
        <button type="button" class="primary" autofocus @click=${save("png")}>${words.png}</button>
        ${button(words.svg, save("svg"))} ${copyingButton(state, words.copy, copy)}
      </div>
      <p class="danger" role="alert"></p>
      ${host.readonly ? nothing : titleFields(state)}
      ${bandChoice(state)}
      ${figureOptions(state)}
    </div>
  </div>`;
}

function tableToCopy(state: State, statement: Statement) {
  const { t } = state;
  const table = resultTable(t, statement);
  return html`<div class="scrolls to-copy" tabindex="0" role="region" aria-label=${myDataWords(t).copy.formats.table}>
      <table>
        <tr>${table.headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
        ${rowsInView(table.rows.length, (k) => html`<tr>${table.rows[k].map((cell) => html`<td>${cell}</td>`)}</tr>`)}
      </table>
      ${table.notes.map((note) => html`<p>${note}</p>`)}
    </div>
    <div class="tools">${copyButton(state, t.copy, () => tableForms(table), "primary")}<span class="note">${myDataWords(t).copy.tableHint}</span></div>`;
}

function copyDialog(state: State, statement: Statement, format: Exclude<ReportForm, "figure">) {
  const { view, host, t } = state;
  const words = myDataWords(t).copy;
  const asText = (text: string) =>
    html`<pre class="to-copy" tabindex="0">${text}</pre>
      <div class="tools">${copyButton(state, t.copy, () => text, "primary")}</div>`;
  const body = {
    text: () => asText(resultText(t, statement)),
    latex: () => asText(resultLatex(t, statement)),
    table: () => tableToCopy(state, statement),
    code: () => host.lazy(loadCode)?.panel(state),
  }[format];
  return html`<div class="stack">${segmented(words.format, choicesOf(words.formats), format, (form) => view.show({ form }))}${format === "code" ? body() : guard([statement, format], body)}</div>`;
}

export function reportDialog(state: State, statement: Statement, form: ReportForm) {
  const { view, t } = state;
  const words = myDataWords(t);
  const close = () => view.show({ form: null });
  if (form === "figure")
    return modal(state, words.figure.title, figureDialog(state, statement), close, "roomy");
  return modal(state, words.copy.title, copyDialog(state, statement, form), close, "copying");
}
