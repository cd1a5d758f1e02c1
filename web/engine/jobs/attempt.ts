import { LsqError } from "../../../wasm/library/lsq-error.js";

/** Returns null if the library refuses the input. Cancellation and other errors are rethrown. */
export function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof LsqError && error.code !== "cancelled") return null;
    throw error;
  }
}
