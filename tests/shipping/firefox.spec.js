// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/firefox.mjs";
import { excuse } from "../browser/support/embedding.js";
import { serveHost, strictPolicy } from "../browser/support/host.js";
import { serveSite } from "../browser/support/servers.js";

let browser, site, host, page, errors;

test.beforeAll(async () => {
  site = await serveSite();
  host = await serveHost(site);
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width: 1366, height: 768 },
  });
});

test.afterAll(async () => {
  await browser?.close();
  host.close();
  site.close();
});

test.beforeEach(async () => {
  errors = [];
  page = await browser.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
});

test.afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

async function shown(frame = page) {
  const element = await frame.waitForSelector("lsq-playground");
  return element.evaluate(async (figure) => {
    await customElements.whenDefined("lsq-playground");
    await figure.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return { y: figure.data.y, slope: figure.fit?.coefficients[1] };
  });
}

async function clickPlot() {
  const box = await (await page.$('lsq-playground >>> [part="fit-plot"]')).boundingBox();
  await page.mouse.click(box.x + box.width * 0.8, box.y + box.height * 0.7);
}

async function withControl(key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** Copies from a field with the real keys, as a reader would from a spreadsheet. */
async function copy(text) {
  const field = await page.evaluateHandle((value) => {
    const area = Object.assign(document.createElement("textarea"), { value });
    document.body.prepend(area);
    area.focus();
    area.select();
    return area;
  }, text);
  await withControl("c");
  await field.evaluate((area) => area.remove());
}

async function clickThenPaste() {
  const before = await shown();
  await copy("time\tdistance\n0\t1\n1\t4\n2\t7\n3\t10");
  await clickPlot();
  await expect.poll(async () => (await shown()).y.length).toBe(before.y.length + 1);
  expect((await shown()).slope).toBeLessThan(before.slope);
  await withControl("v");
  await expect.poll(shown).toEqual({ y: [1, 4, 7, 10], slope: expect.closeTo(3, 12) });
}

test("on the site, a click adds a point and a paste replaces the data", async () => {
  await page.goto(site.url);
  await clickThenPaste();
});

for (const workers of [true, false]) {
  test(`so they do in an embed under the strict policy, ${workers ? "with" : "without"} workers`, async () => {
    const policy = strictPolicy(site, workers);
    await page.goto(host.page('<lsq-playground example="sales"></lsq-playground>', { policy }));
    expect((await shown()).slope).toBeCloseTo(40 / 7, 12);
    await clickThenPaste();
    // The policy also stops Firefox from looking for the host's icon.
    excuse(errors, /favicon\.ico/);
    if (!workers) excuse(errors, /blocked a worker script/);
  });
}

test("embed.html fits in a sandboxed frame", async () => {
  const source = `${site.url}embed.html#example=sales`;
  await page.goto(
    host.page(`<iframe sandbox="allow-scripts" width="800" height="600" src="${source}"></iframe>`),
  );
  const frame = await (await page.$("iframe")).contentFrame();
  expect((await shown(frame)).slope).toBeCloseTo(40 / 7, 12);
});
