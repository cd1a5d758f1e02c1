// One element's connection to the worker that the whole page shares.
import { pageError, toFailure } from "../domain/failure.js";
import type { ModelSpec } from "../domain/fit/model-spec.js";
import type { Sample } from "../domain/table/sample.js";
import type { basicJobs } from "./basic-jobs.js";
import type { Answer, EngineRequest } from "./engine-service.js";
import type { Findings, FindingsChange } from "./findings.js";
import { engineLocation, needsNewWorkerForAnalysis, wasmSource } from "./locations.js";
import { Remote } from "./remote.js";

export interface Connection {
  /** Calls `work` when the worker is free. Elements in view go first, in the order that they asked. */
  takeTurn(work: () => Promise<void>): void;
  /** Never throws: a failure is an answer too. `hurried` is for a drag or an animation. */
  ask(
    questions: EngineRequest["questions"],
    sample: Sample,
    progress: (share: number) => void,
    hurried: boolean,
  ): Promise<Answer[]>;
  /** Ends the job under way, whoever asked for it. */
  interrupt(): void;
  /** Lets the worker forget this element's data. Asking again opens it again. */
  close(): void;
}

const remote = new Remote<EngineRequest, Answer[], FindingsChange>(engineLocation);
/** A copy of the worker's findings, for the one that replaces it. */
const findings: Findings = new Map();
remote.onNote = ({ key, finding, dropped }) => {
  findings.set(key, finding);
  for (const old of dropped) findings.delete(old);
};
const openClients = new Set<number>();
let closedClients: number[] = [];
/** The generation of the last worker that was sent the core. */
let startedGeneration = -1;
/** The worker runs one request at a time, so the elements queue for it. */
let queue = Promise.resolve();
const waiting: { work(): Promise<void>; isInView(): boolean }[] = [];
let lastClient = 0;

/** The names of the basic jobs, here so that their code stays out of the main thread. */
const basicJobNames: Record<keyof typeof basicJobs, true> = {
  overview: true,
  slowDescent: true,
  fittedValues: true,
  drawSample: true,
};

const isBasic = ({ job, args }: EngineRequest["questions"][number]) =>
  job in basicJobNames && (args as { model?: ModelSpec }).model?.kind !== "formula";

/** Replaces a worker that has only the basic jobs. */
async function addAnalysisJobs(): Promise<void> {
  const { generation } = remote;
  const needsNewWorker = await needsNewWorkerForAnalysis();
  if (generation !== remote.generation) throw pageError("cancelled", {});
  if (needsNewWorker) remote.stop();
}

function nextTurn(): Promise<void> {
  const firstInView = waiting.findIndex(({ isInView }) => isInView());
  return waiting.splice(Math.max(0, firstInView), 1)[0].work();
}

export function connect(isInView = () => true): Connection {
  const client = ++lastClient;
  let sent: { sample: Sample; generation: number } | undefined;

  const send: Connection["ask"] = async (questions, sample, progress, hurried) => {
    if (!questions.every(isBasic)) await addAnalysisJobs();
    const { generation } = remote;
    const known = sent?.sample === sample && sent.generation === generation;
    const request = {
      client,
      questions,
      sample: known ? undefined : sample,
      forget: closedClients,
    };
    const isNewWorker = startedGeneration !== generation;
    openClients.add(client);
    closedClients = [];
    startedGeneration = generation;
    sent = { sample, generation };
    const whole = isNewWorker
      ? wasmSource().then((wasm) => ({ ...request, wasm, findings }))
      : request;
    return remote.call(whole, progress, hurried);
  };

  return {
    takeTurn(work) {
      waiting.push({ work, isInView });
      queue = queue.then(nextTurn);
    },
    // If the worker dies, a new one gets the data again and one more try.
    async ask(questions, ...rest) {
      for (let tries = 2; ; tries--) {
        try {
          return await send(questions, ...rest);
        } catch (error) {
          const failure = toFailure(error);
          // After a crash inside WebAssembly, its memory cannot be trusted.
          const crashed = failure.code === "unexpected" || failure.code === "workerDied";
          if (crashed || failure.code === "loadFailed") remote.stop(pageError("workerDied", {}));
          if (!crashed || tries === 1)
            return questions.map(() => ({ failure, milliseconds: Number.POSITIVE_INFINITY }));
        }
      }
    },
    interrupt: () => remote.stop(),
    close() {
      sent = undefined;
      closedClients.push(client);
      openClients.delete(client);
      if (openClients.size > 0) return;
      remote.stop();
      findings.clear();
    },
  };
}
