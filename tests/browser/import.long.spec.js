import { readFileSync } from "node:fs";
import writeWorkbook from "write-excel-file/node";
import { digitsOf, expectedTerms } from "../support/expected-terms.js";
import { audit } from "./support/audit.js";
import { expect, tag, test } from "./support/embedding.js";

const bytesOf = (file) => readFileSync(new URL(`../data/opened/${file}`, import.meta.url));
const slopeOf = async (app) => (await app.get("fit")).coefficients[1];
const choicesOf = (app) => app.element.locator(".encodings").getByRole("button");

test("every file as people save it gives its line", async ({ app }) => {
  for (const { file, rows, slope, slopeWithErrorBars, ...chosen } of JSON.parse(
    bytesOf("expected.json"),
  )) {
    await test.step(file, async () => {
      await app.openFile(file, bytesOf(file));
      if (chosen.encoding) await choicesOf(app).filter({ hasText: chosen.encoding }).click();
      await app.settle();
      for (const role of ["x", "y"]) {
        const list = app.element.getByRole("combobox", { name: `Column for ${role}` });
        if (chosen[role] && (await list.count()))
          await app.choose(`Column for ${role}`, chosen[role]);
      }
      expect((await app.get("fit")).rows).toBe(rows);
      expect(await slopeOf(app)).toBeCloseTo(slopeWithErrorBars ?? slope, 9);
      if (!slopeWithErrorBars) return;
      await app.press("Fit without them");
      expect(await slopeOf(app)).toBeCloseTo(slope, 9);
    });
  }
  await app.openFile("far.xlsx", bytesOf("stray-cell-far-away.xlsx"));
  expect((await app.get("data")).x).toEqual([1, 2, 3, 4, 5]);
});

const experiment = (file) => readFileSync(new URL(`../data/experiments/${file}`, import.meta.url));

for (const [file, wanted] of Object.entries(JSON.parse(experiment("expected.json")))) {
  test(`${file} gives its fit`, async ({ app }) => {
    const { y, formula, range, want } = wanted;
    await app.openFile(file, experiment(file));
    const yList = app.element.getByRole("combobox", { name: "Column to fit" });
    if (y && !wanted.group && (await yList.count())) await app.choose("Column to fit", y);
    await app.set({ formula, ...(range && { range: range.join(" ") }) });
    const { terms, coefficients } = await app.get("fit");
    for (const [term, value] of expectedTerms(want))
      expect(coefficients[terms.indexOf(term)], term).toBeCloseTo(value, digitsOf(value));
  });
}

test("a file's tables are listed, and a file of one has no list", async ({ app }) => {
  await app.openFile("reads.txt", experiment("plate-two-reads.txt"));
  await expect(app.part("notice")).toContainText("Read the table at line 13, one of 3.");
  await app.choose("Table", "Protein (lines 25–33)");
  expect((await app.get("data")).y[0]).toBe(19_947);
  await audit(app, "tables");
  await app.paste("t,s\n1,2\n2,4\n3,7");
  await expect(app.element.getByRole("combobox", { name: "Table", exact: true })).toHaveCount(0);
});

test("a sheet of only text is refused, and the list of sheets stays", async ({ app }) => {
  const sheets = [
    {
      sheet: "Data",
      data: [
        ["t", "s"],
        [1, 2],
        [2, 4],
      ],
    },
    { sheet: "Notes", data: [["only"], ["words"]] },
    {
      sheet: "More",
      data: [
        ["t", "s"],
        [1, 5],
        [2, 10],
      ],
    },
  ];
  await app.openFile("lab.xlsx", await writeWorkbook(sheets).toBuffer());
  await app.choose("Sheet", "Notes");
  await expect(app.alert).toContainText("No column of numbers");
  await app.choose("Sheet", "More");
  expect(await slopeOf(app)).toBeCloseTo(5, 12);
});

