// The recipes of docs/embedding.md, each taken from the manual and run in its real host.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { compile } from "@mdx-js/mdx";
import Ajv from "ajv";
import markdownIt from "markdown-it";
import { build } from "vite";
import webpack from "webpack";
import { Driver } from "../browser/support/driver.js";
import { coefficientsOf, excuse, expect, frames, salesLine } from "../browser/support/embedding.js";
import { output, tool } from "./support/programs.js";
import { recipe, test } from "./support/recipes.js";

const htmlPage = (body) => `<!doctype html><meta charset="utf-8"><body>${body}</body>`;
const inFrame = (page) => new Driver(page, page.frameLocator("iframe").locator("lsq-playground"));

async function expectSalesLine(figure) {
  await figure.settle();
  expect(await coefficientsOf(figure)).toEqual(salesLine);
  await expect(figure.plot).toBeVisible();
}

/** Builds a script or a page of the project with Vite, into a folder named after it. */
function bundle({ folder }, input, options) {
  const outDir = input.replace(/\..*/, "");
  return build({
    root: folder,
    base: "./",
    configFile: false,
    logLevel: "error",
    build: { outDir, rolldownOptions: { input: join(folder, input) }, ...options },
  });
}

test("the first two lines, through Markdown", async ({ embed, site }) => {
  const [lines] = recipe("Embedding", site);
  const html = markdownIt({ html: true }).render(`Some *prose*.\n\n${lines}\nMore.`);
  await expectSalesLine(await embed(html, { head: "" }));
});

/** Each of the engine's files has to be found: the core, the workers and the code of a tab. */
async function expectBundledFigure(page, url) {
  const figure = new Driver(page);
  await page.goto(url);
  await expectSalesLine(figure);
  await expect(figure.panel).toContainText("1.639");
  expect(page.workers()).toHaveLength(1);
  const reader = page.waitForEvent("worker");
  await figure.set({ src: "data:text/csv,a,b%0A0,1%0A1,3%0A2,5" });
  await reader;
  expect((await figure.get("data")).y).toEqual([1, 3, 5]);
}

test("Vite", async ({ project, page }) => {
  project.write({
    "main.js": recipe("Vite")[0],
    "vite.html": htmlPage('<script type="module" src="./main.js"></script>'),
  });
  await bundle(project, "vite.html");
  await expectBundledFigure(page, `${project.origin}/vite/vite.html`);
});

test("webpack, with the library too", async ({ project, page }) => {
  const library = `import { load } from "lsq-playground";
    window.slope = load().then((lsq) => lsq.fit({ x: [0, 1, 2], y: [1, 4, 7] }).coefficients[1]);`;
  project.write({
    "main.js": recipe("Vite")[0] + library,
    "webpack.config.js": recipe("webpack")[0],
    "webpack.html": htmlPage('<script defer src="dist/main.js"></script>'),
  });
  const { folder } = project;
  const { default: config } = await import(pathToFileURL(join(folder, "webpack.config.js")));
  const place = { context: folder, output: { path: join(folder, "dist") } };
  // Minifying the scripts again would take most of the test's time, so their size means nothing.
  const options = { ...config, ...place, optimization: { minimize: false }, performance: false };
  const { errors, warnings } = (await promisify(webpack)(options)).compilation;
  expect([...errors, ...warnings].map(String)).toEqual([]);
  await expectBundledFigure(page, `${project.origin}/webpack.html`);
  expect(await page.evaluate(() => window.slope)).toBeCloseTo(3, 12);
});

