import Papa from "papaparse";
import writeWorkbook from "write-excel-file/node";
import { expect, test } from "./support/fixtures.js";
import { lineThrough } from "./support/line.js";

const hostile = "<img src=x onerror=alert(1)> (cm)";

test("from a pasted semicolon table to a figure and a CSV, with a header that stays text", {
  tag: "@long",
}, async ({ app, page }) => {
  await app.paste(
    `Spring trial\n\nmass (kg);${hostile};remark\n1,5;3,25;=1+1\n2,5;5,75;@sum\n4;9,5;-x\n5;11;ok\nTotal;29,5;`,
  );
  const data = { x: [1.5, 2.5, 4, 5], y: [3.25, 5.75, 9.5, 11] };
  expect(await app.get("data")).toEqual(data);
  await expect(app.part("notice")).toContainText(/line 1: text above the table/);
  await expect(app.part("notice")).toContainText(/line 8: a total/);
  for (const tab of ["Statistics", "Code", "Table"]) {
    await app.tab(tab);
    await expect(app.element.locator("img")).toHaveCount(0);
  }
  await expect(app.element.getByLabel("Name of column 2")).toHaveValue(hostile);

  await app.share("Export");
  // By hand: slope 16.375 / 7.25, with RSS 0.3276 on 2 degrees of freedom.
  await expect(page.getByRole("dialog")).toContainText(
    /slope = \(2\.26 ± 0\.15\) cm\/kg.*intercept = \(0\.03 ± 0\.53\) cm.*R² = 0\.9912.*4 points/s,
  );
  const figure = await app.download(page.getByRole("button", { name: /^Figure/ }));
  expect([
    figure.name,
    figure.contents.toString("latin1", 1, 4),
    figure.contents.readUInt32BE(16),
  ]).toEqual(["figure.png", "PNG", 2880]);

  const csv = await app.download(page.getByRole("button", { name: /^Data with the fit/ }));
  const [header, ...rows] = Papa.parse(csv.contents.toString(), {
    dynamicTyping: true,
    skipEmptyLines: true,
  }).data;
  expect(header).toEqual(["mass (kg)", hostile, "remark", "fitted", "residual", "used"]);
  expect(rows.map((row) => row[2])).toEqual(["'=1+1", "'@sum", "'-x", "ok"]);
  const slope = 16.375 / 7.25;
  rows.forEach(([x, y, , fitted, residual]) => {
    expect(fitted).toBeCloseTo(7.375 + slope * (x - 3.25), 12);
    expect(residual).toBeCloseTo(y - fitted, 12);
  });
});

test("the descent leaves as a log", async ({ app, page }) => {
  await app.example("Sales");
  await app.set({ epochs: 3, "learning-rate": 0.1 });
  await app.share("Export");
  const log = await app.download(page.getByRole("button", { name: /^The descent's log/ }));
  const rows = Papa.parse(log.contents.toString(), {
    dynamicTyping: true,
    skipEmptyLines: true,
  }).data;
  // From zero, the first step is 0.1 × 2 × (Σy, Σxy) / 5.
  expect([rows[0], rows[2].slice(2), rows.length]).toEqual([
    ["epoch", "loss", "intercept", "x"],
    [expect.closeTo(4, 9), expect.closeTo(7.84, 9)],
    5,
  ]);
});

test("an ambiguous number says how it was read, and one click reads it the other way", async ({
  app,
}) => {
  await app.paste("x\ty\n1\t1,500\n2\t2,250\n3\t3,125");
  await expect(app.part("notice")).toContainText("as 1500. It could also be 1.5");
  await app.press("Read it the other way");
  await expect.poll(async () => (await app.get("data")).y).toEqual([1.5, 2.25, 3.125]);
});

for (const timezoneId of ["Pacific/Auckland", "America/Los_Angeles"]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test("dates give a slope per day, across a change of the clocks", async ({ app }) => {
      await app.paste("date,sold\n2024-02-28,20\n2024-03-15,52\n2024-04-10,104");
      expect((await app.get("data")).x).toEqual([0, 16, 42]);
      await app.tab("Statistics");
      await expect(app.panel).toContainText(
        /slope = \(2 ± 0\) per day.*intercept = 20 ± 0 +\(value at date = 2024-02-28\)/s,
      );
    });
  });
}

test("a workbook loads its reader on demand, and offers its sheets", async ({ app, page }) => {
  const sheet = (name, slope) => ({
    sheet: name,
    data: [["t", "s"], ...[1, 2, 3].map((t) => [t, slope * t])],
  });
  const loaded = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.includes("workbook")),
    );
  expect(await loaded()).toBe(false);
  await app.openFile(
    "lab.xlsx",
    await writeWorkbook([sheet("Monday", 2), sheet("Tuesday", 5)]).toBuffer(),
  );
  await expect(app.part("exact-equation")).toHaveText("y = 2x");
  await app.choose("Sheet", "Tuesday");
  await expect(app.part("exact-equation")).toHaveText("y = 5x");
});

