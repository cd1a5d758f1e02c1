// Ordinary actions that must not cost the reader their work, or show them another's in its place.
import writeWorkbook from "write-excel-file/node";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import {
  eachRecent,
  editCell,
  firstY,
  linkOf,
  newTab,
  openRecent,
  tableOf,
} from "./support/work.js";

/** Gives the browser's answer to a request for persistent storage, and counts the requests. */
const answerPersist = (context, granted) =>
  context.addInitScript((answer) => {
    window.requests = 0;
    // A new tab is blank at first, and has no storage.
    if (!navigator.storage) return;
    navigator.storage.persist = async () => {
      window.requests++;
      return answer;
    };
  }, granted);

test("a file outlives any amount of play with the examples @long", async ({
  app,
  context,
  site,
}) => {
  await app.openFile("mine.csv", tableOf(101));
  for (let times = 0; times < 32; times++) {
    await app.example(times % 2 ? "Sales" : "Thrown ball");
    await app.click(0.5, 0.1);
  }
  const other = await newTab(context, site.url);
  const pieces = await openRecent(other);
  await expect(other.element.getByRole("dialog")).toContainText("the last 30 are kept");
  await expect(pieces).toHaveCount(31);
  await expect(pieces.last()).toContainText("mine.csv");
});

test("persistent storage is asked for once there is a table, and Recent is quiet if it is granted", async ({
  context,
  site,
}) => {
  await answerPersist(context, true);
  const app = await newTab(context, site.url);
  const requests = () => app.page.evaluate(() => window.requests);
  await app.click(0.5, 0.1);
  expect(await requests()).toBe(0);
  for (const mark of [101, 102]) await app.paste(tableOf(mark));
  await expect(await openRecent(app)).toHaveCount(3);
  expect(await requests()).toBe(1);
  await expect(app.button("Save all as one file")).toBeHidden();
});

test("where it is refused Recent says so, and its one file opens whole in another browser", async ({
  context,
  site,
  browser,
}) => {
  await answerPersist(context, false);
  const app = await newTab(context, site.url);
  await app.openFile("mine.csv", tableOf(101));
  await app.set({ degree: 2 });
  await app.paste(tableOf(102, 5));
  await app.reload();
  const read = async (tab) => [await tab.get("data"), (await tab.get("fit")).coefficients];
  const before = await eachRecent(app, read);
  await openRecent(app);
  await expect(app.element.getByRole("dialog")).toContainText("may clear it");
  const byKeyboard = { click: () => app.button("Save all as one file").press("Enter") };
  const file = await app.download(byKeyboard);

  const other = await newTab(await browser.newContext({ reducedMotion: "reduce" }), site.url);
  for (let times = 0; times < 2; times++) {
    await other.openFile(file.name, file.contents);
    await expect(other.part("notice")).toContainText("All 2 pieces");
    expect(await firstY(other)).toBe(102);
  }
  await other.reload();
  expect(await eachRecent(other, read)).toEqual(before);
  await expect(await openRecent(other)).toHaveText([/y against x/, /mine\.csv/]);
  await other.page.context().close();
});

test("two lines pasted into a field stay in it, and leave the table alone", async ({
  app,
  site,
}) => {
  await app.open(`${site.url}#fit`);
  await app.paste(tableOf(101, 6));
  const data = await app.get("data");
  const field = app.part("reading").getByRole("textbox").first();
  for (let times = 0; times < 2; times++) {
    await field.fill("");
    await app.paste("1,5\n2,7\n3,8");
    await expect(field).toHaveValue(/1,5\s*2,7\s*3,8/);
    expect(await app.get("data")).toEqual(data);
  }
});

test("the box that stands in for a refused clipboard still takes a table", async ({
  app,
  page,
}) => {
  await page.evaluate(() => {
    navigator.clipboard.readText = () => Promise.reject(new Error("denied"));
  });
  await app.press("Paste");
  await app.part("notice").getByRole("textbox").focus();
  await app.paste(tableOf(101));
  expect(await firstY(app)).toBe(101);
});

