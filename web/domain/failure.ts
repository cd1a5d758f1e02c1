import type { Details } from "../../wasm/library/lsq-error.js";
import { LsqError } from "../../wasm/library/lsq-error.js";
import { pageErrors } from "./errors.js";

/** An error as plain data, which can leave a worker and be worded in the reader's language. */
export interface Failure {
  code: string;
  message: string;
  details: Details;
}

type PageErrors = typeof pageErrors;

export function pageError<Code extends keyof PageErrors>(
  code: Code,
  details: Parameters<PageErrors[Code]>[0],
): LsqError {
  const word = pageErrors[code] as (facts: typeof details) => string;
  return new LsqError(code, word(details), details);
}

export function toFailure(error: unknown): Failure {
  const known = typeof error === "object" && error !== null && "details" in error;
  const reason = error instanceof Error ? error.message : String(error);
  const { code, message, details } = known
    ? (error as Failure)
    : pageError("unexpected", { reason });
  return { code, message, details };
}

/**
 * Whether code or WebAssembly failed to download, which may succeed once the connection is back.
 */
export const isMissingCode = ({ code }: Failure) => code === "loadFailed" || code === "notLoaded";

/** Whether a retry may succeed, because the failure was not caused by the input. */
export const isRetryable = (failure: Failure) =>
  isMissingCode(failure) ||
  ["cancelled", "workerDied", "memory", "unexpected"].includes(failure.code);

/** Wraps an `import()`, which fails when offline or after the site has been replaced. */
export const onDemand = <Module>(module: Promise<Module>): Promise<Module> =>
  module.catch(() => {
    throw pageError("notLoaded", {});
  });

/** Converts an error that says what is wrong with the input. An unexpected error is rethrown. */
export function toRefusal(error: unknown): Failure {
  const failure = toFailure(error);
  if (failure.code === "unexpected") throw error;
  return failure;
}

/** The value is cut short, since it may be a whole table. */
export const badAttribute = (name: string, value: string, accepts: string) =>
  pageError("badAttribute", { name, value: value.slice(0, 40), accepts });
