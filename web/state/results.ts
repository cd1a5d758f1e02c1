import type { Run } from "../../wasm/library/descent/run.js";
import { type Failure, isMissingCode, pageError, toFailure } from "../domain/failure.js";
import { fromPoints } from "../domain/table/dataset.js";
import { type Sample, sampleOf } from "../domain/table/sample.js";
import { SeriesCache } from "../domain/table/series.js";
import type { Connection } from "../engine/connection.js";
import type { JobArgs, JobName, JobResult } from "../engine/jobs/index.js";

export type Wanted = { [Name in JobName]?: JobArgs<Name> };

/** Runs one job in the engine, and throws if it fails. */
export type RunJob = <Name extends JobName>(
  job: Name,
  args: JobArgs<Name>,
) => Promise<JobResult<Name>>;

/** One call of a job: its arguments and the sample that it runs on. */
interface Call<Name extends JobName = JobName> {
  job: Name;
  args: JobArgs<Name>;
  key: string;
  sample: Sample;
}

interface Outcome<Name extends JobName> extends Call<Name> {
  result?: JobResult<Name>;
  failure?: Failure;
}

/** How long an unwanted job may run before it is interrupted, since a restart costs more. */
const graceMs = 700;
/**
 * A job whose last run took longer than this waits for a drag to end, so as not to slow the drag.
 */
const longestInDragMs = 150;
/**
 * The comparison runs dozens of searches, so it always counts as too slow. A hundred samples follow
 * a drag only while that still takes three frames.
 */
const stricterLimitsMs: Partial<Record<JobName, number>> = { comparison: -1, coverage: 25 };

/** These jobs can take minutes, so any other job interrupts them, and they restart after it. */
const isPreemptible = (job: JobName) =>
  ["slowDescent", "remedies", "intervals", "otherMinimum"].includes(job);

/**
 * The engine's results. It runs each wanted job with its latest arguments, and drops stale replies.
 */
export class Results {
  outcomes: { [Name in JobName]?: Outcome<Name> } = {};
  running?: { calls: Call[]; since: number; progress: number | null };
  /** Set during a drag or an animation, when every reply is slightly stale and is shown anyway. */
  inMotion = false;
  /** During a drag the jobs are sent together, so that every view shows the same moment. */
  dragging = false;
  /** The points that the figures draw, with each point's status in the fit. */
  readonly series = new SeriesCache();
  private readonly connection: Connection;
  private readonly changed: () => void;
  private readonly slow = new Set<JobName>(["slowDescent"]);
  private asked = sampleOf(fromPoints([], []));
  private wanted: Wanted = {};
  private queued = false;
  private priorityWork = 0;
  private interruptTimer?: ReturnType<typeof setTimeout>;

  constructor(connection: Connection, changed: () => void) {
    this.connection = connection;
    this.changed = changed;
  }

  of<Name extends JobName>(name: Name): JobResult<Name> | undefined {
    return this.outcomes[name]?.result as JobResult<Name> | undefined;
  }

  get overview(): JobResult<"overview"> | undefined {
    return this.of("overview");
  }

  /** The reader's own descent, as opposed to the others in a race. */
  get run(): Run | undefined {
    return this.overview?.descent?.runs[0];
  }

  /** The sample that `overview` was computed from, which may briefly lag behind the document's. */
  get sample(): Sample {
    return this.outcomes.overview?.sample ?? this.asked;
  }

  /** Why the figures, or the descent in them, are missing. */
  get failure(): Failure | undefined {
    return (this.outcomes.slowDescent ?? this.outcomes.overview)?.failure;
  }

  /** Whether the figures have all their results, the descent included. */
  get complete(): boolean {
    return this.priorityWork === 0 && this.isCurrent("overview") && this.isCurrent("slowDescent");
  }

  /** Whether the panels have their results too. A follow-up, or the lag of an animation, may remain. */
  get presentable(): boolean {
    const mayLag = (job: JobName) => isPreemptible(job) || (this.inMotion && this.outcomes[job]);
    return this.complete && this.staleJobs().every(mayLag);
  }

  get busy(): boolean {
    return this.priorityWork > 0 || this.nextJobs().length > 0;
  }

  /**
   * Whether a result on show is out of date by more than the brief lag of a drag or an animation.
   */
  get overdue(): boolean {
    return this.staleJobs().some(
      (name) => name !== "slowDescent" && (!this.inMotion || this.slow.has(name)),
    );
  }

  isCurrent(name: JobName): boolean {
    const outcome = this.outcomes[name];
    return !this.wanted[name] || (outcome !== undefined && this.isWanted(outcome));
  }

  /** Sets the jobs to keep up to date. They run in the order given. */
  want(sample: Sample, wanted: Wanted): void {
    this.asked = sample;
    this.wanted = wanted;
    for (const name of Object.keys(this.outcomes) as JobName[]) {
      if (!wanted[name]) delete this.outcomes[name];
    }
    clearTimeout(this.interruptTimer);
    const { running } = this;
    if (running && !running.calls.some((call) => this.isAwaited(call))) {
      this.interruptTimer = setTimeout(
        () => this.interrupt(),
        running.since + graceMs - performance.now(),
      );
    }
    this.enqueue();
  }