test("a sheet comes back as it was mended, and Recent lists each sheet once, by name", async ({
  app,
  context,
  site,
}) => {
  const sheet = (name, first) => ({
    sheet: name,
    data: [
      ["t", "s"],
      [1, first],
      [2, 4],
      [3, 7],
    ],
  });
  const workbook = await writeWorkbook([sheet("Monday", 10), sheet("Tuesday", 20)]).toBuffer();
  const visit = async (name) => {
    await app.choose("Sheet", name);
    return firstY(app);
  };
  await app.openFile("lab.xlsx", workbook);
  await app.tab("Table");
  await editCell(app, "s, row 1", "11");
  expect(await visit("Tuesday")).toBe(20);
  await editCell(app, "s, row 1", "21");
  for (let times = 0; times < 2; times++)
    expect([await visit("Monday"), await visit("Tuesday")]).toEqual([11, 21]);
  await app.press("Undo");
  await editCell(app, "s, row 1", "12");
  await app.element.getByRole("combobox", { name: "Sheet" }).press("ArrowDown");
  await app.settle();
  expect([await firstY(app), await visit("Monday")]).toEqual([21, 12]);

  await app.reload();
  await app.openFile("lab.xlsx", workbook);
  const other = await newTab(context, site.url);
  expect(await eachRecent(other)).toEqual([10, 12, 21]);
  await expect((await openRecent(other)).locator("b")).toHaveText([
    "lab.xlsx · Monday (version 2)",
    "lab.xlsx · Monday",
    "lab.xlsx · Tuesday",
  ]);
});

test("a scene file that was saved in Learn opens in Learn, at its epoch", async ({ app, site }) => {
  await app.example("Sales");
  await app.seek(5);
  await app.press("Share");
  const file = await app.download(app.button("Save as a file"));
  await app.press("Close");
  for (let times = 0; times < 2; times++) {
    await app.open(`${site.url}#fit`);
    await expect(app.part("landscape")).toBeHidden();
    await app.openFile(file.name, file.contents);
    await expect(app.part("landscape")).toBeVisible();
    expect(await app.get("epoch")).toBe(5);
  }
});

test("a link shows the sender's view however often one tab opens it", async ({ app, browser }) => {
  await app.seek(5);
  const link = await linkOf(app);
  const reader = new Driver(await browser.newPage({ reducedMotion: "reduce" }));
  await reader.open(link);
  const viaBlankPage = () => reader.page.goto("about:blank").then(() => reader.open(link));
  for (const openAgain of [() => reader.open(link), viaBlankPage, () => reader.reload()]) {
    await reader.tab("Statistics");
    await reader.seek(2);
    await openAgain();
    await expect(reader.element.locator("header .status")).toContainText("as it was sent");
    expect(await linkOf(reader)).toBe(link);
  }
  await reader.page.close();
});

test("an edited link stays in the address until the edit has been stored", async ({
  app,
  browser,
}) => {
  const link = await linkOf(app);
  const reader = new Driver(await browser.newPage({ reducedMotion: "reduce" }));
  await reader.open(link);
  // A write waits for this query, so holding it back holds the write back.
  await reader.page.evaluate(() => {
    const query = navigator.locks.query.bind(navigator.locks);
    const released = new Promise((resolve) => {
      window.release = resolve;
    });
    navigator.locks.query = () => released.then(query);
  });
  const { rows } = await reader.get("fit");
  await reader.page.mouse.click(...(await reader.spot(0.3, 0.1)));
  await expect.poll(async () => (await reader.get("fit"))?.rows).toBe(rows + 1);
  expect(reader.page.url()).toBe(link);
  await reader.page.evaluate(() => window.release());
  await expect(reader.page).not.toHaveURL(/scene=/);
  await reader.reload();
  expect((await reader.get("fit")).rows).toBe(rows + 1);
  await reader.page.close();
});
