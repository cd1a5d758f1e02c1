import { readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { Driver } from "./support/driver.js";
import { expect, test } from "./support/fixtures.js";
import { siteFolder } from "./support/servers.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Help opens a gallery whose figures all fit, each with its tag to copy", async ({
  app,
  context,
  site,
}) => {
  await context.addInitScript(() =>
    addEventListener("lsq-error", ({ detail }) => console.error(detail.message)),
  );
  const opened = context.waitForEvent("page");
  await app.element.getByRole("link", { name: "Help" }).click();
  const page = await opened;
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Gallery");

  const figures = page.locator("lsq-playground");
  const fits = await figures.evaluateAll((all) =>
    Promise.all(all.map((figure) => figure.ready.then(() => figure.fit?.coefficients))),
  );
  expect(fits).toHaveLength(await page.locator("main > h2").count());
  expect(fits).not.toContain(undefined);
  expect(fits).toContainEqual([expect.closeTo(68 / 7, 12), expect.closeTo(40 / 7, 12)]);

  await page.getByRole("button", { name: "Copy", exact: true }).first().click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `<script type="module" src="${site.url}lsq-playground.js"></script>`,
  );
});

test("on a phone, search and the contents lead to a page, and its example runs", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(`${site.url}manual/formulas.html`);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("combobox").fill("pseudo-Voigt baseline");
  await page.locator('pagefind-searchbox a[href$="/peaks.html"]').first().click();
  await expect(page).toHaveURL(`${site.url}manual/peaks.html`);

  await page.getByRole("button", { name: "Contents" }).click();
  await page.locator("#contents").getByRole("link", { name: "The numbers" }).click();
  await expect(page.locator("#contents")).toBeHidden();
  await expect(page.getByRole("heading", { name: "The numbers", exact: true })).toBeInViewport();

  await page.getByRole("button", { name: "Contents" }).click();
  await page.locator('#contents a[href="lesson-files.html"]').click();
  const springs = new Driver(page, page.locator('lsq-playground[lesson$="springs.json"]'));
  await springs.settle();
  expect((await springs.get("fit")).coefficients[1]).toBeCloseTo((6.2 - 2.1) / 2, 12);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("every page is in the contents, and every link leads somewhere", async ({ page, site }) => {
  const names = readdirSync(`${siteFolder}/manual`).filter((name) => name.endsWith(".html"));
  expect(names).toContain("embedding.html");
  await page.goto(`${site.url}manual/formulas.html`);
  const listed = await page
    .locator("#contents > ul > li > a")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(listed.toSorted()).toEqual(names.toSorted());

  const broken = await page.evaluate(async (names) => {
    const documents = new Map();
    const read = async ({ pathname }) => {
      if (!documents.has(pathname)) {
        const response = await fetch(pathname);
        const text = await response.text();
        documents.set(pathname, response.ok && new DOMParser().parseFromString(text, "text/html"));
      }
      return documents.get(pathname);
    };
    const found = [];
    for (const name of names) {
      const from = new URL(name, location.href);
      for (const link of (await read(from)).querySelectorAll("a[href], img")) {
        const to = new URL(link.getAttribute("href") ?? link.getAttribute("src"), from);
        if (to.origin !== from.origin) continue;
        const target = await read(to);
        const id = decodeURIComponent(to.hash.slice(1));
        if (!target || (id && !target.getElementById(id))) found.push(`${name}: ${to}`);
      }
    }
    return found;
  }, names);
  expect(broken).toEqual([]);
});
