import type { Failure } from "../state/failure.js";

/** What a worker does: one request in, one result out, with progress on the way. */
export type Service<Request, Result> = (
  request: Request,
  progress: (share: number) => void,
) => Promise<Result>;

/** A worker says "ready" when it starts, and again when a request reaches it. */
export type Reply<Result> =
  { progress: number } | { result: Result } | { failure: Failure } | { ready: true };

/** Everything that differs between the site's build and the single-file one. */
export interface Location<Request, Result> {
  /** The script of a classic worker. */
  script(): string;
  /** The same service for the main thread, where a page forbids workers. */
  inline(): Promise<Service<Request, Result>>;
}
