// What the site's build does to make the engine's download small.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { build } from "vite";
import { expect, test } from "vitest";
import { createBasicEngine } from "../../wasm/library/engine.ts";
import { joinStreams, splitStreams } from "../../web/engine/streams.ts";

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const survivesSplitting = (bytes) =>
  Buffer.from(joinStreams(splitStreams(bytes).buffer)).equals(bytes);

test("the core, or any other bytes, are the same after being split and joined", () => {
  expect(survivesSplitting(readFileSync(pathOf("wasm/generated/lsq.wasm")))).toBe(true);
  fc.assert(fc.property(fc.uint8Array({ maxLength: 500, size: "max" }), survivesSplitting));
});

test("the basic jobs make only the calls that the basic engine has", async () => {
  const lib = { entry: pathOf("web/engine/basic-jobs.ts"), formats: ["es"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false, lib },
  });
  const calls = Array.from(output[0].code.matchAll(/\blsq\.(\w+)\(/g), ([, name]) => name);
  expect(calls).toContain("descend");
  expect(Object.keys(createBasicEngine({}))).toEqual(expect.arrayContaining(calls));
});
