import { type Core, startCore, type Wasm } from "../../wasm/library/core.js";
import type { Engine } from "../../wasm/library/engine.js";
import { refuse } from "../../wasm/library/messages.js";
import { type Failure, pageError, toRefusal } from "../domain/failure.js";
import type { Sample } from "../domain/table/sample.js";
import type { Service } from "./channel.js";
import type { Findings } from "./findings.js";
import type { FitCache } from "./jobs/fit-cache.js";
import type { JobName, jobs } from "./jobs/index.js";

export interface EngineRequest {
  /** Which element is asking. */
  client: number;
  questions: { job: JobName; args: unknown }[];
  /** Sent only when it has changed. */
  sample?: Sample;
  /** The clients that have closed, whose data can be dropped. */
  forget: number[];
  /** The core, or the reason why it did not arrive. Sent only to a new worker. */
  wasm?: Wasm | string;
  /** What earlier workers have found by searching. Sent only to a new worker. */
  findings?: Findings;
}

export interface Answer {
  result?: unknown;
  failure?: Failure;
  milliseconds: number;
}

/** A job that refuses its input fails alone. A crash is thrown, and fails the whole request. */
async function answer(work: () => unknown): Promise<Answer> {
  const started = performance.now();
  try {
    return { result: await work(), milliseconds: performance.now() - started };
  } catch (error) {
    return { failure: toRefusal(error), milliseconds: performance.now() - started };
  }
}

function notLoaded(): never {
  throw pageError("notLoaded", {});
}

/** One engine for every element of the page. A job whose code has not arrived fails alone. */
export function engineService(
  loaded: Partial<typeof jobs>,
  createEngine: (core: Core) => Engine,
  Cache: typeof FitCache,
): Service<EngineRequest, Answer[]> {
  let engine: Engine | undefined;
  const caches = new Map<number, FitCache>();
  return async ({ client, questions, sample, forget, wasm }, progress) => {
    for (const ended of forget) caches.delete(ended);
    if (typeof wasm === "string") refuse("loadFailed", { value: wasm });
    engine ??= createEngine(await startCore(wasm as Wasm));
    if (sample) caches.set(client, new Cache(engine, sample));
    const cache = caches.get(client) as FitCache;
    const answers: Answer[] = [];
    for (const { job, args } of questions) {
      cache.onProgress = progress;
      answers.push(await answer(() => (loaded[job] ?? notLoaded)(cache, args as never)));
    }
    return answers;
  };
}
