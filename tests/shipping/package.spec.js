import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { build, createServer } from "vite";
import { root } from "../../scripts/shell.mjs";
import { Driver } from "../browser/support/driver.js";
import { expect, test } from "../browser/support/fixtures.js";
import { listen } from "../browser/support/servers.js";
import { emptyFolder, output, pack, tool } from "./support/programs.js";

const salesLine = [expect.closeTo(68 / 7, 12), expect.closeTo(40 / 7, 12)];

async function expectWorkingApp(page, url) {
  const figure = new Driver(page);
  await page.goto(url);
  await expect(page.locator("body > output")).toHaveText("1.000 3.000");
  await figure.settle();
  expect((await figure.get("fit")).coefficients).toEqual(salesLine);
  // Not the main thread, which would hide a worker's script that the bundler had lost.
  expect(page.workers()).toHaveLength(1);
  await expect(figure.panel).toContainText("R²");
  await figure.plot.focus();
  await figure.paste("a\tb\n0\t1\n1\t3\n2\t5\n4\t9");
  await expect.poll(async () => (await figure.get("data")).y).toEqual([1, 3, 5, 9]);
}

const sources = { "npm pack": pack, "a git URL": () => `git+${pathToFileURL(root)}` };

for (const [name, sourceIn] of Object.entries(sources)) {
  test.describe(`installed from ${name}`, () => {
    test.describe.configure({ mode: "serial" });
    let folder;
    const vite = () => ({ root: folder, configFile: false, logLevel: "warn" });

    test.beforeAll(() => {
      folder = emptyFolder();
      writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
      output("npm", ["install", "--no-audit", "--no-fund", sourceIn(folder)], folder);
      cpSync(new URL("app", import.meta.url), folder, { recursive: true });
    });

    test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

    test("it fits in Node, where importing the element does not throw", () => {
      expect(JSON.parse(output(process.execPath, ["server.js"], folder))).toEqual(salesLine);
    });

    test("its types resolve, and catch mistakes", () => {
      const options = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"];
      expect(output(tool("tsc"), [...options, "types.ts"], folder)).toBe("");
    });

    test("it has the licences of all that it bundles", () => {
      const read = (file) =>
        readFileSync(join(folder, "node_modules/lsq-playground", file), "utf8");
      expect(read("LICENSE")).toContain("MIT");
      const bundled = ["chart.js", "lit", "temml", "papaparse", "fflate", "@e965/xlsx"];
      const compiled = ["Eigen", "Emscripten", "musl", "libc++"];
      for (const file of ["THIRD-PARTY-LICENSES.md", "lsq-playground.classic.js"]) {
        const named = [...read(`dist/site/${file}`).matchAll(/^## (\S+)/gm)].map(
          ([, each]) => each,
        );
        expect(named).toEqual(expect.arrayContaining([...bundled, ...compiled]));
      }
    });

    test("the element and the library work in a built Vite app", async ({ page }) => {
      await build(vite());
      const server = await listen(sirv(join(folder, "dist")));
      try {
        await expectWorkingApp(page, server.origin);
      } finally {
        server.close();
      }
    });

    test("they work in Vite's development server", async ({ page }) => {
      const server = await createServer({ ...vite(), server: { host: "127.0.0.1", port: 0 } });
      try {
        await expectWorkingApp(page, (await server.listen()).resolvedUrls.local[0]);
      } finally {
        await page.close();
        await server.close();
      }
    });
  });
}

test("publint and are-the-types-wrong find nothing", () => {
  const folder = emptyFolder();
  try {
    const tarball = pack(folder);
    expect(output(tool("publint"), ["run", tarball, "--strict"])).toContain("All good");
    const types = output(tool("attw"), [tarball, "--profile", "esm-only"]);
    expect(types).toContain('"lsq-playground/element"');
  } finally {
    rmSync(folder, { recursive: true });
  }
});
