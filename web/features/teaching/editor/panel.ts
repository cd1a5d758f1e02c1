// The editor's card: the title, the list of steps with the chosen one open, and the ways out.
import { repeat } from "lit/directives/repeat.js";
import { html, nothing } from "lit/html.js";
import { isPenalized } from "../../../domain/fit/model-spec.js";
import { readMarkup } from "../../../domain/markup.js";
import { textIn } from "../../../domain/scene/lesson.js";
import { kebab, type SettingName, settingNames } from "../../../domain/scene/settings.js";
import { isSimulated } from "../../../domain/scene/simulation.js";
import type { State } from "../../../state/state.js";
import { button, checkbox, select } from "../../../ui/fields.js";
import { focusSoon } from "../../../ui/focus.js";
import { iconButton } from "../../../ui/icons.js";
import { menu } from "../../../ui/menu.js";
import { readAttributes } from "../../lessons/scenes.js";
import { placeholder } from "../../lessons/values.js";
import { captionField } from "./caption-field.js";
import { controlsOf, type DraftStep } from "./draft.js";
import { type Editor, mostSteps } from "./editor.js";
import { type Beside, besideNames, frameOf, viewsFor } from "./figure.js";
import { kindOf, lineField, questionForm } from "./question-form.js";
import { editorWords } from "./words.js";

function besideChoice({ view, t }: State, editor: Editor) {
  const words = editorWords(t);
  const views = editor.step.scene.views ?? "fit";
  const current = besideNames.find((name) => viewsFor(name) === views);
  const labelOf = (name: Beside) =>
    name === "nothing" ? words.nothing : name === "myData" ? t.modes.fit : t.tabs[name];
  const choices = besideNames.map((name): [Beside | undefined, string] => [name, labelOf(name)]);
  const choose = (beside?: Beside) => {
    if (!beside) return;
    const hasDescent = beside === "descent";
    const others = controlsOf(editor.step).filter(
      (name) => !["playback", "learning-rate", "method"].includes(name),
    );
    const controls = [...(hasDescent ? ["playback"] : []), ...others].join(" ");
    editor.editFrame({ views: viewsFor(beside), controls });
    view.setDisplay({ showDescent: hasDescent });
  };
  return html`<div class="form-row"><span>${words.beside}</span>${select(words.beside, current ? choices : [[undefined, words.asItIs], ...choices], current, choose)}</div>`;
}

/** The settings that a learner could be given, among those that this figure has. */
function offeredSettings({ doc, view }: State, given: string[]): SettingName[] {
  const { model } = doc;
  const offered: (SettingName | false)[] = [
    model.kind === "polynomial" && "degree",
    model.kind === "spline" && "knots",
    model.kind === "bumps" && "bumps",
    "formula",
    "loss",
    isPenalized(model) && "alpha",
    "overlay",
    ...(view.panels.controls.includes("playback") ? (["learningRate", "method"] as const) : []),
    ...(isSimulated(doc.work) ? (["sampleSeed", "sampleSize", "noise"] as const) : []),
  ];
  return settingNames.filter(
    (name) => given.includes(kebab(name)) || (!view.showsMyData && offered.includes(name)),
  );
}

function freedomsMenu(state: State, editor: Editor) {
  const { t } = state;
  const words = editorWords(t);
  const controls = controlsOf(editor.step);
  const { readonly } = readAttributes(frameOf(editor.step.scene));
  const settings = offeredSettings(state, controls);
  const isOn = (name: SettingName) => controls.includes(kebab(name));
  const tick = (name: SettingName) =>
    checkbox(t.settings[name], isOn(name), (on) => {
      const others = controls.filter((each) => each !== kebab(name));
      editor.editFrame({ controls: [...others, ...(on ? [kebab(name)] : [])].join(" ") });
    });
  const chosen = [
    ...(readonly ? [] : [words.points]),
    ...(state.view.guessing ? [t.settings.guess] : []),
    ...(state.view.showsMyData ? [words.shape] : []),
    ...settings.filter(isOn).map((name) => t.settings[name]),
  ];
  const body = () =>
    html`<div class="stack">${checkbox(words.points, !readonly, (on) => editor.editFrame({ readonly: !on }))}${settings.map(tick)}</div>`;
  return html`<div class="form-row"><span>${words.mayChange}</span>${menu(state, { name: "freedoms", title: words.mayChange, face: chosen.join(", ") || words.nothing, body })}</div>`;
}

