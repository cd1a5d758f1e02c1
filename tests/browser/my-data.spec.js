// "Fit my data": its address, its plot, and what leaves it.
import { lab, tableOf } from "../data/lab.js";
import { audit } from "./support/audit.js";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import { phone, Student } from "./support/student.js";
import { linkOf } from "./support/work.js";

const isOn = (app, mode) => expect(app.button(mode)).toHaveAttribute("aria-pressed", "true");

test("a paste offers it, and it is remembered until the reader goes back to watch", {
  tag: "@long",
}, async ({ app, site }) => {
  await app.paste(tableOf(lab.calibration));
  await app.tab("Statistics");
  // statsmodels: F = 11598.62, p = 4.5e-8
  await expect(app.panel).toContainText("F = 11599 on 1 and 4 degrees of freedom, p < 0.0001");
  await app.press("Go to Fit my data");
  await expect(app.page).toHaveURL(/#fit$/);
  expect(await app.words()).not.toMatch(/epoch|descent|loss/i);

  const other = new Driver(await app.page.context().newPage());
  await other.open(site.url);
  await expect(other.part("numbers")).toContainText("0.08116 ± 0.00075");
  await other.press("Watch it being found");
  await expect(other.diagnosis).toContainText(/On its way|Converged/);
  await app.reload();
  await isOn(app, "Fit my data");
  await other.reload();
  await isOn(other, "Learn");
  await app.open(`${site.url}#lesson=guess`);
  await app.press("Leave the lesson");
  await isOn(app, "Fit my data");
});

test("the plot only selects, and all that is made of it travels in a link and an embed", {
  tag: "@long",
}, async ({ app }) => {
  const student = new Student(app);
  await app.press("Fit my data");
  await app.paste(tableOf(lab.spring));
  const data = await app.get("data");
  await app.click(0.3, 0.2);
  await app.drag([0.55, 0.4], [0.7, 0.1]);
  expect(await app.get("data")).toEqual(data);
  await app.plot.press("End");
  await app.plot.press("ArrowLeft");
  await expect(app.part("fit")).toContainText("Row 5 (2.5, 60.44)");
  await app.press("Leave out");

  await app.press("Edit the title and the axes' names");
  await student.keys("Hooke's law\tstretch (m)\n");
  await student.addQuantity("k = slop");
  await expect(app.alert).toContainText("slop at position 1 is not known");
  await audit(app, "the forms");
  await student.keys("e\n");
  await expect(app.button("+ Another quantity")).toBeFocused();
  await app.press("Axes");
  await app.element.getByLabel("log y").check();
  await audit(app, "the axes");
  await app.page.keyboard.press("Escape");

  await app.press("Copy the result");
  await app.press("Table");
  await audit(app, "the result to copy");
  await app.press("Copy");
  await expect.poll(() => app.clipboard()).toMatch(/^Quantity\tValue.*\nk\t.*row 5 left out/s);
  await app.page.keyboard.press("Escape");
  await app.share("Export");
  await app.element.getByRole("dialog").getByText("Save the figure").click();
  await app.press("Copy the picture");
  const types = () => app.page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  await expect.poll(types).toEqual(["image/png"]);
  await audit(app, "the figure");
  await app.page.keyboard.press("Escape");

  const numbers = await student.numbers.innerText();
  await app.share("Embed");
  const preview = new Driver(app.page, app.element.locator("lsq-playground"));
  await expect(preview.part("numbers")).toHaveText(numbers, { useInnerText: true });
  await expect(preview.button("Watch it being found")).toHaveCount(0);
  await app.page.keyboard.press("Escape");
  const link = await linkOf(app);
  const visitor = new Driver(await app.page.context().browser().newPage());
  await visitor.open(link);
  await expect(visitor.part("numbers")).toHaveText(numbers, { useInnerText: true });
  await expect(visitor.element.getByRole("heading", { name: "Hooke's law" })).toBeVisible();
  await visitor.press("Axes");
  await expect(visitor.element.getByLabel("log y")).toBeChecked();
  await visitor.page.close();
});

test("an embed takes it all from attributes, and its shapes can be compared @long", async ({
  page,
  site,
}) => {
  const [x, y] = Object.keys(lab.enzyme);
  const points = lab.enzyme[x].map((at, i) => `${at},${lab.enzyme[y][i]}`).join(" ");
  const app = new Driver(page);
  await app.open(`${site.url}embed.html#${new URLSearchParams({ mode: "fit", points, x, y })}`);
  await app.press("Compare");
  await audit(app, "the comparison");
  await app.element
    .getByRole("dialog")
    .getByRole("button", { name: /Michaelis–Menten/ })
    .click();
  await page.keyboard.press("Escape");
  await expect(app.part("numbers")).toContainText("1.502 ± 0.041 mM");
});

test.describe("on a phone, in Chinese and in the dark @long", () => {
  test.use({ ...phone, locale: "zh-CN", colorScheme: "dark" });

  test("each card fits the width and passes axe", async ({ page, site }) => {
    const app = new Driver(page);
    await app.open(`${site.url}#fit`);
    await app.paste(tableOf(lab.spring));
    for (const card of ["数据", "形状", "结果", "保存图片"]) {
      await app.press(card);
      await audit(app, card);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
});
