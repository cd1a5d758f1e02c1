import { deflateSync, inflateSync } from "node:zlib";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import { eachRecent, linkOf } from "./support/work.js";

const own = { x: [1, 2, 3], y: [5, 3, 4] };

test("a link restores data, settings, seed and epoch, and no server sees them", async ({
  app,
  browser,
}) => {
  await app.paste("时间 (s)\theight\n0.1\t0.30000000000000004\n2\t-1e-7\n3\t9\n4.5\t2\n7\t3");
  await app.set({
    degree: 2,
    method: "adam",
    "batch-size": 2,
    seed: 77,
    penalty: "ridge",
    alpha: 0.3,
  });
  await app.seek(13);
  const link = await linkOf(app);

  const other = new Driver(await browser.newPage());
  const requests = [];
  other.page.on("request", (request) => requests.push(request.url().split("#")[0]));
  await other.open(link);
  for (const property of ["data", "fit", "epoch"])
    expect(await other.get(property)).toEqual(await app.get(property));
  expect(await other.part("equations").textContent()).toBe(
    await app.part("equations").textContent(),
  );
  expect(await linkOf(other)).toBe(link);
  expect(requests.filter((url) => /[?]|v3\./.test(url))).toEqual([]);
  await other.page.close();
});

test("a link and an embed hold only the columns in use, unless others are ticked in", async ({
  app,
}) => {
  await app.paste("name,id,hours,mark\nAda,90417,1,52\nBo,90233,2,61\nCy,90555,4,78");
  const unpacked = (link) => `${inflateSync(Buffer.from(link.split("v3.")[1], "base64url"))}`;
  const plain = JSON.parse(unpacked(await linkOf(app)));
  expect(plain.columns.map(({ name }) => name)).toEqual(["hours", "mark"]);
  expect(plain.roles).toMatchObject({ inputs: [0], y: 1 });

  await app.press("Share");
  const dialog = app.element.getByRole("dialog");
  await expect(dialog).toContainText("holds “hours” and “mark” (3 rows");
  await dialog.getByRole("checkbox", { name: "name" }).check();
  await expect(dialog).toContainText("holds “name”, “hours”, and “mark”");
  const field = app.element.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#scene=/);
  const wider = unpacked(await field.inputValue());
  expect(wider).toContain("Ada");
  expect(wider).not.toContain("90417");
  await app.press("Close");

  await app.share("Embed");
  await expect(dialog.locator("textarea")).toHaveValue(
    /<lsq-playground points="1,52 2,61 4,78" x="hours" y="mark" views/,
  );
});

test("Copy the link, pressed before the link is packed, copies it once it is @long", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => {
    const { arrayBuffer } = Response.prototype;
    const held = new Promise((release) => Object.assign(window, { release }));
    Response.prototype.arrayBuffer = function () {
      return held.then(() => arrayBuffer.call(this));
    };
  });
  await app.button("Share").click();
  const copy = page.getByRole("dialog").locator("button.copy");
  await copy.click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue("");
  await page.evaluate(() => window.release());
  await expect.poll(() => app.clipboard()).toMatch(/#scene=v3\./);
  await expect(copy).toBeFocused();
});

test("opening and keeping a link leaves the reader's own work alone", async ({
  app,
  site,
  context,
}) => {
  await app.example("Sales");
  const link = await linkOf(app);
  await app.paste("1\t5\n2\t3\n3\t4");

  const visit = new Driver(await context.newPage());
  await visit.open(link);
  await visit.reload();
  expect((await visit.get("data")).x).toHaveLength(5);
  const fresh = new Driver(await context.newPage());
  await fresh.open(site.url);
  expect(await fresh.get("data")).toEqual(own);

  await fresh.page.close();
  await visit.press("Back to my work");
  await expect.poll(() => visit.get("data")).toEqual(own);
  await visit.page.goBack();
  await visit.press("Make this my work");
  expect(await eachRecent(visit)).toEqual([14, 5]);
});

test("a cut-off, newer or oversized link gets a message and destroys nothing", async ({
  app,
  site,
}) => {
  const link = await linkOf(app);
  await app.paste("1\t5\n2\t3\n3\t4");
  const bomb = deflateSync(`{"version":1,"padding":"${" ".repeat(6e6)}"}`).toString("base64url");
  const bad = {
    "cut off": link.slice(0, -9),
    "newer format": link.replace("v3.", "v4."),
    "more than 5 MB": `${site.url}#scene=v1.${bomb}`,
  };
  for (const [message, url] of Object.entries(bad)) {
    await app.open(url);
    await expect(app.alert).toContainText(message);
    expect(await app.get("data")).toEqual(own);
  }
  await app.reload();
  expect(await app.get("data")).toEqual(own);
});

test("data too large for a link are saved as a file that opens again", async ({ app }) => {
  await app.openFile(
    "many.csv",
    Array.from({ length: 3000 }, (_, i) => `${Math.sin(i)}\t${Math.cos(3 * i)}`).join("\n"),
  );
  await app.set({ degree: 3 });
  await app.seek(5);
  const fit = await app.get("fit");
  await app.press("Share");
  await expect(app.page.getByRole("dialog")).toContainText("too large for a link");
  const file = await app.download(app.button("Save as a file"));
  await app.press("Close");
  await app.example("Sales");
  await app.openFile(file.name, file.contents);
  await expect.poll(() => app.get("fit")).toEqual(fit);
  expect(await app.get("epoch")).toBe(5);
});
