import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { type LessonPlace, textIn } from "../../domain/scene/lesson.js";
import type { Parts } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { iconButton } from "../../ui/icons.js";
import { undoButton } from "../../ui/undo.js";
import { captionOf, isOutdated, restore } from "./caption.js";
import { followingLesson } from "./navigate.js";
import { captionText } from "./text.js";
import { lessonWords } from "./words.js";

/** A caption that grew or shrank during a drag would move the figure under the pointer. */
const holdHeight = (dragging: boolean) => (element?: Element) => {
  if (!(element instanceof HTMLElement)) return;
  const { style } = element;
  style.height = dragging ? style.height || `${element.getBoundingClientRect().height}px` : "";
};

export function lessonBar(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
  place: LessonPlace,
) {
  const { doc, results, host, t } = state;
  const leaveLesson = host.site?.leaveLesson;
  const { lesson, step, revealed, turn } = place;
  const { reveal } = lesson.steps[step];
  const caption = captionText(state, place, captionOf(state, place));
  const last = step === lesson.steps.length - 1;
  const onward =
    reveal && !revealed
      ? lessonWords(t).lesson.reveal
      : !last
        ? lessonWords(t).lesson.next
        : followingLesson(state, place)
          ? lessonWords(t).lesson.nextLesson
          : leaveLesson && lessonWords(t).lesson.finish;
  return html`<section class="card lesson" part="card lesson" ${ref(holdHeight(doc.gesture !== null))}>
    <h2>${textIn(lesson.title, t.language)}<span class="note">${lessonWords(t).lesson.step(step + 1, lesson.steps.length)}</span></h2>
    <nav aria-label=${textIn(lesson.title, t.language)}>
      ${undoButton(state)}
      ${iconButton("back", lessonWords(t).lesson.back, () => turn(-1), step === 0 && !revealed)}
      ${onward ? button(onward, () => turn(1), "primary") : nothing}
      ${leaveLesson ? iconButton("close", lessonWords(t).lesson.leave, leaveLesson) : nothing}
    </nav>
    <div class="caption-text">
    <p aria-live="polite" aria-busy=${results.busy || doc.gesture !== null}>${caption}</p>
    ${isOutdated(state, place) ? button(lessonWords(t).lesson.restore, () => restore(state, place), "link") : nothing}
    </div>
  </section>`;
}
