import { spawn, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "@playwright/test";
import { root } from "../../scripts/shell.mjs";
import { installEnvironment } from "../../scripts/toolchain.mjs";
import { listen } from "../browser/support/servers.js";
import { emptyFolder, output, userEnvironment } from "./support/programs.js";

test("actionlint accepts the workflow", () => {
  const prefix = installEnvironment("tests/shipping/environment.yml", "actionlint");
  expect(output(join(prefix, "bin/actionlint"), [".github/workflows/pages.yml"])).toBe("");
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
