// The steps of a lab task in "Fit my data", on a wide screen or a phone.
import { expect } from "@playwright/test";

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class Student {
  constructor(app) {
    this.app = app;
    this.numbers = app.part("numbers");
    this.verdict = app.part("verdict");
  }

  /** Where only one card shows at a time. */
  async turnTo(card) {
    if (await this.app.button(card).isVisible()) await this.app.press(card);
  }

  async keys(text) {
    for (const part of text.split(/([\t\n])/).filter(Boolean)) {
      const key = { "\t": "Tab", "\n": "Enter" }[part];
      await (key ? this.app.page.keyboard.press(key) : this.app.page.keyboard.type(part));
    }
    await this.app.settle();
  }

  async startEmpty() {
    await this.app.press("Fit my data");
    await this.app.press("New");
  }

  async pasteTable(text) {
    await this.app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.app.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.app.press("Paste");
    await expect(this.app.part("equation")).not.toBeEmpty();
  }

  async addQuantity(text) {
    await this.app.press("+ Another quantity");
    await this.keys(`${text}\n`);
  }

  /** Saves both files, and gives the words of the SVG. */
  async saveFigure() {
    const { app } = this;
    await app.press("Save the figure");
    const png = await app.download(app.button("Save as PNG"));
    const svg = await app.download(app.button("Save as SVG"));
    const { width, height, words } = await app.page.evaluate((text) => {
      const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      const words = [...root.querySelectorAll("text")].map((each) => each.textContent);
      const { width, height } = root.viewBox.baseVal;
      return { width, height, words };
    }, svg.contents.toString());
    expect([16, 20].map((at) => png.contents.readUInt32BE(at))).toEqual([3 * width, 3 * height]);
    await app.page.keyboard.press("Escape");
    const text = words.join(" ").replace(/\s+/g, " ");
    // Only the method of the intervals may speak of the loss.
    expect(text.replace("from the profile of the loss", "")).not.toMatch(/loss|epoch/i);
    return text;
  }
}
