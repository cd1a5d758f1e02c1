import { expect, frames, longProse, tag, test } from "../support/embedding.js";

const arrangements = [
  "",
  'views="fit" controls="degree" example="overfit"',
  'views="landscape loss" controls="playback start race" race="adam" learning-rate="9"',
  'views="landscape" controls="landscape" landscape="grid"',
  'views="fit working" controls="none" lang="zh"',
  'views="fit landscape loss" controls="playback data degree penalty alpha method learning-rate batch-size overlay landscape" penalty="ridge" example="diabetes"',
  'views="all" controls="all"',
  'lesson="descent"',
];

/** What is cut off, spills over or is too small to read. Only a tab's panel is meant to scroll. */
function faultsIn(element) {
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const spills = (each) =>
    each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
  const small = ({ clientWidth, clientHeight }) => clientWidth < 180 || clientHeight < 90;
  return [
    ...all(".frame, .card:not(.panel), .strip button").filter(spills),
    ...all(".canvas").filter(small),
  ].map((each) => `${element.getAttribute("views")}: ${each.className || each.textContent}`);
}

test("every arrangement follows its own width, from 320 px up", async ({ visit, page }) => {
  await page.setViewportSize({ width: 1400, height: 768 });
  await visit(`<main>${arrangements.map((each) => tag(each)).join("")}</main>`);
  const elements = await page.locator("lsq-playground").all();
  await Promise.all(elements.map((each) => each.evaluate((element) => element.ready)));
  await expect(page.locator('[part~="lesson"]')).toBeAttached();
  for (const width of [320, 639, 640, 1000]) {
    await page
      .locator("main")
      .evaluate(({ style }, to) => style.setProperty("width", to), `${width}px`);
    await frames(page, 2);
    const faults = await Promise.all(elements.map((each) => each.evaluate(faultsIn)));
    expect(faults.flat(), `at ${width} px`).toEqual([]);
  }
});

test("it fills a parent that centres its children, and takes a given height", async ({ visit }) => {
  const parent = "display:grid;place-items:center;width:700px;--lsq-height:450px";
  const figure = await visit(`<div style="${parent}">${tag()}</div>`);
  await expect(figure.plot).toBeVisible();
  expect(await figure.element.boundingBox()).toMatchObject({ width: 700, height: 450 });
});

test("it prints light and without controls", async ({ embed, page }) => {
  const figure = await embed(tag('theme="dark" controls="playback degree"'));
  await figure.part("root").evaluate((root) =>
    addEventListener("beforeprint", () => {
      window.printedTheme = root.dataset.theme;
    }),
  );
  await page.emulateMedia({ media: "print" });
  await expect(figure.plot).toBeVisible();
  await expect(figure.part("exact-equation")).toBeVisible();
  await expect(figure.element.getByRole("button")).toHaveCount(0);
  await expect(figure.element.getByRole("slider")).toHaveCount(0);

  expect((await page.pdf()).toString("latin1")).toContain("/Subtype /Image");
  expect(await page.evaluate(() => window.printedTheme)).toBe("light");
  await expect(figure.part("root")).toHaveAttribute("data-theme", "dark");
});

const printedAtOnce = {
  "Fit my data": 'mode="fit" example="sales"',
  groups: 'src="data:text/csv,x,y,g%0A0,1,a%0A1,3,a%0A2,4,a%0A0,2,b%0A1,5,b%0A2,7,b" group="g"',
  "a bowl and a tab": 'views="fit landscape statistics" landscape="bowl"',
};

for (const [name, attributes] of Object.entries(printedAtOnce))
  test(`once ready it can be printed at once: ${name}`, async ({ visit }) => {
    const figure = await visit(longProse + tag(attributes, "Unseen"));
    const print = () =>
      figure.element.evaluate(async (element) => {
        await customElements.whenDefined("lsq-playground");
        await element.ready;
        dispatchEvent(new Event("beforeprint"));
        const isPainted = (canvas) =>
          canvas
            .getContext("2d")
            .getImageData(0, 0, canvas.width, canvas.height)
            .data.some(Boolean);
        const { shadowRoot } = element;
        const painted = [...shadowRoot.querySelectorAll("canvas")].filter(isPainted).length;
        return { painted, text: shadowRoot.textContent };
      });
    const atOnce = await print();
    await figure.settle();
    expect(atOnce.painted).toBeGreaterThan(0);
    expect(atOnce).toEqual(await print());
  });

test("where no figure has loaded, it prints its child content and loads for another try", async ({
  visit,
  page,
}) => {
  const figure = await visit(longProse + tag("", "Unseen"));
  const printed = await figure.element.evaluate(async (element) => {
    await customElements.whenDefined("lsq-playground");
    dispatchEvent(new Event("beforeprint"));
    return [element.shadowRoot.textContent, element.firstChild.assignedSlot !== null];
  });
  expect(printed).toEqual([expect.stringContaining("Print again"), true]);
  await expect(figure.plot).toBeVisible();
  await expect(page.getByText("Print again")).toHaveCount(0);
});

test("in a blog's column, Fit my data opens on an author's result, in the author's colours", async ({
  visit,
}) => {
  const style = "width:680px; --lsq-card:rgb(40 30 20); --lsq-text:rgb(240 230 220)";
  const figure = await visit(tag(`mode="fit" example="sales" style="${style}"`));
  await figure.settle();
  await expect(figure.part("numbers")).toBeVisible();
  const isCut = ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth;
  for (const menu of await figure.element.locator(".plot-menus .opens-menu").all())
    expect(await menu.evaluate(isCut)).toBe(false);
  await figure.press("Data");
  const heading = figure.element.getByRole("columnheader").last();
  // 3.5% of the way from the card's colour to the text's: 47, 37 and 27 of 255.
  await expect(heading).toHaveCSS("background-color", /^color\(srgb 0\.184\d* 0\.145\d* 0\.105/);
});

test("while a descent plays, no number of its label is cut short", async ({ visit }) => {
  const points = "28,64000 41,83000 55,101000 68,129000 84,145000";
  const figure = await visit(tag(`points="${points}" views="fit landscape" style="width:640px"`));
  await figure.settle();
  await figure.element.evaluate((element) => {
    element.epoch = 0;
    element.play();
  });
  const label = figure.element.locator(".moving .descent .note");
  expect(await label.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
});
