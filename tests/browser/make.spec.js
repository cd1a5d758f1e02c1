// Made samples, their fan of fits, and kept curves.
import { audit } from "./support/audit.js";
import { Driver } from "./support/driver.js";
import { expect, tag, test } from "./support/embedding.js";
import { linkOf, newTab } from "./support/work.js";

const keep = "+ Keep this curve";
const keptName = (app, place) => app.element.getByLabel(`Name of kept curve ${place}`);

test("a lecturer makes a sample, draws many, keeps a curve and finds it all again", {
  tag: "@long",
}, async ({ app, context }) => {
  await app.example("Make");
  const first = await app.get("data");
  await app.type("The true curve", "a*x");
  await expect(app.part("make")).toContainText("a at position 1 is not known");
  expect(await app.get("data")).toEqual(first);
  await app.type("The true curve", "y = 2x + 1");
  await app.type("Noise", "0");
  expect((await app.get("data")).y).toEqual(first.x.map((x) => expect.closeTo(2 * x + 1, 12)));
  await app.press("Undo");
  await app.press(keep);
  await app.press("New sample");
  await app.shape("line");
  await app.press("Draw 40");
  await expect(app.part("lead")).toContainText("Each faint line is the best fit to another sample");
  await expect(app.part("loss")).toContainText("Lowest at degree 1.");
  await expect(app.part("landscape")).toContainText("The standard deviation over 40 samples");
  await expect(app.part("playback")).toHaveCount(0);
  await audit(app, "many samples");

  const shown = async (tab) => [
    await tab.get("data"),
    await keptName(tab, 1).inputValue(),
    await tab.part("loss").innerText(),
    await tab.part("landscape").innerText(),
  ];
  const before = await shown(app);
  expect(await shown(await newTab(context, await linkOf(app)))).toEqual(before);
  await app.reload();
  expect(await shown(app)).toEqual(before);
  await app.press("Remove Degree 3");
  await expect(app.element.locator(".menu-model > button")).toBeFocused();
  await app.press("Draw 40");
  await expect(app.part("playback")).toBeVisible();
});

const figures = {
  "the fan by degree": [{ truth: "sin(2*pi*x)", degree: 7, resamples: 40 }, /Lowest at degree/],
  "the fan by α": [
    { truth: "sin(2*pi*x)", degree: 9, penalty: "ridge", alpha: 0.001, resamples: 40 },
    /Lowest near α/,
  ],
  "the spread of slopes": [
    { truth: "2*x", domain: "0 5", "sample-size": 30, noise: 1, "sample-seed": 7, resamples: 200 },
    /How much does the slope vary.*over 200 samples/s,
  ],
  "kept curves": [
    { example: "parabola", kept: "Flat: a*x + b | Theory: 800 + 100*x - 21*x^2" },
    /Name of kept curve 1 Flat.*Name of kept curve 2 Theory/s,
  ],
};

for (const [name, [attributes, words]] of Object.entries(figures)) {
  const tags = name === "the fan by degree" ? [] : ["@long"];
  test(`${name} comes from attributes alone, and through a link`, { tag: tags }, async ({
    embed,
    page,
    site,
  }) => {
    const all = { ...attributes, views: "fit landscape loss", controls: "kept" };
    const written = Object.entries(all).map(([key, value]) => `${key}="${value}"`);
    const figure = await embed(tag(written.join(" ")));
    await expect.poll(() => figure.words()).toMatch(words);
    const [data, fit] = [await figure.get("data"), await figure.get("fit")];
    const app = new Driver(page);
    await app.open(site.url);
    await app.example(attributes.truth ? "Make" : "Thrown ball");
    await app.set({ ...(attributes.truth && { degree: 1 }), ...attributes });
    const link = await linkOf(app);
    await page.goto("about:blank");
    await app.open(link);
    await expect.poll(() => app.words()).toMatch(words);
    expect([await app.get("data"), await app.get("fit")]).toEqual([data, fit]);
  });
}

test("bias and variance are dimmed until they are those of the new settings", async ({ embed }) => {
  const figure = await embed(tag('truth="sin(2*pi*x)" resamples="1000" views="fit loss"'));
  const numbers = figure.element.locator(".card.loss .note");
  await expect(numbers).toContainText("variance");
  const fading = await numbers.evaluate(async (note) => {
    note.getRootNode().host.setAttribute("sample-size", "2000");
    while (note.parentElement.ariaBusy !== "true") await new Promise(requestAnimationFrame);
    return getComputedStyle(note).transitionProperty;
  });
  expect(fading).toBe("opacity");
  await figure.settle();
  await expect(numbers).toHaveCSS("opacity", "1");
});
