import { html, nothing } from "lit/html.js";
import { textIn } from "../../domain/scene/lesson.js";
import {
  type CourseName,
  courses,
  type LessonName,
  loadCatalogue,
} from "../../features/lessons/catalogue.js";
import type { Dialog } from "./dialog.js";
import { dialogWords } from "./words.js";

export const lessonsDialog: Dialog = (page, close) => () => {
  const { t, host } = page.state;
  const lessons = host.lazy(loadCatalogue);
  const choice = (name: LessonName, i: number) => {
    const start = () => {
      // On a phone the open menu takes a row that the lesson needs.
      page.menuOpen = false;
      close();
      page.address.go(`#lesson=${name}&step=1`);
    };
    const { title = "", summary = "" } = lessons?.[name] ?? {};
    return html`<button type="button" @click=${start}><b>${i + 1}. ${textIn(title, t.language)}</b><span class="note">${textIn(summary, t.language)}</span></button>`;
  };
  const course = (name: CourseName) =>
    html`<section class="choices"><h3>${dialogWords(t).courses[name]}</h3>${courses[name].map(choice)}</section>`;
  return html`<div class="stack">
    <p class="note">${t.site.lessonsText}</p>
    <div class="courses">${lessons ? (Object.keys(courses) as CourseName[]).map(course) : nothing}</div>
    <a href=${t.site.tutorialPage}>${t.site.tutorial}</a>
  </div>`;
};
