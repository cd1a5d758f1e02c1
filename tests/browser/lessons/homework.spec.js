import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { audit } from "../support/audit.js";
import { Driver } from "../support/driver.js";
import { expect, test } from "../support/fixtures.js";
import { serveHost } from "../support/host.js";
import { phone } from "../support/student.js";
import { Learner, Teacher } from "../support/teacher.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
/** Its slope is 1.94, and its second choice is the right one. */
const springs = JSON.parse(read("../../data/lessons/v3-springs.json"));
const ada = JSON.parse(read("../../data/lessons/v1-hand-in.json"));
const packed = (json) => deflateSync(JSON.stringify(json)).toString("base64url");

async function openSprings(page, site, ending = "") {
  const app = new Driver(page);
  await app.open(`${site.url}#lesson=v3.${packed(springs)}${ending}`);
  return app;
}

test("a lesson made by clicks is done by two students, and gives their marks", async ({
  app,
  browser,
}) => {
  test.slow();
  const teacher = new Teacher(app);
  await teacher.makeLesson("Slopes <b>");
  await teacher.write("Caption", "What is the slope?");
  await app.press("A number");
  await teacher.write("Hint", "Read the equation.");
  await teacher.addStep("Does the line rise?");
  await app.press("A choice");
  await teacher.write("Choice 1", "No");
  await teacher.write("Choice 2", "Yes");
  await app.element.getByRole("radio", { name: "Choice 2 is right" }).check();
  await teacher.addStep("Find a rate that converges.");
  await app.press("A goal");
  await app.choose("Goal", "Find a rate that converges");
  // The goal starts out as one that can be met, and the editor says when it no longer is.
  await expect(app.element.getByRole("textbox", { name: "epochs" })).not.toHaveValue("50");
  await app.type("epochs", "50");
  await expect(teacher.editor).toContainText("The quickest rate takes about");
  await app.type("epochs", "400");
  await expect(teacher.editor.locator(".danger")).toHaveCount(0);
  await app.check("Each student gets different points");
  await audit(app, "the editor");
  const link = await teacher.give();
  await audit(app, "the ways of giving");
  await app.page.keyboard.press("Escape");

  const [ann, cy] = [await Learner.open(browser, link), await Learner.open(browser, link)];
  await ann.app.type("Your name", "Ann");
  await cy.app.type("Your name", "<i>Cy</i>");
  const slope = (await ann.slope()).toFixed(3);
  expect(Math.abs((await cy.slope()) / slope - 1)).toBeGreaterThan(0.03);

  await ann.answer(99);
  await expect(ann.feedback).toContainText("It is not 99. Read the equation.");
  await ann.answer(slope.replace(".", ","));
  await expect(ann.feedback).toContainText("Right.");
  await ann.app.press("Next");
  await ann.app.press("Yes");
  await ann.app.press("Next");
  await ann.app.reload();
  await ann.app.press("Check my figure");
  await expect(ann.feedback).toContainText("Not there yet.");
  await ann.app.type("Learning rate", "");
  await ann.app.press("Check my figure");
  await expect(ann.feedback).toContainText("Right.");

  const ownSlope = Number((await cy.slope()).toPrecision(4));
  // Next first checks a number that has only been typed.
  await cy.app.element.getByRole("textbox", { name: "Your answer" }).fill(slope);
  await cy.app.press("Next");
  await expect(cy.feedback).toContainText("It is not");
  await cy.app.press("Next");
  await cy.app.press("Yes");
  await cy.app.press("Next");

  const cut = { name: "cut.json", contents: JSON.stringify(ada).slice(0, 99) };
  const foreign = { name: "ada.json", contents: JSON.stringify(ada) };
  await teacher.mark([await cy.handIn(), cut, foreign, await ann.handIn()]);
  expect(await teacher.marks()).toEqual([
    ["<i>Cy</i>", "1/3", `✗ ${Number(slope)} should be ${ownSlope}`, "✓ Yes", "–"],
    ["Ann", "3/3", `✓ ${Number(slope)} 2 tries`, "✓ Yes", "✓  2 tries"],
  ]);
  await expect(app.element.locator(".not-marked li")).toHaveText([
    "cut.json: it is cut off or damaged. Ask for it again.",
    "Ada · ada.json: it is for another lesson, “Springs”.",
  ]);
  await audit(app, "the marks");
  const { contents } = await app.download(app.button("Save as CSV"));
  expect(contents.toString()).toMatch(/^Ann,[^,]+,3,3,1,/m);
  for (const { app } of [ann, cy]) await app.page.context().close();
});

