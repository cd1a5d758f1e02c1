// Installs what the build needs: npm packages here, and conda environments in the user's cache.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, findProgram, root, run, say } from "./shell.mjs";

const cacheFolder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "lsq-playground");

/** @param {string} file */
function fingerprint(file) {
  return createHash("sha256")
    .update(readFileSync(join(root, file)))
    .digest("hex")
    .slice(0, 12);
}

export function installPackages() {
  // `prepare` runs inside an install, which has just put the packages in place.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/vite")))
    return;
  const stamp = join(root, "node_modules", ".installed");
  const wanted = fingerprint("package-lock.json");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  say("Installing npm packages");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"]);
  writeFileSync(stamp, wanted);
}

/** @param {string} file an environment file that ends with a plain list of dependencies */
function packagesIn(file) {
  const [, list] = readFileSync(join(root, file), "utf8").split(/^dependencies:/m);
  return Array.from(list.matchAll(/^ +- (\S+)/gm), ([, name]) => name);
}

/**
 * The folder is named after the file's content, so every clone with the same pins shares it.
 * @param {string} file an environment file, relative to the project
 * @param {string} description what to tell the user while they wait
 * @returns {string} the environment's folder
 */
export function installEnvironment(file, description) {
  const prefix = join(cacheFolder, fingerprint(file));
  const stamp = join(prefix, ".installed");
  if (existsSync(stamp)) return prefix;
  const conda =
    findProgram(["micromamba", "mamba", "conda"]) ??
    process.env.MAMBA_EXE ??
    process.env.CONDA_EXE ??
    fail(
      "This needs micromamba, mamba or conda: get one at https://mamba.readthedocs.io (macOS: brew install micromamba).",
    );
  say(`Installing ${description} into ${prefix}, once`);
  rmSync(prefix, { recursive: true, force: true });
  // Not --file: the three programs read it differently, and conda 26 takes "nodefaults" for a channel.
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run(conda, ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...packagesIn(file)]);
  writeFileSync(stamp, "");
  return prefix;
}

/** The variables for C++ work. They put the environment's own Node first, so use them for nothing else. */
export function cppEnvironment() {
  const prefix = installEnvironment("environment.yml", "the C++ toolchain (2.6 GB)");
  return {
    ...process.env,
    PATH: [join(prefix, "bin"), join(root, "node_modules", ".bin"), process.env.PATH].join(
      delimiter,
    ),
    CONDA_PREFIX: prefix,
    CMAKE_PREFIX_PATH: prefix,
    CXX: join(prefix, "bin", "clang++"),
    Eigen3_DIR: join(prefix, "share", "eigen3", "cmake"),
    // The Binaryen that comes with this Emscripten is too old for an optimised link.
    EM_BINARYEN_ROOT: join(root, "node_modules", "binaryen"),
  };
}
