import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { root } from "../../../scripts/shell.mjs";

/** A user's shell has none of the variables that `npm run` sets for this project. */
export const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|FORCE_COLOR)/.test(name),
  ),
);

export const emptyFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "lsq-shipping-")));

export const tool = (name) => join(root, "node_modules/.bin", name);

/** What the program printed. The test fails, showing all of it, if the program does. */
export function output(program, args, cwd = root) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: userEnvironment,
    encoding: "utf8",
  });
  expect(status, `${program} ${args.join(" ")}\n${error ?? ""}${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** The package's tarball, written to `folder`. The build is fresh already, so it is not run again. */
export function pack(folder) {
  const args = ["pack", "--json", "--ignore-scripts", "--pack-destination", folder];
  return join(folder, JSON.parse(output("npm", args))[0].filename);
}
