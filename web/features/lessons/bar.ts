import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { type LessonPlace, textIn } from "../../domain/scene/lesson.js";
import type { Parts } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { iconButton } from "../../ui/icons.js";
import { undoButton } from "../../ui/undo.js";
import { captionOf, isOutdated, restore } from "./caption.js";
import { isBuiltIn } from "./catalogue.js";
import { Homework, type Progress } from "./homework/progress.js";
import { question } from "./homework/question.js";
import { learnerName, nameForm, summary } from "./homework/summary.js";
import { homeworkWords } from "./homework/words.js";
import { followingLesson, pageAfter } from "./navigate.js";
import { captionText } from "./text.js";
import { lessonWords } from "./words.js";

/** A caption that grew or shrank during a drag would move the figure under the pointer. */
const holdHeight = (dragging: boolean) => (element?: Element) => {
  if (!(element instanceof HTMLElement)) return;
  const { style } = element;
  style.height = dragging ? style.height || `${element.getBoundingClientRect().height}px` : "";
};

type Learner = Parts<"doc" | "view" | "results" | "playback" | "host" | "t">;

/** The label of the button that leads on, if anything follows. */
function onwardLabel(state: Learner, place: LessonPlace): string | undefined {
  const words = lessonWords(state.t).lesson;
  const next = pageAfter(place);
  if (next?.atSummary && !state.host.narrow) return homeworkWords(state.t).summary;
  if (next) return next.revealed ? words.reveal : words.next;
  return followingLesson(state, place) ? words.nextLesson : state.host.site && words.finish;
}

/** Whether there is something to do before going on: a question to try, or answers to hand in. */
function isUnfinished(place: LessonPlace, { saved, store }: Progress): boolean {
  const { lesson, name, step, revealed, atSummary } = place;
  if (atSummary) return !isBuiltIn(name) && !store.isPlatform;
  return lesson.steps[step].ask !== undefined && !revealed && !saved.answers[step];
}

function stepText(state: Learner, place: LessonPlace) {
  const { doc, results, t } = state;
  const { ask } = place.lesson.steps[place.step];
  const putBack = button(lessonWords(t).lesson.restore, () => restore(state, place), "link");
  return html`<p aria-live="polite" aria-busy=${results.busy || doc.gesture !== null}>${captionText(state, place, captionOf(state, place))}</p>
    ${isOutdated(state, place) ? putBack : nothing}
    ${ask && !place.revealed ? question(state, place, ask) : nothing}`;
}

export function lessonBar(state: Learner, place: LessonPlace) {
  const { doc, view, host, t } = state;
  const words = lessonWords(t).lesson;
  const progress = view.stateOf(Homework).progress as Progress;
  const leaveLesson = host.site?.leaveLesson;
  const { lesson, step, revealed, atSummary, turn } = place;
  const title = textIn(lesson.title, t.language);
  const onward = !progress.needsName && onwardLabel(state, place);
  const where = atSummary ? homeworkWords(t).summary : words.step(step + 1, lesson.steps.length);
  const body = progress.needsName ? nameForm : atSummary ? summary : stepText;
  return html`<section class="card lesson ${atSummary ? "at-summary" : ""}" part="card lesson" ${ref(holdHeight(doc.gesture !== null))}>
    <h2>${title}<span class="note">${progress.needsName ? "" : where}</span></h2>
    <nav aria-label=${title}>
      ${undoButton(state)}
      ${iconButton("back", words.back, () => turn(-1), step === 0 && !revealed && !atSummary)}
      ${onward ? button(onward, () => turn(1), isUnfinished(place, progress) ? "primary early" : "primary") : nothing}
      ${leaveLesson ? iconButton("close", view.editor ? words.backToEditor : words.leave, leaveLesson) : nothing}
    </nav>
    <div class="caption-text" tabindex="-1">${body(state, place, progress)}${learnerName(state, place, progress)}</div>
  </section>`;
}