test("a SCORM package reports its score, and resumes", async ({ page, site }) => {
  const app = await openSprings(page, site);
  await app.press("Share");
  const { contents } = await app.download(app.element.getByRole("button", { name: /Moodle/ }));
  const files = unzipSync(new Uint8Array(contents));
  const host = await serveHost(site);
  const start = await page.evaluate(
    (xml) =>
      new DOMParser()
        .parseFromString(xml, "text/xml")
        .querySelector("resource")
        .getAttribute("href"),
    strFromU8(files["imsmanifest.xml"]),
  );
  for (const [name, bytes] of Object.entries(files))
    host.file(name, bytes, { "Content-Type": name === start ? "text/html" : "text/javascript" });
  host.file("scorm12.js", read("../../../node_modules/scorm-again/dist/scorm12.min.js"));

  async function launch(cmi) {
    const platform = `<script src="/scorm12.js"></script>
      <script>API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify(cmi)});</script>
      <iframe src="/${start}" width="1300" height="700"></iframe>`;
    await page.goto(host.page(platform, { head: "" }));
    const learner = new Learner(
      new Driver(page, page.frameLocator("iframe").locator("lsq-playground")),
    );
    await learner.app.settle();
    return learner;
  }
  const reported = () => page.evaluate(() => JSON.parse(JSON.stringify(window.API.cmi)));

  const first = await launch({ core: { student_id: "7", student_name: "Lovelace, Ada" } });
  await first.answer("1.94");
  await first.app.press("Next");
  await page.locator("iframe").evaluate((frame) => frame.remove());
  const { core, suspend_data } = await reported();
  expect(core).toMatchObject({
    score: { raw: "33" },
    lesson_status: "incomplete",
    exit: "suspend",
  });
  expect(await page.evaluate(() => window.API.isTerminated())).toBe(true);

  const { lesson_location, lesson_status, student_name } = core;
  const second = await launch({
    suspend_data,
    core: { lesson_location, lesson_status, student_name, entry: "resume" },
  });
  await expect(second.app.part("lesson")).toContainText("Step 2 of 3");
  await second.app.press("The far ones");
  await second.app.press("Next");
  await second.app.press("Your answers");
  await expect(second.app.part("lesson")).toContainText("You have 2 of 3 right.");
  expect((await reported()).core).toMatchObject({
    score: { raw: "67" },
    lesson_status: "completed",
  });
  host.close();
});

