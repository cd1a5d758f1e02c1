// From a paste to a saved figure, in at most six actions. The answers come from textbook formulas.
import { audit } from "../support/audit.js";
import { expect, test } from "../support/fixtures.js";
import { phone, Student } from "../support/student.js";

const sum = (values) => values.reduce((a, b) => a + b);
const wobble = (i) => Math.sin(12.9898 * (i + 1) ** 2);

/** The least-squares line, with what its errors need. */
function lineOf(x, y) {
  const [meanX, meanY] = [x, y].map((values) => sum(values) / values.length);
  const xx = sum(x.map((at) => (at - meanX) ** 2));
  const slope = sum(x.map((at, i) => (at - meanX) * (y[i] - meanY))) / xx;
  const rss = sum(x.map((at, i) => (y[i] - meanY - slope * (at - meanX)) ** 2));
  return { meanX, meanY, xx, slope, scatter: Math.sqrt(rss / (x.length - 2)) };
}

/** A value and its error as a report rounds them, for an error below 10. */
function rounded(value, error) {
  const decimals = 1 - Number(error.toExponential(1).split("e")[1]);
  return `${value.toFixed(decimals)} ± ${error.toFixed(decimals)}`;
}

async function pasted(app, rows) {
  await app.press("Fit my data");
  const student = new Student(app);
  await student.pasteTable(rows.map((cells) => cells.join("\t")).join("\n"));
  return student;
}

/** A steel that is elastic up to a strain of 4 mm/m. */
const strains = Array.from({ length: 21 }, (_, i) => i / 2);
const stresses = strains.map((strain, i) =>
  Number(
    (200 * Math.min(strain, 4) + 60 * Math.tanh(Math.max(0, strain - 4)) + 4 * wobble(i)).toFixed(
      1,
    ),
  ),
);
const tensile = [["Strain (mm/m)", "Stress (MPa)"], ...strains.map((x, i) => [x, stresses[i]])];
const elastic = lineOf(strains.slice(0, 9), stresses.slice(0, 9));
const modulus = rounded(elastic.slope, elastic.scatter / Math.sqrt(elastic.xx));

test("a modulus from the straight part of a curve", async ({ app }) => {
  const student = await pasted(app, tensile);
  await app.drag([0.13, 0.5], [0.475, 0.5]);
  await expect(student.numbers).toContainText(modulus);
  const figure = await student.saveFigure();
  expect(figure).toContain(modulus);
  expect(figure).toMatch(/fitted to 9 points by least squares; only Strain ≤ 4\.\d+ mm\/m/);
});

test("20 unknowns", async ({ app }) => {
  const amounts = [0, 2, 4, 6, 8, 10];
  const signals = amounts.map((c, i) => Number((0.01 + 0.08 * c + 0.006 * wobble(i)).toFixed(3)));
  const unknowns = Array.from({ length: 20 }, (_, k) => Number((0.1 + 0.04 * k).toFixed(2)));
  const student = await pasted(app, [
    ["Sample", "c (mg/L)", "Absorbance"],
    ...amounts.map((c, i) => [`Std ${i + 1}`, c, signals[i]]),
    ...unknowns.map((y, k) => [`Well ${k + 1}`, "", y]),
  ]);
  const { meanX, meanY, xx, slope, scatter } = lineOf(amounts, signals);
  const answers = unknowns.map((y) => {
    const x = meanX + (y - meanY) / slope;
    return rounded(x, (scatter / slope) * Math.sqrt(1 + 1 / 6 + (x - meanX) ** 2 / xx));
  });
  await expect(app.part("reading").locator("tbody b")).toHaveText(answers);
  await audit(app, "the unknowns");
  await app.press("Copy this table");
  await expect
    .poll(() => app.clipboard())
    .toContain(`Well 1\t0.1\t1\t${answers[0].replace(" ± ", "\t")}\t`);
  const figure = await student.saveFigure();
  for (const [k, answer] of answers.entries())
    expect(figure).toContain(`c (Well ${k + 1}) = (${answer}) mg/L`);
  expect(figure).toContain("Well 19, Well 20: beyond the standards");
});

