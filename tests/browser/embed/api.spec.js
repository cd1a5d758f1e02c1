import { readFileSync } from "node:fs";
import {
  coefficientsOf,
  expect,
  frames,
  heard,
  salesLine,
  tag,
  test,
} from "../support/embedding.js";
import { withMotion } from "../support/fixtures.js";

const remove = async (figure, name) => {
  await figure.element.evaluate((element, attribute) => element.removeAttribute(attribute), name);
  await figure.settle();
};

test.use(withMotion);

test("data come from the first of data, points, src and example", async ({ embed, host }) => {
  host.file("first.csv", "t,a,b\n0,5,1\n1,7,0\n2,9,4\n");
  const figure = await embed(tag('points="0,0 1,3" src="first.csv" y="a" example="sales"'));
  const give = (data) =>
    figure.element.evaluate(async (element, given) => {
      element.data = given;
      await element.ready;
      return element.fit.coefficients[1];
    }, data);
  expect(await give({ x: [0, 1, 2], y: [0, 4, 8] })).toBeCloseTo(4, 12);
  expect(await figure.get("data")).toEqual({ x: [0, 1, 2], y: [0, 4, 8] });
  expect(await give(null)).toBeCloseTo(3, 12);
  await remove(figure, "points");
  expect((await figure.get("data")).y).toEqual([5, 7, 9]);
  await remove(figure, "y");
  await remove(figure, "src");
  expect(await coefficientsOf(figure)).toEqual(salesLine);
});

test("a column of a table gives weights, or error bars that weigh 1/σ²", async ({
  embed,
  host,
}) => {
  host.file("bars.csv", "x,y,e\n0,5,1\n1,7,0.5\n2,8,2\n");
  const figure = await embed(tag('src="bars.csv" weights="e"'));
  expect((await figure.get("data")).weights).toEqual([1, 0.5, 2]);
  await figure.set({ deviations: "e" });
  expect((await figure.get("data")).weights).toEqual([1, 4, 0.25]);
});

test("an attribute takes effect at once, and its removal undoes it", async ({ embed }) => {
  const figure = await embed(tag('example="parabola" degree="1" epoch="3"'));
  const terms = async () => (await figure.get("fit")).terms.length;
  expect(await terms()).toBe(2);
  await remove(figure, "degree");
  expect(await terms()).toBe(3);
  await figure.set({ "fit-intercept": "false" });
  expect(await terms()).toBe(2);

  await figure.set({
    example: "sales",
    "fit-intercept": "",
    views: "fit landscape",
    controls: "degree",
  });
  expect(await coefficientsOf(figure)).toEqual(salesLine);
  expect(await figure.get("epoch")).toBe(3);
  await expect(figure.part("landscape")).toBeVisible();
  await expect(figure.part("loss")).toHaveCount(0);
  await expect(figure.element.getByRole("slider")).toHaveAccessibleName("Degree");
});

test("readonly keeps the points as they are", async ({ embed }) => {
  const figure = await embed(tag('example="sales" readonly'));
  await figure.click(0.8, 0.7);
  await figure.paste("1,1\n2,2\n3,3");
  expect(await coefficientsOf(figure)).toEqual(salesLine);
  await figure.set({ readonly: "false" });
  await figure.click(0.8, 0.7);
  expect((await figure.get("data")).y).toHaveLength(6);
});

test("epoch, step, play and pause move through the descent", async ({ embed, page }) => {
  const settings = 'learning-rate="0.01" epochs="5000" tolerance="0" basis="raw"';
  const figure = await embed(tag(`example="sales" autoplay="false" ${settings}`));
  await frames(page, 5);
  expect(await figure.get("epoch")).toBe(0);
  const epochs = await figure.element.evaluate((element) =>
    [
      () => element.step(),
      () => element.step(3),
      () => element.step(-1),
      () => Object.assign(element, { epoch: "end" }),
      () => Object.assign(element, { epoch: 1 }),
    ].map((act) => {
      act();
      return element.epoch;
    }),
  );
  expect(epochs).toEqual([1, 4, 3, 5000, 1]);
  // From zero, one step is 0.01 · 2 · the means of y and xy.
  expect((await heard(page, "lsq-epoch")).at(-1)).toMatchObject({
    epoch: 1,
    coefficients: [expect.closeTo(0.4, 12), expect.closeTo(0.784, 12)],
  });

  await figure.element.evaluate((element) => element.play());
  await expect.poll(() => figure.get("epoch")).toBeGreaterThan(2);
  await figure.element.evaluate((element) => element.pause());
  const paused = await figure.get("epoch");
  await frames(page, 10);
  expect(await figure.get("epoch")).toBe(paused);
  expect(await heard(page, "lsq-fit")).toMatchObject([{ coefficients: salesLine }]);
  await figure.set({ autoplay: "" });
  await expect.poll(() => figure.get("epoch")).toBeGreaterThan(paused);
});

