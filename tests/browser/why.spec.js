import { expect, test } from "./support/fixtures.js";

const pictures = (app) =>
  Promise.all(["fit-plot", "landscape-plot", "loss-plot"].map((part) => app.picture(part)));
const formulas = async (app) =>
  (await app.panel.locator("annotation").allTextContents()).join("\n");

test("scrubbing, dragging the start and adding a point each move every view", async ({ app }) => {
  await app.example("Sales");
  await app.unfold("This step, worked out");
  await app.seek(1);
  const actions = [
    () => app.seek(4),
    () => app.drag([0.5, 0.5], [0.7, 0.2], { canvas: app.part("landscape-plot") }),
    () => app.click(0.3, 0.2),
  ];
  for (const act of actions) {
    const before = [...(await pictures(app)), await formulas(app)];
    await act();
    const after = [...(await pictures(app)), await formulas(app)];
    expect(after.map((each, i) => each === before[i])).toEqual([false, false, false, false]);
  }
});

test("in Guess nothing gives the answer away until it is revealed", async ({ app }) => {
  await app.example("Sales");
  await app.tab("The working");
  await app.press("Guess");
  expect(await app.words()).not.toMatch(/5\.71|9\.71|22\.57/);
  await app.tab("Descent");
  await app.unfold("This step, worked out");
  expect(await app.words()).not.toMatch(/5\.71|9\.71|22\.57/);
  const map = await app.picture("landscape-plot");
  await app.drag([0.85, 0.45], [0.85, 0.15]);
  expect(await app.picture("landscape-plot")).not.toBe(map);
  const [, a, b] = /y = ([\d.]+)x \+ ([\d.]+)/
    .exec(await app.part("guess-equation").textContent())
    .map(Number);
  const { x, y } = await app.get("data");
  const loss = Number(/loss ([\d.]+)/.exec(await app.part("equations").textContent())[1]);
  expect(loss).toBeCloseTo(
    x.reduce((sum, each, i) => sum + (y[i] - a * each - b) ** 2, 0),
    1,
  );
  await app.press("Reveal the best line");
  await expect(app.part("exact-equation")).toHaveText("y = 5.714x + 9.714");
});

test("the bowl turns by drag and by keys", async ({ app }) => {
  await app.choose("View of the loss", "3D");
  await app.seek();
  const bowl = app.part("landscape-plot");
  await expect(bowl).toHaveAccessibleName(/Arrow keys turn it/);
  const seen = [await app.picture("landscape-plot")];
  await app.drag([0.3, 0.5], [0.6, 0.5], { canvas: bowl });
  seen.push(await app.picture("landscape-plot"));
  await bowl.press("ArrowUp");
  await app.settle();
  expect(new Set([...seen, await app.picture("landscape-plot")]).size).toBe(3);
});

test("grid search gives the classic answer, and refuses a grid that is too fine", async ({
  app,
}) => {
  await app.example("Sales");
  await app.choose("View of the loss", "Grid search");
  for (const name of ["a", "b"]) {
    for (const [part, value] of Object.entries({ from: "0", below: "20", step: "0.1" }))
      await app.type(`${name} ${part}`, value);
  }
  await expect(app.part("landscape")).toContainText(
    "a = 5.7, b = 9.7, loss 22.58, a distance of 0.02 from the best fit. It took 40,000 evaluations; the descent did as well in",
  );
  await app.type("a step", "0.00001");
  await expect(app.part("landscape")).toContainText("the limit is 4,000,000");
});

test("a curve's map says what the other coefficients are held at", async ({ app }) => {
  await app.example("Noisy U");
  await expect(app.part("landscape")).toContainText("Held at the best fit: intercept 1.7");
  await app.choose("Term up", "intercept");
  await expect(app.part("landscape")).toContainText("Held at the best fit: x² 0.55");
});

test("the rate's limit is marked only for methods where it is known", async ({ app }) => {
  await app.paste("-3\t1\n-1\t3\n1\t4\n3\t7");
  await expect(app.panel).toContainText("diverges above 0.2");
  await app.choose("Method", "Momentum");
  await expect(app.panel).toContainText("diverges above 0.38");
  await app.choose("Method", "Adam");
  await expect(app.panel).not.toContainText("diverges");
  await app.choose("Method", "Gradient descent");
  await app.press("One");
  await expect(app.panel).not.toContainText("diverges");
});

test("a rate that decays too fast is named as the cause", async ({ app }) => {
  await app.set({ decay: 5 });
  await expect(app.diagnosis).toContainText("The decay has made its steps tiny");
  await app.press("Stop the decay");
  await app.seek();
  await expect(app.part("lead")).toContainText("The descent has reached it.");
});

