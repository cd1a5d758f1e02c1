// "Unknowns": the x of each measured y, or the y at an x.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { bareName } from "../../domain/formula/column-symbols.js";
import { longestUnknowns } from "../../domain/scene/settings.js";
import { toAxis, toCell } from "../../domain/table/dataset.js";
import type { Variable } from "../../domain/table/sample.js";
import { parseCell, writeCell } from "../../format/cell.js";
import { notReadable } from "../../locales/not-readable.js";
import { shortName } from "../../plot/series-styles.js";
import { measured } from "../../report/entry.js";
import type { Statement } from "../../report/statement.js";
import type { Parts } from "../../state/state.js";
import { inputOf, select } from "../../ui/fields.js";
import { phraseHtml } from "../../ui/phrase-html.js";
import { unknownsTable } from "./unknowns-table.js";
import { myDataWords } from "./words.js";

type Editor = Parts<"doc" | "view" | "host" | "t">;

class Typing {
  /** Which variable is typed while the field is empty. */
  given: "x" | "y" = "y";
  /** Whether the typing has started a step of undo, which the rest of it joins. */
  isRecorded = false;
}

const nothingTyped = { readX: null, readY: null, unknowns: "" };

function field({ doc, view, t }: Editor, given: "x" | "y", [x, y]: Variable[]) {
  const words = myDataWords(t).prediction;
  const typing = view.stateOf(Typing);
  const [variable, sought] = given === "x" ? [x, y] : [y, x];
  const write = (value: number | null) =>
    writeCell(variable, toCell(variable, value ?? Number.NaN));
  const readX = (text: string) => {
    const cell = parseCell(x, text.trim());
    return cell === undefined || Number.isNaN(cell) ? null : toAxis(x, cell);
  };
  const type = (event: Event) => {
    const input = inputOf(event);
    const before = doc.work;
    const isTooLong = input.value.length > longestUnknowns;
    input.setCustomValidity(isTooLong ? words.tooLong : "");
    if (!input.reportValidity()) return;
    const typed = given === "x" ? { readX: readX(input.value) } : { unknowns: input.value };
    typing.given = given;
    doc.edit(doc.dataset, { ...nothingTyped, ...typed }, !typing.isRecorded);
    typing.isRecorded ||= doc.work !== before;
  };
  const finish = (event: Event) => {
    const input = inputOf(event);
    typing.isRecorded = false;
    if (given === "y" || parseCell(x, input.value.trim()) !== undefined) return;
    input.setCustomValidity(notReadable(t, x));
    input.reportValidity();
  };
  // A typed x, such as "0.40" or "1e", is left alone for as long as it has the same value.
  const follow = (element?: Element) => {
    const input = element as HTMLTextAreaElement | undefined;
    const { settings } = doc;
    const text =
      given === "x"
        ? write(settings.readX)
        : [write(settings.readY), settings.unknowns].filter(Boolean).join("; ");
    if (!input || input.value === text || (given === "x" && readX(input.value) === settings.readX))
      return;
    input.value = text;
    input.setCustomValidity("");
  };
  const [name, other] = [variable, sought].map((each) => shortName(bareName(each), 16));
  return html`<textarea rows="1" aria-label=${words.field(bareName(variable))} placeholder=${words.hints[given](name, other)} autocomplete="off" spellcheck="false" @input=${type} @change=${finish} ${ref(follow)}></textarea>`;
}

export function predictionForm(state: Editor, statement: Statement) {
  const { doc, view, host, t } = state;
  const { sample, report, predictions, predictionRemark } = statement;
  const { x, y } = sample;
  if (!x || x.binWidth) return nothing;
  const words = myDataWords(t).prediction;
  const typing = view.stateOf(Typing);
  const { readX, readY, unknowns } = doc.settings;
  const given = readY !== null || unknowns ? "y" : readX === null ? typing.given : "x";
  const turn = (chosen: "x" | "y") => {
    typing.given = chosen;
    doc.set(nothingTyped);
    host.redraw();
  };
  const directions: ["x" | "y", string][] = [
    ["y", words.find(shortName(bareName(x), 16))],
    ["x", words.find(shortName(bareName(y), 16))],
  ];
  // The answer appears below the field, where the card's buttons could cover it.
  const showAnswer = (answer?: Element) =>
    queueMicrotask(() => {
      if (answer?.parentElement?.querySelector("textarea:focus"))
        answer.scrollIntoView({ block: "nearest" });
    });
  const { list } = report.predictions;
  const isTable = list.length > 1 || list.some(({ name, row }) => name || row !== undefined);
  const isBeyond = list.some(({ found }) => found?.some(({ outside }) => outside));
  return html`<section class="stack read-off" part="reading">
    <div class="row"><h2>${words.title}</h2>${select(words.direction, directions, given, turn)}</div>
    ${field(state, given, [x, y])}
    ${isTable ? unknownsTable(state, statement) : nothing}
    <div role="status" ${ref(showAnswer)}>
      ${isTable ? nothing : predictions.map((entry) => html`<p class="value">${phraseHtml(entry.symbol)} = <b>${measured(entry)}</b></p>`)}
      <p class="note ${isBeyond && !isTable ? "danger" : ""}">${predictionRemark}</p>
    </div>
  </section>`;
}
