// Learn for a beginner, on a phone, in a lecture and in an author's page.
import { audit } from "./support/audit.js";
import { Driver } from "./support/driver.js";
import { expect, tag, test } from "./support/embedding.js";
import { linkOf } from "./support/work.js";

const phone = { width: 390, height: 720 };

async function newcomer(page, url) {
  const app = Object.assign(new Driver(page), { unfolds: false });
  await app.open(url);
  return app;
}

function controlsInView({ shadowRoot }) {
  return [...shadowRoot.querySelectorAll("button, input, select, textarea, summary, a")].filter(
    (each) =>
      each.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      each.getBoundingClientRect().top < innerHeight,
  ).length;
}

test("the first screen has at most 30 controls, and says what it shows", async ({ page, site }) => {
  const app = await newcomer(page, site.url);
  expect(await app.element.evaluate(controlsInView)).toBeLessThanOrEqual(30);
  await expect(page.getByText("Method, batches and more")).toBeInViewport({ ratio: 1 });
  await expect(app.part("lead")).toContainText("Each square is a miss. The best line makes");

  const note = app.element.getByRole("tooltip");
  await app.part("lead").getByText("loss", { exact: true }).click();
  await expect(note).toContainText("sum of its squared misses");
  await expect(note).toBeInViewport({ ratio: 1 });
  await audit(app, "a definition");
  await page.keyboard.press("Escape");
  await expect(note).toHaveCount(0);
  await app.part("playback").getByText("Epoch", { exact: true }).focus();
  await expect(note).toContainText("One pass through all the points");

  await expect(app.part("loss-plot")).toHaveAccessibleName(/from 77.3 to 3.81/);
  await app.press("Log gap");
  await expect(app.part("loss-plot")).toHaveAccessibleName(/log scale: from 73.5/);
  await app.part("lead").getByRole("link").click();
  await expect(app.part("lesson")).toContainText("Guess the line");
});

test("the menus change the data, the model and the overlay, by keyboard too", async ({
  app,
  page,
}) => {
  const opener = (name) => app.element.locator(`.menu-${name} > button`);
  await opener("data").press("Enter");
  await expect(app.button("Sales").locator("svg")).toBeVisible();
  await app.button("Sales").press("Enter");
  await expect(opener("data")).toHaveText("Data Sales");
  await expect(opener("data")).toBeFocused();

  const degree = app.element.getByRole("slider", { name: "Degree" });
  await expect(degree).toHaveCount(0);
  await app.shape("polynomial");
  // The slider stays while it passes through a line.
  await degree.press("ArrowLeft");
  await expect(opener("model")).toHaveText("Model Line");
  await expect(degree).toBeFocused();
  await app.menu("model");
  await app.press("Huber");
  await audit(app, "the Model menu");
  await page.keyboard.press("Escape");
  await expect(opener("model")).toHaveText("Model Line · Huber");
  await app.press("Residuals");
  await expect(opener("show")).toHaveText("Show Residuals");

  await app.menu("data");
  await app.paste("1\t5\n2\t3\n3\t4");
  await expect(opener("data")).toHaveText("Data 3 points");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

for (const size of [phone, { width: 740, height: 340 }]) {
  test(`at ${size.width} × ${size.height} the plot stays while a topic scrolls, with Undo at hand`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize(size);
    const app = await newcomer(page, site.url);
    await expect(app.part("lead")).toBeInViewport({ ratio: 1 });
    await expect(app.plot).toBeInViewport({ ratio: 1 });
    if (size === phone) {
      const [lead, plot] = await Promise.all(
        [app.part("lead"), app.plot].map((each) => each.boundingBox()),
      );
      expect(lead.y).toBeLessThan(plot.y);
      expect(plot.width).toBeGreaterThan(0.9 * size.width);
      await audit(app, "a phone");
    }
    const rate = app.element.getByRole("slider", { name: "Learning rate" });
    await app.part("landscape-plot").scrollIntoViewIfNeeded();
    for (const each of [app.plot, app.part("landscape-plot"), rate])
      await expect(each).toBeInViewport({ ratio: 0.99 });

    await app.click(0.5, 0.1);
    await app.tab("The working");
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    await expect(app.plot).toBeInViewport({ ratio: 1 });
    await expect(app.button("Undo")).toBeInViewport({ ratio: 1 });
    await app.press("Undo");
    expect((await app.get("fit")).rows).toBe(12);
  });
}

test("a laptop shows the topics beside a plane, and a shared link's note beside the buttons @long", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const app = await newcomer(page, site.url);
  await app.paste("size,rooms,price\n50,2,150\n70,3,210\n90,3,240\n120,4,330\n60,1,150");
  await app.choose("Column for x", "Several…");
  const link = await linkOf(app);
  await page.goto("about:blank");
  await app.open(link);
  await expect(app.plot).toHaveAccessibleName(/Arrow keys turn it/);
  await expect(app.button("Back to my work")).toBeVisible();
  await expect(app.part("tabs")).toBeInViewport({ ratio: 1 });
  expect((await app.button("Share").boundingBox()).y).toBeLessThan(20);
});

