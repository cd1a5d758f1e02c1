import { html, nothing } from "lit/html.js";
import { type Failure, onDemand, pageError, toFailure } from "../../domain/failure.js";
import { dataCsv, logCsv } from "../../features/export/csv.js";
import { figurePng } from "../../features/export/picture.js";
import { canEncodeMp4 } from "../../features/export/recording/mp4-support.js";
import { myDataWords } from "../../features/my-data/words.js";
import { wordFailure } from "../../locales/index.js";
import { latestStatement } from "../../report/latest-statement.js";
import { resultText } from "../../report/text.js";
import { copyButton } from "../../ui/copy-button.js";
import { download } from "../../ui/download.js";
import { closeModal } from "../../ui/modal.js";
import type { Dialog } from "./dialog.js";
import { dialogWords } from "./words.js";

type Maker = (within: Element, onProgress: (share: number) => void) => Promise<Blob>;

const recorders = {
  gif: async () => (await onDemand(import("../../features/export/recording/gif.js"))).recordGif,
  mp4: async () => (await onDemand(import("../../features/export/recording/mp4.js"))).recordMp4,
};

export const exportDialog: Dialog = ({ state }, _, closed) => {
  const { doc, view, results, host } = state;
  let working: { label: string; share: number } | undefined;
  let failure: Failure | undefined;
  let offersMp4 = false;
  canEncodeMp4().then((can) => {
    offersMp4 = can;
    host.redraw();
  });
  view.show({ exporting: true });
  closed.addEventListener("abort", () => view.show({ exporting: false }));

  async function save(name: string, label: string, make: Maker, within: Element): Promise<void> {
    const task = { label, share: 0 };
    [working, failure] = [task, undefined];
    try {
      const file = await make(within, (share) => {
        task.share = share;
        host.redraw();
      });
      download(`${name}.${/\/(\w+)/.exec(file.type)?.[1]}`, file);
    } catch (error) {
      failure = toFailure(error);
    }
    working = undefined;
    host.redraw();
  }

  const recorder =
    (format: keyof typeof recorders): Maker =>
    async (within, onProgress) => {
      const record = await recorders[format]();
      return record({ state, within, signal: closed, onProgress }).catch((error) => {
        throw pageError("notRecorded", { reason: error.message });
      });
    };

  return () => {
    const { t } = state;
    const { sample } = doc;
    const { overview, run } = results;
    const words = dialogWords(t).exports;
    if (!overview) return html`<p>${t.tabs.needPoints}</p>`;
    if (view.answerHidden) return html`<p>${t.tabs.afterGuess}</p>`;
    const [statement, values] = [latestStatement(state), results.of("fittedValues")];
    const report = statement && resultText(t, statement);
    const choice = (
      [title, detail]: string[],
      name: string,
      make: Maker | undefined,
      label = words.writing,
    ) => {
      const click = (event: Event) =>
        make &&
        !working &&
        save(name, label, make, (event.currentTarget as Element).parentElement as Element);
      return html`<button type="button" aria-disabled=${!make || working !== undefined} @click=${click}><b>${title}</b><span class="note">${detail}</span></button>`;
    };
    const data = choice(
      words.data,
      "fit",
      values &&
        ((_, onProgress) => dataCsv(doc.dataset, sample, values, overview.heldOut, onProgress)),
    );
    const ofLearn = () => html`<p class="result">${report ?? "…"}</p>
      <div class="tools">${copyButton(state, t.copy, () => report)}</div>
      <div class="choices">
        ${choice(words.figure, "figure", (within) => figurePng(state, within))}
        ${choice(words.gif, "descent", run && recorder("gif"), words.recording)}
        ${offersMp4 ? choice(words.mp4, "descent", run && recorder("mp4"), words.recording) : nothing}
        ${data}
        ${choice(words.log, "descent", run && (() => logCsv(run)))}
      </div>`;
    const leadsTo = (
      form: "figure" | "text",
      { title, detail }: Record<"title" | "detail", string>,
    ) => {
      const go = () => {
        closed.addEventListener("abort", () => view.show({ form }));
        closeModal(state);
      };
      return html`<button type="button" ?disabled=${!results.of("report")} @click=${go}><b>${title}</b><span class="note">${detail}</span></button>`;
    };
    const ofMyData = () =>
      html`<div class="choices">${leadsTo("figure", myDataWords(t).figure)}${leadsTo("text", myDataWords(t).copy)}${data}</div>`;
    return html`<div class="stack">
      ${view.showsMyData ? ofMyData() : ofLearn()}
      ${working ? html`<label class="tools">${working.label}<progress value=${working.share < 1 ? working.share : nothing}></progress></label>` : nothing}
      ${failure ? html`<p class="danger" role="alert">${wordFailure(t, failure)}</p>` : nothing}
    </div>`;
  };
};
