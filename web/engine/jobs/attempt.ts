import { LsqError } from "../../../wasm/library/lsq-error.js";

/** Null if the library refuses it. Being cancelled is no refusal. */
export function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof LsqError && error.code !== "cancelled") return null;
    throw error;
  }
}
