import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import markdownIt from "markdown-it";
import sirv from "sirv";
import { root } from "../../../scripts/shell.mjs";
import { test as base } from "../../browser/support/embedding.js";
import { listen } from "../../browser/support/servers.js";
import { emptyFolder, output, pack } from "./programs.js";

const manual = markdownIt().parse(readFileSync(join(root, "docs/embedding.md"), "utf8"), {});

/** The blocks of code under a heading of the manual, as printed but for the site's address. */
export function recipe(heading, site) {
  const headingAbove = (index) =>
    manual[manual.findLastIndex(({ type }, at) => at < index && type === "heading_open") + 1];
  return manual
    .filter(({ type }, index) => type === "fence" && headingAbove(index).content === heading)
    .map(({ content }) => content.replaceAll("https://example.org/lsq/", site?.url));
}

export const test = base.extend({
  /** An author's project, which has the packed package installed, and is served as it stands. */
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = emptyFolder();
      const write = (files) => {
        for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
      };
      write({ "package.json": '{ "private": true, "type": "module" }', "favicon.ico": "" });
      output("npm", ["install", "--no-audit", "--no-fund", pack(folder)], folder);
      // The hosts' own packages are the versions that this repository locks.
      for (const name of ["react", "react-dom", "reveal.js", "@types"])
        symlinkSync(join(root, "node_modules", name), join(folder, "node_modules", name));
      const files = sirv(folder, { dev: true });
      const { origin, close } = await listen(files);
      await use({ folder, origin, write });
      close();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});
