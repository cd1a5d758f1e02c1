// A line for each group: from attributes, through a link, and from a pasted table.
import { readFileSync } from "node:fs";
import { audit } from "./support/audit.js";
import { Driver } from "./support/driver.js";
import { coefficientsOf, expect, tag, test } from "./support/embedding.js";
import { linkOf } from "./support/work.js";

const { x, y, coefficients } = JSON.parse(readFileSync("tests/data/curves.json", "utf8")).groups;
const district = x.district.map((name) => (name === "river" ? "<b>river</b>" : name));
const csv = `house,district,size,price\n${y.map((price, i) => `H${i},${district[i]},${x.size[i]},${price}`).join("\n")}`;

/** Whether the plot has the colours of the second, third, fifth and sixth groups. The others are shared with other marks. */
const coloursOn = (figure) =>
  figure.plot.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return [1, 2, 4, 5].map((k) => {
      const hex = getComputedStyle(canvas).getPropertyValue(`--group${k}`);
      const colour = hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
      return data.some((_, i) => i % 4 === 0 && colour.every((value, c) => data[i + c] === value));
    });
  });

test("a figure with groups is built from attributes, and survives a link", async ({
  embed,
  host,
  page,
  site,
}) => {
  const src = host.file("houses.csv", csv);
  const figure = await embed(tag(`src="${src}" x="size" y="price" group="district" epoch="2"`));
  expect(await coefficientsOf(figure)).toEqual(coefficients.map((each) => expect.closeTo(each, 8)));
  expect(await coloursOn(figure)).toEqual([true, true, false, false]);
  await expect(figure.part("exact-equation")).toHaveText(
    /north\s*y = 1.932x \+ 67.97.*<b>river<\/b>\s*y = 1.932x \+ 88.83/,
  );
  await expect(figure.part("descent-equation")).toContainText("centre");
  await audit(figure, "groups");
  await figure.set({ parallel: "false" });
  const separate = await figure.part("exact-equation").textContent();
  expect(await coefficientsOf(figure)).toHaveLength(6);

  await figure.set({ group: "house" });
  await expect(figure.part("caption")).toContainText("No two rows have the same “house”");
  expect((await figure.get("fit")).rows).toBe(18);

  const app = new Driver(page);
  await app.open(site.url);
  await app.openFile("houses.csv", csv);
  await app.press("Learn");
  await app.choose("Groups", "district");
  await app.choose("Groups", "house");
  await expect(app.element.getByText("so it makes no groups").first()).toBeVisible();
  await expect(
    app.element.getByRole("combobox", { name: "Groups" }).locator(":checked"),
  ).toHaveText("district");
  await app.check("Parallel for all groups");
  await app.check("Parallel for all groups", false);
  const link = await linkOf(app);
  await page.goto("about:blank");
  await app.open(link);
  await expect(app.part("exact-equation")).toHaveText(separate);
  expect(await coloursOn(app)).toEqual([true, true, false, false]);
});

test("in Fit my data a column's head makes groups, and the result is stated for each", {
  tag: "@long",
}, async ({ app }) => {
  await app.press("Fit my data");
  await app.openFile("houses.csv", csv);
  await app.press("unused: options for “district”");
  await app.press("Group");
  await app.check("Share slope among the series");
  await expect(app.part("difference")).toContainText("The intercept differs among the series");
  await expect(app.part("equation")).toContainText(/centre\s*price = 1.932\ssize \+\s124/);
  await app.choose("What to find", "Find price");
  await app.type("Read at size", "100");
  await expect(app.part("reading")).toContainText(/north\s*100\s*261\.2.*centre\s*100\s*317\.4/s);
  await app.part("reading").evaluate((part) => part.scrollIntoView({ block: "center" }));
  await audit(app, "groups");
  await app.type("district, row 2", "");
  await expect(app.part("data")).toContainText("Row 2 left out: the group is missing");
  await app.press("Undo");
  await app.reload();
  expect(await coefficientsOf(app)).toEqual(coefficients.map((each) => expect.closeTo(each, 8)));
});