test.describe("React", () => {
  const app = `import { StrictMode, useState } from "react";
    import { Figure } from "./figure.jsx";
    import Article from "./article.js";
    const sales = { x: [1, 2, 2, 1, 3], y: [14, 24, 18, 17, 27] };
    export function App() {
      const [data, setData] = useState(sales);
      const [slopes, setSlopes] = useState([]);
      const onFit = (fit) => setSlopes([...slopes, fit.coefficients[1].toFixed(3)]);
      return <StrictMode>
        <button onClick={() => setData({ x: [0, 1, 2], y: [1, 4, 7] })}>Other data</button>
        <output>{slopes.join(" ")}</output>
        <Figure data={data} onFit={onFit} />
        <Article />
      </StrictMode>;
    }`;
  const server = `import { renderToString } from "react-dom/server";
    import { App } from "./app.jsx";
    console.log(renderToString(<App />));`;
  const client = `import { createRoot, hydrateRoot } from "react-dom/client";
    import { App } from "./app.jsx";
    const root = document.getElementById("root");
    window.hydrate = () => hydrateRoot(root, <App />);
    window.render = () => createRoot(root).render(<App />);
    const tagRoot = createRoot(document.getElementById("tag"));
    window.renderTag = (props) => tagRoot.render(<lsq-playground example="sales" {...props} />);`;

  test.beforeAll(async ({ project }) => {
    project.write({
      "figure.jsx": recipe("React")[0],
      "article.js": String(await compile(recipe("MDX")[0])),
      "app.jsx": app,
      "server.jsx": server,
      "client.jsx": client,
    });
    await bundle(project, "server.jsx", { ssr: true });
    const rendered = output(process.execPath, ["server/server.js"], project.folder).trim();
    project.write({
      "react.html": htmlPage(`<div id="tag"></div><div id="root">${rendered}</div>
        <script type="module" src="./client.jsx"></script>`),
    });
    await bundle(project, "react.html");
  });

  test.beforeEach(({ page, project }) => page.goto(`${project.origin}/react/react.html`));

  for (const start of ["hydrate", "render"])
    test(`the component and MDX show the author's data and settings: ${start}`, async ({
      page,
    }) => {
      const [figure, inArticle] = [0, 1].map(
        (k) => new Driver(page, page.locator("lsq-playground").nth(k)),
      );
      // However late React comes, the built-in example is not shown in the meantime.
      await page.waitForLoadState("networkidle");
      await expect(page.locator("canvas")).toHaveCount(0);
      await page.evaluate((name) => void window[name](), start);
      await expect(page.locator("output").first()).toHaveText("5.714");
      await expectSalesLine(figure);
      await expect(figure.part("exact-equation")).toHaveCount(0);
      await expectSalesLine(inArticle);
      await expect(inArticle.part("exact-equation")).toBeVisible();
      await page.getByRole("button", { name: "Other data" }).click();
      await expect(page.locator("output").first()).toHaveText("5.714 3.000");
    });

  test("the bare tag takes false, and a prop that goes away", async ({ page }) => {
    const figure = new Driver(page, page.locator("#tag lsq-playground"));
    await page.evaluate(() => window.renderTag({ "show-fit": false, epoch: 2, step: 1 }));
    await expectSalesLine(figure);
    await expect(figure.part("exact-equation")).toHaveCount(0);
    await page.evaluate(() => window.renderTag({}));
    await expect(figure.part("exact-equation")).toBeVisible();
    await figure.settle();
    await expect(figure.alert).toHaveCount(0);
    await expect(figure.element).not.toHaveAttribute("step");
  });

  test("the types catch mistakes in JSX", ({ project }) => {
    project.write({ "jsx.tsx": readFileSync(new URL("app/jsx.tsx", import.meta.url)) });
    const options =
      "--noEmit --strict --target es2022 --module nodenext --jsx react-jsx --types react";
    expect(output(tool("tsc"), [...options.split(" "), "jsx.tsx"], project.folder)).toBe("");
  });
});

test("the manifest follows its schema, and describes all that the element observes", async ({
  project,
  embed,
}) => {
  const read = (path) =>
    JSON.parse(readFileSync(join(project.folder, "node_modules/lsq-playground", path), "utf8"));
  const manifest = read(read("package.json").customElements);
  const ajv = new Ajv({ strict: false });
  ajv.validate(createRequire(import.meta.url)("custom-elements-manifest"), manifest);
  expect(ajv.errors).toBeNull();
  const [{ attributes, events, members }] = manifest.modules[0].declarations;
  const { element } = await embed("<lsq-playground></lsq-playground>");
  const observed = await element.evaluate((figure) => figure.constructor.observedAttributes);
  expect(attributes.map(({ name }) => name)).toEqual(observed);
  expect([...attributes, ...events].filter(({ description }) => !description)).toEqual([]);
  expect(attributes.find(({ name }) => name === "loss")).toMatchObject({
    type: { text: '"squared" | "absolute" | "huber"' },
    default: "squared",
  });
  expect(observed).toContain("scorm");
  expect(events.map(({ name }) => name)).toEqual([
    "lsq-fit",
    "lsq-epoch",
    "lsq-answer",
    "lsq-error",
  ]);
  expect(members).toContainEqual(expect.objectContaining({ kind: "method", name: "step" }));
});

