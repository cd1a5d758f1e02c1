// The steps of a build. Each one skips what is already up to date.
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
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

/**
 * Writes the core as the site sends it. xz makes it a fifth smaller than a server's gzip would.
 * The name ends in .bin, which every static host serves as it is.
 * @param {NodeJS.ProcessEnv} env the toolchain's, whose Python has the encoder
 */
function packCore(env) {
  const program = `import lzma, pathlib
folder = pathlib.Path("wasm/generated")
filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "pb": 0, "dict_size": 1 << 20}]
packed = lzma.compress((folder / "lsq.wasm").read_bytes(), check=lzma.CHECK_CRC32, filters=filters)
(folder / "core.bin").write_bytes(packed)`;
  run("python3", ["-c", program], { env });
}

export function buildLibrary() {
  installPackages();
  say("Compiling the core to WebAssembly (the first time takes a few minutes)");
  packCore(compile("wasm"));
  say("Building the library");
  rmSync(join(root, "dist/library"), { recursive: true, force: true });
  runPackage("tsc", ["-p", "tsconfig.library.json"]);
  cpSync(join(root, "wasm/generated"), join(root, "dist/library/generated"), {
    recursive: true,
    filter: (file) => !file.endsWith("core.bin"),
  });
}

export async function buildAll() {
  buildLibrary();
  say("Building the site");
  // Imported late, because it needs the packages that were just installed.
  const { buildSite } = await import("./site.mjs");
  await buildSite();
}
