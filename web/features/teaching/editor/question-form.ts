// What a step asks for, and what counts as right.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { degreeOf } from "../../../domain/fit/model-spec.js";
import { type Ask, type Text, textIn } from "../../../domain/scene/lesson.js";
import { plain, short } from "../../../format/numbers.js";
import { changeModel, setOverlay, slideRate } from "../../../state/actions.js";
import { localConventions } from "../../../state/opening.js";
import type { State } from "../../../state/state.js";
import {
  button,
  checkbox,
  choicesOf,
  inputOf,
  segmented,
  select,
  textField,
} from "../../../ui/fields.js";
import { focusSoon } from "../../../ui/focus.js";
import { iconButton } from "../../../ui/icons.js";
import { meaningsOf } from "../../lessons/homework/marking.js";
import { defaultTolerance } from "../../lessons/homework/questions.js";
import { numberNamed } from "../../lessons/values.js";
import { controlsOf, numbersIn } from "./draft.js";
import type { Editor } from "./editor.js";
import { viewsFor } from "./figure.js";
import { numbersOnShow, quickestRate } from "./numbers.js";
import { editorWords } from "./words.js";

type Kind = "nothing" | "number" | "choices" | "goal";

const mostChoices = 8;

export const kindOf = (ask?: Ask): Kind =>
  !ask ? "nothing" : "number" in ask ? "number" : "choices" in ask ? "choices" : "goal";

/** A line of text that is saved at each key. */
export const lineField = (
  label: string,
  value: string,
  change: (text: string) => void,
  prompt = label,
) =>
  html`<input type="text" class="line" aria-label=${label} placeholder=${prompt} maxlength="300" .value=${live(value)} @input=${(event: Event) => change(inputOf(event).value)} />`;

/** Like `lineField`, but it grows to show a whole sentence. */
const sentenceField: typeof lineField = (label, value, change, prompt = label) =>
  html`<textarea class="line" rows="1" aria-label=${label} placeholder=${prompt} maxlength="300" .value=${live(value)} @input=${(event: Event) => change(inputOf(event).value.replaceAll("\n", " "))} @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && event.preventDefault()}></textarea>`;

function numberField(
  state: State,
  label: string,
  value: number,
  [low, high]: number[],
  change: (value: number) => void,
) {
  return textField(label, plain(value, 10), (text) => {
    const typed = meaningsOf(text.replace("%", ""), localConventions().decimal)[0] ?? Number.NaN;
    if (!(typed >= low && typed <= high))
      return state.t.expected(Number.isFinite(low) ? `${low} … ${high}` : "1.5, -2, …");
    change(typed);
  });
}

/** Without the rounding error of a sum or a product. */
const tidy = (value: number) => Number(value.toPrecision(12));

/** The numbers that are written above the plot, or in the results of "Fit my data". */
const printedNumber = /^(fit|errors)\.(slope|intercept|w\d+|loss|rSquared)$/;

/** Tells the author where the answer can simply be read, which they may or may not want. */
function giveaways({ doc, view, t }: State, { step }: Editor, name: string) {
  const words = editorWords(t).ask;
  const inCaption = numbersIn(step.text).some((each) => each.split(/[ :]/).includes(name));
  const isAlone = (step.scene.views ?? "fit") === viewsFor("nothing") && doc.sample.x !== null;
  const onFigure = isAlone
    ? checkbox(words.hideFit, !view.display.showFit, (hidden) =>
        view.setDisplay({ showFit: !hidden }),
      )
    : html`<p class="note">${words.onFigure}</p>`;
  return html`${inCaption ? html`<p class="danger">${words.inCaption}</p>` : nothing}
    ${printedNumber.test(name) && !view.answerHidden ? onFigure : nothing}`;
}

function numberForm(state: State, editor: Editor, ask: Extract<Ask, { number: unknown }>) {
  const words = editorWords(state.t).ask;
  const set = (patch: Partial<typeof ask>, field?: string) =>
    editor.editStep({ ask: { ...ask, ...patch } }, field);
  const listed = numbersOnShow(state);
  const isListed = listed.some(({ name }) => name === ask.number);
  const other =
    numberNamed(state, "fit.slope") === undefined ? "2*fit.w0" : "fit.slope*10 + fit.intercept";
  const choices = listed.map(({ name, label }): [string, string] => [name, label]);
  const within = tidy(100 * (ask.within ?? defaultTolerance));
  const { answer } = editor;
  return html`<div class="form-row answer"><span>${words.answer}</span>
      ${select(words.answer, [...choices, [other, words.arithmetic]], isListed ? `${ask.number}` : other, (number) => set({ number }))}
      <span class="unbroken">${words.within} ${numberField(state, words.tolerance, within, [0, 100], (percent) => set({ within: tidy(percent / 100) }))} %</span>
    </div>
    ${isListed ? nothing : html`<div class="form-row">${lineField(words.expression, `${ask.number}`, (number) => set({ number }, "number"))}<span>${answer ? `= ${short(answer[0])}` : ""}</span></div>`}
    ${answer === null ? html`<p class="danger">${words.noValue}</p>` : giveaways(state, editor, `${ask.number}`)}`;
}

