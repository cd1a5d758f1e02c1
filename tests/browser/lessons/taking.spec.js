import { readdirSync, readFileSync } from "node:fs";
import { Driver } from "../support/driver.js";
import { expect, test, withMotion } from "../support/fixtures.js";

const folder = new URL("../../../web/features/lessons/built-in/", import.meta.url);
const lessons = Object.fromEntries(
  readdirSync(folder).map((file) => [
    file.replace(".json", ""),
    JSON.parse(readFileSync(new URL(file, folder), "utf8")),
  ]),
);

/** The classic worked examples, which the captions have to reach by computing them. */
const figures = {
  derive: ["19a + 9b = 196", "9a + 5b = 100", "a = 40/7", "b = 68/7", "158/7"],
  gradient: ["a = 5.7", "b = 9.7", "22.58"],
  descent: [
    "949.435260",
    "152.133484",
    "935.312908",
    "148.519283",
    "935.63",
    "946.0825",
    "152.5213",
  ],
  curves: ["800", "90", "−20", "1.701273", "1.002553", "0.550315"],
};

const caption = (app) => app.part("lesson").locator("p");

/** The text without its markup, with any number for a placeholder and any typeset formula for one. */
const pattern = (text) =>
  new RegExp(
    `^${text
      .replace(/\[([^[\]]+)\]\((mark|term):[^()]*\)/g, "$1")
      .replace(/\$[^$]+\$/g, "§")
      .replace(/[.*+?^$()|[\]\\]/g, "\\$&")
      .replace(/{[^}]+}/g, "[−\\d][\\d.,/×⁻⁰¹²³⁴⁵⁶⁷⁸⁹]*")
      .replaceAll("§", "[^$\\\\…]+?")
      .replaceAll(" ", "\\s")}$`,
  );

test("there are sixteen lessons, and every step asks before it tells", () => {
  expect(Object.keys(lessons)).toHaveLength(16);
  expect(
    Object.values(lessons).flatMap(({ steps }) => steps.filter((step) => !step.reveal)),
  ).toEqual([]);
});

for (const [language, locale] of Object.entries({ en: "en-GB", zh: "zh-CN" })) {
  test.describe(language, { tag: "@long" }, () => {
    test.use({ locale, ...withMotion });
    for (const [name, { steps }] of Object.entries(lessons)) {
      test(`every step of ${name}`, async ({ page, site }) => {
        const app = new Driver(page);
        await app.open(`${site.url}#lesson=${name}`);
        let said = "";
        for (const [index, step] of steps.entries()) {
          for (const [moment, key] of [
            [step, "ArrowRight"],
            [step.reveal, "PageDown"],
          ]) {
            await expect(caption(app)).toHaveText(pattern(moment.text[language]));
            await app.settle();
            expect(page.url()).toContain(`#lesson=${name}&step=${index + 1}`);
            expect(await app.words()).not.toMatch(/NaN|Infinity|undefined/);
            await expect(app.alert).toBeHidden();
            expect(await caption(app).evaluate((p) => p.scrollWidth - p.clientWidth)).toBe(0);
            said += (await caption(app).textContent()).replace(/\s/g, " ");
            await page.keyboard.press(key);
          }
        }
        const written = JSON.stringify(steps.map(({ text, reveal }) => [text, reveal.text]));
        for (const figure of figures[name] ?? []) {
          expect(said).toContain(figure);
          expect(written).not.toContain(figure);
        }
      });
    }
  });
}

test("a step has a link, goes back, and leaves the reader's own work as it was", async ({
  app,
  site,
}) => {
  await app.paste("1\t5\n2\t3\n3\t4");
  await app.open(`${site.url}#lesson=descent&step=2`);
  await expect(app.part("lesson")).toContainText("Step 2 of 4");
  await app.page.keyboard.press("ArrowLeft");
  await expect(app.part("lesson")).toContainText("Step 1 of 4");
  await app.press("Reveal");
  await app.seek(2);
  await expect(caption(app)).toContainText(
    "a = 36.831348, b = 148.828655, and the loss is 2557255.189453",
  );
  await app.press("Leave the lesson");
  await expect.poll(() => app.get("data")).toEqual({ x: [1, 2, 3], y: [5, 3, 4] });
});

test("an author's own lesson runs, and its words stay text", async ({ app }) => {
  const lesson = {
    version: 1,
    title: "Mine",
    steps: [{ text: "<b>Slope</b> {fit.slope:2}", scene: { points: "0,1 2,2" } }],
  };
  const give = (given) =>
    app.page.evaluate((value) => {
      const element = Object.assign(document.createElement("lsq-playground"), { lesson: value });
      document.body.replaceChildren(element);
    }, given);
  await give(lesson);
  await expect(caption(app)).toHaveText("<b>Slope</b> 0.50");
  await give({ ...lesson, steps: [{ scene: {} }] });
  await expect(app.alert).toContainText("Step 1, steps[0].text: missing");
  await app.page.evaluate(() =>
    addEventListener("lsq-error", ({ detail }) => Object.assign(window, { heard: detail })),
  );
  await give({ ...lesson, steps: [...lesson.steps, { text: "{fit.slop}" }] });
  await expect(caption(app)).toHaveText("<b>Slope</b> 0.50");
  await expect(app.alert).toContainText("Step 2, steps[1].text: cannot be {fit.slop}");
  expect(await app.page.evaluate(() => window.heard.message)).toContain("Write {fit.slope}");
});

test("the language follows the browser, switches, and reaches errors and diagnoses", async ({
  app,
  page,
}) => {
  await app.press("中文");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await app.reload();
  await app.type("学习率", "5");
  await expect(app.diagnosis).toContainText("正在发散");
  await app.plot.focus();
  await app.paste("no numbers");
  await expect(app.alert).toHaveText(/^[^a-z]+$/);
  await app.press("English");
  await expect(app.alert).toContainText("No column of numbers");
});

test("a caption's claim keeps its numbers when the learner changes the scene", async ({
  app,
  site,
}) => {
  await app.open(`${site.url}#lesson=rate&step=1`);
  await expect(caption(app)).toContainText(/At 0\.02, this run takes \d+ epochs/);
  const claim = await caption(app).textContent();
  await app.type("Learning rate", "0.3");
  await expect(app.diagnosis).toContainText("Diverging");
  expect(await caption(app).textContent()).toBe(claim);
});

test("a caption gives way to a change that it does not follow, until that is put back", async ({
  app,
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open(`${site.url}#lesson=guess&step=2`);
  await expect(caption(app)).toContainText("This line is clearly wrong");
  const { y } = await app.plot.boundingBox();
  // The line passes through the middle of the points.
  await app.drag([0.55, 0.43], [0.55, 0.2], {
    async during() {
      await expect(caption(app)).toContainText("Your line's squares now add up to");
      expect((await app.plot.boundingBox()).y).toBe(y);
    },
  });
  await app.press("Put it back");
  await expect(caption(app)).toContainText("This line is clearly wrong");
  await expect(app.part("guess-equation")).toContainText("7");
});

test("data pasted during a lesson become the reader's own work", async ({ app, site }) => {
  await app.open(`${site.url}#lesson=guess&step=3`);
  await expect(app.part("lesson")).toBeVisible();
  await app.paste("1\t5\n2\t7\n3\t8");
  await expect(app.part("lesson")).toBeHidden();
  await expect.poll(() => app.get("data")).toEqual({ x: [1, 2, 3], y: [5, 7, 8] });
  await app.reload();
  expect(await app.get("data")).toEqual({ x: [1, 2, 3], y: [5, 7, 8] });
});