function revealForm(state: State, editor: Editor) {
  const words = editorWords(state.t);
  const { reveal } = editor.step;
  const addReveal = (event: Event) => {
    editor.editStep({ reveal: { text: "" } });
    focusSoon(event, ".reveal textarea");
  };
  if (!reveal) return html`<div>${button(words.addReveal, addReveal, "link")}</div>`;
  const field = { name: "reveal", label: words.reveal, prompt: words.revealPrompt };
  return html`<div class="stack reveal">
    <div class="row"><span>${words.reveal}</span>${button(words.remove, () => editor.editStep({ reveal: undefined }), "link")}</div>
    ${captionField(state, field, reveal.text, (text) => editor.editStep({ reveal: { ...reveal, text } }, "reveal"))}
  </div>`;
}

/** Adds a step, and puts the focus in its caption. */
const addingStep =
  (editor: Editor, isCopy: boolean) =>
  ({ target }: Event) =>
    editor.onceCaptured(() => {
      editor.addStep(isCopy);
      focusSoon({ target }, ".editor .open textarea");
    });

function openStep(state: State, editor: Editor) {
  const words = editorWords(state.t);
  const { index, step, draft } = editor;
  const count = draft.steps.length;
  // The step is drawn anew, so the focus has to be put back on its button.
  const andFocus = (action: () => void, selector: string) => (event: Event) => {
    action();
    focusSoon(event, `.editor .open ${selector}`);
  };
  const field = { name: "caption", label: words.caption, prompt: words.captionPrompt };
  return html`<div class="stack open">
    <div class="step-head">
      <h3>${words.step(index + 1)}</h3>
      ${iconButton(
        "back",
        words.moveUp,
        andFocus(() => editor.moveStep(-1), ".back"),
        index === 0,
      )}
      ${iconButton(
        "forward",
        words.moveDown,
        andFocus(() => editor.moveStep(1), ".forward"),
        index === count - 1,
      )}
      ${count < mostSteps ? button(words.duplicate, addingStep(editor, true), "link") : nothing}
      ${
        count > 1
          ? button(
              words.delete,
              andFocus(() => editor.deleteStep(), "textarea"),
              "link",
            )
          : nothing
      }
    </div>
    <p class="note">${words.whoseFigure}</p>
    ${captionField(state, field, step.text, (text) => editor.editStep({ text }, "caption"))}
    ${questionForm(state, editor)}${besideChoice(state, editor)}${freedomsMenu(state, editor)}
    ${revealForm(state, editor)}
  </div>`;
}

function closedStep({ t }: State, editor: Editor, { id, text, ask }: DraftStep, index: number) {
  const words = editorWords(t);
  const plain = readMarkup(textIn(text, t.language))
    .map((passage) => passage.words)
    .join("");
  const choose = (event: Event) => {
    editor.choose(id);
    focusSoon(event, ".editor .open .back");
  };
  return html`<button type="button" class="closed" @click=${choose}>
    <b>${index + 1}</b><span>${plain.replace(new RegExp(placeholder, "g"), "…") || words.noCaption}</span>
    <span class="note">${ask ? words.ask.kinds[kindOf(ask)] : ""}</span>
  </button>`;
}

export function panel(state: State, editor: Editor) {
  const { t } = state;
  const words = editorWords(t);
  const { draft, host } = editor;
  const item = (step: DraftStep, index: number) =>
    html`<li>${step === editor.step ? openStep(state, editor) : closedStep(state, editor, step, index)}</li>`;
  const tryOut = () => editor.onceCaptured(() => editor.tryOut());
  const give = () => editor.onceCaptured(host.give);
  return html`<section class="card editor" aria-label=${words.editor}>
    <div class="editor-head">
      ${lineField(words.title, textIn(draft.title, t.language), (title) => editor.edit({ title }, "title"))}
      ${iconButton("undo", t.data.undo, () => editor.undo(), !editor.canUndo)}
      ${iconButton("redo", t.data.redo, () => editor.redo(), !editor.canRedo)}
      ${iconButton("close", words.close, host.close)}
    </div>
    <div class="steps"><ol>${repeat(draft.steps, ({ id }) => id, item)}</ol></div>
    ${draft.steps.length < mostSteps ? button(words.addStep, addingStep(editor, false), "add-step") : nothing}
    <div class="row editor-foot">
      ${checkbox(words.vary, draft.vary === true, (vary) => editor.edit({ vary }))}
      <span class="note">${host.isSaved() ? words.saved : ""}</span>
    </div>
    <div class="ways">${button(words.tryOut, tryOut)}${button(words.give, give, "primary")}</div>
  </section>`;
}
