// A teacher who edits a lesson at random, and remembers what each step should hold.
import { expect, vi } from "vitest";
import { textIn } from "../../../web/domain/scene/lesson.ts";
import { lessonNames } from "../../../web/features/lessons/catalogue.ts";
import { en } from "../../../web/locales/en.ts";
import { lessonOnShow, makeLesson } from "../../../web/page/teaching.ts";
import { setMode } from "../../../web/state/actions.ts";
import { openExample, openText } from "../../../web/state/opening.ts";
import { names, tables } from "../../data/walk.js";
import { newTab, type, work } from "./site.js";
import { actionsOf, expectSound, resultOf } from "./work.js";

const texts = [...names, "It is {live fit.loss}.", "It was {fit.loss:2}, or $R^2$.", "5% & $3 <b>"];

export class Teacher {
  tab = newTab();
  /** Each step's caption and, once it has been seen, its figure and the value of its question. */
  steps = [];
  typed = 0;

  constructor(pick) {
    this.pick = pick;
  }

  get lesson() {
    return lessonOnShow(this.tab.page).lesson;
  }

  get index() {
    return this.tab.view.editor.index;
  }

  /** No two texts are the same, so that one cannot pass for another. */
  newText() {
    return `${this.pick(texts)} ${++this.typed}`;
  }

  async start() {
    const { tab, pick } = this;
    await pick([() => openText(tab, pick(tables)), () => openExample(tab, "line")])();
    setMode(tab, pick(["learn", "fit"]));
    await tab.rest();
    await makeLesson(tab.page, pick([undefined, undefined, pick(lessonNames)]));
    this.steps = this.lesson.steps.map(({ text }) => ({ caption: textIn(text, "en") }));
    await this.check();
  }

  /** Each of these is one step of undo at most. */
  edits() {
    const { tab, pick, steps, index } = this;
    const any = (selector) => pick(tab.all(`.editor ${selector}`));
    const ifOffered = (label, outcome) => () => {
      if (!tab.control(label)) return;
      tab.control(label).click();
      this.steps = outcome;
    };
    const moved = (by) => steps.toSpliced(index, 1).toSpliced(index + by, 0, steps[index]);
    const changesFigure = (action) => () => {
      this.steps = steps.with(index, { caption: steps[index].caption });
      return action();
    };
    const workAny = (selector) => () => any(selector) && work(any(selector), pick);
    const inMenu = async (menu, selector) => {
      menu.click();
      await tab.rest();
      any(`dialog ${selector}`)?.click();
      any("dialog").close();
    };
    const { open, keep, look, ...onFigure } = actionsOf(tab, pick);
    return {
      caption: () => {
        const caption = this.newText();
        type(tab.control("Caption"), caption);
        this.steps = steps.with(index, { ...steps[index], caption });
      },
      text: () =>
        type(any(":is(.line:not([aria-label=Expression]), .reveal textarea)"), this.newText()),
      add: ifOffered("+ Add a step from what is on show", [
        ...steps,
        { ...steps[index], caption: "" },
      ]),
      duplicate: ifOffered("Duplicate", steps.toSpliced(index, 0, steps[index])),
      delete: ifOffered("Delete", steps.toSpliced(index, 1)),
      up: ifOffered("Move up", moved(-1)),
      down: ifOffered("Move down", moved(1)),
      ask: changesFigure(workAny(".segmented button")),
      list: changesFigure(workAny("select")),
      tick: changesFigure(workAny(":is([type=checkbox], [type=radio])")),
      limit() {
        const field = any(".form-row input:not(.line, [type=radio], [aria-label=Expression])");
        if (field) type(field, pick(["1", "0,5", "20%", "100"]));
      },
      part: workAny(":is(.choice button, .form-row > .link, .open > div > .link, .reveal .link)"),
      freedom: () => inMenu(any(".menu-freedoms button"), "[type=checkbox]"),
      insert: async () => {
        await inMenu(any(".open > .caption-field .opens-menu"), ".inserts > button");
        this.steps = steps.with(index, { ...steps[index], caption: tab.control("Caption").value });
        expect(this.steps[index].caption).toContain(steps[index].caption);
      },
      data: changesFigure(open),
      figure: changesFigure(pick(Object.values(onFigure))),
      look: changesFigure(() => {
        look();
        tab.t = en;
      }),
    };
  }

