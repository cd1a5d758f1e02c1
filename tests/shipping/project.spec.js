import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { root } from "../../scripts/shell.mjs";
import { installEnvironment } from "../../scripts/toolchain.mjs";
import { listen, siteFolder } from "../browser/support/servers.js";
import { emptyFolder, output, userEnvironment } from "./support/programs.js";

test("actionlint accepts the workflow", () => {
  const prefix = installEnvironment("tests/shipping/environment.yml", "actionlint");
  expect(output(join(prefix, "bin/actionlint"), [".github/workflows/pages.yml"])).toBe("");
});

test("the workflow's release step packs the whole site and the package, under the right tag only", () => {
  const read = (file) => readFileSync(join(root, file), "utf8");
  const { version } = JSON.parse(read("package.json"));
  const [, step] = /run: (.*release\.mjs.*)/.exec(read(".github/workflows/pages.yml"));
  const release = (tag) =>
    spawnSync("sh", ["-c", step], { cwd: root, env: { ...userEnvironment, GITHUB_REF_NAME: tag } });
  expect(`${release("v0.0.0").stderr}`).toContain(`the tag must be v${version}`);
  expect(release(`v${version}`).status).toBe(0);

  const folder = join(root, "dist/release");
  const [tarball, zip] = [`lsq-playground-${version}.tgz`, `lsq-playground-site-${version}.zip`];
  expect(readdirSync(folder).sort()).toEqual([tarball, zip]);
  expect(output("tar", ["-tzf", tarball], folder)).toContain("package/dist/site/widget.js");
  const unzipped = unzipSync(readFileSync(join(folder, zip)));
  const built = output("find", [".", "-type", "f"], siteFolder).trim().split("\n");
  expect(built).toEqual(expect.arrayContaining(["./index.html", "./manual/index.html"]));
  const differs = (file) => !readFileSync(join(siteFolder, file)).equals(unzipped[file.slice(2)]);
  expect(built.filter(differs)).toEqual([]);
});

test("npm start serves the site on PORT, to other origins too", async ({ request }) => {
  const free = await listen();
  free.close();
  const { port } = new URL(free.origin);
  const started = spawn("npm", ["start", "--silent"], {
    cwd: root,
    env: { ...userEnvironment, PORT: port },
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
  });
  try {
    const { value } = await createInterface(started.stdout)[Symbol.asyncIterator]().next();
    expect(value).toContain(`http://localhost:${port}/`);
    const script = await request.get(`${free.origin}/lsq-playground.js`);
    expect(await script.text()).toContain("customElements");
    expect(script.headers()["access-control-allow-origin"]).toBe("*");
  } finally {
    if (started.exitCode === null) process.kill(-started.pid);
  }
});

test("without any conda, npm start says in one line what to install", () => {
  const folder = emptyFolder();
  const { status, stderr } = spawnSync(process.execPath, ["scripts/start.mjs"], {
    cwd: root,
    env: { PATH: folder, XDG_CACHE_HOME: folder },
    encoding: "utf8",
  });
  rmSync(folder, { recursive: true });
  expect(status).toBe(1);
  expect(stderr.split("\n").filter((line) => line && !line.startsWith("▸"))).toEqual([
    expect.stringMatching(/^This needs micromamba, mamba or conda: get one at https:/),
  ]);
});
