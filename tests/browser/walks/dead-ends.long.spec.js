// Places where a reader or an author could get stuck.
import { Driver } from "../support/driver.js";
import {
  coefficientsOf,
  expect,
  frames,
  heard,
  salesLine,
  tag,
  test,
} from "../support/embedding.js";

async function type(app, ...keys) {
  for (const key of keys) await app.page.keyboard.press(key);
  await app.settle();
  return app.get("data");
}

async function focusPlot(app) {
  await app.element.locator(".menu-show > button").focus();
  // The settings in use, and the sentence's terms and link come between.
  const isFocused = () => app.plot.evaluate((plot) => plot.matches(":focus"));
  for (let stop = 0; stop < 12 && !(await isFocused()); stop++) await type(app, "Tab");
}

test("the slider that holds out too many points stays, with the focus", async ({ app }) => {
  await app.example("Sales");
  await app.tab("Choose the model");
  await app.panel.getByRole("slider").focus();
  await type(app, "End");
  expect((await app.get("fit")).rows).toBe(2);
  await type(app, "Home");
  expect(await coefficientsOf(app)).toEqual(salesLine);
  await expect(app.panel).toContainText("Use degree");
});

test("the keyboard reaches a left-out point, and adds and moves points in view", async ({
  app,
}) => {
  await app.example("Sales");
  await focusPlot(app);
  await type(app, "n", "n");
  await app.press("Leave out");
  await app.plot.focus();
  await type(app, "n", "p");
  await expect(app.button("Put back")).toBeVisible();

  await type(app, "Escape", "ArrowUp");
  await app.set({ window: "0 4 0 40" });
  const away = Array(12).fill("Alt+Shift+ArrowRight");
  const { x, y } = await type(app, ...away, ...away, "Enter");
  const [from, to] = await app.element.evaluate(({ runtime }) => runtime.state.view.box.x);
  expect(from).toBeGreaterThan(3);
  expect(x.at(-1)).toBeGreaterThan(from + 0.04);
  expect(x.at(-1)).toBeLessThan(to - 0.04);
  const moved = await type(app, "n", "ArrowUp");
  expect([moved.x[0], moved.y[0] > y[0], moved.y[0] < y[0] + 2]).toEqual([1, true, true]);

  await app.set({ window: "auto" });
  await app.openFile("days.csv", "day,y\n2024-03-01,1\n2024-03-11,4\n2024-03-21,5");
  await focusPlot(app);
  expect((await type(app, "n", "n", "ArrowRight")).x).toEqual([0, 11, 20]);
});

test("Ctrl and a press, whose release a Mac never reports, start no drag", async ({
  app,
  page,
}) => {
  const before = [await app.get("data"), await app.picture("fit-plot")];
  for (const part of ["fit-plot", "landscape-plot", "loss-plot"]) {
    await page.mouse.move(...(await app.spot(0.8, 0.7, app.part(part))));
    await page.keyboard.down("Control");
    await page.mouse.down();
    await page.keyboard.up("Control");
    await page.mouse.move(...(await app.spot(0.5, 0.4, app.part(part))), { steps: 2 });
    await app.settle();
    expect([await app.get("data"), await app.picture("fit-plot")]).toEqual(before);
    await page.mouse.up();
  }
});

test("the best fit shows during an endless descent, after a reload and after Cancel", async ({
  app,
  page,
}) => {
  const rows = Array.from({ length: 10_000 }, (_, i) => `${i >> 1},${3 * (i >> 1) + (i % 2) * 2}`);
  await app.openFile("many.csv", `x,y\n${rows.join("\n")}`);
  await app.element.evaluate((element) => {
    const endless = { epochs: 1e6, "batch-size": 1, tolerance: 0 };
    for (const [name, value] of Object.entries(endless)) element.setAttribute(name, value);
  });
  const whileItRuns = async () => {
    await expect(app.element.getByRole("progressbar")).toHaveAttribute("value", /0\.\d/);
    await expect(app.part("exact-equation")).toHaveText(/^\s*y = 3x \+ 1\s*$/);
  };
  await whileItRuns();
  await expect.poll(() => app.element.evaluate(({ site }) => site.saving())).toBe(false);
  await page.reload();
  await whileItRuns();
  await app.press("Cancel");
  await expect(app.alert).toContainText("Cancelled");
  await app.tab("Statistics");
  await expect(app.panel).toContainText("R²");
  expect(await coefficientsOf(app)).toEqual([expect.closeTo(1, 8), expect.closeTo(3, 10)]);
});

test("a parent that shrinks to fit gives it room, and none is made to overflow", async ({
  visit,
  page,
}) => {
  const parents = ["display:inline-block", "float:left", "width:fit-content", "display:table"];
  const inGrid = `<div style="display:grid;grid-template-columns:1fr"><div>${tag()}</div></div>`;
  await visit(
    parents.map((style) => `<div style="${style}">${tag()}</div>`).join("") +
      inGrid.replace("grid;", "grid;clear:both;"),
  );
  const widths = () =>
    page.locator("lsq-playground").evaluateAll((all) => all.map((each) => each.offsetWidth));
  await expect.poll(widths).toEqual([720, 720, 720, 720, 1350]);
  await page.setViewportSize({ width: 390, height: 720 });
  await expect.poll(widths).toEqual(Array(5).fill(374));
});

