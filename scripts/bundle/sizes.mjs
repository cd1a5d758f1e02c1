import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, say } from "../shell.mjs";
import { packedFile, scriptsFor, withImports } from "./chunks.mjs";

/** In gzipped bytes. tests/browser/loading.spec.js holds a browser's requests to the same limits. */
export const budgets = { firstFit: 360_000, firstResult: 470_000, embedOutOfView: 10_000 };

/** The modules that every visit runs before anything is fitted. */
const pageModules = ["web/page/index.ts", "web/page/main.ts", "web/engine/unpack.ts"];

const descriptions = {
  firstFit: "to Learn's first fit",
  firstResult: "to the first result of Fit my data",
  embedOutOfView: "for an embed out of view",
};

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * Fails the build if a first screen, or an embed that is not yet in view, is over its budget.
 * @param {string} site @param {import("./chunks.mjs").Files} files
 */
export function checkSizes(site, files) {
  /** @type {(names: string[]) => number} */
  const gzipped = (names) =>
    [...new Set(names)].reduce(
      (total, name) => total + gzipSync(readFileSync(join(site, name))).length,
      0,
    );
  /** @type {(worker: Parameters<typeof packedFile>[1], ...modules: string[]) => number} */
  const firstScreen = (worker, ...modules) =>
    gzipped([
      "index.html",
      "icon.svg",
      ...[...pageModules, ...modules].flatMap((path) => scriptsFor(files, path)),
      packedFile(files, "core"),
      packedFile(files, worker),
    ]);
  const sizes = {
    firstFit: firstScreen("engine.worker", "web/features/learn/index.ts"),
    firstResult: firstScreen(
      "analysis.worker",
      "web/features/my-data/index.ts",
      "web/domain/scene/link.ts",
    ),
    embedOutOfView: gzipped(withImports(files, "lsq-playground.js")),
  };
  const names = /** @type {(keyof typeof budgets)[]} */ (Object.keys(budgets));
  const described = names.map((name) => `${kilobytes(sizes[name])} ${descriptions[name]}`);
  say(`Gzipped: ${described.join(", ")}`);
  const over = names.find((name) => sizes[name] > budgets[name]);
  if (over) fail(`The budget is ${kilobytes(budgets[over])} ${descriptions[over]}.`);
}