test("Several… ticks no id or row number, and they can still be ticked", async ({ app }) => {
  await app.paste("case,PatientID,age,bp\n1,77,30,120\n2,12,41,131\n3,40,35,140\n4,9,52,150");
  await app.choose("Column for x", "Several…");
  const inputs = app.element.getByRole("group", { name: "Inputs" });
  await expect(inputs.getByRole("checkbox", { checked: true })).toHaveAccessibleName("age");
  await inputs.getByLabel("case").check();
  await app.settle();
  expect((await app.get("fit")).terms).toEqual(["1", "case", "age"]);
});

test("a cell and Predict take what the paste took", async ({ app }) => {
  await app.paste("Zeit;Preis\n22:00;1.000,5\n23:00;1.600,5\n00:00;1,5");
  await app.tab("Table");
  await app.type("Preis, row 3", "2.200,5");
  expect((await app.get("data")).y).toEqual([1000.5, 1600.5, 2200.5]);
  await app.tab("Statistics");
  await app.panel.getByRole("textbox", { name: "Zeit" }).fill("00:30");
  await expect(app.panel).toContainText("Preis = 2500.5");
});

test("11,000 columns open", async ({ app }) => {
  const line = (cell) => Array.from({ length: 11_000 }, (_, column) => cell(column)).join();
  const rows = [2, 3, 7].map((row) => line((column) => row * (column + 1)));
  await app.openFile("wide.csv", [line((column) => `g${column}`), ...rows].join("\n"));
  expect(await slopeOf(app)).toBeCloseTo(11_000, 6);
});

test("an embed takes an encoding, and says so when it lacks one", async ({ embed, host }) => {
  host.file("gbk.csv", bytesOf("gbk.csv"));
  const figure = await embed(tag('src="gbk.csv"'));
  await expect(figure.part("notice")).toContainText("another encoding");
  await figure.set({ encoding: "gbk" });
  await expect(figure.part("notice")).toHaveCount(0);
  await expect(figure.plot).toHaveAccessibleName(/销量/);
});

const looks = {
  light: { locale: "en-US" },
  dark: { locale: "en-US", colorScheme: "dark" },
  "Chinese phone": { locale: "zh-CN", viewport: { width: 390, height: 720 } },
};

for (const [look, options] of Object.entries(looks)) {
  test.describe(look, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    test("the reader's own encoding comes first, and axe finds nothing", async ({ app, page }) => {
      await app.openFile("gbk.csv", bytesOf("gbk.csv"));
      await expect(choicesOf(app).first()).toContainText(
        options.locale === "zh-CN" ? "日期,销量" : "windows-1252",
      );
      await audit(app, "encodings");
      await app.paste("Lab 3\n\nday,mass,sd\n,g,g\n1/2/2024,5,0.1\n1/3/2024,7,0.1\n1/4/2024,8,0.2");
      await app.element.getByRole("button", { name: /How it was read|读取方式/ }).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await audit(app, "panel");
    });
  });
}

test("the notes say which y was taken, stay in view and leave the plot its room", async ({
  app,
  page,
}) => {
  const table = "Lab 4\nt,a,b,SD\n1*,9,2,0.1\n2,5,4,0.1\n4,3,8,0.2\n5,,,";
  await page.setViewportSize({ width: 1024, height: 600 });
  await app.settle();
  const { height } = await app.plot.boundingBox();
  await app.paste(table);
  expect((await app.plot.boundingBox()).height).toBeGreaterThan(0.85 * height);
  await page.setViewportSize({ width: 390, height: 664 });
  await page.evaluate(() => scrollTo(0, 0));
  await expect(app.button("Fit without them")).toBeInViewport({ ratio: 1 });
  await audit(app, "notes");
  expect(await slopeOf(app)).toBeCloseTo(2, 9);
  await app.choose("Column to fit", "a");
  expect((await app.get("data")).y).toEqual([9, 5, 3]);
});
