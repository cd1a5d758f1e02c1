// The reader's work outlives other tabs, other loads, reloads and failing storage.
import { readFileSync } from "node:fs";
import { Driver } from "./support/driver.js";
import { excuse } from "./support/embedding.js";
import { expect, test } from "./support/fixtures.js";
import {
  eachRecent,
  editCell,
  firstY,
  linkOf,
  newTab,
  openRecent,
  setFull,
  tableOf,
} from "./support/work.js";

test("a tab that only looks, or was edited earlier, does not overwrite a newer paste", async ({
  app,
  context,
  site,
}) => {
  await app.paste(tableOf(101));
  const newer = await newTab(context, site.url);
  await newer.paste(tableOf(102));
  await newer.page.close();
  await app.tab("Statistics");
  await app.choose("View of the loss", "3D");
  await app.press("Zoom in");
  await app.open(`${site.url}#lesson=guess`);
  await app.page.close();
  const next = await newTab(context, site.url);
  expect(await firstY(next)).toBe(102);
  expect(await eachRecent(next)).toEqual([102, 101]);
});

test("a large table outlives five edits and five undos, and edits in another tab", async ({
  app,
  context,
  site,
}) => {
  await app.paste(tableOf(101, 10_001));
  const other = await newTab(context, site.url);
  await other.tab("Table");
  for (const y of [1, 2, 3, 4, 5]) await editCell(other, "y, row 1", `${y}`);
  await app.reload();
  expect(await firstY(app)).toBe(101);
  for (let undos = 0; undos < 4; undos++) await other.press("Undo");
  await other.reload();
  expect([await firstY(other), (await other.get("fit")).rows]).toEqual([1, 10_001]);
  await expect(await openRecent(other)).toHaveText([
    /y against x \(version 2\)/,
    /y against x\s*Pasted 10,001 points/,
  ]);
});

test("an example, a scene file and Clear each leave the paste to be reopened", async ({ app }) => {
  await app.paste(tableOf(101));
  await app.example("Sales");
  await app.openFile(
    "old.lsq.json",
    readFileSync(new URL("../data/scenes/v1-everything.lsq.json", import.meta.url)),
  );
  await app.press("Clear");
  await app.example("Thrown ball");
  await app.choose("View of the loss", "3D");
  await app.reload();
  expect(await firstY(app)).toBe(900);
  await expect(app.part("landscape").locator("option:checked").first()).toHaveText("3D");
  expect(await eachRecent(app)).toEqual([0.1 + 0.2, 101]);
});

test("an example that arrives late does not replace the file opened after it", async ({
  app,
  page,
}) => {
  const asked = new Promise((resolve) => page.route("**/assets/diabetes-*", resolve));
  await app.menu("data");
  await app.button("Diabetes").click();
  const slow = await asked;
  await app.openFile("mine.csv", tableOf(101));
  await Promise.all([page.waitForEvent("requestfinished"), slow.continue()]);
  await app.tab("Table");
  expect(await firstY(app)).toBe(101);
});

test("unsaved work is marked for as long as it is, outlives a lesson, and asks before leaving", async ({
  app,
  page,
  site,
}) => {
  await setFull(app, true);
  await app.tab("Statistics");
  await expect(app.alert).toBeHidden();
  await app.paste(tableOf(101));
  await expect(app.alert).toContainText("Not saved");
  await app.open(`${site.url}#lesson=guess`);
  await expect(app.alert).toContainText("Some of your work is not saved");
  await app.press("Leave the lesson");
  expect(await firstY(app)).toBe(101);

  const [prompt] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(prompt.type()).toBe("beforeunload");
  await prompt.dismiss();
  await setFull(app, false);
  await app.press("Try again");
  await expect(app.alert).toBeHidden();
  await app.reload();
  expect(await firstY(app)).toBe(101);
});

test("with storage turned off the page works, and says that nothing is saved", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
  });
  const app = new Driver(page);
  await app.open(site.url);
  await expect(app.alert).toBeHidden();
  await app.paste(tableOf(101));
  await app.paste(tableOf(102));
  await expect(app.alert).toContainText("Not saved");
  expect(await eachRecent(app)).toEqual([102, 101]);
});

