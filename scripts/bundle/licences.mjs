import { appendFileSync, copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.mjs";
import { cppEnvironment } from "../toolchain.mjs";

const notices = `
## Eigen (MPL-2.0)

The WebAssembly module contains Eigen, unmodified. Its source is at https://gitlab.com/libeigen/eigen,
under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/.

## Mediabunny (MPL-2.0)

The MP4 writer is Mediabunny, unmodified. Its source is at https://github.com/Vanilagy/mediabunny.

## The diabetes data

From Efron, Hastie, Johnstone and Tibshirani (2004), "Least Angle Regression", scaled as in scikit-learn.

## The enzyme data

From Treloar (1974), as given by Bates and Watts (1988), "Nonlinear Regression Analysis and Its Applications".

## The ELISA standards

From Davidian and Giltinan (1995), "Nonlinear Models for Repeated Measurement Data".

## The distances and velocities of nebulae

From Hubble (1929), "A Relation between Distance and Radial Velocity among Extra-Galactic Nebulae".

## Anscombe's quartet

From Anscombe (1973), "Graphs in Statistical Analysis".
`;

const runtime = {
  Emscripten: "LICENSE",
  musl: "system/lib/libc/musl/COPYRIGHT",
  "libc++": "system/lib/libcxx/LICENSE.TXT",
};

/**
 * Vite lists the npm packages that it bundled. This adds what is compiled into the wasm.
 * @param {string} site
 */
export function writeLicences(site) {
  const libraries = join(cppEnvironment().CONDA_PREFIX, "lib");
  const emscripten = join(
    libraries,
    readdirSync(libraries).find((name) => name.startsWith("emscripten-")) ?? "",
  );
  const texts = Object.entries(runtime).map(
    ([name, file]) => `\n## ${name}\n\n${readFileSync(join(emscripten, file), "utf8")}`,
  );
  appendFileSync(join(site, "THIRD-PARTY-LICENSES.md"), notices + texts.join(""));
  copyFileSync(join(root, "LICENSE"), join(site, "LICENSE.txt"));
}