test("a dropped file in an older encoding gives its numbers, and its names with one click", async ({
  app,
  page,
}) => {
  const bytes = [...Buffer.from("Durée;Température\n1;20,5\n2;21,5\n3;23", "latin1")];
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(given)], "essai.csv"));
    return transfer;
  }, bytes);
  await app.plot.dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => app.get("data")).toEqual({ x: [1, 2, 3], y: [20.5, 21.5, 23] });
  await app.press("Durée;Température windows-1252");
  await expect(app.plot).toHaveAccessibleName(/Plot of Température/);
});

test("an empty, binary or oversized file gets a message, and the data stay", async ({
  app,
  page,
}) => {
  const before = await app.get("data");
  await app.openFile("empty.csv", "");
  await expect(app.alert).toContainText("empty");
  await app.openFile("photo.png", [0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 0, 1, 2, 3]);
  await expect(app.alert).toContainText("not a text table");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(100_000_001)], "huge.csv"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(app.alert).toContainText("larger than 100 MB");
  await app.paste("see you at 5 tomorrow");
  await expect(app.alert).toContainText("No column of numbers");
  expect(await app.get("data")).toEqual(before);
});

test("where the clipboard is private, Paste offers a box in view, even on a phone", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.evaluate(() => {
    navigator.clipboard.readText = () => Promise.reject(new Error("denied"));
  });
  await app.settle();
  await app.press("Paste");
  const box = app.element.getByRole("textbox", { name: /Paste your table here/ });
  await expect(box).toBeInViewport();
  await box.focus();
  await app.paste("(1, 5), (2, 7), (3, 8)");
  await expect.poll(() => app.get("data")).toEqual({ x: [1, 2, 3], y: [5, 7, 8] });
});

