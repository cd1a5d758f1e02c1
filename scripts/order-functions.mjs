// Reorders the functions of a WebAssembly module so that similar ones are neighbours, because gzip
// looks back only 32 KB for repeats, and near ones cost it the fewest bits.
// Usage: node order-functions.mjs MODULE
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** Two functions are alike as far as they share runs of this many bytes. */
const runLength = 5;
/** A run that is in this many functions is always near, and says nothing about the order. */
const commonRun = 40;
/** The next function is matched with about this many bytes before it. */
const windowBytes = 12_000;

/** The bodies of the functions that a module defines. @param {Buffer} bytes */
function functionBodies(bytes) {
  const codeSection = 10;
  let at = 8;
  const readNumber = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (bytes[at] & 127) << shift;
      if (bytes[at++] < 128) return value;
    }
  };
  const readBlock = () => {
    const length = readNumber();
    at += length;
    return bytes.subarray(at - length, at);
  };
  while (bytes[at++] !== codeSection) readBlock();
  readNumber();
  return Array.from({ length: readNumber() }, readBlock);
}

/** Greedily takes the function with the largest share of its runs in the window. @param {Buffer[]} bodies */
function orderBySimilarity(bodies) {
  const runs = bodies.map((body) => {
    const length = Math.max(0, body.length - runLength + 1);
    return new Set(Array.from({ length }, (_, at) => body.readUIntLE(at, runLength)));
  });
  /** @type {Map<number, { owners: number[], inWindow: number }>} */
  const uses = new Map();
  runs.forEach((own, index) => {
    for (const run of own) {
      if (!uses.has(run)) uses.set(run, { owners: [], inWindow: 0 });
      uses.get(run)?.owners.push(index);
    }
  });
  const matches = bodies.map(() => 0);
  /** @param {number} index @param {1 | -1} step whether it enters the window or leaves it */
  const move = (index, step) => {
    for (const run of runs[index]) {
      const use = uses.get(run);
      if (!use || use.owners.length >= commonRun) continue;
      use.inWindow += step;
      if (use.inWindow === Math.max(step, 0))
        for (const owner of use.owners) matches[owner] += step;
    }
  };
  /** @param {number} index */
  const share = (index) => matches[index] / (runs[index].size + 10);
  const unplaced = new Set(bodies.keys());
  const order = [];
  for (let oldest = 0, bytes = 0; unplaced.size > 0; ) {
    const next = [...unplaced].reduce((best, each) => (share(each) > share(best) ? each : best));
    unplaced.delete(next);
    order.push(next);
    move(next, 1);
    for (
      bytes += bodies[next].length;
      bytes - bodies[order[oldest]].length > windowBytes;
      oldest++
    ) {
      bytes -= bodies[order[oldest]].length;
      move(order[oldest], -1);
    }
  }
  return order;
}

/** @type {(value: number) => number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)]);
/** @param {Iterable<number>} bytes */
const withLength = (bytes) => [...leb128([...bytes].length), ...bytes];

/** A name section that calls each function by its place, so that Binaryen can sort them. @param {number[]} places */
function nameSection(places) {
  const names = places.flatMap((place, index) => [
    ...leb128(index),
    ...withLength(Buffer.from(`f${String(place).padStart(6, "0")}`)),
  ]);
  const functionNames = [1, ...withLength([...leb128(places.length), ...names])];
  return Buffer.from([0, ...withLength([...withLength(Buffer.from("name")), ...functionNames])]);
}

/** Those that Emscripten links with. More would let Binaryen use encodings that browsers lack. */
const features = `bulk-memory bulk-memory-opt call-indirect-overlong exception-handling multivalue
  mutable-globals nontrapping-float-to-int reference-types sign-ext simd`.split(/\s+/);

const path = process.argv[2];
const bytes = readFileSync(path);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(bytes)).filter(
  ({ kind }) => kind === "function",
);
const order = orderBySimilarity(functionBodies(bytes));
const places = [
  ...imports.keys(),
  ...order.map((_, index) => imports.length + order.indexOf(index)),
];
writeFileSync(path, Buffer.concat([bytes, nameSection(places)]));
execFileSync(process.execPath, [
  join(root, "node_modules/binaryen/bin/wasm-opt"),
  ...[path, "-o", path, "--mvp-features", ...features.map((name) => `--enable-${name}`)],
  // A second round of optimisation, under Emscripten's own assumptions, also finds a little more.
  ...["--reorder-functions-by-name", "-Oz", "--low-memory-unused", "--zero-filled-memory"],
]);
