import { startCore } from "../../wasm/library/core.js";
import { createEngine, type Engine } from "../../wasm/library/engine.js";
import { fetchWasm } from "../../wasm/library/wasm-file.js";
import { type Failure, toRefusal } from "../domain/failure.js";
import type { Sample } from "../domain/table/sample.js";
import type { Service } from "./channel.js";
import { FitCache } from "./jobs/fit-cache.js";
import { type JobName, jobs } from "./jobs/index.js";

export interface EngineRequest {
  /** Which element is asking. */
  client: number;
  questions: { job: JobName; args: unknown }[];
  /** Sent only when it has changed. */
  sample?: Sample;
  /** Elements that have gone. */
  forget: number[];
  /** The core's address or its bytes. Sent only to a new worker. */
  wasm?: string | Uint8Array;
}

export interface Answer {
  result?: unknown;
  failure?: Failure;
  milliseconds: number;
}

/** One job's refusal leaves the others their answers. A crash fails the whole request. */
async function answer(work: () => unknown): Promise<Answer> {
  const started = performance.now();
  try {
    return { result: await work(), milliseconds: performance.now() - started };
  } catch (error) {
    return { failure: toRefusal(error), milliseconds: performance.now() - started };
  }
}

async function startEngine(wasm: string | Uint8Array): Promise<Engine> {
  return createEngine(await startCore(typeof wasm === "string" ? await fetchWasm(wasm) : wasm));
}

/** One engine for every element of the page. */
export function engineService(): Service<EngineRequest, Answer[]> {
  let source: string | Uint8Array = "";
  let engine: Engine | undefined;
  const caches = new Map<number, FitCache>();
  return async ({ client, questions, sample, forget, wasm }, progress) => {
    for (const ended of forget) caches.delete(ended);
    source = wasm ?? source;
    engine ??= await startEngine(source);
    if (sample) caches.set(client, new FitCache(engine, sample));
    const cache = caches.get(client) as FitCache;
    const answers: Answer[] = [];
    for (const { job, args } of questions) {
      cache.onProgress = progress;
      answers.push(await answer(() => jobs[job](cache, args as never)));
    }
    return answers;
  };
}
