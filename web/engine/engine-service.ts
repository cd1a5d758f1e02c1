import { startCore } from "../../wasm/library/core.js";
import { createEngine, type Engine } from "../../wasm/library/engine.js";
import { fetchWasm } from "../../wasm/library/wasm-file.js";
import type { Sample } from "../state/sample.js";
import type { Service } from "./channel.js";
import { type JobName, jobs } from "./jobs/index.js";
import { Workbench } from "./jobs/workbench.js";

export interface EngineRequest {
  /** Which element is asking. */
  session: number;
  job: JobName;
  args: unknown;
  /** Sent only when it has changed. */
  sample?: Sample;
  /** Sessions that have ended. */
  forget: number[];
  /** Sent only to a new worker. */
  wasm?: string | Uint8Array;
}

/** One engine for every element of the page. */
export function engineService(): Service<EngineRequest, unknown> {
  let engine: Engine | undefined;
  const benches = new Map<number, Workbench>();
  return async ({ session, job, args, sample, forget, wasm = "" }, progress) => {
    for (const ended of forget) benches.delete(ended);
    engine ??= createEngine(
      await startCore(typeof wasm === "string" ? await fetchWasm(wasm) : wasm),
    );
    if (sample) benches.set(session, new Workbench(engine, sample));
    const bench = benches.get(session);
    if (!bench) return undefined;
    bench.onProgress = progress;
    return jobs[job](bench, args as never);
  };
}
