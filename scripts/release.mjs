// Packs the finished build into dist/release: the site as a zip, and the package as a tarball.
// Its argument is the release's tag, which has to name the package's version.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { fail, root, run } from "./shell.mjs";

const site = join(root, "dist/site");
const release = join(root, "dist/release");
const { name, version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

if (process.argv[2] !== `v${version}`)
  fail(`The version in package.json is ${version}, so the tag must be v${version}.`);
if (!existsSync(join(site, "manual/index.html"))) fail("Run `npm run build` first.");

rmSync(release, { recursive: true, force: true });
mkdirSync(release);

// index.html is at the top, where the hosts that take a zip look for it.
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(site, path)).isFile())
  .map((path) => [path, readFileSync(join(site, path))]);
writeFileSync(join(release, `${name}-site-${version}.zip`), zipSync(Object.fromEntries(files)));

run("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", release]);
