// From a paste to a saved figure, in at most six actions. The answers are from SciPy's curve_fit.
import { overlappingPeaks } from "../../support/spectra.js";
import { audit } from "../support/audit.js";
import { expect, test } from "../support/fixtures.js";
import { Student } from "../support/student.js";

/** Each peak's centre, height, width and area. The first height's interval is lopsided, so it has no ±. */
const answers = [
  ["429.087 ± 0.065", "98.93", "11.96 ± 0.11", "1259 ± 17"],
  ["441.95 ± 0.20", "28.59 ± 0.42", "12.26 ± 0.54", "373 ± 19"],
  ["458.24 ± 0.10", "31.03 ± 0.31", "12.24 ± 0.23", "404.2 ± 7.9"],
];

test("three overlapping peaks, and one more by a click", async ({ app }) => {
  const student = new Student(app);
  await app.press("Fit my data");
  await student.pasteTable(overlappingPeaks());
  await app.shape("peaks");
  const cellsOf = (k) =>
    student.numbers
      .getByRole("row")
      .nth(k + 1)
      .getByRole("cell");
  for (const [k, row] of answers.entries()) await expect(cellsOf(k)).toContainText(row);
  const figure = await student.saveFigure();
  expect(figure).toContain("3 Gaussian peaks on a straight baseline");
  for (const number of answers.flat()) expect(figure).toContain(number);
  await audit(app, "peaks");

  const removers = app.element.getByRole("button", { name: /^Remove peak/ });
  await app.press("Remove peak 2");
  await expect(removers).toHaveCount(2);
  await app.click(0.48, 0.4);
  await expect(removers).toHaveCount(3);
  await app.reload();
  await expect(cellsOf(1)).toContainText(answers[1]);
});
