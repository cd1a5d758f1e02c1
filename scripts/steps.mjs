// The steps of a build. Each one skips what is already up to date.
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildManual } from "./manual/build.mjs";
import { root, run, runPackage, say } from "./shell.mjs";
import { cppEnvironment, installPackages } from "./toolchain.mjs";

/** @param {"native" | "wasm"} preset */
function configure(preset) {
  const env = cppEnvironment();
  const folder = join(root, "build", preset);
  const ninjaFile = join(folder, "build.ninja");
  if (existsSync(ninjaFile) && readFileSync(ninjaFile, "utf8").includes(env.CONDA_PREFIX))
    return env;
  rmSync(folder, { recursive: true, force: true });
  if (preset === "wasm") run("emcmake", ["cmake", "--preset", preset], { env });
  else run("cmake", ["--preset", preset], { env });
  return env;
}

/** @param {"native" | "wasm"} preset */
export function compile(preset) {
  const env = configure(preset);
  run("cmake", ["--build", "--preset", preset, "--parallel", `${availableParallelism()}`], { env });
  return env;
}

export function buildLibrary() {
  installPackages();
  say("Compiling the core to WebAssembly (the first time takes a few minutes)");
  compile("wasm");
  say("Building the library");
  rmSync(join(root, "dist/library"), { recursive: true, force: true });
  runPackage("tsc", ["-p", "tsconfig.library.json"]);
  cpSync(join(root, "wasm/generated"), join(root, "dist/library/generated"), {
    recursive: true,
  });
}

export async function buildAll() {
  buildLibrary();
  say("Building the site");
  // Imported late, because it needs the packages that were just installed.
  const { buildSite } = await import("./site.mjs");
  await buildSite();
  buildManual();
}
