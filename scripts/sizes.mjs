import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, say } from "./shell.mjs";

/** In gzipped bytes. */
const budgets = { firstFit: 360_000, embedOutOfView: 10_000 };

/**
 * A script, and those that load with it.
 * @param {import("vite").Rolldown.RolldownOutput["output"]} files @param {string} name
 * @returns {string[]}
 */
export function withImports(files, name) {
  const file = files.find(({ fileName }) => fileName === name);
  const imports = file?.type === "chunk" ? file.imports : [];
  return [name, ...imports.flatMap((each) => withImports(files, each))];
}

/**
 * Fails the build if the page, or an embed that is not yet in view, is over its budget.
 * @param {string} site
 * @param {import("vite").Rolldown.RolldownOutput["output"]} files
 */
export function checkSizes(site, files) {
  const chunks = files.filter((file) => file.type === "chunk");
  /** @type {(pattern: RegExp) => string[]} */
  const holding = (pattern) =>
    chunks
      .filter(
        (chunk) =>
          chunk.moduleIds.some((id) => pattern.test(id)) ||
          pattern.test(chunk.facadeModuleId ?? ""),
      )
      .flatMap((chunk) => withImports(files, chunk.fileName));
  /** @type {(names: string[]) => number} */
  const size = (names) =>
    [...new Set(names)].reduce(
      (total, name) => total + gzipSync(readFileSync(join(site, name))).length,
      0,
    );

  const engine = readdirSync(join(site, "assets")).filter((name) =>
    /^engine\.worker|^lsq.*\.wasm$/.test(name),
  );
  const sizes = {
    firstFit: size([
      "index.html",
      "icon.svg",
      ...holding(/page\/main\.ts$|element\/runtime\.ts$/),
      ...engine.map((name) => `assets/${name}`),
    ]),
    embedOutOfView: size(withImports(files, "lsq-playground.js")),
  };
  say(
    `Gzipped: ${(sizes.firstFit / 1000).toFixed(1)} KB to the first fit, ${(sizes.embedOutOfView / 1000).toFixed(1)} KB for an embed out of view`,
  );
  if (sizes.firstFit > budgets.firstFit || sizes.embedOutOfView > budgets.embedOutOfView) {
    fail(
      `That is over the budget of ${budgets.firstFit / 1000} KB and ${budgets.embedOutOfView / 1000} KB.`,
    );
  }
}
