// The steps of making a lesson, taking it and marking it.
import { expect } from "@playwright/test";
import { Driver } from "./driver.js";

export class Teacher {
  constructor(app) {
    this.app = app;
    this.editor = app.element.getByRole("region", { name: "Lesson editor" });
    this.caption = this.editor.getByRole("textbox", { name: "Caption", exact: true });
  }

  async makeLesson(title) {
    await this.app.press("Lessons");
    await this.app.press("Make a lesson");
    await this.write("The lesson's title", title);
  }

  async write(label, text) {
    await this.editor.getByRole("textbox", { name: label, exact: true }).fill(text);
    await this.app.settle();
  }

  async addStep(caption) {
    await this.app.press("+ Add a step from what is on show");
    await this.write("Caption", caption);
  }

  /** Gives the lesson's link, and leaves the dialog open. */
  async give() {
    await this.app.press("Give it to a class");
    return this.app.element.getByRole("textbox", { name: "Link" }).inputValue();
  }

  /** Each file is a name and its contents. */
  async mark(files) {
    const { element } = this.app;
    await this.app.press("Lessons");
    await this.app.press("Mark hand-ins");
    await element
      .getByRole("dialog")
      .locator("input[type=file]")
      .setInputFiles(
        files.map(({ name, contents }) => ({
          name,
          mimeType: "application/json",
          buffer: Buffer.from(contents),
        })),
      );
  }

  /** The rows of the table, without the times. */
  async marks() {
    const rows = this.app.element.locator(".marks tbody tr");
    await expect(rows.first()).toBeVisible({ timeout: 90_000 });
    return rows.evaluateAll((all) =>
      all.map(({ cells }) => [...cells].slice(0, -1).map((cell) => cell.textContent.trim())),
    );
  }
}

export class Learner {
  constructor(app) {
    this.app = app;
    this.feedback = app.part("question").getByRole("status");
  }

  /** In a browser of their own, with nothing stored. */
  static async open(browser, url, options) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const app = new Driver(await context.newPage());
    await app.open(url);
    return new Learner(app);
  }

  answer(text) {
    return this.app.type("Your answer", String(text));
  }

  /** The slope of their points, by the textbook's sums. */
  async slope() {
    const { x, y } = await this.app.get("data");
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const moment = (a, b) => mean(a.map((value, i) => value * b[i])) - mean(a) * mean(b);
    return moment([...x], [...y]) / moment([...x], [...x]);
  }

  async handIn() {
    await this.app.press("Your answers");
    return this.app.download(this.app.button("Save as a file"));
  }
}