function choicesForm(
  { t }: State,
  editor: Editor,
  ask: Ask & { choices: Text[]; correct: number },
) {
  const words = editorWords(t).ask;
  const { choices, correct } = ask;
  const set = (patch: Partial<typeof ask>, field?: string) =>
    editor.editStep({ ask: { ...ask, ...patch } }, field);
  const row = (text: Text, index: number) => {
    const remove = () =>
      set({
        choices: choices.toSpliced(index, 1),
        correct: correct === index ? 0 : correct - Number(correct > index),
      });
    return html`<div class="form-row choice">
      <input type="radio" name="correct" aria-label=${words.isRight(index + 1)} title=${words.isRight(index + 1)} .checked=${live(index === correct)} @change=${() => set({ correct: index })} />
      ${sentenceField(words.choice(index + 1), textIn(text, t.language), (typed) => set({ choices: choices.with(index, typed) }, `choice ${index}`))}
      ${choices.length > 2 ? iconButton("close", words.removeChoice(index + 1), remove) : nothing}
    </div>`;
  };
  const addChoice = (event: Event) => {
    set({ choices: [...choices, ""] });
    focusSoon(event, `.choice:nth-child(${choices.length + 1}) .line`);
  };
  return html`<div class="stack">${choices.map(row)}</div>
    <div class="form-row">${choices.length < mostChoices ? button(words.addChoice, addChoice, "link") : nothing}<span class="note">${words.markRight}</span></div>`;
}

/** The goals that have a form of their own. Any other is typed as it stands in a lesson's file. */
const goalPatterns = {
  line: /^guess\.loss <= ([\d.]+)\*fit\.loss$/,
  converge: /^run\.epochs <= (\d+)$/,
  reach: /^([a-z]+\.\w+) ([<>])= (-?[\d.]+(?:e[-+]?\d+)?)$/,
  other: /^/,
};
type GoalKind = keyof typeof goalPatterns;

const goalKindOf = (goal: string) =>
  (Object.keys(goalPatterns) as GoalKind[]).find((kind) => goalPatterns[kind].test(goal)) ??
  "other";

/** Allows half as many epochs again as the quickest rate takes, and starts from a far slower rate. */
async function fitGoalToDescent(state: State, editor: Editor): Promise<void> {
  const { ask } = editor.step;
  const quickest = await quickestRate(state);
  if (!quickest || editor.step.ask !== ask) return;
  const goal = `run.epochs <= ${10 * Math.ceil(0.15 * quickest.epochs)}`;
  editor.editFrame({}, { ask: { text: ask?.text, hint: ask?.hint, goal } });
  slideRate(state, Number((quickest.rate / 20).toPrecision(1)));
}

/** Sets a goal of this kind, along with the figure and the controls that it needs. */
function chooseGoal(state: State, editor: Editor, kind: GoalKind): void {
  const { doc, view } = state;
  const { step } = editor;
  const withGoal = (goal: string) => ({
    ask: { text: step.ask?.text, hint: step.ask?.hint, goal },
  });
  if (kind === "line") {
    editor.editFrame(
      { views: viewsFor("nothing"), controls: "", readonly: true },
      withGoal("guess.loss <= 1.1*fit.loss"),
    );
    if (degreeOf(doc.model) !== 1) changeModel(state, { degree: 1, knots: 0, bumps: 0 });
    view.setDisplay({ showDescent: false });
    setOverlay(state, "guess");
    return;
  }
  if (view.guessing) setOverlay(state, "squares");
  view.setDisplay({ showFit: true });
  if (kind === "converge") {
    const controls = [...new Set([...controlsOf(step), "playback", "learning-rate"])].join(" ");
    editor.editFrame(
      { views: viewsFor("descent"), controls, readonly: true },
      withGoal("run.epochs <= 50"),
    );
    view.setDisplay({ showDescent: true });
    view.attempt(() => fitGoalToDescent(state, editor));
  } else {
    editor.editFrame(
      { readonly: false },
      withGoal(kind === "reach" ? "fit.rSquared >= 0.99" : "fit.rSquared > 0.9 and fit.w1 < 0"),
    );
  }
}

