import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

const reference = JSON.parse(readFileSync(new URL("../data/models.json", import.meta.url), "utf8"));

test("the sweep names degree 2 for the quadratic data, and a click applies a degree", async ({
  app,
}) => {
  await app.example("Noisy U");
  await app.set({ degree: 7 });
  await app.tab("Choose the model");
  await app.press("Use degree 2");
  expect((await app.get("fit")).terms).toHaveLength(3);
  await app.page.mouse.click(...(await app.spot(0.97, 0.5, app.panel.locator("canvas"))));
  await expect.poll(async () => (await app.get("fit")).terms.length).toBe(11);
});

test("held-out points show that degree 9 overfits, and ridge tames it", async ({ app }) => {
  await app.example("Overfit");
  await app.tab("Choose the model");
  await app.panel.getByRole("slider", { name: "Held out for testing" }).fill("0.25");
  await app.settle();
  expect((await app.get("fit")).rows).toBe(8);
  const testError = async () =>
    Number(/([\d.e]+) on the held-out/.exec(await app.panel.textContent())[1]);
  const plain = await testError();
  await app.press("Ridge");
  expect(await testError()).toBeLessThan(plain / 10);
});

test("with ten inputs the terms are listed by name, and lasso's reach exactly zero", async ({
  app,
}) => {
  await app.example("Diabetes");
  await app.choose("Column for x", "Several…");
  await expect(app.element.getByRole("row", { name: /^bmi/ })).toContainText("519.8");
  await app.seek(0);
  const start = await app.picture("fit-plot");
  await app.seek();
  expect(await app.picture("fit-plot")).not.toBe(start);

  await app.press("Lasso");
  await app.type("Strength α", "1");
  const { coefficients } = reference.find(
    ({ model }) => model.penalty === "lasso" && model.alpha === 1 && model.standardize,
  );
  expect((await app.get("fit")).coefficients).toEqual(
    coefficients.map((value) => (value === 0 ? 0 : expect.closeTo(value, 4))),
  );
  await app.tab("Choose the model");
  await expect(app.panel).toContainText("3 of 10 terms are exactly zero");
  await app.element.getByRole("slider", { name: "Strength α" }).press("End");
  await expect(app.panel).toContainText("10 of 10 terms are exactly zero");
});

test("the statistics are statsmodels', and a penalised fit says why it has none", async ({
  app,
}) => {
  await app.example("Noisy U");
  await app.tab("Statistics");
  await expect(app.panel.getByRole("row", { name: /^w₂ .*x²/ }).getByRole("cell")).toHaveText([
    "0.550315",
    "0.09454",
    "5.82",
    "7.6e-8",
    "0.3627 … 0.7379",
  ]);
  await app.panel.getByRole("textbox", { name: "x" }).fill("2");
  await expect(app.panel).toContainText("new point: 1.355 to 10.46");
  await expect(app.panel).not.toContainText("outside the data");
  await app.panel.getByRole("textbox", { name: "x" }).fill("9");
  await expect(app.panel).toContainText("outside the data");

  await app.seek();
  const bare = await app.picture("fit-plot");
  await app.check("Show 95% bands on the plot");
  expect(await app.picture("fit-plot")).not.toBe(bare);
  await app.press("Ridge");
  await expect(app.panel).toContainText("standard errors and intervals do not apply");
  await expect(app.panel).not.toContainText("±");
});

test("too many terms are refused by name, and undo brings the fit back", async ({ app }) => {
  await app.example("Diabetes");
  await app.choose("Column for x", "Several…");
  await app.shape("polynomial");
  await app.element.getByRole("slider", { name: "Degree" }).fill("4");
  await expect(app.alert).toContainText(
    "Too many terms in the model: 1,001, where the limit is 500",
  );
  await app.press("Undo");
  expect((await app.get("fit")).terms).toHaveLength(66);
});
