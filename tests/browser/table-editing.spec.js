// The Table tab and Predict behave as a spreadsheet does, with the page's one undo history.
import { expect, test } from "./support/fixtures.js";
import { editCell } from "./support/work.js";

const sales = { x: [1, 2, 2, 1, 3], y: [14, 24, 18, 17, 27] };

test.beforeEach(({ app }) => app.example("Sales"));

test("Ctrl+Z takes back what is being typed, and then each edit in turn", async ({ app, page }) => {
  await app.tab("Table");
  await editCell(app, "staff, row 1", "4");
  await app.panel.getByLabel("Use row 2").uncheck();
  await app.panel.getByRole("row").last().getByRole("textbox").first().click();
  for (const key of ["8", "Tab", "9"]) await page.keyboard.press(key);
  const undo = async () => {
    await page.keyboard.press("ControlOrMeta+z");
    await app.settle();
    return [
      await app.panel
        .getByLabel(/^Use row/)
        .filter({ visible: true })
        .count(),
      (await app.get("data")).x,
    ];
  };
  expect(await undo()).toEqual([6, [4, 2, 1, 3]]);
  expect(await undo()).toEqual([5, [4, 2, 1, 3]]);
  expect(await undo()).toEqual([5, [4, 2, 2, 1, 3]]);
  expect(await undo()).toEqual([5, sales.x]);
  await expect(app.panel.getByLabel("staff, row 1")).toHaveValue("1");
  await expect(app.part("exact-equation")).toHaveText("y = 5.714x + 9.714");
});

test("typing on past the last row adds rows, and Escape takes a value back", async ({
  app,
  page,
}) => {
  await app.tab("Table");
  await app.panel.getByLabel("staff, row 5").click();
  for (const key of [
    "Enter",
    "4",
    "Enter",
    "5",
    "Tab",
    "3",
    "5",
    "ArrowUp",
    "3",
    "1",
    "Enter",
    "9",
    "Escape",
  ])
    await page.keyboard.press(key);
  await app.panel.getByLabel("staff, row 1").click();
  await app.settle();
  expect(await app.get("data")).toEqual({ x: [...sales.x, 4, 5], y: [...sales.y, 31, 35] });
});

test("Tab and Enter fill rows, a click replaces, and a typo stays in its cell", async ({
  app,
  page,
}) => {
  await app.tab("Table");
  await app.panel.getByLabel("staff, row 6").click();
  for (const key of ["4", "Tab", "9", "Enter", "5", "Tab", "8", "Enter"])
    await page.keyboard.press(key);
  await app.panel.getByLabel("staff, row 1").click();
  await page.keyboard.type("7o");
  await app.panel.getByLabel("staff, row 2").click();
  await app.settle();
  await expect(app.panel.getByLabel("staff, row 1")).toBeFocused();
  await expect(app.panel.getByLabel("staff, row 1")).toHaveValue("7o");
  for (const key of ["Backspace", "Enter"]) await page.keyboard.press(key);
  await app.settle();
  expect(await app.get("data")).toEqual({ x: [7, 2, 2, 1, 3, 4, 5], y: [...sales.y, 9, 8] });

  await page.keyboard.type("6");
  const [prompt] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  await prompt.dismiss();
  await app.settle();
  await app.reload();
  expect((await app.get("data")).x[1]).toBe(6);
});

test("values pasted into Predict are each predicted, outlast a reload, and the table stays", async ({
  app,
}) => {
  await app.tab("Statistics");
  await app.panel.getByLabel("staff").focus();
  await app.paste("1\r\n2\r\n4\r\n");
  await app.reload();
  await app.tab("Statistics");
  // (40x + 68) / 7
  await expect(app.panel.locator(".prediction")).toHaveText([
    /= 15.4286/,
    /= 21.1429/,
    /= 32.5714/,
  ]);
  expect(await app.get("data")).toEqual(sales);
});
