// Lab tasks, from an empty page to a saved figure. The answers are from Gauss-Newton in plain Python.
import { lab, tableOf } from "../../data/lab.js";
import { expect, test } from "../support/fixtures.js";
import { phone, Student } from "../support/student.js";

const tasks = {
  async "g from a pendulum's lengths and periods, typed in"(app, student) {
    await app.page.keyboard.press("ArrowUp");
    await student.keys(`${tableOf(lab.pendulum)}\n`);
    await app.press("Column from a formula");
    await student.keys("T^2\n");
    await student.turnTo("Result");
    await student.addQuantity("g = 4*pi^2/slope");
    // 9.84903 ± 0.06764
    await expect(student.numbers).toContainText("9.849 ± 0.068 m/s²");
    return ["T² against L", "T² (s²)", "L (m)", "g = (9.849 ± 0.068) m/s²"];
  },

  async "a half-life from counts"(app, student) {
    await student.pasteTable(tableOf(lab.decay));
    await app.press("Error bars");
    await app.press("Counts: √N");
    await app.page.keyboard.press("Escape");
    await student.turnTo("Shape");
    await expect(app.part("advice")).toContainText("Exponential decay suits the data");
    await app.press("Use it");
    await student.turnTo("Result");
    // By Poisson likelihood: 141.191 ± 6.117, and χ² = 8.021
    await expect(student.numbers).toContainText("141.2 ± 6.1 s half-life");
    await expect(student.verdict).toContainText("agrees with your error bars");
    await app.press("Hold c, or set its start and limits");
    await app.press("Hold fixed");
    await student.keys("20\n");
    // τ = 206.362 ± 4.464
    await expect(student.numbers).toContainText("206.4 ± 4.5 s");
    return ["τ ln 2 = (143.0 ± 3.1) s (half-life)", "c = 20 (held fixed)", "11 degrees of freedom"];
  },

  async "Vmax and Km"(app, student) {
    await student.pasteTable(tableOf(lab.enzyme));
    await student.turnTo("Shape");
    await app.shape("saturation");
    await student.turnTo("Result");
    // That puts a pole on a point, and there has to be a way back.
    await app.press("Hold Km, or set its start and limits");
    await app.press("Hold fixed");
    await student.keys("-1\n");
    await expect(student.numbers).toBeHidden();
    await app.press("Let Km be fitted");
    // 100.1214 ± 0.7647 and 1.50225 ± 0.04120
    await expect(student.numbers).toContainText("100.12 ± 0.76 µM/min");
    return ["Vmax = (100.12 ± 0.76) µM/min", "Km = (1.502 ± 0.041) mM", "v (µM/min)"];
  },

  async "an unknown concentration from a calibration"(app, student) {
    await student.pasteTable(tableOf(lab.calibration));
    await student.turnTo("Result");
    await app.type("Read at Absorbance", "0.452");
    // 5.49412 ± 0.08404
    await expect(app.part("reading")).toContainText("c = (5.494 ± 0.084) mg/L");
    return ["c (mg/L)", "c = (5.494 ± 0.084) mg/L (at Absorbance = 0.452)"];
  },

  async "a spring constant with known error bars"(app, student) {
    await student.pasteTable(tableOf(lab.spring));
    await student.turnTo("Shape");
    await app.element.getByLabel("Through the origin").check();
    await student.turnTo("Result");
    // 24.15315 ± 0.14866, and χ² = 0.32638
    await expect(student.numbers).toContainText("24.15 ± 0.15 N/m");
    await expect(student.verdict).toContainText("χ² = 0.326 for 5 degrees of freedom");
    return ["slope = (24.15 ± 0.15) N/m", "through the origin", "from the error bars"];
  },
};

function walkThrough(some) {
  for (const [name, task] of some) {
    test(name, async ({ app }) => {
      const student = new Student(app);
      await student.startEmpty();
      const expected = await task(app, student);
      const figure = await student.saveFigure();
      for (const words of expected) expect(figure).toContain(words);
    });
  }
}

const all = Object.entries(tasks);

test.describe("at a desk", () => walkThrough(all.slice(0, 2)));

test.describe("at a desk @long", () => walkThrough(all.slice(2)));

test.describe("on a phone @long", () => {
  test.use(phone);
  walkThrough(all);
});
