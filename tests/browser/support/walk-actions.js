// What a reader may do next. An action whose control is not on show does nothing.
import { formulas, names, numbers, oddTables, tables } from "../../data/walk.js";
import { openRecent } from "./work.js";

function handsOf(app, { random, pick }) {
  const { element } = app;
  const place = () => [0.15 + 0.8 * random(), 0.05 + 0.7 * random()];
  async function any(locator, act) {
    const all = await locator.filter({ visible: true }).all();
    if (all.length > 0) await act(pick(all));
    return all.length > 0;
  }
  // Notices may lie over a control, as they would for a reader, so these go straight to it.
  const press = (locator) => any(locator, (each) => each.dispatchEvent("click"));
  const choose = (locator) =>
    any(locator, async (select) =>
      select.selectOption({
        index: Math.floor(random() * (await select.locator("option").count())),
      }),
    );
  const named = (name) => element.getByRole("button", { name, exact: true });
  async function inMenu(name, act) {
    await app.menu(name);
    const acted = await act();
    await app.closeMenu();
    return acted;
  }
  return { place, any, press, choose, named, inMenu };
}

/** The plot, the descent and their controls. */
export function learnActions(app, chance) {
  const { page, element } = app;
  const { pick } = chance;
  const { place, any, press, choose, named, inMenu } = handsOf(app, chance);
  const settings = element.locator(".toolbar, .in-use, .folds");
  const inSomeMenu = (act) => {
    const name = pick(["data", "model", "show", null]);
    return name ? inMenu(name, act) : act();
  };
  let last = place();
  return {
    click: () => {
      last = place();
      return app.click(...last);
    },
    drag: () => app.drag(last, place()),
    start: () =>
      any(app.part("landscape-plot"), (canvas) => app.drag(place(), place(), { canvas })),
    paste: () => app.plot.focus().then(() => app.paste(pick(oddTables))),
    key: () => app.plot.press(pick(["n", "p", "Delete", "ArrowUp", "Enter", "Escape", "+", "-"])),
    control: () =>
      inSomeMenu(() =>
        press(
          settings
            .getByRole("button")
            .filter({ hasNotText: /^(Paste|Open|Recent)$/ })
            .and(element.locator(":not(.opens-menu)")),
        ),
      ),
    async view() {
      await press(element.locator(".fit, .descent-topic").getByRole("button"));
      await app.settle();
      // A figure that fills the screen hides the plot, which the other actions need.
      await press(named("Leave the full screen"));
    },
    flag: () =>
      inSomeMenu(() =>
        any(settings.getByRole("checkbox"), (box) => box.evaluate((input) => input.click())),
      ),
    slider: () =>
      any(element.getByRole("slider"), (slider) =>
        slider.press(pick(["ArrowRight", "ArrowLeft", "PageUp", "PageDown", "Home", "End"])),
      ),
    choice: () => choose(element.getByRole("combobox")),
    // Half of the time it returns to the descent, which has the most controls.
    tab: () => press(pick([element.getByRole("tab"), element.locator("#tab-descent")])),
    undo: () => press(named(pick(["Undo", "Undo", "Redo"]))),
    resize: () =>
      page.setViewportSize({ width: pick([360, 700, 1024, 1366]), height: pick([640, 900]) }),
  };
}

