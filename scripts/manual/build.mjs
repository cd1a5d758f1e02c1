// Builds dist/site/manual from docs/: Eleventy writes the pages, and Pagefind their search index.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage, say } from "../shell.mjs";
import { pages } from "./pages.mjs";

/** Kept outside dist/site, which every build empties. */
const built = join(root, "build/manual");
const stamp = join(root, "build/manual.sha256");

/** Pagefind also writes its older interfaces, and a search for pages with no language. */
const unused = /^pagefind-(ui|modular-ui|highlight)\.|^wasm\.unknown\./;

function fingerprint() {
  const inFolders = ["docs", "scripts/manual", "scripts/manual/theme"].flatMap((folder) =>
    readdirSync(join(root, folder), { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const file of new Set([...inFolders, ...pages.keys(), "README.md", "package-lock.json"]))
    hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

export function buildManual() {
  const wanted = fingerprint();
  if (!existsSync(built) || !existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    say("Building the manual");
    for (const path of [stamp, built]) rmSync(path, { recursive: true, force: true });
    const config = "--config=scripts/manual/eleventy.config.mjs";
    runPackage("eleventy", [config, "--output=build/manual", "--quiet"]);
    runPackage("pagefind", ["--site", built, "--silent"]);
    const search = join(built, "pagefind");
    for (const name of readdirSync(search)) if (unused.test(name)) rmSync(join(search, name));
    cpSync(join(root, "node_modules/pagefind/LICENSE/LICENSE"), join(search, "LICENSE.txt"));
    writeFileSync(stamp, wanted);
  }
  const published = join(root, "dist/site/manual");
  rmSync(published, { recursive: true, force: true });
  cpSync(built, published, { recursive: true });
}