  /** None of these changes the lesson. */
  moves() {
    const { tab, pick } = this;
    return {
      choose: () => pick(tab.all(".editor .closed"))?.click(),
      async tryOut() {
        await tab.press("Try it as a student");
        tab.view.lesson.turn(1);
        await tab.rest();
        tab.host.site.leaveLesson();
      },
      reload: async () => {
        const { keeper } = tab.page;
        await keeper.save();
        this.tab = await newTab().openDraft(keeper.listingOf(tab.view.editor.piece).id);
      },
    };
  }

  /** The lesson has the captions that were typed, and the step on show the figure that it was given. */
  async check(after) {
    const { tab, steps } = this;
    await expectSound(await tab.rest());
    const captions = this.lesson.steps.map(({ text }) => textIn(text, "en"));
    expect(captions, after).toEqual(steps.map(({ caption }) => caption));
    const { caption, figure = resultOf(tab) } = steps[this.index];
    expect([tab.control("Caption").value, resultOf(tab)], after).toEqual([caption, figure]);
    const { answer, step } = tab.view.editor;
    const hasValue = step.ask && !("choices" in step.ask);
    this.steps = steps.with(this.index, { caption, figure, answer: hasValue ? answer : undefined });
  }

  async act(name) {
    // Edits that follow each other within a second are one step of undo.
    vi.advanceTimersByTime(2000);
    if (name === "hurry") return this.hurry();
    const before = { lesson: this.lesson, steps: this.steps };
    const edit = this.edits()[name];
    await (edit ?? this.moves()[name])();
    await this.check(name);
    const after = { lesson: this.lesson, steps: this.steps };
    if (!edit) return expect(after.lesson, name).toEqual(before.lesson);
    if (JSON.stringify(after.lesson) === JSON.stringify(before.lesson) || this.pick([0, 1])) return;
    for (const [label, { lesson, steps }] of Object.entries({ Undo: before, Redo: after })) {
      await this.tab.press(label);
      expect(this.lesson, label).toEqual(lesson);
      this.steps = steps;
      await this.check(label);
    }
  }

  /** Leaves a field of the figure by pressing a button of the editor, so that one change follows the other at once. */
  async hurry() {
    const { tab, pick, index } = this;
    const label = pick(["Duplicate", "+ Add a step from what is on show", "Move up", "Move down"]);
    const button = pick([tab.control(label), ...tab.all(".editor .closed").slice(0, 1)]);
    if (!button) return;
    const { id } = tab.view.editor.step;
    const xTitle = this.newText();
    tab.doc.set({ xTitle, ...(tab.doc.settings.truth && { sampleSeed: this.typed }) });
    await null;
    button.click();
    await tab.rest();
    const isCopy = tab.view.editor.draft.steps.length > this.steps.length;
    if (isCopy) expect(tab.doc.settings.xTitle, "the new step").toBe(xTitle);
    tab.view.editor.choose(id);
    expect((await tab.rest()).doc.settings.xTitle, `step ${index + 1}`).toBe(xTitle);
    this.steps = this.lesson.steps.map(({ text }) => ({ caption: textIn(text, "en") }));
    await this.check("hurry");
  }

  /** Gives most steps a question, fills whatever is blank, and may give each learner other points. */
  async finish() {
    for (const index of this.steps.keys()) {
      const { tab } = this;
      tab.view.editor.choose(tab.view.editor.draft.steps[index].id);
      await this.check("choose");
      if (!this.steps[index].caption) await this.act("caption");
      if (!tab.view.editor.step.ask) for (const name of ["ask", "list"]) await this.act(name);
      for (const blank of tab.all(".editor :is(.line, .reveal textarea)")) {
        if (!blank.value) type(blank, this.newText());
        await tab.rest();
      }
    }
    if (this.pick([true, false])) this.tab.all(".editor-foot input")[0].click();
    await this.tab.rest();
    return this.lesson;
  }
}