const troubles = {
  "Diverging.": { "learning-rate": 0.3 },
  "Zigzagging.": { "learning-rate": 0.2 },
  "On its way.": { epochs: 12 },
  "Hovering.": { "learning-rate": 0.02, "batch-size": 1, shuffle: false },
  "Crawling.": { degree: 2, basis: "raw" },
};

for (const [heading, settings] of Object.entries(troubles)) {
  test(`"${heading}" comes with remedies that work`, { tag: "@long" }, async ({ app }) => {
    await app.example("Sales");
    await app.set(settings);
    await app.seek();
    await expect(app.diagnosis.locator("b")).toHaveText(heading);
    expect(await app.words()).not.toMatch(/NaN|Infinity|undefined/);
    const remedies = await app.diagnosis.getByRole("button").allTextContents();
    expect(remedies.length).toBeGreaterThan(0);
    const { loss } = await app.get("fit");
    for (const remedy of remedies) {
      await app.press(remedy);
      await app.seek();
      // The last equation is the descent's, unless it has become the best fit.
      const reached = Number(/.*loss ([\d.]+)/s.exec(await app.part("equations").textContent())[1]);
      expect(reached, remedy).toBeCloseTo(loss, 1);
      await app.press("Undo");
    }
  });
}

test("the classic diabetes run is one click away, and is explained", async ({ app }) => {
  await app.example("Diabetes");
  await app.press("Run the classic descent");
  await app.seek();
  await expect(app.part("descent-equation")).toHaveText("y = 935.3x + 148.5");
  await expect(app.diagnosis).toContainText(
    /Hovering.*a = 935.3, b = 148.5, not at 949.4 and 152.1/,
  );
  await app.press("Use all points");
  await app.seek();
  await expect(app.part("equations")).toContainText("y = 949.4x + 152.1");
  await expect(app.part("lead")).toContainText("The descent has reached it.");
});

test("every field for a number takes a decimal comma and a true minus sign", async ({ app }) => {
  await app.press("+ Race another method");
  await app.element.getByText("More settings").click();
  await app.type("Learning rate", "0,05");
  await app.type("Rival 1: Learning rate", "0,02");
  await app.type("Start: slope", "−1,5");
  const values = ["Learning rate", "Rival 1: Learning rate", "Start: slope"].map((name) =>
    app.element.getByRole("textbox", { name, exact: true }).inputValue(),
  );
  expect(await Promise.all(values)).toEqual(["0.05", "0.02", "-1.5"]);
});

test("four runs race, and no more", async ({ app }) => {
  await app.seek(20);
  const seen = new Set();
  for (let rivals = 0; rivals < 3; rivals++) {
    await app.press("+ Race another method");
    seen.add(await app.picture("landscape-plot"));
  }
  expect(seen.size).toBe(3);
  await expect(app.part("loss")).toContainText(/Epochs to arrive: (\w+ \d+( · )?){4}/);
  await expect(app.button("+ Race another method")).toBeHidden();
});

test("a short per-point run steps one update at a time, with its numbers written out", async ({
  app,
}) => {
  await app.example("Sales");
  await app.set({ "batch-size": 1, "learning-rate": 0.01, shuffle: false });
  await app.element.getByLabel("Show every update").check();
  await app.tab("The working");
  await app.press("See a step of the descent worked out →");
  await app.seek(0);
  await app.press("Step forward");
  // By hand: row 1 moved a and b to 0.28, so row 2 misses by 24 - 0.84.
  await expect(app.panel).toContainText("Row 2 is pulling");
  expect(await formulas(app)).toContain(String.raw`-2 \cdot 23.16 \cdot 2 \approx -92.64`);
  await app.press("Step forward");
  await expect(app.part("descent-equation")).toContainText("y = 1.206x + 0.7432");
});

test("the working reads as the classic derivation, and copies as LaTeX", async ({
  app,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.example("Sales");
  await app.tab("The working");
  await expect(app.panel.locator("math").first()).toBeVisible();
  await app.press("Copy as LaTeX");
  await expect.poll(() => app.clipboard()).toContain("\\frac");
  const latex = await app.clipboard();
  for (const piece of [
    "19a + 9b &= 196",
    "9a + 5b &= 100",
    "a = \\frac{40}{7}",
    "b = \\frac{68}{7}",
    "\\frac{158}{7}",
  ])
    expect(latex).toContain(piece);
});
