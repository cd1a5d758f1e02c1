import { html } from "lit/html.js";
import { textIn } from "../../domain/scene/lesson.js";
import { loadLessons } from "../../element/preload.js";
import type { Dialog } from "./dialog.js";

export const lessonsDialog: Dialog = (page, close) => () => {
  const { t, host } = page.state;
  const start = (name: string) => () => {
    // On a phone the open menu takes a row that the lesson needs.
    page.menuOpen = false;
    close();
    page.address.go(`#lesson=${name}&step=1`);
  };
  const lessons = Object.entries(host.lazy(loadLessons)?.lessons ?? {});
  return html`<div class="stack">
    <p class="note">${t.site.lessonsText}</p>
    <div class="choices">
      ${lessons.map(([name, { title, summary = "" }], i) => html`<button type="button" @click=${start(name)}><b>${i + 1}. ${textIn(title, t.language)}</b><span class="note">${textIn(summary, t.language)}</span></button>`)}
    </div>
    <a href=${t.site.tutorialPage}>${t.site.tutorial}</a>
  </div>`;
};
