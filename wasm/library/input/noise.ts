// Errors that depend on the curve: counts, a share of the fitted value, and errors in x.
import type * as Native from "../../generated/lsq.js";
import { refuse, show } from "../messages.js";
import { isList, optionsOf, positive } from "./checks.js";

/** A column of standard deviations, or a rule by which they follow the fitted curve. */
export type Deviations = ArrayLike<number> | "counts" | { relative: number };

const checkRule = optionsOf({ relative: positive });

type YErrors = Pick<Native.Noise, "yErrors" | "share">;

export function yErrorsOf(deviations: unknown): YErrors {
  if (deviations === undefined) return { yErrors: "scatter", share: 0 };
  if (isList(deviations)) return { yErrors: "known", share: 0 };
  if (deviations === "counts") return { yErrors: "counts", share: 0 };
  if (typeof deviations !== "object" || deviations === null)
    refuse("notDeviations", { value: show(deviations) });
  const share = positive(checkRule(deviations, "deviations").relative, "deviations.relative");
  return { yErrors: "relative", share };
}

/** An error of 0 is an exact x. */
function checkXDeviation(cell: unknown, index: number): number {
  if (typeof cell === "number" && cell >= 0 && cell <= 1e150) return cell;
  return refuse("notXDeviation", { row: index + 1, value: show(cell) });
}

/** Returns undefined if a fixed weight for each row describes the errors completely. */
export function noiseOf(y: YErrors, xDeviations?: ArrayLike<unknown>): Native.Noise | undefined {
  if (!xDeviations && (y.yErrors === "scatter" || y.yErrors === "known")) return undefined;
  return { ...y, xDeviations: Array.from(xDeviations ?? [], checkXDeviation) };
}

/** Refuses a call that cannot take this noise. */
export function refuseNoise({ yErrors }: Native.Noise, call: string): never {
  const first = yErrors === "counts" || yErrors === "relative" ? yErrors : "xDeviations";
  return refuse("cannotCombine", { first, second: call });
}

/**
 * Without errors in y, their size is estimated for each fit, so two fits' losses cannot be
 * compared.
 */
export function requireYErrors(noise: Native.Noise | undefined, call: string) {
  if (noise?.yErrors === "scatter")
    refuse("cannotCombine", { first: "xDeviationsAlone", second: call });
}