/** Tables, shapes and results, in whichever view is on show. */
export function workActions(app, chance) {
  const { page, element } = app;
  const { pick } = chance;
  const { place, any, press, choose, named, inMenu } = handsOf(app, chance);
  const { click, control, choice, slider, tab, undo } = learnActions(app, chance);
  const dialog = element.locator("dialog[open]");
  const fields = (within) => element.locator(`${within} input[type=text]:not([readonly])`);

  const type = (locator, texts) =>
    any(locator, async (field) => {
      await field.fill(pick(texts));
      await page.keyboard.press("Enter");
    });
  /** Takes each step once the last one has been drawn, for as long as they find their controls. */
  const inTurn =
    (...steps) =>
    async () => {
      for (const step of steps) {
        if ((await step()) === false) return;
        await app.settle();
      }
    };
  const inDialog = () => press(dialog.locator(".segmented button, .danger"));
  const paste = (texts) => async () => {
    await page.evaluate(() => document.activeElement.shadowRoot?.activeElement?.blur());
    await app.paste(pick(texts));
  };
  const formulaOfColumns = async () => {
    const symbols = await dialog.locator(".symbols button").allTextContents();
    const [a, b] = [pick(symbols), pick(symbols)];
    return type(fields(".formula-form"), [`${a}^2`, `ln(${a})`, `q = ${a}/${b}`, `${a} - ${b}`]);
  };
  const quantity = async () => {
    const [offered = ""] = await element.locator("#quantity-names").allTextContents();
    const name = offered.match(/\S+(?=\.$)/)?.[0] ?? "slope";
    const texts = [`g = 4*pi^2/${name}`, `ln(${name}) [<m>]`, "1/nothing"];
    return type(fields(".quantity-form").first(), texts);
  };
  const anywhere = {
    paste: paste(tables),
    oddPaste: paste(oddTables),
    choice,
    slider,
    undo,
    formula: () => type(fields(".formula-box"), formulas),
    number: () => type(fields(""), numbers),
    cell: () => type(fields(".sheet td"), [...numbers, "A"]),
    name: () => type(fields(":is(.sheet th, .titles, .kept)"), names),
    flag: () => press(element.getByRole("checkbox")),
    role: inTurn(() => press(element.locator("button.role")), inDialog, inDialog),
    tool: inTurn(() => press(element.locator(".table-tools button")), inDialog),
    column: inTurn(() => press(named("Column from a formula")), formulaOfColumns),
    recent: async () => press(await openRecent(app)),
  };
  return {
    learn: {
      ...anywhere,
      click,
      control,
      tab,
      table: () => press(element.getByRole("tab", { name: "Table" })),
      shape: () => inMenu("model", () => press(element.locator(".shape-list button"))),
      loss: () =>
        inMenu("model", () =>
          press(element.getByRole("group", { name: "Loss", exact: true }).getByRole("button")),
        ),
      basis: () =>
        inMenu("model", () =>
          press(element.locator(`[data-shape="${pick(["spline", "bumps"])}"]`)),
        ),
      overlay: () => inMenu("show", () => press(dialog.locator(".overlays button, input"))),
      topic: inTurn(
        () => press(element.getByRole("tab", { name: pick(["Statistics", "Choose the model"]) })),
        () => press(app.panel.locator("button, input[type=checkbox]")),
      ),
      keep: () => inMenu("model", () => press(element.locator(".keep button"))),
      make: inTurn(
        () => inMenu("data", () => press(named("Make"))),
        () => type(fields(".truth"), ["sin(2*pi*x)", "2x + 1", "exp(3*x)", "ln(x - 0.5)"]),
      ),
      sample: () => press(element.locator(":is(.make, .keep) button")),
    },
    fit: {
      ...anywhere,
      async shape() {
        await press(element.locator(".menu-shapes > button"));
        return press(element.locator(".shape-list button"));
      },
      result: () => press(element.locator(".result-part button:not(.watch, [data-enlarges] *)")),
      quantity: inTurn(() => press(named("+ Another quantity")), quantity),
      example: inTurn(
        () => press(element.locator(".menu-lab-examples > button")),
        () => press(dialog.locator(".picture-list button")),
      ),
      range: inTurn(
        () => press(element.locator(".menu-range > button")),
        () => type(fields("dialog[open]"), numbers),
      ),
      sweep: () => any(app.plot, (canvas) => app.drag(place(), place(), { canvas })),
      peaks: inTurn(
        () => press(element.locator(".menu-shapes > button")),
        () => press(element.locator('[data-shape="peaks"]')),
        () => choose(app.part("peak-options").getByRole("combobox")),
      ),
      histogram: inTurn(
        () => press(element.locator("button.role")),
        () => press(named("Make a histogram")),
      ),
      reading: () =>
        any(app.part("reading").getByRole("textbox"), async (field) => {
          await field.fill(pick([...numbers, "1 2", "a: 3 4; b: 40"]));
          await field.blur();
        }),
      titles: inTurn(
        () => press(named("Edit the title and the axes' names")),
        () => type(fields(".titles"), names),
      ),
      copy: inTurn(() => press(element.locator(".take-away button")), inDialog),
    },
  };
}
