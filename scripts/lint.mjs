// Checks the format and the code: clang-format and clang-tidy for C++, and for the rest Biome, tsc,
// dependency-cruiser (which way imports run) and Knip (unused files, exports and packages).
import { execFile, execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { fail, root, run, runPackage, say } from "./shell.mjs";
import { buildLibrary } from "./steps.mjs";
import { cppEnvironment } from "./toolchain.mjs";

/** @param {string} folder */
function cppFilesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[ch]pp$/.test(file))
    .map((file) => join(folder, file));
}

/**
 * Most of clang-tidy's time goes to Eigen's headers, so it reads a folder's sources as one file.
 * The static analyzer follows includes into them if that file is called UnifiedSource.
 * @param {string} folder @param {string[]} flags @param {NodeJS.ProcessEnv} env
 * @returns {Promise<string>} the faults found
 */
async function tidy(folder, flags, env) {
  const unified = join(root, "build", `UnifiedSource-${folder.replace("/", "-")}.cpp`);
  const sources = cppFilesIn(folder).filter((file) => file.endsWith(".cpp"));
  writeFileSync(
    unified,
    sources.map((file) => `#include "${join(root, file)}"  // NOLINT\n`).join(""),
  );
  const args = ["--quiet", unified, "--", ...flags];
  return promisify(execFile)("clang-tidy", args, { cwd: root, env, maxBuffer: 2 ** 26 }).then(
    () => "",
    (error) => error.stdout || error.message,
  );
}

// tsc needs the types that the build generates.
buildLibrary();
const env = cppEnvironment();

say("Biome, tsc, dependency-cruiser, Knip and clang-format");
runPackage("biome", ["check", "--error-on-warnings"]);
runPackage("tsc", []);
runPackage("depcruise", ["web", "wasm/library", "wasm/table"]);
runPackage("knip", []);
const cppFiles = ["core", "tests/core", "wasm/bindings"].flatMap(cppFilesIn);
run("clang-format", ["--dry-run", "--Werror", ...cppFiles], { env });

say("clang-tidy (about two minutes)");
// Not the builds' own commands, whose precompiled headers clang-tidy cannot always read.
const common = [
  "-std=c++23",
  "-DNDEBUG",
  `-I${join(root, "core")}`,
  `-isystem${env.CONDA_PREFIX}/include/eigen3`,
  ...["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=20000"],
];
const wasm = execFileSync("em++", ["--cflags", "-fwasm-exceptions"], { env, encoding: "utf8" });
const faults = await Promise.all([
  tidy("core", common, env),
  tidy("tests/core", [...common, '-DLSQ_ROOT=""', `-isystem${env.CONDA_PREFIX}/include`], env),
  tidy("wasm/bindings", [...common, ...wasm.trim().split(/\s+/)], env),
]);
if (faults.some(Boolean)) fail(faults.join(""));
