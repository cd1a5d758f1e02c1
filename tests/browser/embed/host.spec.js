// What the element promises the page that it is a guest on.
import {
  coefficientsOf,
  excuse,
  expect,
  frames,
  heard,
  longProse,
  salesLine,
  tag,
  test,
} from "../support/embedding.js";
import { withMotion } from "../support/fixtures.js";
import { strictPolicy } from "../support/host.js";

const slowDescent = 'example="sales" autoplay epochs="5000" tolerance="0" speed="0.2"';

test.use(withMotion);

test("far from view it loads one small script, and loading shifts nothing", async ({
  visit,
  page,
  site,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const figure = await visit(`${longProse}${tag('views="fit landscape"')}<p id="after">After</p>`);
  await frames(page, 10);
  expect(fetched.filter((url) => url.startsWith(site.url))).toEqual([
    `${site.url}lsq-playground.js`,
  ]);
  const place = () => page.locator("#after").evaluate(({ offsetTop }) => offsetTop);
  const before = await place();
  await figure.element.scrollIntoViewIfNeeded();
  await expect(figure.part("landscape-plot")).toBeVisible();
  expect(await place()).toBe(before);
});

test("out of sight it asks for no frames, and carries on when it is back", async ({
  embed,
  page,
}) => {
  const figure = await embed(tag(slowDescent) + longProse);
  await expect.poll(() => figure.get("epoch")).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 3000));
  await frames(page, 6);
  const epoch = await figure.get("epoch");
  const asked = await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => ++count && request(callback);
    for (let i = 0; i < 10; i++) await new Promise(request);
    return count;
  });
  expect(asked).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => figure.get("epoch")).toBeGreaterThan(epoch);
});

test("styles leak neither in nor out", async ({ embed, page }) => {
  const figure = await embed(
    `<h2 class="card note">Host</h2>${tag('example="diabetes" x="bmi,bp" views="fit statistics" epoch="3"')}`,
  );
  await expect(figure.panel).toContainText("R²");
  await expect(page.locator("body > h2")).toHaveCSS("font-size", "24px");
  expect(
    await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
  ).toBe(0);
  const looks = () =>
    figure.part("root").evaluate((root) =>
      [...root.querySelectorAll("*")].map((each) => {
        const { color, font, letterSpacing, textAlign, textTransform, direction, width } =
          getComputedStyle(each);
        return [color, font, letterSpacing, textAlign, textTransform, direction, width].join();
      }),
    );
  await figure.settle();
  const before = await looks();
  await page.addStyleTag({
    content: `body { color: red; font: italic 30px/3 serif; letter-spacing: 4px; text-align: center;
      text-transform: uppercase; direction: rtl; --ink: red; --tint: red; --card: red }
      html { font-size: 40px } button, canvas, div, table { color: red !important; width: 9px }`,
  });
  expect(await looks()).toEqual(before);
});

test("the wheel, pastes and keys meant for the host are left to it", async ({ embed, page }) => {
  const figure = await embed(`<textarea></textarea>${tag('example="sales"')}${longProse}`);
  await figure.click(0.8, 0.7);
  const data = await figure.get("data");
  await page.locator("body > textarea").click();
  await figure.paste("1,1\n2,2\n3,3");
  await expect(page.locator("body > textarea")).toHaveValue("1,1\n2,2\n3,3");
  await page.mouse.click(600, 740);
  await figure.paste("1,1\n2,2\n3,3");
  await page.keyboard.press("ControlOrMeta+z");
  await figure.settle();
  expect(await figure.get("data")).toEqual(data);

  await page.mouse.move(...(await figure.spot(0.5, 0.5)));
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(120);
});

test("keys that it uses do not also turn the host's slides", async ({ embed, page }) => {
  const slides =
    '<script>keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>';
  const figure = await embed(slides + tag('controls="degree"'));
  await figure.plot.press("ArrowRight");
  await figure.plot.press("PageDown");
  await figure.element.getByRole("slider").press("ArrowRight");
  await figure.element.getByRole("slider").press("Escape");
  expect(await page.evaluate(() => window.keys)).toEqual(["PageDown", "Escape"]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a swipe over the plot scrolls the page and adds no point", async ({
    embed,
    page,
    context,
  }) => {
    const figure = await embed(tag('example="sales"') + longProse);
    const [x, y] = await figure.spot(0.85, 0.7);
    const browser = await context.newCDPSession(page);
    const touch = (type, touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (let up = 30; up <= 150; up += 30) await touch("touchMove", [{ x, y: y - up }]);
    await touch("touchEnd", []);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await coefficientsOf(figure)).toEqual(salesLine);
  });
});