function goalForm(state: State, editor: Editor, ask: Ask & { goal: string }) {
  const words = editorWords(state.t).ask;
  const kind = goalKindOf(ask.goal);
  const [, first, comparison, bound] = goalPatterns[kind].exec(ask.goal) ?? [];
  const set = (goal: string, field?: string) => editor.editStep({ ask: { ...ask, goal } }, field);
  const forms = {
    line: () =>
      html`${words.within} ${numberField(state, words.tolerance, tidy(100 * (Number(first) - 1)), [0.01, 1000], (percent) => set(`guess.loss <= ${tidy(1 + percent / 100)}*fit.loss`))} ${words.ofLowestLoss}`,
    converge: () =>
      html`${words.within} ${numberField(state, words.epochs, Number(first), [1, 1_000_000], (epochs) => set(`run.epochs <= ${Math.round(epochs)}`))} ${words.epochs}`,
    reach() {
      const listed = numbersOnShow(state).map(({ name, label }): [string, string] => [name, label]);
      const names = listed.some(([name]) => name === first)
        ? listed
        : [[first, first] as [string, string], ...listed];
      return html`${select(words.whichNumber, names, first, (name) => set(`${name} ${comparison}= ${bound}`))}
        ${select(
          words.comparison,
          [
            [">", "≥"],
            ["<", "≤"],
          ],
          comparison,
          (sign) => set(`${first} ${sign}= ${bound}`),
        )}
        ${numberField(state, words.bound, Number(bound), [-Infinity, Infinity], (value) => set(`${first} ${comparison}= ${value}`))}`;
    },
    other: () => textField(words.expression, ask.goal, (goal) => void set(goal)),
  };
  const { answer, quickest } = editor;
  const isOutOfReach =
    kind === "converge" &&
    quickest !== undefined &&
    !(quickest && quickest.epochs <= Number(first));
  const isMet = answer?.every((holds) => holds === 1);
  return html`<div class="form-row"><span>${words.goal}</span>${select(words.goal, choicesOf(words.goals), kind, (next) => chooseGoal(state, editor, next))}</div>
    <div class="form-row goal-${kind}">${forms[kind]()}</div>
    ${isMet ? html`<p class="danger">${words.alreadyMet[kind === "converge" ? "rate" : "figure"]}</p>` : nothing}
    ${isOutOfReach ? html`<p class="danger">${words.outOfReach(quickest?.epochs)}</p>` : nothing}
    ${answer === null && kind !== "converge" ? html`<p class="danger">${words.noValue}</p>` : nothing}`;
}

function chooseKind(state: State, editor: Editor, kind: Kind): void {
  const { doc, view } = state;
  const { text, hint } = editor.step.ask ?? {};
  if (kind === kindOf(editor.step.ask)) return;
  editor.answer = undefined;
  if (kind === "nothing") editor.editStep({ ask: undefined });
  if (kind === "choices") editor.editStep({ ask: { text, hint, choices: ["", ""], correct: 0 } });
  if (kind === "goal") {
    const isLine = degreeOf(doc.model) === 1 && doc.sample.x && !doc.sample.groups;
    chooseGoal(state, editor, isLine ? "line" : "reach");
  }
  if (kind === "number") {
    const number = numbersOnShow(state)[0]?.name ?? "fit.slope";
    // With points that can be moved, any number could be made the right one.
    editor.editFrame({ readonly: true }, { ask: { text, hint, number, within: defaultTolerance } });
    // A goal in the step before leaves the best line hidden.
    if (view.answerHidden) setOverlay(state, "squares");
  }
}

export function questionForm(state: State, editor: Editor) {
  const { t } = state;
  const words = editorWords(t).ask;
  const { ask } = editor.step;
  const kinds = html`<div class="form-row"><span>${words.askFor}</span>${segmented(words.askFor, choicesOf(words.kinds), kindOf(ask), (kind) => chooseKind(state, editor, kind))}</div>`;
  const textRow = (ask: Ask, name: "text" | "hint") => {
    const change = (typed: string) =>
      editor.editStep(
        { ask: { ...ask, [name]: name === "hint" ? typed || undefined : typed } },
        name,
      );
    return html`<div class="form-row"><span>${words[name]}</span>${sentenceField(words[name], textIn(ask[name] ?? "", t.language), change, name === "hint" ? words.hintPrompt : "")}</div>`;
  };
  const details = (ask: Ask) => [
    // Only a lesson that was written by hand has its question apart from its caption.
    ask.text === undefined ? nothing : textRow(ask, "text"),
    "number" in ask
      ? numberForm(state, editor, ask)
      : "choices" in ask
        ? choicesForm(state, editor, ask)
        : goalForm(state, editor, ask),
    textRow(ask, "hint"),
  ];
  return html`${kinds}${ask ? details(ask) : nothing}`;
}
