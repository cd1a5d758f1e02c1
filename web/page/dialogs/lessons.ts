import { html, nothing } from "lit/html.js";
import { textIn } from "../../domain/scene/lesson.js";
import {
  type CourseName,
  courses,
  type LessonName,
  loadCatalogue,
} from "../../features/lessons/catalogue.js";
import { button } from "../../ui/fields.js";
import type { Listing } from "../storage/database.js";
import type { Dialog } from "./dialog.js";
import { nameOf } from "./recent.js";
import { dialogWords } from "./words.js";

/** Older drafts are listed only in Recent. */
const mostDraftsListed = 6;

export const lessonsDialog: Dialog = (page, close, closed) => {
  const { view, host } = page.state;
  /** Whether choosing a lesson makes a copy to edit. */
  let isCopying = false;
  let drafts: Listing[] = [];
  view.attempt(async () => {
    const pieces = await page.keeper.list();
    drafts = pieces.filter(({ piece }) => piece.origin === "lesson").slice(0, mostDraftsListed);
  });
  const leave = () => {
    // On a phone the open menu takes a row that the lesson needs.
    page.menuOpen = false;
    close();
  };
  const make = (from?: LessonName | "shown") => {
    leave();
    page.teach(({ makeLesson }) => makeLesson(page, from));
  };
  const start = (name: LessonName) => {
    if (isCopying) return make(name);
    leave();
    page.address.go(`#lesson=${name}&step=1`);
  };
  const edit = ({ id }: Listing) => {
    leave();
    const isOpen = view.editor && page.keeper.listingOf(view.editor.piece)?.id === id;
    if (!isOpen) page.address.go("", { id });
  };
  const toggleCopying = () => {
    isCopying = !isCopying;
    host.redraw();
  };
  const mark = () => {
    page.showDialogAfter(closed, "marks");
    leave();
  };
  return () => {
    const { t } = page.state;
    const words = dialogWords(t).lessons;
    const lessons = host.lazy(loadCatalogue);
    const choice = (name: LessonName, i: number) => {
      const { title = "", summary = "" } = lessons?.[name] ?? {};
      return html`<button type="button" @click=${() => start(name)}><b>${i + 1}. ${textIn(title, t.language)}</b><span class="note">${textIn(summary, t.language)}</span></button>`;
    };
    const course = (name: CourseName) =>
      html`<section class="choices"><h3>${dialogWords(t).courses[name]}</h3>${courses[name].map(choice)}</section>`;
    const intro = isCopying
      ? html`<b>${words.chooseOriginal}</b> ${view.step ? button(words.thisLesson, () => make("shown"), "link") : nothing}`
      : html`<span class="note">${words.text} <a href=${words.tutorialPage}>${words.tutorial}</a></span>`;
    return html`<div class="stack">
      <div class="tools teachers" role="group" aria-label=${words.teachers}>
        <b>${words.teachers}</b>${button(words.make, () => make())}
        <button type="button" aria-pressed=${isCopying} @click=${toggleCopying}>${words.copy}</button>
        ${button(words.mark, mark)}
      </div>
      ${drafts.length > 0 && !isCopying ? html`<div class="tools teachers drafts" role="group" aria-label=${words.yours}><b>${words.yours}</b>${drafts.map((draft) => button(nameOf(t, draft), () => edit(draft)))}</div>` : nothing}
      <p role="status">${intro}</p>
      <div class="courses">${lessons ? (Object.keys(courses) as CourseName[]).map(course) : nothing}</div>
    </div>`;
  };
};
