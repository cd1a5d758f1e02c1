import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, say } from "../shell.mjs";
import { packedFile, scriptsFor, withImports } from "./chunks.mjs";

/** In gzipped bytes. tests/browser/loading.spec.js holds a browser's requests to the same limits. */
export const budgets = { firstFit: 360_000, embedOutOfView: 10_000 };

/** The modules that a first visit runs before its fit is on the screen. */
const firstFitModules = [
  "web/page/index.ts",
  "web/page/main.ts",
  "web/features/learn/index.ts",
  "web/engine/unpack.ts",
];

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * Fails the build if the page, or an embed that is not yet in view, is over its budget.
 * @param {string} site @param {import("./chunks.mjs").Files} files
 */
export function checkSizes(site, files) {
  /** @type {(names: string[]) => number} */
  const gzipped = (names) =>
    [...new Set(names)].reduce(
      (total, name) => total + gzipSync(readFileSync(join(site, name))).length,
      0,
    );
  const firstFit = gzipped([
    "index.html",
    "icon.svg",
    ...firstFitModules.flatMap((path) => scriptsFor(files, path)),
    packedFile(files, "core"),
    packedFile(files, "engine.worker"),
  ]);
  const outOfView = gzipped(withImports(files, "lsq-playground.js"));
  say(
    `Gzipped: ${kilobytes(firstFit)} to the first fit, ${kilobytes(outOfView)} for an embed out of view`,
  );
  if (firstFit > budgets.firstFit || outOfView > budgets.embedOutOfView) {
    fail(
      `That is over the budget of ${kilobytes(budgets.firstFit)} and ${kilobytes(budgets.embedOutOfView)}.`,
    );
  }
}
