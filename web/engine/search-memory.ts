// What the engine's searches have found. It outlives the worker, since the page keeps a copy.
import type { Engine } from "../../wasm/library/engine.js";
import { LsqError } from "../../wasm/library/lsq-error.js";
import type { Finding, Findings, FindingsChange } from "./findings.js";
import { fingerprint } from "./fingerprint.js";

/** The least recently used findings are dropped past this many, or past so many values in all. */
const [mostFindings, mostValues] = [256, 1e6];
/** One result needs about this many, which are kept whatever their size. */
const fewestFindings = 4;

function countValues(value: unknown): number {
  if (!(value instanceof Object)) return 1;
  const parts = Array.isArray(value) ? value : Object.values(value);
  return typeof parts[0] === "number"
    ? parts.length
    : parts.reduce((sum: number, part) => sum + countValues(part), 1);
}

function findingOf(search: () => unknown): Finding {
  try {
    const result = search();
    return { result, size: countValues(result) };
  } catch (error) {
    if (!(error instanceof LsqError) || error.code === "cancelled") throw error;
    return { refusal: [error.code, error.message, error.details], size: 1 };
  }
}

/**
 * A finding is filed under the contents of the library call that made it. The library is
 * deterministic, so it is exactly what the same call would return, whichever job or element asks.
 */
export class SearchMemory {
  /** From the least recently used to the most. */
  findings: Findings = new Map();
  onChange?: (change: FindingsChange) => void;

  recall<Result>(call: unknown[], search: () => Result): Result {
    const key = fingerprint(call);
    const known = this.findings.get(key);
    const finding = known ?? findingOf(search);
    this.findings.delete(key);
    this.findings.set(key, finding);
    if (!known) {
      const dropped = this.dropOldest();
      this.onChange?.({ key, finding, dropped });
    }
    if (finding.refusal) throw new LsqError(...finding.refusal);
    return finding.result as Result;
  }

  private dropOldest(): string[] {
    const { findings } = this;
    const dropped: string[] = [];
    let values = [...findings.values()].reduce((sum, { size }) => sum + size, 0);
    for (const [key, { size }] of findings) {
      if (findings.size <= (values > mostValues ? fewestFindings : mostFindings)) break;
      findings.delete(key);
      dropped.push(key);
      values -= size;
    }
    return dropped;
  }
}

/** The engine, with each call that can search made only once. */
export function withMemory(lsq: Engine, memory: SearchMemory): Engine {
  const fit: Engine["fit"] = (...call) =>
    call[1]?.formula ? memory.recall(["fit", call], () => lsq.fit(...call)) : lsq.fit(...call);
  return {
    ...lsq,
    fit,
    findPeaks: (...call) => memory.recall(["findPeaks", call], () => lsq.findPeaks(...call)),
    compare: (data, models, options) => lsq.compare(data, models, { ...options, fit }),
    infer(...call) {
      const [, model, options] = call;
      const searches = model?.formula && (options?.profile || options?.differences);
      const infer = () => lsq.infer(...call);
      return searches ? memory.recall(["infer", call], infer) : infer();
    },
  };
}
