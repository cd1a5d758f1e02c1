import { startCore } from "../../wasm/library/core.js";
import { createEngine, type Engine } from "../../wasm/library/engine.js";
import { fetchWasm } from "../../wasm/library/wasm-file.js";
import { type Failure, toFailure, toRefusal } from "../domain/failure.js";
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
  /** Sent only to a new worker: the core to start on and, if that is the starter, the whole one. */
  wasm?: (string | Uint8Array)[];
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
  let editions: (string | Uint8Array)[] = [];
  let engine: Engine | undefined;
  const caches = new Map<number, FitCache>();
  return async ({ client, questions, sample, forget, wasm }, progress) => {
    for (const ended of forget) caches.delete(ended);
    editions = wasm ?? editions;
    engine ??= await startEngine(editions[0]);
    if (sample) caches.set(client, new FitCache(engine, sample));
    const cache = caches.get(client) as FitCache;
    const answers: Answer[] = [];
    for (const { job, args } of questions) {
      const work = () => {
        cache.onProgress = progress;
        return jobs[job](cache, args as never);
      };
      try {
        answers.push(await answer(work));
      } catch (error) {
        if (toFailure(error).code !== "needsWholeCore") throw error;
        const fetched = await answer(async () => {
          // A cache and its jobs hold the engine itself, so it is changed in place.
          Object.assign(engine as Engine, await startEngine(editions[1]));
        });
        answers.push(fetched.failure ? fetched : await answer(work));
      }
    }
    return answers;
  };
}
