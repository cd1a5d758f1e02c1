// A learner who takes a lesson at random, and remembers what the page said of each answer.
import { expect } from "vitest";
import { addPoint, movePoint } from "../../../web/domain/table/edits.ts";
import { handInFragment, handInOf } from "../../../web/features/lessons/homework/hand-in.ts";
import { Homework } from "../../../web/features/lessons/homework/progress.ts";
import { numberNamed } from "../../../web/features/lessons/values.ts";
import { editOnPlot } from "../../../web/state/actions.ts";
import { newTab, type, work } from "./site.js";
import { actionsOf, expectSound } from "./work.js";

export class Learner {
  /** The last verdict on each step, and the number of tries, by the step's index. */
  told = {};

  constructor(name, link, pick) {
    Object.assign(this, { name, link, pick });
  }

  get place() {
    return this.tab.view.lesson;
  }

  async open() {
    this.tab = await newTab().openLesson(this.link, { fromLink: true, scorm: true });
    if (this.tab.control("Not you?")) await this.tab.press("Not you?");
    if (!this.tab.control("Start")) return;
    type(this.tab.control("Your name"), this.name);
    await this.tab.press("Start");
  }

  /** Answers as a learner who knows the answer would, or one who does not. */
  async answer(knows) {
    const { tab, place } = this;
    const { ask } = place.lesson.steps[place.step];
    const [question] = tab.all("[part=question]:not([hidden])");
    if (!question || this.told[place.step]?.correct) return;
    let expected;
    if ("choices" in ask) {
      expected = knows;
      question
        .querySelectorAll(".answers > button")
        [(ask.correct + !knows) % ask.choices.length].click();
    } else if ("number" in ask) {
      const value = numberNamed(tab, `${ask.number}`);
      const typed = knows ? (value ?? 1) : 1000 * (Math.abs(value ?? 1) + 1e6);
      if (value !== undefined) expected = knows;
      type(tab.control("Your answer"), `${typed}`.replace(".", this.pick([".", ","])));
      await tab.press("Check");
    } else {
      tab.control("Check my figure").click();
    }
    await tab.rest();
    const [verdict] = tab.all(".feedback b")[0].textContent;
    const correct = { "✓": true, "✗": false }[verdict];
    if (expected !== undefined) expect(correct, JSON.stringify(ask)).toBe(expected);
    if (correct !== undefined)
      this.told[place.step] = { correct, tries: (this.told[place.step]?.tries ?? 0) + 1 };
  }

  /** Each keeps to what the step lets a learner do. */
  actions() {
    const { tab, pick, place } = this;
    const { doc, view, results } = tab;
    const { shape, model, report, row, cell, role, errors } = actionsOf(tab, pick);
    return {
      right: () => this.answer(true),
      wrong: () => this.answer(false),
      turn: () => place.atSummary || place.turn(pick([1, 1, -1])),
      step: () => place.goTo(pick([...place.lesson.steps.keys()])),
      reload: () => this.open(),
      undo: () => doc.undo(),
      point() {
        const { x, y, rows } = doc.sample;
        if (place.readonly || !x || rows.length === 0 || view.showsMyData) return;
        const to = [pick(x.values), 1.5 * pick(y.values)];
        const { dataset } = doc;
        editOnPlot(tab, pick([movePoint(dataset, pick(rows), ...to), addPoint(dataset, ...to)]));
      },
      guess() {
        const best = results.overview?.fit.coefficients;
        if (view.guessing && best?.length === 2)
          doc.set({ guess: best.map((value) => value * pick([1, 1, 1.05, 2])) });
      },
      control() {
        const kinds = "select, [type=checkbox], [type=range], .segmented button";
        const control = pick(
          tab.all(kinds).filter((each) => !each.disabled && !each.closest("[hidden]")),
        );
        if (control) work(control, pick);
      },
      myData: () =>
        view.showsMyData &&
        pick([shape, model, report, ...(place.readonly ? [] : [row, cell, role, errors])])(),
    };
  }

  async act(name) {
    await this.actions()[name]();
    await expectSound(await this.tab.rest());
  }

  /** Goes on to the summary, and gives the number of right answers. */
  async finish() {
    const { tab } = this;
    this.place.goTo(this.place.lesson.steps.length - 1);
    await tab.rest();
    while (!this.place.atSummary) {
      this.place.turn(1);
      await tab.rest();
    }
    const right = Object.values(this.told).filter(({ correct }) => correct).length;
    expect(await tab.text()).toContain(`You have ${right} of`);
    return right;
  }

  /** Gives the hand-in as a file or as a link. */
  async handIn() {
    await this.finish();
    const { tab, name } = this;
    const { lesson } = this.place;
    if (!lesson.vary) type(tab.control("Your name"), name);
    const handIn = await handInOf(lesson, tab.view.stateOf(Homework).progress.saved);
    return new Blob([this.pick([JSON.stringify(handIn), await handInFragment(handIn)])]);
  }
}
