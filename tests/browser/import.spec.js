import { expect, test } from "./support/fixtures.js";

test("an error column becomes error bars in y's unit, and one click goes without", async ({
  app,
}) => {
  await app.paste("load (N)\tstretch (cm)\tError (mm)\n1\t2.1\t5\n2\t3.9\t2.5\n3\t6.2\t10");
  expect((await app.get("data")).weights).toEqual([4, 16, 1]);
  await expect(app.part("notice")).toContainText("converted to cm");
  await app.press("Fit without them");
  expect(await app.get("data")).toEqual({ x: [1, 2, 3], y: [2.1, 3.9, 6.2] });
  await app.press("Use “Error (mm)” as error bars");
  expect((await app.get("data")).weights).toEqual([4, 16, 1]);
});

test("how it was read is seen and changed by keyboard, and an edit survives it", async ({
  app,
  page,
}) => {
  await app.paste("Trial 4\n10\t20\n1\t14\n2\t24\n3\t27");
  await app.tab("Table");
  await app.type("y, row 3", "25");
  await app.button("How it was read").press("Enter");
  const dialog = page.getByRole("dialog", { name: "How it was read" });
  const roles = dialog.getByRole("rowheader");
  await expect(roles).toHaveText(["Left out", "Data", "Data", "Data", "Data"]);
  await app.type("Header row", "2");
  await expect(roles).toHaveText(["Left out", "Header", "Data", "Data", "Data"]);
  await app.choose("Separator", "Semicolon");
  await expect(dialog.getByRole("alert")).toContainText("The table stays as it was");
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  expect(await app.get("data")).toEqual({ x: [1, 2, 3], y: [14, 25, 27] });
  await app.press("Swap x and y");
  expect(await app.get("data")).toEqual({ x: [14, 25, 27], y: [1, 2, 3] });
});
