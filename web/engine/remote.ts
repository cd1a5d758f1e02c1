import { pageError } from "../domain/failure.js";
import type { Call, Location, Reply } from "./channel.js";

/**
 * A worker that the browser kills fires no event. It counts as dead this many milliseconds after it
 * was sent a request that it has not acknowledged, or released its lock without answering.
 */
const longestSilence = 5000;

type Progress = (share: number) => void;
type Ask<Request, Result> = (
  request: Request,
  progress: Progress,
  hurried: boolean,
) => Promise<Result>;

/** A service in a worker, asked one thing at a time. The worker starts when it is first needed. */
export class Remote<Request, Result, Note = never> {
  /** Goes up each time the worker, and all that it remembered, is lost. */
  generation = 0;
  /** Receives what the worker tells the page while it works. */
  onNote?: (note: Note) => void;
  private readonly location: Location<Request, Result>;
  private service?: Promise<Ask<Request, Result>>;
  private worker?: Worker;
  private abort?: (error: unknown) => void;
  private silence?: ReturnType<typeof setTimeout>;

  constructor(location: Location<Request, Result>) {
    this.location = location;
  }

  /**
   * The worker starts while a request that is a promise is still being prepared.
   * `hurried` is for quick requests that come many at a time, which a lock would only delay.
   */
  call(request: Request | Promise<Request>, progress: Progress, hurried = false): Promise<Result> {
    this.service ??= this.start();
    const { service, generation } = this;
    const isCurrent = () => generation === this.generation;
    return new Promise((resolve, reject) => {
      this.abort = reject;
      Promise.all([service, request]).then(
        ([ask, ready]) => {
          if (isCurrent()) ask(ready, progress, hurried).then(resolve, reject);
        },
        () => {
          if (isCurrent()) this.stop(pageError("notLoaded", {}));
        },
      );
    });
  }

  /** Ends the worker, which is the only way to interrupt it. The call under way throws `reason`. */
  stop(reason: unknown = pageError("cancelled", {})): void {
    clearTimeout(this.silence);
    this.worker?.terminate();
    this.worker = this.service = undefined;
    this.generation++;
    this.abort?.(reason);
  }

  /** Where a page forbids workers, the service runs on the main thread. */
  private async start(): Promise<Ask<Request, Result>> {
    const { generation } = this;
    const script = await this.location.script();
    if (generation !== this.generation) throw pageError("cancelled", {});
    return this.startWorker(script).catch(async () => {
      const service = await this.location.inline();
      return (request, progress) =>
        service(request, progress, (note) => this.onNote?.(note as Note));
    });
  }

  /** A worker cannot start from another origin's URL, but it can from a blob. */
  private startWorker(script: string): Promise<Ask<Request, Result>> {
    return new Promise((resolve, reject) => {
      const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      const worker = new Worker(url);
      this.worker = worker;
      worker.onerror = (event) => {
        event.preventDefault();
        URL.revokeObjectURL(url);
        worker.terminate();
        reject(event);
      };
      worker.onmessage = () => {
        URL.revokeObjectURL(url);
        worker.onerror = (event) => {
          event.preventDefault();
          this.stop(pageError("workerDied", {}));
        };
        resolve((...args) => this.ask(worker, ...args));
      };
    });
  }

  private ask(worker: Worker, request: Request, progress: Progress, hurried: boolean) {
    return new Promise<Result>((resolve, reject) => {
      const expectReply = () => {
        if (worker === this.worker && worker.onmessage === listener)
          this.silence = setTimeout(() => this.stop(pageError("workerDied", {})), longestSilence);
      };
      const listener = ({ data }: MessageEvent<Reply<Result>>) => {
        if ("progress" in data) progress(data.progress);
        else clearTimeout(this.silence);
        if ("note" in data) this.onNote?.(data.note as Note);
        if ("lock" in data && data.lock) navigator.locks.request(data.lock, expectReply);
        if ("result" in data) resolve(data.result);
        if ("failure" in data) reject(data.failure);
      };
      const lock = hurried ? undefined : `lsq-playground ${Math.random()}`;
      worker.onmessage = listener;
      worker.postMessage({ request, lock } satisfies Call<Request>);
      expectReply();
    }).finally(() => {
      // The listener would keep the element that asked alive.
      worker.onmessage = null;
    });
  }
}