test("a link always opens as it was sent, and each edited copy is kept and named", async ({
  app,
  browser,
}) => {
  const links = [];
  for (const mark of [101, 102]) {
    await app.paste(tableOf(mark));
    links.push(await linkOf(app));
  }
  const reader = await newTab(await browser.newContext({ reducedMotion: "reduce" }), links[0]);
  const status = reader.element.locator("header .status");
  const shown = async () => {
    await reader.settle();
    return [await firstY(reader), (await reader.get("fit")).rows];
  };
  await reader.click(0.5, 0.1);
  await expect(status).toContainText("your copy");
  await reader.open(links[1]);
  await reader.click(0.5, 0.1);
  await reader.page.goBack();
  expect(await shown()).toEqual([101, 4]);

  await reader.page.goto("about:blank");
  await reader.open(links[0]);
  await expect(status).toContainText("as it was sent");
  expect(await shown()).toEqual([101, 3]);
  await reader.press("Open my copy");
  expect(await shown()).toEqual([101, 4]);
  await reader.press("Open the original");
  expect(await shown()).toEqual([101, 3]);
  await expect(await openRecent(reader)).toHaveText([
    /Copy of a shared scene/,
    /Copy of a shared scene/,
  ]);
  await reader.page.context().close();
});

test("the address follows the reader out of a lesson that is playing, and closes a dialog", async ({
  app,
  page,
  site,
}) => {
  await app.open(`${site.url}#lesson=descent&step=2`);
  await app.set({ speed: 0.1 });
  await app.element.evaluate((element) => {
    element.play();
    location.hash = "#lesson=rate&step=2";
  });
  await expect(app.part("lesson")).toContainText("Learning rate");
  await app.settle();
  expect(page.url()).toContain("#lesson=rate&step=2");
  await app.press("Share");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await app.settle();
  expect(page.url()).toContain("#lesson=descent&step=2");
});

test("Recent deletes a piece, and forgets everything, in every tab", async ({
  app,
  context,
  site,
  page,
}) => {
  for (const mark of [101, 102]) await app.paste(tableOf(mark, 3, `<b>${mark}`));
  const other = await newTab(context, site.url);
  await page.bringToFront();
  const pieces = await openRecent(app);
  await expect(pieces).toHaveText([/<b>102 against x.*open now/s, /<b>101 against x/]);
  await expect(page.getByRole("dialog")).toContainText("Nothing leaves this computer");

  await app.button("Delete <b>101 against x").press("Enter");
  await expect(app.button("Cancel")).toBeFocused();
  await app.press("Delete");
  await expect(pieces).toHaveCount(1);
  await app.press("Forget everything");
  await app.press("Forget everything");
  await expect(page.getByRole("dialog")).toContainText("Nothing yet");
  await app.press("Close");
  await expect(app.element.getByRole("button", { name: "Undo", disabled: false })).toHaveCount(0);
  await expect(other.part("notice")).toContainText("deleted in another tab");
  expect(await firstY(other)).toBe(2.1);
  await app.reload();
  expect([await firstY(app), await eachRecent(app)]).toEqual([2.1, []]);
});

test("a large table stored before there were pieces opens as the first piece", async ({
  app,
  page,
}) => {
  await page.evaluate(async () => {
    const opening = indexedDB.open("keyval-store");
    opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const values = (slope) => Float64Array.from({ length: 20_000 }, (_, i) => 5 + slope * i);
    const writing = opening.result.transaction("keyval", "readwrite");
    writing.objectStore("keyval").put(
      [
        { name: "t", values: values(1) },
        { name: "s", values: values(3) },
      ],
      "lsq.1700000000000",
    );
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
    localStorage.setItem(
      "lsq.work",
      '{"version":1,"columns":"lsq.1700000000000","roles":{"y":1,"inputs":[0],"weights":null,"deviations":false},"excluded":[7],"settings":{"tab":"table"},"epoch":3}',
    );
  });
  for (let reloads = 0; reloads < 2; reloads++) {
    await app.reload();
    await expect(app.part("exact-equation")).toContainText("y = 3x − 10");
    expect([(await app.get("fit")).rows, await app.get("epoch")]).toEqual([19_999, 3]);
  }
  await expect(await openRecent(app)).toHaveText([/s against t\s*Earlier work/]);
});

test("a part that did not load says what to do, and loads once the connection is back", async ({
  app,
  context,
  problems,
}) => {
  await app.paste(tableOf(101));
  await context.setOffline(true);
  await app.element.getByRole("tab", { name: "Statistics" }).click();
  await expect(app.alert).toHaveText(
    /^Part of the playground could not be loaded. Check the connection, then reload the page.$/,
  );
  await app.press("Close");
  await app.press("Share");
  await expect(app.alert).toContainText("reload the page");
  await context.setOffline(false);
  await expect(app.page.getByRole("dialog")).toContainText("Copy the link");
  await expect(app.panel).toContainText("slope");
  expect(await firstY(app)).toBe(101);
  excuse(problems, /ERR_INTERNET/);
});

test("a page whose script has been replaced says to reload", async ({ page, site, problems }) => {
  await page.route("**/assets/index-*", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.url);
  await expect(page.getByText("reload the page")).toBeVisible();
  excuse(problems, /404/);
});
