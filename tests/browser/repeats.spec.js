// Several y columns in the table.
import { audit } from "./support/audit.js";
import { coefficientsOf, expect, tag, test } from "./support/embedding.js";

// In each row the repeats are y − 1, y and y + 1, with y = 10x + 20 for A and 5x + 50 for B.
const drugs = `dose,Drug A 1,Drug A 2,Drug A 3,Drug B 1,Drug B 2,Drug B 3
1,29,30,31,55,54,56
2,41,40,39,61,59,60
3,49,51,50,64,65,66
4,60,59,61,70,71,69
5,71,70,69,76,75,74`;
const pointsOf = async (figure) => (await figure.get("data")).y.length;
const cell = (figure, place) => figure.element.locator(`[data-cell="${place}"]`);

test("repeats are regrouped, walked by keyboard and left out", async ({ embed, host, page }) => {
  const figure = await embed(tag(`mode="fit" src="${host.file("drugs.csv", drugs)}"`));
  await expect(figure.part("data")).toContainText(
    "are read as series, with their columns as repeats.",
  );
  await audit(figure, "two series of repeats");

  await cell(figure, "-1 2").click();
  await page.keyboard.press("ArrowUp");
  await expect(cell(figure, "-2 1")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(cell(figure, "-2 4")).toBeFocused();

  await cell(figure, "0 5").click();
  await figure.press("Leave out “Drug B 2” in row 1");
  expect(await pointsOf(figure)).toBe(29);
  await cell(figure, "1 -1").click();
  await cell(figure, "3 -1").click({ modifiers: ["Shift"] });
  await figure.settle();
  expect(await pointsOf(figure)).toBe(11);
  await expect(cell(figure, "2 -1")).not.toBeChecked();

  await figure.press("Change how the columns are read");
  await audit(figure, "the menu of repeats and series");
  await figure.element.getByRole("combobox", { name: "Fit only" }).selectOption({ index: 1 });
  await figure.settle();
  expect((await figure.get("data")).y).toEqual([29, 71]);
});

test("y names several columns", async ({ embed, host }) => {
  const src = host.file("drugs.csv", drugs);
  const figure = await embed(tag(`src="${src}" y="Drug B 1, Drug B 2, Drug B 3"`));
  expect(await coefficientsOf(figure)).toEqual([expect.closeTo(50, 9), expect.closeTo(5, 9)]);
  expect(await pointsOf(figure)).toBe(15);
});

test("any of 384 columns can be seen, and all of them fitted", async ({ embed, host, page }) => {
  const wells = [..."ABCDEFGHIJKLMNOP"].flatMap((row) =>
    Array.from({ length: 24 }, (_, k) => `${row}${k + 1}`),
  );
  const lines = [0, 1, 2, 3].map((t) => [t, ...wells.map((_, k) => k * t + (t % 2))].join());
  const src = host.file("plate.csv", [["time", ...wells].join(), ...lines].join("\n"));
  const figure = await embed(tag(`mode="fit" src="${src}" y="N24"`));
  await expect(cell(figure, "0 336")).toBeInViewport();
  await cell(figure, "0 336").click();
  await page.keyboard.press("ArrowRight");
  await expect(cell(figure, "0 337")).toBeFocused();
  await figure.press("Fit all 384 columns");
  expect(await pointsOf(figure)).toBe(4 * 384);
});