/** York's iteration for a line with errors in both axes (York and others, 2004). */
function york(x, y, dx, dy) {
  let [slope, error] = [lineOf(x, y).slope, 0];
  for (let step = 0; step < 100; step++) {
    const weights = x.map((_, i) => 1 / (dy[i] ** 2 + (slope * dx[i]) ** 2));
    const centred = (values) => {
      const mean = sum(values.map((value, i) => weights[i] * value)) / sum(weights);
      return values.map((value) => value - mean);
    };
    const [u, v] = [x, y].map(centred);
    const beta = weights.map((w, i) => w * (u[i] * dy[i] ** 2 + slope * v[i] * dx[i] ** 2));
    const dot = (a, b) => sum(weights.map((w, i) => w * a[i] * b[i]));
    error = dot(centred(beta), centred(beta)) ** -0.5;
    slope = dot(beta, v) / dot(beta, u);
  }
  return rounded(slope, error);
}

test("a resistance with errors in both axes", async ({ app }) => {
  const currents = [0.021, 0.039, 0.062, 0.079, 0.102, 0.118];
  const voltages = [0.96, 1.87, 2.85, 3.78, 4.7, 5.66];
  const [dx, dy] = [
    [1, 2, 2, 3, 3, 4].map((mA) => mA / 1000),
    [0.05, 0.05, 0.06, 0.06, 0.08, 0.08],
  ];
  const student = await pasted(app, [
    ["I (A)", "I error (A)", "V (V)", "V error (V)"],
    ...currents.map((current, i) => [current, dx[i], voltages[i], dy[i]]),
  ]);
  await app.check("Steepest and shallowest lines");
  const figure = await student.saveFigure();
  expect(figure).toContain(`slope = (${york(currents, voltages, dx, dy)})`);
  expect(figure).toContain("Of the lines through every error box, the steepest has a slope of");
});

test("a range can be typed, and a column becomes a histogram @long", async ({ app }) => {
  const student = await pasted(app, tensile);
  await app.press("Range: all");
  await app.type("Range to", "4");
  await app.type("Range from", "7");
  const from = app.element.getByLabel("Range from");
  await expect(from).toHaveJSProperty(
    "validationMessage",
    "It would run backwards: 7 is not below 4.",
  );
  await from.press("Escape");
  await audit(app, "the range");
  await from.press("Escape");
  await app.reload();
  await expect(student.numbers).toContainText(modulus);

  const masses = [1, 6, 15, 20, 15, 6, 1].flatMap((count, k) => Array(count).fill(47 + k));
  await student.pasteTable(`mass (g)\n${masses.join("\n")}`);
  await app.press("Make a histogram");
  await expect(student.numbers).toContainText("50.00 ±");
  await app.type("Bin width", "2");
  await audit(app, "the histogram");
  expect(await student.saveFigure()).toContain("a histogram of 64 values, in bins of 2 g");
});

test.describe("on a phone @long", () => {
  test.use(phone);

  test("a swipe across the plot sets the range, and one up it scrolls", async ({ app, page }) => {
    await pasted(app, tensile);
    const touch = await page.context().newCDPSession(page);
    async function swipe(from, to) {
      const [start, end] = [await app.spot(...from), await app.spot(...to)];
      for (let step = 0; step <= 8; step++) {
        const [x, y] = start.map((at, k) => at + ((end[k] - at) * step) / 8);
        const type = step === 0 ? "touchStart" : "touchMove";
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await app.settle();
    }
    await swipe([0.3, 0.4], [0.7, 0.4]);
    const face = app.element.locator(".menu-range > button");
    await expect(face).toHaveText(/Range: [\d.]+ to [\d.]+/);
    const [range, top] = [await face.innerText(), await page.evaluate(() => scrollY)];
    await swipe([0.5, 0.9], [0.55, 0.1]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    await expect(face).toHaveText(range);
  });
});