test("the report gives a logger's slope per second, and says what kind of fit it is", async ({
  app,
}) => {
  const rows = [20, 20.5, 21.1, 21.4, 22.1].map((t, i) => `2024-03-10 10:00:${i}0,${t},0.1`);
  await app.paste(`when,T (K),σ\n${rows.join("\n")}`);
  await app.tab("Statistics");
  const report = app.panel.locator(".result");
  // Sxy / Sxx = 51 / 1000, and the line passes through (20, 21.02).
  await expect(report).toContainText(/slope = \(0\.0510 ± .*\) K\/s.*intercept = \(20\.0+ /s);
  await app.reload();
  await app.tab("Statistics");
  await expect(report).toContainText(/K\/s.*weighted by 1\/σ²/s);
  await app.set({ penalty: "ridge", alpha: "2.5" });
  await expect(report).toContainText("Ridge, α = 2.5");
});

test("a missing cell costs a row only while its column is in use, and σ becomes weights", async ({
  app,
}) => {
  await app.paste("id,x,sd,y\n1,1,0.5,2\n2,2,,4.5\n3,4,1,7\n4,5,2,11");
  expect(await app.get("data")).toEqual({ x: [1, 2, 4, 5], y: [2, 4.5, 7, 11] });
  await app.choose("Weights", "Error bars (σ): sd");
  expect(await app.get("data")).toEqual({ x: [1, 4, 5], y: [2, 7, 11], weights: [4, 1, 0.25] });
  await expect(app.part("caption")).toContainText("1 row left out");
});

test("the table edits by keyboard, shares the plot's selection, and flags an influential point", async ({
  app,
  page,
}) => {
  await app.paste("1\t1\n2\t2.1\n3\t2.9\n4\t4\n5\t5.2\n12\t1");
  await app.tab("Table");
  await expect(app.panel.getByRole("row").filter({ hasText: "influential" })).toHaveAttribute(
    "aria-rowindex",
    "7",
  );
  await app.panel.getByLabel("x, row 1").focus();
  for (const key of ["ArrowDown", "ArrowRight", "7", "Enter", "a", "Enter"]) {
    await page.keyboard.press(key);
    await app.settle();
  }
  await expect(app.panel.getByLabel("y, row 3")).toBeFocused();
  await expect(app.part("fit")).toContainText("Row 3 (3, 2.9)");
  await app.panel.getByLabel("Use row 6").uncheck();
  await app.settle();
  expect((await app.get("fit")).coefficients).toEqual(
    lineThrough({ x: [1, 2, 3, 4, 5], y: [1, 7, 2.9, 4, 5.2] }),
  );
  await expect(app.panel.getByLabel("x, row 6")).toHaveValue("12");
  await app.plot.press("Escape");
  await app.plot.press("n");
  await expect(app.panel.getByRole("row", { selected: true })).toHaveAttribute(
    "aria-rowindex",
    "2",
  );
});

test("a million rows are read with progress, fitted, and scrolled to their end", {
  tag: "@long",
}, async ({ app, page }) => {
  const rows = Array.from({ length: 1e6 }, (_, i) => `${i},${2 * i + (i % 2 ? 1000 : -1000)}`);
  const opening = app.openFile("million.csv", `x,y\n${rows.join("\n")}`);
  await expect(app.element.getByRole("progressbar", { name: "Reading…" })).toBeVisible();
  await opening;
  expect((await app.get("fit")).coefficients[1]).toBeCloseTo(2, 6);
  await app.tab("Table");
  expect(await app.panel.getByRole("row").count()).toBeLessThan(20);
  await app.panel.getByRole("grid").hover();
  await page.mouse.wheel(0, 1e8);
  await expect(app.panel.getByLabel("x, row 1000000")).toHaveValue("999999");
});

test("zoom and pan change the view and never the data, and a plain wheel scrolls", async ({
  app,
  page,
}) => {
  await app.seek();
  const [data, whole] = [await app.get("data"), await app.picture("fit-plot")];
  await app.press("Zoom in");
  const zoomed = await app.picture("fit-plot");
  await app.drag([0.2, 0.1], [0.4, 0.3]);
  expect(new Set([whole, zoomed, await app.picture("fit-plot")]).size).toBe(3);
  await app.press("Fit the axes to the data");
  expect([await app.get("data"), await app.picture("fit-plot")]).toEqual([data, whole]);
  // Only a low window has anything to scroll.
  await page.setViewportSize({ width: 1366, height: 500 });
  await page.mouse.move(...(await app.spot(0.5, 0.5)));
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("cells pasted into the table fill down from there, or change nothing", async ({ app }) => {
  await app.example("Sales");
  await app.tab("Table");
  await app.panel.getByLabel("staff, row 5").click();
  await app.paste("4\t30\r\n5\t33,5\r\n");
  const filled = { x: [1, 2, 2, 1, 4, 5], y: [14, 24, 18, 17, 30, 33.5] };
  expect(await app.get("data")).toEqual(filled);
  await app.paste("7\nseven");
  await expect(app.part("notice")).toContainText("line 2 does not fit");
  expect(await app.get("data")).toEqual(filled);
});
