import type { Failure } from "../domain/failure.js";

/** What a worker does: one request in, one result out, with progress and notes on the way. */
export type Service<Request, Result> = (
  request: Request,
  progress: (share: number) => void,
  notify?: (note: unknown) => void,
) => Promise<Result>;

/** `lock` names a Web Lock for the worker to hold. The browser frees it if the worker dies. */
export interface Call<Request> {
  request: Request;
  lock?: string;
}

/** A worker says "ready" when it starts, and again when it takes a request, with the lock it holds. */
export type Reply<Result> =
  | { progress: number }
  | { note: unknown }
  | { result: Result }
  | { failure: Failure }
  | { ready: true; lock?: string };

/** Where a service's code comes from, which differs between the site and the single-file build. */
export interface Location<Request, Result> {
  /** The script of a classic worker. */
  script(): string | Promise<string>;
  /** The same service for the main thread, where a page forbids workers. */
  inline(): Promise<Service<Request, Result>>;
}
