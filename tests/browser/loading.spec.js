// What a first screen downloads, and in what order. tests/bench/loading.mjs times it.
import { budgets } from "../../scripts/bundle/sizes.mjs";
import { Driver } from "./support/driver.js";
import { expect, frames, longProse, salesLine, tag, test } from "./support/embedding.js";
import { withMotion } from "./support/fixtures.js";
import { serveOverSlowLink } from "./support/slow-link.js";

/** The Descent topic and the menus, which Learn asks for when the core's download has ended. */
const later = ["descent", "controls", "fields"];
const afterTheCore = new RegExp(`assets/(${later.join("|")})-`);

/** The table, which "Fit my data" asks for at the same point. */
const table = ["sheet", "columns-rest", "common-rest", "messages"];

const totalBytes = (requests) => requests.reduce((total, { bytes }) => total + bytes, 0);

/** Holds back the responses that match, until the function that it gives is called. */
async function holdBack(context, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** The names, without their hashes, of the site's files that the page asks for from now on. */
function recordAssets(context) {
  const names = [];
  context.on("request", (request) => {
    const [, name] = /assets\/(.+)-[\w-]{8}\.(?:js|bin)$/.exec(request.url()) ?? [];
    if (name) names.push(name);
  });
  return names;
}

test.describe("gzipped and with no cache", () => {
  let link;
  test.beforeEach(async () => {
    link = await serveOverSlowLink({ bitsPerSecond: 1e9, latency: 0 });
  });
  test.afterEach(() => link.close());

  test("a first visit has its fit within its budget, and fetches nothing twice", async ({
    page,
    context,
  }) => {
    const release = await holdBack(context, afterTheCore);
    const app = new Driver(page);
    await page.goto(link.url, { waitUntil: "commit" });
    await expect(app.part("exact-equation")).toHaveText("y = 1.487x + 1.392");
    const untilTheFit = totalBytes(link.requests);
    const places = () => Promise.all([app.plot, app.panel].map((each) => each.boundingBox()));
    const before = await places();
    release();
    await expect(app.part("landscape-plot")).toBeVisible();
    expect(await places()).toEqual(before);
    const paths = link.requests.map(({ path }) => path);
    expect(paths.filter((path) => path.includes("/core-"))).toHaveLength(1);
    expect(paths).toEqual([...new Set(paths)]);
    expect(untilTheFit).toBeLessThanOrEqual(budgets.firstFit);
  });

  test("Fit my data has its result within its budget, and the table then takes its place", async ({
    page,
    context,
  }) => {
    const app = new Driver(page);
    await app.open(`${link.url}#fit`);
    await app.paste("a\tb\n0\t1\n1\t3\n2\t5\n3\t8");
    link.requests.length = 0;
    const release = await holdBack(context, new RegExp(`assets/(${table.join("|")})-`));
    await page.reload({ waitUntil: "commit" });
    await expect(app.part("numbers")).toContainText("2.30");
    expect(totalBytes(link.requests)).toBeLessThanOrEqual(budgets.firstResult);
    const places = () =>
      Promise.all([app.plot, app.part("result")].map((each) => each.boundingBox()));
    const before = await places();
    release();
    await expect(app.part("data")).toBeVisible();
    expect(await places()).toEqual(before);
  });

  test("an embed out of view is within its budget", async ({ visit }) => {
    const head = `<script type="module" src="${link.url}lsq-playground.js"></script>`;
    await visit(longProse + tag(), { head });
    expect(link.requests).toHaveLength(1);
    expect(totalBytes(link.requests)).toBeLessThanOrEqual(budgets.embedOutOfView);
  });
});

const firstScreens = {
  Learn: { open: ({ page, site }) => page.goto(site.url, { waitUntil: "commit" }), view: "learn" },
  "Fit my data": {
    open: ({ page, site }) => page.goto(`${site.url}#fit`, { waitUntil: "commit" }),
    view: "my-data",
  },
  "a reader who last used Fit my data": {
    async open({ page, site }) {
      await page.addInitScript(() => localStorage.setItem("lsq.mode", "fit"));
      await page.goto(site.url, { waitUntil: "commit" });
    },
    view: "my-data",
  },
  "an embed": { open: ({ visit }) => visit(tag()), view: "learn" },
  "an embed of Fit my data": { open: ({ visit }) => visit(tag('mode="fit"')), view: "my-data" },
  "an embedded lesson": { open: ({ visit }) => visit(tag('lesson="guess"')), view: "learn" },
};

for (const [name, { open, view }] of Object.entries(firstScreens)) {
  test(`${name}: nothing that the fit needs waits for another download`, async ({
    page,
    context,
    site,
    visit,
  }) => {
    const assets = recordAssets(context);
    // All but the page's first script, and the small one that every embed has.
    const release = await holdBack(context, /assets\/(?!index-)/);
    await open({ page, site, visit });
    const workers = ["engine.worker", "analysis.worker"];
    const worker = workers[view === "my-data" || name.includes("lesson") ? 1 : 0];
    const needed = ["runtime", view, worker, "core"];
    await expect.poll(() => assets).toEqual(expect.arrayContaining(needed));
    const askedAtOnce = new Set(assets);
    release();
    await new Driver(page).settle();
    const askedLater = assets.filter((asset) => !askedAtOnce.has(asset));
    const expected = name === "Learn" ? later : view === "my-data" ? table : [];
    expect(askedLater.sort()).toEqual(expected.toSorted());
    expect(assets).not.toContain(view === "learn" ? "my-data" : "learn");
    expect(assets.filter((asset) => workers.includes(asset))).toEqual([worker]);
  });
}

test.describe(() => {
  test.use(withMotion);

  test("the descent is fetched after the core, and plays once it is there", async ({
    page,
    context,
    site,
  }) => {
    const assets = recordAssets(context);
    const releaseCore = await holdBack(context, "**/core-*.bin");
    const releaseDescent = await holdBack(context, afterTheCore);
    const app = new Driver(page);
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(app.plot).toHaveAttribute("width");
    expect(assets.filter((asset) => later.includes(asset))).toEqual([]);
    releaseCore();
    await expect(app.part("descent-equation")).toBeVisible();
    await frames(page, 10);
    expect(await app.get("epoch")).toBe(0);
    releaseDescent();
    await expect.poll(() => app.get("epoch")).toBeGreaterThan(0);
  });
});

test("the points are drawn before the core arrives, and `ready` waits for the fit", async ({
  page,
  context,
  visit,
}) => {
  const release = await holdBack(context, "**/core-*.bin");
  const figure = await visit(tag('example="sales"'));
  await figure.element.evaluate((element) => {
    element.ready.then(() => {
      window.fitWhenReady = element.fit;
    });
  });
  await expect(figure.plot).toHaveAttribute("width");
  const withFive = await figure.picture("fit-plot");
  await figure.element.evaluate((element) => element.setAttribute("points", "1,14 3,27"));
  await expect.poll(() => figure.picture("fit-plot")).not.toBe(withFive);
  await figure.element.evaluate((element) => element.removeAttribute("points"));
  expect(await figure.get("fit")).toBeNull();
  release();
  await figure.settle();
  expect(await page.evaluate(() => window.fitWhenReady.coefficients)).toEqual(salesLine);
});

test("Chinese arrives with the first screen, and only for those who read it", async ({
  context,
  embed,
}) => {
  const assets = recordAssets(context);
  const everything = tag('views="fit landscape loss" controls="all"');
  await embed(everything);
  expect(assets).not.toContain("zh");
  const figure = await embed(everything, { lang: "zh" });
  await expect(figure.part("lead")).toHaveText(/\p{Script=Han}/u);
  for (const card of ["landscape", "loss"])
    await expect(figure.part(card).getByRole("heading")).toHaveText(/\p{Script=Han}/u);
});

test("every rule is in a cascade layer, and the layers are in order before a feature's sheet", async ({
  app,
}) => {
  for (const tab of await app.element.getByRole("tab").allTextContents()) await app.tab(tab);
  await app.press("Fit my data");
  await app.press("Share");
  // The first sheet is the shell's, which styles only the frame around all this.
  const [main, ...features] = await app.element.evaluate(({ shadowRoot }) =>
    shadowRoot.adoptedStyleSheets
      .slice(1)
      .map(({ cssRules }) =>
        [...cssRules].flatMap((rule) => rule.nameList ?? rule.name ?? rule.cssText),
      ),
  );
  const layers = ["base", "components", "features", "arrangement", "print"];
  expect([...new Set(main)]).toEqual(layers);
  expect(features.length).toBeGreaterThan(5);
  expect(features.flat().filter((name) => !layers.includes(name))).toEqual([]);
});

test("the fit arrives over a slow link, where the core is asked for while it is still coming", async ({
  page,
}) => {
  const site = await serveOverSlowLink();
  const app = new Driver(page);
  await app.open(site.url);
  await expect(app.part("exact-equation")).toContainText("y =");
  await expect(app.alert).toHaveCount(0);
  site.close();
});