  /** Runs work that may change the table. The wanted jobs wait until it has ended. */
  async first(work: (runJob: RunJob) => Promise<void>): Promise<void> {
    const runJob: RunJob = (job, args) =>
      new Promise((resolve, reject) =>
        this.connection.takeTurn(async () => {
          const [answer] = await this.connection.ask([{ job, args }], this.asked, () => {}, false);
          if (answer.failure) reject(answer.failure);
          else resolve(answer.result as JobResult<typeof job>);
        }),
      );
    this.priorityWork++;
    await work(runJob).finally(() => this.priorityWork--);
    this.changed();
  }

  /** Cancels the running job and the waiting ones, until their arguments or sample change. */
  cancel(): void {
    this.interrupt();
    const failure = toFailure(pageError("cancelled", {}));
    for (const job of this.staleJobs())
      Object.assign(this.outcomes, { [job]: { ...this.callFor(job), failure } });
    this.changed();
  }

  /**
   * Discards every result, even one on its way, so that nothing old is shown and failed jobs rerun.
   */
  clear(): void {
    this.outcomes = {};
    this.changed();
  }

  /** Reruns the jobs whose code could not be fetched. */
  forgetFailedLoads(): void {
    for (const [name, { failure }] of Object.entries(this.outcomes)) {
      if (failure && isMissingCode(failure)) delete this.outcomes[name as JobName];
    }
    this.enqueue();
  }

  close(): void {
    clearTimeout(this.interruptTimer);
    this.wanted = {};
    this.interrupt();
    this.connection.close();
  }

  /** Elements share the worker, so the job that is interrupted may be another element's. */
  private interrupt(): void {
    if (this.running || this.busy) this.connection.interrupt();
  }

  private callFor(job: JobName): Call {
    const args = this.wanted[job] as Call["args"];
    return { job, args, sample: this.asked, key: JSON.stringify(args) };
  }

  /**
   * Stores a slow descent's result as the overview, and stops wanting that job so that it does not
   * rerun.
   */
  private completeOverview(answer: { result?: unknown }): void {
    Object.assign(this.outcomes, { overview: { ...this.outcomes.overview, ...answer } });
    const { slowDescent: _, ...rest } = this.wanted;
    this.wanted = rest;
  }

  private isWanted({ job, key, sample }: Call): boolean {
    return sample === this.asked && key === JSON.stringify(this.wanted[job]);
  }

  private isAwaited(call: Call): boolean {
    const { job } = call;
    // An overview is mostly its fit, which the next one needs too if only the display has changed.
    const modelOf = (args?: object) => JSON.stringify((args as Wanted["overview"])?.model);
    if (job === "overview" && call.sample === this.asked)
      return modelOf(call.args) === modelOf(this.wanted.overview);
    const isNext = this.priorityWork === 0 && this.staleJobs()[0] === job;
    return this.isWanted(call) && (!isPreemptible(job) || isNext);
  }

  private staleJobs(): JobName[] {
    return (Object.keys(this.wanted) as JobName[]).filter((name) => !this.isCurrent(name));
  }

  private nextJobs(): JobName[] {
    const stale = this.priorityWork > 0 ? [] : this.staleJobs();
    return this.dragging
      ? stale.filter((name) => name === "overview" || !this.slow.has(name))
      : stale.slice(0, 1);
  }

  private enqueue(): void {
    if (this.queued || this.nextJobs().length === 0) return;
    this.queued = true;
    this.connection.takeTurn(async () => {
      const names = this.nextJobs();
      if (names.length > 0) await this.send(names);
      this.queued = false;
      this.enqueue();
    });
  }

  private async send(names: JobName[]): Promise<void> {
    const { outcomes, asked: sample } = this;
    const calls = names.map((job) => this.callFor(job));
    const asked = calls.map(({ job, args }) => ({ job, args }));
    const running = { calls, since: performance.now(), progress: null as number | null };
    const progress = (share: number) => {
      running.progress = share;
      this.changed();
    };
    this.running = running;
    const answers = await this.connection.ask(asked, sample, progress, this.inMotion);
    this.running = undefined;
    clearTimeout(this.interruptTimer);
    calls.forEach((call, k) => {
      const { job } = call;
      const { milliseconds, ...answer } = answers[k];
      if (isPreemptible(job) && !this.isAwaited(call)) return;
      if (job === "slowDescent") {
        if (answer.failure) Object.assign(outcomes, { [job]: { ...call, ...answer } });
        else this.completeOverview(answer);
        return;
      }
      this.slow[milliseconds > (stricterLimitsMs[job] ?? longestInDragMs) ? "add" : "delete"](job);
      if (this.isWanted(call) || (this.inMotion && !answer.failure && this.wanted[job]))
        Object.assign(outcomes, { [job]: { ...call, ...answer } });
    });
    this.changed();
  }
}