test("it follows the removal of epoch, and a later language of the page", async ({
  embed,
  page,
}) => {
  const figure = await embed(`${tag('example="sales" epoch="3"')}<div lang="en"></div>`);
  const removeEpoch = async () => {
    await figure.element.evaluate((element) => element.removeAttribute("epoch"));
    await figure.settle();
    return figure.get("epoch");
  };
  expect(await removeEpoch()).toBe(0);
  await figure.set({ controls: "none", epochs: "7", epoch: "3" });
  expect(await removeEpoch()).toBe(7);

  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh"));
  await expect(figure.part("root")).toHaveAttribute("lang", /^zh/);
  await figure.element.evaluate((element) => element.nextElementSibling.append(element));
  await expect(figure.part("root")).toHaveAttribute("lang", "en");
});

test("Embed gives no iframe whose address is too long to load", async ({ app, page }) => {
  const rows = Array.from({ length: 70_000 }, (_, i) => `${Math.sin(i)},${Math.cos(3 * i)}`);
  await app.openFile("many.csv", `x,y\n${rows.join("\n")}`);
  await app.share("Embed");
  await app.button("iframe").click();
  await expect(page.getByRole("dialog")).toContainText("too large to go inside a snippet");
  await expect(page.getByRole("textbox", { name: "Snippet" })).toHaveCount(0);
});

const oldBrowsers = {
  "Chrome before 110": () => delete Array.prototype.toSorted,
  "Safari before 16.4": () => {
    for (const { prototype } of [Document, ShadowRoot]) delete prototype.adoptedStyleSheets;
    window.CSSStyleSheet = () => {};
  },
};

for (const [name, makeOld] of Object.entries(oldBrowsers)) {
  test(`${name} gets one sentence, on the site and in an embed`, async ({ visit, page, site }) => {
    await page.addInitScript(makeOld);
    const figure = await visit(tag("", "Twelve points"), { lang: "zh" });
    await figure.get("ready");
    await expect(figure.alert).toContainText("更新的浏览器");
    await expect(page.getByText("Twelve points")).toBeVisible();
    expect(await heard(page, "lsq-error")).toMatchObject([{ code: "oldBrowser" }]);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("needs a newer browser");
  });
}

test("a browser that cannot even run the site's script gets the same sentence", async ({
  page,
  site,
}) => {
  await page.addInitScript(oldBrowsers["Chrome before 110"]);
  await page.route("**/assets/index-*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await page.goto(site.url);
  await expect(page.locator("main p")).toContainText("needs a newer browser");
});

test.describe("inside WeChat", () => {
  test.use({
    userAgent: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0",
  });

  test("a picture is shown to press and save, and another file says what to do", async ({
    app,
    page,
  }) => {
    await app.share("Export");
    await page.getByRole("button", { name: "PNG" }).click();
    const picture = page.getByRole("dialog", { name: "figure.png" });
    await expect(picture).toContainText("Press and hold");
    await expect(picture.getByRole("img")).toHaveAttribute("src", /^data:image\/png/);
    await expect(picture.getByRole("img")).toHaveJSProperty("naturalWidth", 2880);
    await picture.getByRole("button", { name: "Close" }).click();
    await page.getByRole("button", { name: "CSV" }).first().click();
    const other = page.getByRole("dialog", { name: "fit.csv" });
    await expect(other).toContainText("Open the page in your browser");
    expect((await app.download(other.getByRole("button", { name: "Try to download" }))).name).toBe(
      "fit.csv",
    );
  });
});

test.describe("printing", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("an article that was never scrolled prints every figure, whole and light", async ({
    visit,
    page,
  }) => {
    const figures = [
      "",
      'views="fit landscape" theme="dark" autoplay epochs="5000" tolerance="0" speed="0.1"',
      'views="fit working" example="sales"',
      'views="fit loss statistics" example="sales"',
      'views="code" example="sales"',
      'views="fit table" example="overfit"',
    ];
    await visit(figures.map((each) => `${tag(each)}<div style="height:1300px"></div>`).join(""));
    const all = page.locator("lsq-playground");
    for (const [k, text] of [
      "Best fit",
      "Best fit",
      "Which sums",
      "1.639",
      "numpy",
      "Residual",
    ].entries())
      await expect(new Driver(page, all.nth(k)).part("root")).toContainText(text);
    await frames(page, 3);
    // As in a script's print(), nothing queued gets to run before the paper is drawn.
    const lightness = await all.nth(1).evaluate(({ shadowRoot }) => {
      dispatchEvent(new Event("beforeprint"));
      const map = shadowRoot.querySelector('[part="landscape-plot"]');
      const row = map.getContext("2d").getImageData(map.width / 2, 40, 50, 50).data;
      return row.reduce((sum, value) => sum + value) / row.length;
    });
    expect(lightness).toBeGreaterThan(190);

    await page.setViewportSize({ width: 720, height: 768 });
    await page.emulateMedia({ media: "print" });
    const cutOff = ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".frame, .card, .sheet, pre")]
        .filter(
          (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
        )
        .map((box) => box.className);
    for (const each of await all.all()) expect(await each.evaluate(cutOff)).toEqual([]);
  });
});