test("a lesson goes out as a link, a file and an offline page", async ({ page, site }, info) => {
  // The full stop of a sentence has been copied with the link.
  const app = await openSprings(page, site, "。");
  await app.press("Next");
  await app.press("Share");
  const link = await app.element.getByRole("textbox", { name: "Link" }).inputValue();
  const way = (name) => app.download(app.element.getByRole("button", { name }));
  const [file, offline] = [await way(/lesson's file/), await way(/offline/)];
  expect(JSON.parse(file.contents)).toEqual(springs);

  await page.goto("about:blank");
  await app.open(`${link}.`);
  await expect(app.part("lesson")).toContainText("Which points count most?");

  await page.goto("about:blank");
  await app.open(site.url);
  await app.openFile(file.name, file.contents);
  await expect(app.part("lesson")).toContainText("Springs");

  writeFileSync(info.outputPath(offline.name), offline.contents);
  await app.open(pathToFileURL(info.outputPath(offline.name)).href);
  await app.element.evaluate((element) =>
    element.addEventListener("lsq-answer", ({ detail }) => Object.assign(window, { detail })),
  );
  await new Learner(app).answer("97/50");
  await expect
    .poll(() => page.evaluate("window.detail"))
    .toEqual({ step: 1, answer: 1.94, correct: true });
  await app.reload();
  await expect(new Learner(app).feedback).toContainText("Right.");
});

test("a draft is reordered and undone, and survives a reload and a second tab", async ({
  app,
  context,
  site,
}) => {
  const teacher = new Teacher(app);
  const order = (each = teacher) =>
    each.editor
      .getByRole("listitem")
      .evaluateAll((items) =>
        items.map(
          (item) => item.querySelector("textarea")?.value ?? item.querySelector("span").textContent,
        ),
      );
  const pointCount = async () => (await app.get("data")).y.length;
  await teacher.makeLesson("Mine");
  await teacher.write("Caption", "A");
  const before = await pointCount();
  await teacher.addStep("B");
  await app.click(0.3, 0.2);
  await app.press("Move up");
  await app.press("Duplicate");
  await teacher.write("Caption", "C");
  expect(await order()).toEqual(["B", "C", "A"]);
  await app.press("Delete");
  expect([await order(), await pointCount()]).toEqual([["B", "A"], before]);
  await teacher.editor.getByRole("button", { name: "Undo" }).click();
  await app.settle();
  expect([await order(), await pointCount()]).toEqual([["B", "C", "A"], before + 1]);
  await app.press("+ A live number");
  await app.element.getByRole("button", { name: /^the slope/ }).click();
  const { coefficients } = await app.get("fit");
  const preview = teacher.editor.getByRole("note");
  await expect(preview).toHaveText(/^C [\d.]+$/);
  expect(Number((await preview.textContent()).slice(2))).toBeCloseTo(coefficients[1], 2);

  await app.reload();
  expect(await order()).toEqual(["B", "C …", "A"]);
  const other = new Teacher(new Driver(await context.newPage()));
  await other.app.open(site.url);
  await other.write("Caption", "Theirs");
  await teacher.write("Caption", "Ours");
  await app.reload();
  await other.app.reload();
  expect([(await order())[0], (await order(other))[0]]).toEqual(["Ours", "Theirs"]);
});

test("a hidden fit comes back with the explanation, and a later answer says so", async ({
  app,
}) => {
  const teacher = new Teacher(app);
  await teacher.makeLesson("By hand");
  await teacher.write("Caption", "What is the slope?");
  await app.choose("Beside the plot", "Nothing");
  await app.press("A number");
  await app.press("+ An explanation to reveal");
  await teacher.write("After Reveal", "Read it above the plot.");
  await app.check("Hide the best fit");
  await app.press("Close the editor");
  await app.press("Lessons");
  await app.press("By hand");
  await app.press("Try it as a student");
  await expect(app.part("exact-equation")).toBeHidden();
  await app.press("Reveal");
  await expect(app.part("exact-equation")).toBeVisible();
  await app.press("Back");
  const learner = new Learner(app);
  await learner.answer(await learner.slope());
  await app.press("Reveal");
  await app.press("Your answers");
  await expect(app.part("summary")).toContainText("Right · after Reveal");
});

test("a lesson starts from Fit my data, and asks for one of its numbers", async ({
  page,
  site,
}) => {
  const app = new Driver(page);
  await app.open(`${site.url}#fit`);
  await app.paste("t (s)\tv (m/s)\n1\t2.1\n2\t3.9\n3\t6.2\n4\t7.8");
  const teacher = new Teacher(app);
  await teacher.makeLesson("Falling");
  await teacher.write("Caption", "What is the acceleration?");
  await app.press("A number");
  await app.press("Try it as a student");
  await expect(app.part("numbers")).toContainText("m/s²");
  await new Learner(app).answer("1.94 m/s²");
  await expect(new Learner(app).feedback).toContainText("Right.");
  await app.press("Back to the editor");
  await expect(teacher.caption).toHaveValue("What is the acceleration?");
});

test.describe("on a phone, in Chinese", () => {
  test.use({ ...phone, locale: "zh-CN" });

  test("questions are answered by keyboard, and handed in as a link", async ({ page, site }) => {
    const app = await openSprings(page, site);
    const { feedback } = new Learner(app);
    await app.type("你的答案", "二");
    await expect(feedback).toContainText("请输入一个数");
    await app.type("你的答案", "１。９４");
    await expect(feedback).toContainText("答对了");
    await audit(app, "a number");
    await page.keyboard.press("PageDown");
    await expect(app.element.locator(".caption-text")).toBeFocused();
    await app.button("The near ones").press("Space");
    await expect(feedback).toContainText("不是这个");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(feedback).toContainText("答对了");
    await audit(app, "a choice");
    await app.press("下一步");
    await app.press("下一步");
    await app.element.getByRole("textbox", { name: "你的姓名" }).fill("李雷");
    await audit(app, "the summary");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.press("复制为链接");
    await expect.poll(() => app.clipboard()).toContain("#hand-in=v1.");
    await app.open(await app.clipboard());
    expect((await new Teacher(app).marks())[0].slice(0, 2)).toEqual(["李雷", "2/3"]);
  });
});

test("300 hand-ins are marked, with progress shown", { tag: "@long" }, async ({ app }) => {
  test.slow();
  const lesson = { ...springs, vary: true };
  const files = Array.from({ length: 300 }, (_, k) => {
    const answers = ada.answers.with(1, { step: 2, given: k % 2, tries: 1 });
    return {
      name: `${k}.json`,
      contents: JSON.stringify({ ...ada, name: `S${k}`, lesson, answers }),
    };
  });
  const teacher = new Teacher(app);
  await teacher.mark(files);
  await expect(app.element.getByText(/^Marking: \d+ of 300/)).toBeVisible({ timeout: 90_000 });
  await expect(app.element.getByRole("progressbar")).toBeHidden({ timeout: 240_000 });
  const choices = (await teacher.marks()).map((row) => `${row[0]} ${row[3][0]}`);
  expect(choices).toEqual(files.map((_, k) => `S${k} ${k % 2 ? "✓" : "✗"}`));
});
