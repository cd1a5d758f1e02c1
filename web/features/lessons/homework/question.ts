// A step's question, with its feedback.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { onDemand } from "../../../domain/failure.js";
import { type Ask, type LessonPlace, type Text, textIn } from "../../../domain/scene/lesson.js";
import { short } from "../../../format/numbers.js";
import { localConventions } from "../../../state/opening.js";
import type { Parts } from "../../../state/state.js";
import { inputOf } from "../../../ui/fields.js";
import { isOutdated } from "../caption.js";
import { captionText } from "../text.js";
import { isSettled } from "../values.js";
import { fieldWithButton } from "./field-with-button.js";
import { type Answer, Homework } from "./progress.js";
import { homeworkWords } from "./words.js";

type Learner = Parts<"doc" | "view" | "results" | "playback" | "host" | "t">;

/** `typed` is a number's text, or a choice's index. Gives the answer if it could be marked. */
async function mark(state: Learner, place: LessonPlace, ask: Ask, typed: string | number | null) {
  const { view } = state;
  const homework = view.stateOf(Homework);
  const { changesOf, judgeOf, meaningsOf } = await onDemand(import("./marking.js"));
  const meanings =
    typeof typed === "string" ? meaningsOf(typed, localConventions().decimal) : [typed];
  while (!("choices" in ask) && view.lesson === place && !isSettled(state, place))
    await new Promise((resolve) => setTimeout(resolve, 20));
  if (view.lesson !== place) return undefined;
  const changes = "choices" in ask ? undefined : changesOf(state, place);
  const isRight = await judgeOf(state, place, ask);
  homework.problem = meanings.length === 0 ? "notNumber" : isRight ? undefined : "noValue";
  if (!isRight || homework.problem) return undefined;
  const given = meanings.find(isRight) ?? meanings[0];
  const correct = isRight(given);
  homework.progress?.record(place.step, { given, correct, changes });
  return { step: place.step + 1, answer: given, correct };
}

function answerer(state: Learner, place: LessonPlace, ask: Ask) {
  const homework = state.view.stateOf(Homework);
  return ({ target }: Pick<Event, "target">, typed: string | number | null) => {
    homework.checkTyped = undefined;
    if (homework.checking || homework.progress?.saved.answers[place.step]?.correct) return;
    const { host: element } = (target as Element).getRootNode() as ShadowRoot;
    homework.checking = true;
    state.view.attempt(async () => {
      const detail = await mark(state, place, ask, typed).finally(() => {
        homework.checking = false;
      });
      if (detail)
        element.dispatchEvent(
          new CustomEvent("lsq-answer", { detail, bubbles: true, composed: true }),
        );
    });
  };
}

function feedback(state: Learner, ask: Ask, hint: unknown, answer?: Answer) {
  const words = homeworkWords(state.t);
  const { problem } = state.view.stateOf(Homework);
  if (problem) return html`<b class="wrong">${words[problem]}</b>`;
  if (!answer) return nothing;
  if (answer.correct) return html`<b class="right">✓ ${words.right}</b>`;
  const verdict =
    "number" in ask
      ? words.notThat(short(answer.given, 10))
      : words["goal" in ask ? "notMet" : "wrong"];
  return html`<b class="wrong">✗ ${verdict}</b> ${hint} <span class="note">${words.tryAgain(answer.tries)}</span>`;
}

export function question(state: Learner, place: LessonPlace, ask: Ask) {
  const { view, t } = state;
  const words = homeworkWords(t);
  const answer = view.stateOf(Homework).progress?.saved.answers[place.step];
  const isDone = answer?.correct === true;
  const submit = answerer(state, place, ask);
  const noteTyping = (event: Event) => {
    const target = inputOf(event);
    const check = () => submit({ target }, target.value);
    view.stateOf(Homework).checkTyped = target.value.trim() ? check : undefined;
  };
  const written = (text?: Text) => text && captionText(state, place, textIn(text, t.language));
  const choice = (text: Text, index: number) => {
    const verdict = answer?.given !== index ? "" : isDone ? "right" : "wrong";
    return html`<button type="button" class=${verdict} aria-pressed=${answer?.given === index} @click=${(event: Event) => submit(event, index)}>${written(text)}</button>`;
  };
  const controls = () => {
    if ("choices" in ask) return html`<div class="answers">${ask.choices.map(choice)}</div>`;
    if ("goal" in ask)
      return html`<button type="button" aria-disabled=${isDone} @click=${(event: Event) => submit(event, null)}>${words.checkFigure}</button>`;
    const value = isDone ? short(answer.given, 10) : "";
    return fieldWithButton(words.yourAnswer, words.check, submit, { value, readonly: isDone });
  };
  // The caption that put the question has given way, and offers to put the figure back.
  const isHidden = isOutdated(state, place);
  return keyed(
    place,
    html`<div class="question" part="question" role="group" aria-label=${words.question} ?hidden=${isHidden} @input=${noteTyping}>
      ${ask.text ? html`<div class="asked">${written(ask.text)}</div>` : nothing}
      ${controls()}
      <div class="feedback" role="status">${feedback(state, ask, written(ask.hint), answer)}</div>
    </div>`,
  );
}
