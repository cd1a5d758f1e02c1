// embed.html, the Embed dialog and the sample tutorial.
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { Driver } from "../support/driver.js";
import { coefficientsOf, expect, salesLine, test } from "../support/embedding.js";
import { serveSite } from "../support/servers.js";

const inFrame = (page) => new Driver(page, page.frameLocator("iframe").locator("lsq-playground"));

const resizer = `<script>addEventListener("message", ({ data }) => {
  if (data.type === "lsq-height") document.querySelector("iframe").height = data.height;
})</script>`;

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`embed.html works without CORS and reports its height ${sandbox}`, async ({
    visit,
    page,
  }) => {
    const site = await serveSite({ cors: false });
    try {
      const source = `${site.url}embed.html#example=sales&views=fit+statistics`;
      await visit(`<iframe ${sandbox} src="${source}" width="100%" style="border:0"></iframe>`, {
        head: resizer,
      });
      const figure = inFrame(page);
      await figure.settle();
      expect(await coefficientsOf(figure)).toEqual(salesLine);
      await expect(figure.panel).toContainText("R²");
      await figure.click(0.8, 0.7);
      await expect.poll(async () => (await figure.get("fit")).rows).toBe(6);
      await figure.paste("0\t1\n1\t3\n2\t5");
      await expect.poll(async () => (await figure.get("data")).y).toEqual([1, 3, 5]);
      await page.locator("iframe").evaluate((frame) => {
        frame.src += "&degree=0";
      });
      await expect.poll(() => coefficientsOf(figure)).toEqual([expect.closeTo(3, 12)]);
      for (const width of [1100, 400]) {
        await page.setViewportSize({ width, height: 768 });
        const misfit = () =>
          figure.element.evaluate((element) => [innerWidth, element.offsetHeight - innerHeight]);
        await expect.poll(misfit).toEqual([width - 16, 0]);
      }
    } finally {
      site.close();
    }
  });
}

const hostile = ['"><img src=x onerror=alert(1)>', "</script>{{7*7}}&amp;'`"];
const tables = {
  "two columns": [hostile, [0, 1], [1, 3], [2, 4], [3, 9]],
  "a wider table, with a gap": [
    [...hostile, "note"],
    [0, 1, "a"],
    [0.5, "", "gap"],
    [1, 3, "b"],
    [2, 4, "c"],
    [3, 9, "d"],
  ],
};

for (const [name, rows] of Object.entries(tables)) {
  test(
    `the dialog's preview, tag, iframe and offline file all show the scene: ${name}`,
    { tag: "@long" },
    async ({ app, page, visit, context }, info) => {
      await app.paste(rows.map((row) => row.join("\t")).join("\n"));
      await expect.poll(async () => (await app.get("data")).y).toEqual([1, 3, 4, 9]);
      await app.set({ degree: "2" });
      await app.seek(3);
      const fit = await app.get("fit");
      await app.share("Embed");
      const dialog = page.getByRole("dialog");
      await dialog.getByRole("checkbox", { name: "Statistics" }).check();
      await dialog.getByRole("checkbox", { name: "Play at once" }).uncheck();

      async function expectScene(figure) {
        await figure.settle();
        expect(await figure.get("fit")).toEqual(fit);
        expect(await figure.get("epoch")).toBe(3);
        await expect(figure.element.getByRole("tab")).toHaveText("Statistics");
        for (const column of hostile) expect(await figure.words()).toContain(column);
        await expect(figure.element.locator("img")).toHaveCount(0);
      }

      await expectScene(new Driver(page, dialog.locator("lsq-playground")));
      const snippet = () => dialog.locator("textarea").inputValue();
      await expect.poll(snippet).toMatch(/statistics(?!.*autoplay)/);
      const tag = await snippet();
      await dialog.getByText("iframe", { exact: true }).click();
      await expect.poll(snippet).toContain("<iframe");
      const iframe = await snippet();
      const { contents } = await app.download(
        dialog.getByRole("button", { name: "Download as one HTML file" }),
      );

      await expectScene(await visit(tag, { head: "" }));
      await visit(iframe, { head: "" });
      await expectScene(inFrame(page));

      const file = info.outputPath("scene.html");
      await writeFile(file, contents);
      await context.setOffline(true);
      await page.goto(pathToFileURL(file).href);
      await expectScene(new Driver(page));
      expect(page.workers()).toHaveLength(1);
    },
  );
}

for (const file of ["tutorial.html", "tutorial-zh.html"])
  test(`every figure of ${file} draws, and its prose follows one`, async ({ page, site }) => {
    await page.goto(`${site.url}${file}`);
    const elements = await page.locator("lsq-playground").all();
    expect(elements.length).toBeGreaterThan(3);
    for (const element of elements) {
      const figure = new Driver(page, element);
      await element.scrollIntoViewIfNeeded();
      await expect(element.locator("canvas").first()).toBeVisible();
      await expect(figure.alert).toHaveCount(0);
    }
    await expect(page.locator("#slope")).toHaveText("5.71");
    await new Driver(page, page.locator("#gym")).click(0.8, 0.7);
    await expect(page.locator("#slope")).not.toHaveText("5.71");
  });
