// What the worker and the page tell each other about the searches that have been made.
import type { Details } from "../../wasm/library/lsq-error.js";

/** The result of a call of the library that searched, or else the error that it threw. */
export interface Finding {
  result?: unknown;
  refusal?: [code: string, message: string, details: Details];
  /** Roughly how many values it holds. */
  size: number;
}

/** By the fingerprint of the call. */
export type Findings = Map<string, Finding>;

/** Sent as soon as a search ends, because the rest of its job may yet be cancelled. */
export interface FindingsChange {
  key: string;
  finding: Finding;
  /** The keys of the findings that have made room for it. */
  dropped: string[];
}