test.describe("reveal.js", () => {
  test.use({
    viewport: { width: 1920, height: 1080 },
    hasTouch: true,
    contextOptions: { reducedMotion: "no-preference" },
  });

  test("a figure waits for its slide, is sharp, and keeps its gestures", async ({
    project,
    site,
    page,
  }) => {
    project.write({ "slides.html": recipe("reveal.js", site)[0] });
    const figure = new Driver(page);
    const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
    await figure.open(`${project.origin}/slides.html`);
    await frames(page, 30);
    expect.soft(await figure.get("epoch")).toBe(0);
    await page.keyboard.press("Space");
    await expect.poll(() => figure.get("epoch")).toBeGreaterThan(0);
    await figure.seek(1);

    const pixelsPerPixel = () =>
      figure.plot.evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
    await expect.soft.poll(pixelsPerPixel).toBeCloseTo(1, 1);
    await page.setViewportSize({ width: 2400, height: 1400 });
    await expect.poll(() => page.evaluate(() => window.Reveal.getScale())).toBeGreaterThan(1.8);
    await expect.soft.poll(pixelsPerPixel).toBeCloseTo(1, 1);

    await figure.button("Play").focus();
    await page.keyboard.press("Space");
    expect.soft(await slide()).toBe(1);
    await expect.poll(() => figure.get("epoch")).toBeGreaterThan(1);
    await figure.seek(1);

    const touch = await page.context().newCDPSession(page);
    async function swipeLeft(target, from = 0.8) {
      const [x, y] = await figure.spot(from, 0.5, target);
      const send = (type, touchPoints) =>
        touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", [{ x, y }]);
      for (const moved of [60, 110, 160]) await send("touchMove", [{ x: x - moved, y }]);
      await send("touchEnd", []);
    }
    for (const target of [
      figure.plot,
      figure.part("landscape-plot"),
      figure.element.getByRole("slider").first(),
    ]) {
      await swipeLeft(target);
      expect(await slide()).toBe(1);
    }
    await swipeLeft(page.locator(".reveal"), 0.98);
    await expect.poll(slide).toBe(2);
  });
});

test.describe("frames, for a reader in dark mode", () => {
  test.use({ colorScheme: "dark" });

  test("the iframe follows its height, and fills the screen", async ({ visit, page, site }) => {
    const [frame, resizer] = recipe("The iframe", site);
    await page.setViewportSize({ width: 500, height: 768 });
    await visit(resizer + frame, { head: "" });
    const figure = inFrame(page);
    await expectSalesLine(figure);
    const misfit = () => figure.element.evaluate((element) => element.offsetHeight - innerHeight);
    await expect.poll(misfit).toBe(0);
    await page.setViewportSize({ width: 1200, height: 768 });
    await figure.button("Fill the screen").click();
    await expect
      .poll(() => page.evaluate(() => document.fullscreenElement?.tagName))
      .toBe("IFRAME");
  });

  test("a sandboxed frame is light, takes its forms, copies and saves", async ({
    visit,
    page,
    site,
    problems,
  }) => {
    await visit(recipe("A sandboxed frame", site)[0], { head: "" });
    const figure = inFrame(page);
    await expectSalesLine(figure);
    // A browser paints a backdrop behind a frame whose scheme is not its host's.
    const background = await figure.element.evaluate(() => {
      document.body.style.color = "Canvas";
      return getComputedStyle(document.body).color;
    });
    expect.soft(background).toBe("rgb(255, 255, 255)");

    await figure.element.getByRole("button", { name: /^\+ .*quantity/ }).click();
    const formula = figure.element.locator(".quantity-form input").first();
    await formula.fill("a; b");
    await figure.press("Add");
    await expect(formula).toBeFocused();
    await formula.fill("q = 7*slope + 1");
    await figure.press("Add");
    await expect(figure.part("numbers")).toContainText(/q\s*41/);

    await figure.button("Column from a formula").click();
    await figure.element.locator(".formula-form input[type=text]").fill("1233 + staff");
    await page.keyboard.press("Enter");
    await expect(figure.element.locator(".formula-form")).toHaveCount(0);
    await expect.poll(() => figure.words()).toContain("1234");
    await page.keyboard.press("ControlOrMeta+z");

    await figure.button("Save the figure").click();
    await expect(figure.element.getByRole("button", { name: "PNG" })).toBeFocused();
    await figure.button("Copy the picture").click();
    await expect(figure.element.locator("[data-copied]")).toBeAttached();
    const { name } = await figure.download(figure.element.getByRole("button", { name: "PNG" }));
    expect(name).toMatch(/\.png$/);
    // The browser logs this of any `autofocus` in a frame, though the dialog obeyed it.
    excuse(problems, /Blocked autofocusing/);
  });
});
