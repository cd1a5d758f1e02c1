import { pageError } from "../state/failure.js";
import type { Location, Reply, Service } from "./channel.js";

/** A worker that is killed says nothing. One that takes no request for this long counts as dead. */
const longestSilence = 5000;

/** A service in a worker, asked one thing at a time. The worker starts when it is first needed. */
export class Remote<Request, Result> {
  /** Goes up each time the worker, and all that it remembered, is lost. */
  generation = 0;
  private readonly location: Location<Request, Result>;
  private service?: Promise<Service<Request, Result>>;
  private worker?: Worker;
  private abort?: (error: unknown) => void;
  private silence?: ReturnType<typeof setTimeout>;

  constructor(location: Location<Request, Result>) {
    this.location = location;
  }

  async call(request: Request, progress: (share: number) => void): Promise<Result> {
    this.service ??= this.start().catch(() => this.location.inline());
    const service = this.service;
    return new Promise((resolve, reject) => {
      this.abort = reject;
      service.then(
        (ask) => ask(request, progress).then(resolve, reject),
        (error) => {
          this.stop(pageError("notLoaded", { reason: error.message }));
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

  /** A worker cannot start from another origin's URL, but a blob that loads that URL can. */
  private start(): Promise<Service<Request, Result>> {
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
        resolve((request, progress) => this.ask(worker, request, progress));
      };
    });
  }

  private ask(worker: Worker, request: Request, progress: (share: number) => void) {
    return new Promise<Result>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
        clearTimeout(this.silence);
        if ("progress" in data) progress(data.progress);
        if ("result" in data) resolve(data.result);
        if ("failure" in data) reject(data.failure);
      };
      worker.postMessage(request);
      if (worker === this.worker)
        this.silence = setTimeout(() => this.stop(pageError("workerDied", {})), longestSilence);
    }).finally(() => {
      // The listener would keep the element that asked alive.
      worker.onmessage = null;
    });
  }
}
