// The two pages around a lesson's steps: the learner's name before them, and their answers after.
import { html, nothing } from "lit/html.js";
import { onDemand } from "../../../domain/failure.js";
import { type LessonPlace, textIn } from "../../../domain/scene/lesson.js";
import { fileNameOf } from "../../../format/file-name.js";
import type { Parts } from "../../../state/state.js";
import { copyButton } from "../../../ui/copy-button.js";
import { download } from "../../../ui/download.js";
import { button, inputOf } from "../../../ui/fields.js";
import { focusSoon } from "../../../ui/focus.js";
import { fieldWithButton } from "./field-with-button.js";
import type { Progress } from "./progress.js";
import { questionsOf } from "./questions.js";
import { homeworkWords } from "./words.js";

type Learner = Parts<"view" | "host" | "t">;

/** The control that was used goes with its page, so the focus moves to the text that replaces it. */
function leaveFor(step: number, place: LessonPlace, event: Event): void {
  focusSoon(event, ".caption-text");
  place.goTo(step);
}

export function nameForm({ t }: Learner, place: LessonPlace, progress: Progress) {
  const words = homeworkWords(t);
  const start = (event: Event, name: string) => {
    if (!name.trim()) return focusSoon(event, ".lesson input");
    progress.rename(name.trim());
    leaveFor(progress.saved.step, place, event);
  };
  return html`<p>${words.ownPoints}</p>
    <div class="question">${fieldWithButton(words.yourName, words.start, start)}</div>`;
}

/** On a shared computer, the name may be that of the learner before. */
export function learnerName({ t }: Learner, place: LessonPlace, progress: Progress) {
  if (!place.lesson.vary || progress.needsName || progress.store.isPlatform) return nothing;
  const change = (event: Event) => {
    progress.rename("");
    leaveFor(0, place, event);
  };
  return html`<div class="note learner">${progress.saved.name} · ${button(homeworkWords(t).notYou, change, "link")}</div>`;
}

function handingIn(state: Learner, { lesson }: LessonPlace, progress: Progress) {
  const { view, host, t } = state;
  const words = homeworkWords(t);
  const { name } = progress.saved;
  const rename = (event: Event) => {
    progress.rename(inputOf(event).value.trim());
    host.redraw();
  };
  const loadHandIn = () => onDemand(import("./hand-in.js"));
  const link = async () => {
    const { handInOf, handInFragment } = await loadHandIn();
    const fragment = await handInFragment(await handInOf(lesson, progress.saved));
    return host.site ? `${location.origin}${location.pathname}#${fragment}` : fragment;
  };
  const save = async () => {
    const json = JSON.stringify(await (await loadHandIn()).handInOf(lesson, progress.saved));
    const file = fileNameOf(`${name} ${textIn(lesson.title, t.language)}`, "answers");
    download(`${file}.hand-in.json`, new Blob([json], { type: "application/json" }));
  };
  const ways = html`<div class="tools">
    ${button(words.saveFile, () => view.attempt(save), "primary")}
    ${copyButton(state, host.site ? words.copyLink : words.copyText, link)}
  </div>`;
  return html`<h3>${words.handIn}</h3>
    ${lesson.vary ? nothing : html`<input type="text" aria-label=${words.yourName} placeholder=${words.yourName} maxlength="100" value=${name} @input=${rename} />`}
    ${name ? ways : nothing}
    <div class="note">${words.sendIt} ${words.forPractice}</div>`;
}

export function summary(state: Learner, place: LessonPlace, progress: Progress) {
  const words = homeworkWords(state.t);
  const { answers } = progress.saved;
  const questions = questionsOf(place.lesson);
  const right = questions.filter(({ step }) => answers[step]?.correct).length;
  const row = ({ step }: { step: number }) => {
    const { correct, tries = 0, afterReveal } = answers[step] ?? {};
    const verdict = correct
      ? `✓ ${words.rightAfter(tries)}${afterReveal ? ` · ${words.afterReveal}` : ""}`
      : tries
        ? `✗ ${words.notYet}`
        : words.unanswered;
    return html`<li>${button(words.step(step + 1), (event) => leaveFor(step, place, event), "link")}<span class=${correct ? "right" : tries ? "wrong" : ""}>${verdict}</span></li>`;
  };
  const startAgain = (event: Event) => {
    progress.startAgain();
    leaveFor(0, place, event);
  };
  const again = html`<details><summary>${words.startAgain}</summary>${button(words.clearAnswers, startAgain, "danger")}</details>`;
  return html`<p><b>${words.score(right, questions.length)}</b></p>
    <div class="question" part="summary">
      <ul>${questions.map(row)}</ul>
      ${progress.store.isPlatform ? html`<div class="note">${words.reported}</div>` : [handingIn(state, place, progress), again]}
    </div>`;
}