test("twenty share one worker and one wasm, and leave nothing behind", async ({
  embed,
  page,
  context,
}) => {
  const wasm = [];
  context.on("request", (request) => request.url().includes("/core-") && wasm.push(request));
  await embed(
    Array.from({ length: 20 }, (_, i) =>
      tag(`points="0,0 1,${i} 2,${2 * i}" views="fit" autoplay`),
    ).join(""),
  );
  const slopes = await page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll("lsq-playground")].map((each) =>
        each.ready.then(() => each.fit.coefficients[1]),
      ),
    ),
  );
  expect(slopes).toEqual(Array.from({ length: 20 }, (_, i) => expect.closeTo(i, 12)));
  expect([page.workers().length, wasm.length]).toEqual([1, 1]);

  const removeAll = (selector) =>
    page.evaluate((chosen) => {
      window.removed = [...document.querySelectorAll(chosen)].map((each) => new WeakRef(each));
      for (const each of window.removed) each.deref().remove();
    }, selector);
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.removed.filter((each) => each.deref()).length);
  };
  await removeAll("lsq-playground:not(:first-child)");
  await expect.poll(alive).toBe(0);
  await removeAll("lsq-playground");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("one with every view is collected once it is removed", async ({ visit, page }) => {
  await visit(tag('views="all" controls="all" autoplay'));
  // Not through locators, which would keep hold of it.
  await page.evaluate(async () => {
    const element = document.querySelector("lsq-playground");
    await element.ready;
    element.scrollIntoView(false);
    for (const [tab, selector] of [
      ["working", "math"],
      ["validation", ".panel canvas"],
      ["table", ".panel input"],
    ]) {
      element.setAttribute("tab", tab);
      while (!element.shadowRoot.querySelector(selector)) await new Promise(requestAnimationFrame);
    }
    window.removed = new WeakRef(element);
    element.remove();
    // Chromium's autofill keeps hold of the last list that changed, so it is given another.
    const list = document.body.appendChild(document.createElement("select"));
    list.append(new Option("first"), new Option("second"));
    list.options[1].selected = true;
  });
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.removed.deref() === undefined);
    })
    .toBe(true);
});

test("moved, or taken out and put back, it keeps the reader's work", async ({ embed, page }) => {
  const figure = await embed(`${tag('example="sales"')}<aside></aside>`);
  await figure.click(0.8, 0.7);
  const [worker] = page.workers();
  const element = await figure.element.elementHandle();
  const putAside = () => element.evaluate((moved) => document.querySelector("aside").append(moved));
  await putAside();
  await figure.click(0.6, 0.8);
  expect(page.workers()).toEqual([worker]);
  await Promise.all([worker.waitForEvent("close"), element.evaluate((moved) => moved.remove())]);
  await putAside();
  await figure.settle();
  await figure.click(0.3, 0.2);
  expect((await figure.get("fit")).rows).toBe(8);
});

for (const workers of [true, false]) {
  test(`all of it runs under the strict policy, ${workers ? "in a worker" : "on the main thread"}`, async ({
    embed,
    page,
    site,
    problems,
  }) => {
    await page.route(`${site.url}table.csv`, (route) =>
      route.fulfill({
        body: "staff,sold\n1,14\n2,24\n2,18\n1,17\n3,27",
        headers: { "Access-Control-Allow-Origin": "*" },
      }),
    );
    const figure = await embed(
      tag(`src="${site.url}table.csv" views="all" controls="all" race="adam"`),
      {
        policy: strictPolicy(site, workers),
      },
    );
    expect(await coefficientsOf(figure)).toEqual(salesLine);
    await expect.poll(() => page.workers().length).toBe(workers ? 1 : 0);
    for (const tab of await figure.element.getByRole("tab").allTextContents())
      await figure.tab(tab);
    await figure.set({ landscape: "bowl" });
    await figure.plot.focus();
    await figure.paste("0\t1\n1\t3\n2\t5");
    await expect.poll(async () => (await figure.get("data")).y).toEqual([1, 3, 5]);
    await figure.set({ lesson: "guess", lang: "zh" });
    await expect(figure.part("lesson")).toContainText("猜");
    expect(await heard(page, "lsq-error")).toEqual([]);
    if (!workers) excuse(problems, /worker from 'blob:/);
  });
}

test("a host without a doctype gets the same figure, formulas included", async ({ embed }) => {
  const sizes = [];
  for (const doctype of ["<!doctype html>", ""]) {
    const figure = await embed(tag('example="sales" views="fit working"'), { doctype });
    await expect(figure.panel.locator("mfrac").first()).toBeAttached();
    sizes.push([
      await figure.plot.boundingBox(),
      await figure.panel.locator("table").boundingBox(),
    ]);
  }
  expect(sizes[1]).toEqual(sizes[0]);
});