test("properties set before the script arrives are kept", async ({ embed }) => {
  const early =
    'Object.assign(document.querySelector("lsq-playground"), { epoch: 2, data: { x: [1, 2, 2, 1, 3], y: [14, 24, 18, 17, 27] } })';
  const figure = await embed(`${tag("autoplay")}<script>${early}</script>`);
  expect(await coefficientsOf(figure)).toEqual(salesLine);
  expect(await figure.get("epoch")).toBe(2);
});

test("a framework that sets step as a property turns the lesson, and keeps the method", async ({
  embed,
}) => {
  const figure = await embed(tag());
  await figure.element.evaluate((element) =>
    Object.assign(element, { lesson: "guess", step: 2 }).step(),
  );
  await expect(figure.part("lesson")).toContainText("2 of");
});

test("the language follows the host's, and errors come in it", async ({ embed, page }) => {
  const figure = await embed(tag('degree="99"'), { lang: "zh-CN" });
  await expect(figure.part("fit").getByRole("heading")).toHaveText(/\p{Script=Han}/u);
  expect((await heard(page, "lsq-error"))[0].message).toMatch(/\p{Script=Han}/u);
  await figure.set({ lang: "en" });
  await expect(figure.part("fit").getByRole("heading")).toHaveText("Which line fits best?");
});

test("the theme, custom properties and parts restyle it", async ({ embed, page }) => {
  const style =
    "<style>lsq-playground{--lsq-exact:#00ff00}::part(loss){border-top-width:5px}</style>";
  const figure = await embed(style + tag());
  const card = figure.part("fit");
  const hasGreen = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff00ff00);
  };
  await expect.poll(() => figure.plot.evaluate(hasGreen)).toBe(true);
  await expect(figure.part("loss")).toHaveCSS("border-top-width", "5px");
  await expect(card).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(card).not.toHaveCSS("background-color", "rgb(255, 255, 255)");
  await figure.set({ theme: "light" });
  await expect(card).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("the manual lists every attribute, part and custom property", async ({ embed, page }) => {
  const manual = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
  await embed(tag('views="all" controls="all" degree="99"') + tag('lesson="guess"'));
  await expect(page.locator('[part~="lesson"]')).toBeAttached();
  const names = await page
    .locator("lsq-playground")
    .evaluateAll((elements) =>
      elements.flatMap(({ constructor: { observedAttributes }, shadowRoot }) => [
        ...observedAttributes,
        ...[...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]),
        ...shadowRoot.adoptedStyleSheets
          .flatMap(({ cssRules }) => [...cssRules])
          .flatMap(({ cssText }) => cssText.match(/--lsq-[\w-]+/g) ?? []),
      ]),
    );
  expect(names).toEqual(expect.arrayContaining(["learning-rate", "fit-plot", "--lsq-exact"]));
  const rows = manual.match(/^\|[^|]+\|/gm).join("");
  expect(names.filter((name) => !rows.includes(`\`${name}\``))).toEqual([]);
});

test("the manual's script sample runs as printed", async ({ embed, page }) => {
  const manual = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
  const [, sample] = /```js\n(await customElements.*?)```/s.exec(manual);
  await embed(tag(""));
  const shown = await page.evaluate(
    `(async () => { ${sample.replace("figure.fit", "return figure.fit")} })()`,
  );
  expect(shown).toEqual([expect.closeTo(68 / 7, 12), expect.closeTo(40 / 7, 12)]);
});

test("data are the rows being fitted, without those held out", async ({ embed }) => {
  const figure = await embed(tag('points="1,2 2,5 3,4 4,9 5,8 6,15 7,13 8,20" hold-out="0.25"'));
  const [{ x, y }, { coefficients }] = [await figure.get("data"), await figure.get("fit")];
  expect(x).toHaveLength(6);
  const residuals = y.map((value, row) => value - coefficients[0] - coefficients[1] * x[row]);
  expect(residuals.reduce((sum, each) => sum + each)).toBeCloseTo(0, 9);
});
