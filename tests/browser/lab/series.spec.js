// Experiments with several series, from a paste to a saved figure. The answers are SciPy's.
import { inhibited, plateTable, triplicates } from "../../data/series.js";
import { audit } from "../support/audit.js";
import { expect, test } from "../support/fixtures.js";
import { phone, Student } from "../support/student.js";

async function pasted(app, table) {
  const student = new Student(app);
  await app.press("Fit my data");
  await student.pasteTable(table);
  await student.turnTo("Shape");
  return student;
}

const tasks = {
  async "two IC50s from triplicates, and whether they differ"({ app }) {
    const student = await pasted(app, triplicates);
    await app.shape("dose-response");
    await student.turnTo("Result");
    await app.check("Share top among the series");
    await app.check("Share bottom among the series");
    // 42.1696 ± 3.6998 and 247.211 ± 23.933. The Hill coefficients' F test gives p = 0.0617.
    await expect(student.numbers).toContainText(/42.2\s±\s3.7\s*247\s±\s24/);
    const claim = "IC₅₀ is 5.9 times as high for Drug B as for Drug A";
    await expect(app.part("difference")).toContainText(claim);
    await audit(app, "two series");
    const figure = await student.saveFigure();
    for (const words of ["Drug A 42.2 ± 3.7", "Drug B 247 ± 24", claim, "(p = 0.062)"])
      expect(figure).toContain(words);
  },

  async "Ki with a shared Vmax"({ app }) {
    const student = await pasted(app, inhibited);
    await app.shape("competitive");
    await student.turnTo("Result");
    await expect(app.element.getByLabel("Share Vmax among the series")).toBeChecked();
    const figure = await student.saveFigure();
    expect(figure).toMatch(/Ki \(µM.*2.78 ± 0.20 12.02 ± 0.18 2.06 ± 0.12/);
  },
};

test.describe("at a desk", () => {
  for (const [name, task] of Object.entries(tasks)) test(name, ({ app }) => task({ app }));
});

test.describe("on a phone @long", () => {
  test.use(phone);
  for (const [name, task] of Object.entries(tasks)) test(name, ({ app }) => task({ app }));
});

test("a plate is sorted, walked through by keyboard and copied", async ({ app, page }) => {
  await pasted(app, plateTable(24));
  await app.shape("dose-response");
  const rows = app.part("plate").locator("tbody tr");
  await expect(rows.nth(2)).toContainText("y does not change");
  // Well k has its midpoint at 10 + k.
  await app.press("Series");
  await app.press("Series");
  await expect(rows.first()).toContainText("W24");
  await app.press("W24");
  await page.keyboard.press("ArrowDown");
  await expect(app.part("equation")).toContainText(/W23.*\/\s3[23]\.\d/);
  await app.part("verdict").evaluate((part) => part.scrollIntoView({ block: "center" }));
  await audit(app, "plate");
  await app.press("Copy the table");
  const lines = (await app.clipboard()).split("\n").map((line) => line.split("\t"));
  expect([lines[0][1], lines[1][0], lines[24][0]]).toEqual(["IC₅₀ (nM)", "W24", "W1"]);
  const { contents } = await app.download(app.button("Save as CSV"));
  expect(contents.toString()).toMatch(/\nW3,,.*y does not change/);
});

test("a long plate draws only the rows near those in view, and all on paper", async ({
  app,
  page,
}) => {
  const lines = Array.from({ length: 1500 }, (_, i) => {
    const [x, well] = [i % 3, Math.floor(i / 3)];
    return `${x}\t${well + x + (x === 1 ? 0.1 : 0)}\tW${well}`;
  });
  await pasted(app, `t\tv\twell\n${lines.join("\n")}`);
  const plate = app.part("plate");
  const names = plate.locator("tbody button");
  await expect(names.first()).toHaveText("W0");
  expect(await names.count()).toBeLessThan(200);
  await plate.evaluate((box) => {
    box.scrollIntoView({ block: "center" });
    box.scrollTop = box.scrollHeight / 2;
  });
  await expect(app.button("W255")).toBeInViewport();
  await app.press("W255");
  await page.keyboard.press("End");
  await expect(app.button("W499")).toBeFocused();
  await expect(app.button("W495")).toBeInViewport();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(names).toHaveCount(500);
});
