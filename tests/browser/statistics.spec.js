// The figures of statistics and the projection, by pointer, keyboard, link and attributes.
import { audit } from "./support/audit.js";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import { linkOf, newTab } from "./support/work.js";

test("a student finds the point that pulls, draws samples, and sends the figure", async ({
  app,
  context,
}) => {
  await app.example("Anscombe 4");
  await app.tab("Statistics");
  await app.press("Which point pulls hardest? →");
  await expect(app.part("lead")).toContainText("(row 8) the others would not determine a fit");
  const [before, residuals] = [await app.plot.boundingBox(), app.part("residual-plot")];
  for (let step = 0; step < 8; step++)
    await app.page.mouse.move(...(await app.spot(0.36, 0.4 + step / 50)));
  await expect(app.part("lead")).toContainText("the slope would be");
  expect(await app.plot.boundingBox()).toEqual(before);
  await app.plot.press("n");
  await expect(app.part("lead")).toContainText("(row 1) the slope would be 0.496, not 0.5");
  await app.plot.press("Escape");

  await app.choose("Residual plot", "Normal Q–Q plot");
  await expect(residuals).toHaveAccessibleName(/residual against normal quantile/);
  await app.press("What does 95% mean? Draw 100 samples →");
  await expect(app.button("Hide the samples")).toBeFocused();
  await app.press("Draw again");
  await audit(app, "statistics");
  const shown = (tab) =>
    Promise.all([
      tab.part("lead").innerText(),
      tab.picture("coverage-plot"),
      tab.picture("residual-plot"),
    ]);
  const sent = await shown(app);
  expect(await shown(await newTab(context, await linkOf(app)))).toEqual(sent);
});

test("an article builds each figure from attributes alone", async ({ app, page }) => {
  const figures = [
    { example: "three", views: "working", working: "projection" },
    {
      example: "diabetes",
      x: "*",
      views: "statistics",
      statistics: "inflation residuals",
      "residual-chart": "histogram",
    },
    {
      example: "anscombe3",
      views: "fit statistics",
      statistics: "explained coverage",
      overlay: "explained",
      lang: "zh",
    },
  ];
  await app.page.evaluate((all) => {
    const elements = all.map((attributes) => {
      const element = document.createElement("lsq-playground");
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      return element;
    });
    document.body.replaceChildren(...elements);
  }, figures);
  const [projection, several, sums] = figures.map(
    (_, k) => new Driver(page, page.locator("lsq-playground").nth(k)),
  );
  await expect(projection.panel).toContainText("ŷ = (1, 2, 3)");
  const before = await projection.picture("projection-plot");
  await projection.part("projection-plot").press("ArrowRight");
  await expect.poll(() => projection.picture("projection-plot")).not.toBe(before);
  await several.element.scrollIntoViewIfNeeded();
  // Serum cholesterol's factor, as statsmodels gives it.
  await expect(several.part("inflation")).toContainText("59.2");
  await sums.element.scrollIntoViewIfNeeded();
  await expect(sums.part("shares")).toContainText("已解释 27.5");
  await expect(sums.part("coverage-plot")).toBeVisible();
  await audit(sums, "embedded statistics");
});
