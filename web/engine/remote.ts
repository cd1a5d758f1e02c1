import { pageError } from "../domain/failure.js";
import type { Call, Location, Reply } from "./channel.js";

/**
 * A worker that is killed says nothing. It counts as dead this long after it was sent a request
 * and did not take it, or let go of its lock and gave no answer.
 */
const longestSilence = 5000;

type Progress = (share: number) => void;
type Ask<Request, Result> = (
  request: Request,
  progress: Progress,
  hurried: boolean,
) => Promise<Result>;

/** A service in a worker, asked one thing at a time. The worker starts when it is first needed. */
export class Remote<Request, Result> {
  /** Goes up each time the worker, and all that it remembered, is lost. */
  generation = 0;
  private readonly location: Location<Request, Result>;
  private service?: Promise<Ask<Request, Result>>;
  private worker?: Worker;
  private abort?: (error: unknown) => void;
  private silence?: ReturnType<typeof setTimeout>;

  constructor(location: Location<Request, Result>) {
    this.location = location;
  }

  /** `hurried` is for quick requests that come many at a time, which a lock would only delay. */
  async call(request: Request, progress: Progress, hurried = false): Promise<Result> {
    this.service ??= this.start().catch(() => this.location.inline());
    const service = this.service;
    return new Promise((resolve, reject) => {
      this.abort = reject;
      service.then(
        (ask) => ask(request, progress, hurried).then(resolve, reject),
        () => this.stop(pageError("notLoaded", {})),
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

  /** A worker cannot start from another origin's URL, but a blob that loads that URL can. */
  private start(): Promise<Ask<Request, Result>> {
    return new Promise((resolve, reject) => {
      const url = URL.createObjectURL(
        new Blob([this.location.script()], { type: "text/javascript" }),
      );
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
      const expectWord = () => {
        if (worker === this.worker && worker.onmessage === listener)
          this.silence = setTimeout(() => this.stop(pageError("workerDied", {})), longestSilence);
      };
      const listener = ({ data }: MessageEvent<Reply<Result>>) => {
        if ("progress" in data) progress(data.progress);
        else clearTimeout(this.silence);
        if ("lock" in data && data.lock) navigator.locks.request(data.lock, expectWord);
        if ("result" in data) resolve(data.result);
        if ("failure" in data) reject(data.failure);
      };
      const lock = hurried ? undefined : `lsq-playground ${Math.random()}`;
      worker.onmessage = listener;
      worker.postMessage({ request, lock } satisfies Call<Request>);
      expectWord();
    }).finally(() => {
      // The listener would keep the element that asked alive.
      worker.onmessage = null;
    });
  }
}