test("a card fills the screen in large type, and still takes a click where it is aimed", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const app = await newcomer(page, site.url);
  await app.press("Fill the screen");
  await expect.poll(async () => (await app.plot.boundingBox())?.width).toBeGreaterThan(1800);
  const question = await app.part("heading").boundingBox();
  expect(question.height).toBeGreaterThan(34);
  expect(await app.plot.evaluate(({ width }) => width)).toBeGreaterThan(1800);
  await audit(app, "a full screen");
  await app.click(0.97, 0.75);
  const { x, y } = await app.get("data");
  expect([x.length, x.at(-1) > 3.7, y.at(-1) < 2]).toEqual([13, true, true]);
  await app.press("Leave the full screen");
  await expect(app.button("Fill the screen")).toBeFocused();
  await app.tab("The working");
  await app.element.locator('[data-enlarges="panel"] button').click();
  await expect(app.element.getByRole("dialog")).toContainText("Which sums do we need?");
});

test("an author's figure is built from attributes, and survives a link", { tag: "@long" }, async ({
  embed,
  page,
  site,
}) => {
  const attributes = {
    "show-fit": "false",
    heading: "<b>Staff</b> | none",
    working: "solution",
    "loss-chart": "gap",
  };
  const isAsAuthored = async (figure) => {
    await expect(figure.part("heading")).toHaveText("<b>Staff</b>");
    await expect(figure.part("landscape").getByRole("heading")).toHaveCount(0);
    await expect(figure.part("equations")).toHaveCount(0);
    await expect(figure.button("Log gap")).toHaveAttribute("aria-pressed", "true");
    const coloured = await figure.plot.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some(
        (red, i) => i % 4 === 0 && data[i + 3] > 200 && Math.abs(red - data[i + 2]) > 120,
      );
    });
    expect(coloured).toBe(false);
    await figure.tab("The working");
    await expect(figure.panel.getByRole("heading")).toHaveCount(1);
    await expect(figure.panel.locator("mfrac").first()).toHaveText("407");
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  await isAsAuthored(
    await embed(tag(`example="sales" views="fit landscape loss working" ${written.join(" ")}`)),
  );

  const app = await newcomer(page, site.url);
  await app.example("Sales");
  await app.set(attributes);
  const link = await linkOf(app);
  await page.goto("about:blank");
  await isAsAuthored(await newcomer(page, link));
});

test("a lesson's text has colours, terms and formulas with its numbers in them", async ({
  embed,
}) => {
  const figure = await embed(tag());
  const text = "The [line](mark:fit) has [slope](term:slope) $\\frac{{fit.slope:2}}{1}$.";
  await figure.element.evaluate((element, lesson) => Object.assign(element, { lesson }) && 0, {
    version: 2,
    title: "Marks",
    steps: [{ text, scene: { example: "sales" } }],
  });
  const lesson = figure.part("lesson");
  await expect(lesson.getByText("line", { exact: true })).toHaveCSS("color", "rgb(26, 98, 198)");
  await expect(lesson.locator("mfrac")).toHaveText("5.711");
  await lesson.getByText("slope", { exact: true }).focus();
  await expect(figure.element.getByRole("tooltip")).toContainText("How much the line rises");
});

test("every page of every lesson is whole on one screen @long", async ({ page, site }) => {
  test.slow();
  const outOfSight = ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(".card")]
      .filter((card) => {
        const spills = !card.matches(".panel") && card.scrollHeight > card.clientHeight + 1;
        return spills || card.getBoundingClientRect().bottom > innerHeight;
      })
      .map((card) => `${location.hash}: ${card.className}`);
  for (const size of [phone, { width: 1280, height: 720 }, { width: 1920, height: 1080 }]) {
    await page.setViewportSize(size);
    const app = await newcomer(page, `${site.url}#lesson=guess`);
    await expect(app.part("lesson")).toBeVisible();
    while (await app.part("lesson").isVisible()) {
      expect.soft(await app.element.evaluate(outOfSight), `${size.width} px`).toEqual([]);
      await page.keyboard.press("PageDown");
      await app.settle();
    }
  }
});

test("a lesson chosen from a phone's menu gets the whole screen, with nothing to scroll", async ({
  page,
  site,
}) => {
  await page.setViewportSize(phone);
  const app = await newcomer(page, site.url);
  await app.press("Menu");
  await app.press("Lessons");
  await page.getByRole("button", { name: "Outliers and other losses" }).click();
  await expect(app.button("Reveal")).toBeVisible();
  await expect(app.button("Menu")).toHaveAttribute("aria-expanded", "false");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(phone.height);
});
