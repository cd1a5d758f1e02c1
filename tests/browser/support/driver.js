import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

/** Opens the descent's folds and a phone's menu. True if there were any. */
function unfold({ shadowRoot }) {
  const shut = shadowRoot.querySelectorAll(
    '.fold:not([open]) > summary, .menu[aria-expanded="false"]',
  );
  return [...shut].filter((each) => each.offsetWidth > 0).map((each) => each.click()).length > 0;
}

const offersMenus = ({ shadowRoot }) =>
  Boolean(shadowRoot.querySelector(".toolbar")) && !shadowRoot.querySelector("dialog[open]");

const holdsFile = ({ shadowRoot }) => Boolean(shadowRoot.querySelector("input[type=file]")?.value);

/** Works one <lsq-playground> as a reader would. */
export class Driver {
  /** Off for a test of what a newcomer sees. */
  unfolds = true;

  constructor(page, element = page.locator("lsq-playground").first()) {
    this.page = page;
    this.element = element;
    this.plot = this.part("fit-plot");
    this.diagnosis = this.part("diagnosis");
    this.panel = element.getByRole("tabpanel");
    this.alert = element.getByRole("alert");
  }

  part(name) {
    return this.element.locator(`[part~="${name}"]`).first();
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true }).first();
  }

  async open(url) {
    await this.page.goto(url);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Until all that was set off is done and drawn: jobs, loads, modules, packing and saving. */
  async settle() {
    const drawn = () =>
      this.element.evaluate((element) =>
        element.ready.then(() => new Promise(requestAnimationFrame)),
      );
    await drawn();
    await expect(this.element.locator(".stage").first()).not.toHaveAttribute("data-busy", {
      timeout: 90_000,
    });
    await drawn();
    if (this.unfolds && (await this.element.evaluate(unfold))) await drawn();
  }

  async press(name) {
    await this.use(this.button(name), (button) => button.click());
  }

  /** Opens one of the menus above Learn's plot: "data", "model" or "show". */
  async menu(name) {
    await this.element.locator(`.menu-${name} > button`).click();
    await this.settle();
  }

  async closeMenu() {
    await this.element.evaluate(({ shadowRoot }) => {
      shadowRoot.querySelector(".toolbar dialog[open]")?.close();
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    });
  }

  /** Uses a control. One that is not on show is looked for in Learn's menus and under Descent. */
  async use(control, action) {
    const isElsewhere = async () =>
      !(await control.isVisible()) && this.element.evaluate(offersMenus);
    const looks = (await isElsewhere()) && (await this.settle().then(isElsewhere));
    if (looks) await this.lookFor(control);
    await action(control);
    await this.settle();
    if (looks) await this.closeMenu();
  }

  async lookFor(control) {
    for (const name of ["data", "show", "model"]) {
      await this.menu(name);
      if (await control.isVisible()) return;
      await this.closeMenu();
    }
    if (await this.element.getByRole("tab", { name: "Descent" }).isVisible())
      await this.tab("Descent");
  }

  /** Opens the dialog "Export" or "Embed". */
  async share(name) {
    await this.press("Share");
    await this.button(name).click();
    await expect(this.element.getByRole("dialog", { name })).toBeVisible();
    await this.settle();
  }

  /** Opens one of the Descent topic's folds, such as "More settings". */
  async unfold(title) {
    const fold = this.element.locator("summary", { hasText: title });
    if (await fold.evaluate(({ parentElement }) => !parentElement.open)) await fold.click();
    await this.settle();
  }

  async check(name, on = true) {
    await this.use(this.element.getByRole("checkbox", { name }), (box) => box.setChecked(on));
  }

  async example(name) {
    const menu = this.element.locator(".menu-data > button");
    const hasMenu = await menu.isVisible();
    if (hasMenu) await this.menu("data");
    await this.button(name).click();
    if (hasMenu) await expect(menu).toContainText(name === "Make" ? "Simulated" : name);
    else await expect(this.button(name)).toHaveAttribute("aria-pressed", "true");
    await this.settle();
  }

  /** Chooses from the list of shapes, by a name that the `formula` attribute takes, or "line". */
  async shape(name) {
    await this.element.locator(":is(.menu-shapes, .menu-model) > button").click();
    await this.element.locator(`[data-shape="${name}"]`).click();
    await this.settle();
  }

  async tab(name) {
    await this.element.getByRole("tab", { name }).click();
    await expect(this.panel.locator("> *").first()).toBeVisible();
    await this.settle();
  }

  /** Changes attributes, which take effect at once. */
  async set(attributes) {
    await this.element.evaluate((element, given) => {
      for (const [name, value] of Object.entries(given)) element.setAttribute(name, value);
    }, attributes);
    await this.settle();
  }

  async type(label, text) {
    const field = this.element.getByRole("textbox", { name: label, exact: true });
    await this.use(field, async () => {
      await field.fill(text);
      await field.press("Enter");
    });
  }

  async choose(label, option) {
    const list = this.element.getByRole("combobox", { name: label, exact: true });
    await this.use(list, () => list.selectOption({ label: option }));
  }

  /** Through the real clipboard and the real keys. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+v");
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    await this.settle();
  }

  async clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async openFile(name, contents) {
    const input = this.element.locator("input[type=file]");
    const buffer = Buffer.from(contents);
    // This does not settle, since a test may be holding back another load.
    if (await this.element.evaluate(offersMenus))
      await this.element.locator(".menu-data > button").click();
    await input.setInputFiles({ name, mimeType: "application/octet-stream", buffer });
    // The page empties the field once it has taken the file.
    await expect.poll(() => this.element.evaluate(holdsFile)).toBe(false);
    await this.settle();
  }

  async download(button) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 60_000 }),
      button.click(),
    ]);
    return { name: download.suggestedFilename(), contents: await readFile(await download.path()) };
  }

  /** The page's coordinates of a place on a canvas, given as shares of its width and height. */
  async spot(across, down, canvas = this.plot) {
    await canvas.scrollIntoViewIfNeeded();
    const box = await canvas.boundingBox();
    return [box.x + box.width * across, box.y + box.height * down];
  }

  async click(across, down, options) {
    await this.page.mouse.click(...(await this.spot(across, down)), options);
    await this.settle();
  }

  /** `during` runs before the button is let go. */
  async drag(from, to, { canvas, during } = {}) {
    await this.page.mouse.move(...(await this.spot(...from, canvas)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.spot(...to, canvas)), { steps: 5 });
    await during?.();
    await this.page.mouse.up();
    await this.settle();
  }

  async seek(epoch = Number.MAX_VALUE) {
    await this.element.evaluate((element, to) => {
      element.epoch = to;
    }, epoch);
    await this.settle();
  }

  get(property) {
    return this.element.evaluate((element, name) => element[name], property);
  }

  /** What a canvas shows, for telling whether it has changed. */
  picture(part) {
    return this.part(part).evaluate((canvas) => canvas.toDataURL());
  }

  /** Everything a reader or a screen reader is told. */
  words() {
    return this.element.evaluate(({ shadowRoot }) => {
      const spoken = [...shadowRoot.querySelectorAll("[aria-label], input")].map(
        (each) => `${each.ariaLabel ?? ""} ${each.value ?? ""} ${each.placeholder ?? ""}`,
      );
      return `${shadowRoot.textContent} ${spoken.join(" ")}`;
    });
  }
}
