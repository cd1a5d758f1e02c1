import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, say } from "./shell.mjs";

/** In gzipped bytes. */
const budgets = { firstFit: 200_000, embedOutOfView: 10_000 };

/**
 * Fails the build if the page, or an embed that is not yet in view, is over its budget.
 * @param {string} site
 * @param {import("vite").Rolldown.RolldownOutput["output"]} files
 */
export function checkSizes(site, files) {
  const chunks = files.filter((file) => file.type === "chunk");
  /** @type {(name: string) => string[]} */
  const withImports = (name) => [
    name,
    ...(chunks.find((chunk) => chunk.fileName === name)?.imports ?? []).flatMap(withImports),
  ];
  /** @type {(pattern: RegExp) => string[]} */
  const holding = (pattern) =>
    chunks
      .filter(
        (chunk) =>
          chunk.moduleIds.some((id) => pattern.test(id)) ||
          pattern.test(chunk.facadeModuleId ?? ""),
      )
      .flatMap((chunk) => withImports(chunk.fileName));
  /** @type {(names: string[]) => number} */
  const size = (names) =>
    [...new Set(names)].reduce(
      (total, name) => total + gzipSync(readFileSync(join(site, name))).length,
      0,
    );

  const engine = readdirSync(join(site, "assets")).filter((name) =>
    /^engine\.worker|\.wasm$/.test(name),
  );
  const sizes = {
    firstFit: size([
      "index.html",
      "icon.svg",
      ...holding(/page\/main\.ts$|element\/runtime\.ts$/),
      ...engine.map((name) => `assets/${name}`),
    ]),
    embedOutOfView: size(withImports("lsq-playground.js")),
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
