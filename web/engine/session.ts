import { type Failure, pageError, toFailure } from "../state/failure.js";
import type { Sample } from "../state/sample.js";
import type { JobArgs, JobName, JobResult } from "./jobs/index.js";
import { engineLocation, wasmSource } from "./locations.js";
import { Remote } from "./remote.js";

export type Wanted = { [Name in JobName]?: JobArgs<Name> };

/** A job's answer, with what it was asked. */
export interface Outcome<Name extends JobName> {
  sample: Sample;
  key: string;
  args: JobArgs<Name>;
  result?: JobResult<Name>;
  failure?: Failure;
}

/** A job that is no longer wanted is left to finish for this long, as a restart costs more. */
const patience = 700;

const remote = new Remote(engineLocation);
const sessions = new Set<Session>();
let ended: number[] = [];
let startedGeneration = -1;
let queue: Promise<unknown> = Promise.resolve();
let lastId = 0;

/** One element's use of the worker that the page shares. It runs the latest of each wanted job. */
export class Session {
  readonly outcomes: { [Name in JobName]?: Outcome<Name> } = {};
  running?: { name: JobName; key: string; sample: Sample; since: number; progress: number | null };
  /** During a drag every reply is a little late, and is shown all the same. */
  acceptsLate = false;
  /** Puts off all but the scene, so that a slow tab cannot hold up a drag. */
  sceneOnly = false;
  private readonly id = ++lastId;
  private readonly changed: () => void;
  private sample?: Sample;
  private wanted: Wanted = {};
  private sent?: { sample: Sample; generation: number };
  private queued = false;
  private impatience?: ReturnType<typeof setTimeout>;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  /** Jobs run in the order given. */
  want(sample: Sample, wanted: Wanted): void {
    sessions.add(this);
    this.sample = sample;
    this.wanted = wanted;
    for (const name of Object.keys(this.outcomes) as JobName[]) {
      if (!wanted[name]) delete this.outcomes[name];
    }
    clearTimeout(this.impatience);
    const { running } = this;
    if (running && !this.isWanted(running.name, running)) {
      this.impatience = setTimeout(
        () => this.cancel(),
        running.since + patience - performance.now(),
      );
    }
    this.enqueue();
  }

  isCurrent(name: JobName): boolean {
    const outcome = this.outcomes[name];
    return !this.wanted[name] || (outcome !== undefined && this.isWanted(name, outcome));
  }

  get busy(): boolean {
    return this.nextJob() !== undefined;
  }

  /** What this session waits for may be another's job, since they take turns. */
  cancel(): void {
    if (this.running || this.busy) remote.stop();
  }

  /** Forgets every answer, so that nothing old is shown and what failed runs again. */
  clear(): void {
    for (const name of Object.keys(this.outcomes) as JobName[]) delete this.outcomes[name];
    this.changed();
  }

  close(): void {
    clearTimeout(this.impatience);
    this.wanted = {};
    this.sent = undefined;
    ended.push(this.id);
    sessions.delete(this);
    if (sessions.size === 0 || this.running) remote.stop();
  }

  private isWanted(name: JobName, asked: { key: string; sample: Sample }): boolean {
    return asked.sample === this.sample && asked.key === JSON.stringify(this.wanted[name]);
  }

  private nextJob(): JobName | undefined {
    const names = Object.keys(this.wanted) as JobName[];
    return names.find((name) => !this.isCurrent(name) && (name === "scene" || !this.sceneOnly));
  }

  private enqueue(): void {
    if (this.queued || !this.busy) return;
    this.queued = true;
    queue = queue.then(async () => {
      const name = this.nextJob();
      if (name && this.sample) await this.run(name, this.sample);
      this.queued = false;
      this.enqueue();
    });
  }

  private async run(name: JobName, sample: Sample): Promise<void> {
    const args = this.wanted[name];
    const outcome = { sample, args, key: JSON.stringify(args) };
    const running = { ...outcome, name, since: performance.now(), progress: null as number | null };
    this.running = running;
    const answer = await this.ask(name, args, sample, (share) => {
      running.progress = share;
      this.changed();
    });
    this.running = undefined;
    clearTimeout(this.impatience);
    if (
      this.isWanted(name, outcome) ||
      (this.acceptsLate && "result" in answer && this.wanted[name])
    ) {
      Object.assign(this.outcomes, { [name]: { ...outcome, ...answer } });
    }
    this.changed();
  }

  /** If the worker dies, a new one gets the data again and one more try. */
  private async ask(
    job: JobName,
    args: unknown,
    sample: Sample,
    progress: (share: number) => void,
    tries = 2,
  ): Promise<{ result: unknown } | { failure: Failure }> {
    const { generation } = remote;
    const known = this.sent?.sample === sample && this.sent.generation === generation;
    const forget = ended;
    const wasm = startedGeneration === generation ? undefined : wasmSource();
    ended = [];
    startedGeneration = generation;
    this.sent = { sample, generation };
    try {
      const request = {
        session: this.id,
        job,
        args,
        sample: known ? undefined : sample,
        forget,
        wasm,
      };
      return { result: await remote.call(request, progress) };
    } catch (error) {
      const failure = toFailure(error);
      // After a crash inside WebAssembly, its memory cannot be trusted.
      const crashed = failure.code === "unexpected" || failure.code === "workerDied";
      if (crashed || failure.code === "loadFailed") remote.stop(pageError("workerDied", {}));
      return crashed && tries > 1 ? this.ask(job, args, sample, progress, tries - 1) : { failure };
    }
  }
}
