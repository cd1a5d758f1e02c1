import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { html, nothing } from "lit/html.js";
import { toFailure } from "../../domain/failure.js";
import { isPenalized, modelSpecOf, shapeOf } from "../../domain/fit/model-spec.js";
import { isExample } from "../../domain/scene/examples.js";
import { textIn } from "../../domain/scene/lesson.js";
import { backupFileName, writeBackup } from "../../domain/scene/scene-file.js";
import { defaults } from "../../domain/scene/settings.js";
import type { Strings } from "../../locales/en.js";
import { wordFailure } from "../../locales/index.js";
import { reportWords } from "../../report/words.js";
import { download } from "../../ui/download.js";
import { button } from "../../ui/fields.js";
import { iconButton } from "../../ui/icons.js";
import { thumbnail } from "../../ui/thumbnail.js";
import { type Listing, piecesKept } from "../storage/database.js";
import type { Dialog } from "./dialog.js";
import { dialogWords } from "./words.js";

export function nameOf(t: Strings, { piece, inputs, y, version, title }: Listing): string {
  const words = dialogWords(t).recent;
  const example = piece.origin === "example" && isExample(piece.name) && t.examples[piece.name];
  const file = piece.sheet ? `${piece.name} · ${piece.sheet}` : piece.name;
  const draft = piece.origin === "lesson" && (textIn(title ?? "", t.language) || words.untitled);
  const name = draft || example || file || reportWords(t).against(y, inputs.join(", "));
  return version > 1 ? words.version(name, version) : name;
}

/** Gives only the time for today, and the date too for any other day. */
function timeOf({ language }: Strings, time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  const dateStyle = isToday ? undefined : "medium";
  return new Date(time).toLocaleString(language, { dateStyle, timeStyle: "short" });
}

/** A question replaces the button that was pressed, so the focus moves to its last button, Cancel. */
const focusLast = (row?: Element) =>
  queueMicrotask(() => row?.querySelector<HTMLElement>("button:last-of-type")?.focus());

const isTable = ({ kind }: Listing) => kind === "table";

export const recentDialog: Dialog = (page, close) => {
  const { state, keeper, address } = page;
  let pieces: Listing[] | undefined;
  /** The id of the piece that is about to be deleted, or "all". */
  let asking: string | undefined;
  let openElsewhere: string[] | undefined;
  let failed = false;
  let backupProblem = "";

  async function refresh(): Promise<void> {
    [pieces, openElsewhere] = await Promise.all([keeper.list(), page.tabs.openElsewhere()]);
    if (pieces.some(isTable)) keeper.persistence.request();
    state.host.redraw();
  }

  function ask(about: string | undefined, { target }: Event): void {
    if (!about) (target as Element).closest("dialog")?.querySelector("button")?.focus();
    asking = about;
    state.host.redraw();
  }

  async function remove(id: string | undefined, event: Event): Promise<void> {
    ask(undefined, event);
    // A failure shows in the list, which still has the piece.
    await page.delete(id).catch(() => {});
    await refresh();
    failed = pieces?.some((piece) => !id || piece.id === id) ?? false;
  }

  function question(text: string, yes: string, id?: string) {
    return html`<div class="tools asking" role="group" aria-label=${text} ${ref(focusLast)}>
      <p>${text}</p><span class="tools">${button(yes, (event) => remove(id, event), "danger")}${button(state.t.busy.cancel, (event) => ask(undefined, event))}</span>
    </div>`;
  }

  async function saveAll(): Promise<void> {
    const { t } = state;
    const unread: string[] = [];
    try {
      const saved = keeper.readAll((listing) => unread.push(nameOf(t, listing)));
      download(backupFileName, await writeBackup(saved));
      backupProblem = unread.length > 0 ? dialogWords(t).recent.notInBackup(unread.join(", ")) : "";
    } catch (error) {
      backupProblem = wordFailure(t, toFailure(error));
    }
  }

  /** A backup is offered only while work of the reader's own could be lost. */
  function backupOffer(listed: Listing[]) {
    const words = dialogWords(state.t).recent;
    const mayBeCleared = keeper.persistence.refused && listed.some(isTable);
    if (!mayBeCleared && !keeper.failing) return nothing;
    return html`<p role="status">${keeper.failing ? state.t.site.otherUnsaved : words.mayBeCleared}</p>
      <div class="tools">
        ${button(words.saveAll, () => state.view.attempt(saveAll))}
        <span class="note">${words.openRestores}</span>
      </div>
      ${backupProblem ? html`<p class="danger" role="alert">${backupProblem}</p>` : nothing}`;
  }

  function row(listing: Listing) {
    const { t, doc, view } = state;
    const words = dialogWords(t).recent;
    const { id, piece, points, time, sketch } = listing;
    const model = { ...defaults, ...listing.model };
    const spec = modelSpecOf(model);
    const name = nameOf(t, listing);
    const isOpen = keeper.listingOf((view.editor ?? doc.work).piece)?.id === id;
    const open = () => {
      close();
      if (!isOpen) address.go("", { id });
    };
    const facts = [
      words.origins[piece.origin],
      piece.origin !== "lesson" && t.data.points(points),
      model.formula || model.knots || model.bumps || model.peaks
        ? t.shapes[shapeOf(spec)]
        : model.degree !== 1 && `${t.settings.degree} ${model.degree}`,
      model.loss !== "squared" && t.losses[model.loss].name,
      isPenalized(spec) && t.penalties[model.penalty],
      timeOf(t, time),
      isOpen ? words.open : openElsewhere?.includes(id) && words.openElsewhere,
    ].filter(Boolean);
    if (asking === id) return html`<li>${question(words.confirm(name), words.delete, id)}</li>`;
    return html`<li>
      <button type="button" aria-current=${isOpen} @click=${open}>
        ${thumbnail(sketch)}
        <span><b>${name}</b><span class="note">${facts.map((fact) => html`<span>${fact}</span> `)}${keeper.isUnsaved(id) ? html`<span class="danger">${words.unsaved}</span>` : nothing}</span></span>
      </button>
      ${iconButton("trash", words.deleteOne(name), (event) => ask(id, event))}
    </li>`;
  }

  refresh();
  return () => {
    const words = dialogWords(state.t).recent;
    if (!pieces) return nothing;
    return html`<div class="stack">
      ${pieces.length === 0 ? html`<p>${words.empty}</p>` : html`<ul class="choices recent">${repeat(pieces, ({ id }) => id, row)}</ul>`}
      ${failed ? html`<p class="danger" role="alert">${words.notDeleted}</p>` : nothing}
      ${backupOffer(pieces)}
      <p class="note">${pieces.every(isTable) ? "" : words.limit(piecesKept.example)} ${words.private}</p>
      ${asking === "all" ? question(words.confirmAll, words.forgetAll) : html`<div class="tools">${button(words.forgetAll, (event) => ask("all", event))}<span class="note">${words.sharedComputer}</span></div>`}
    </div>`;
  };
};
