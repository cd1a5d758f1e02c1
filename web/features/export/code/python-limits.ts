// Python has no power series to find the limit at a removable singularity, as the core does. So the
// program takes the mean of both sides at two distances, and extrapolates (Richardson).
import { rangeOf } from "../../../domain/table/dataset.js";
import type { CodeInput } from "./input.js";
import { inputNames } from "./python.js";
import { code, type Part } from "./text.js";

/** Small enough for the extrapolation, and large enough that (1 − cos x)/x² keeps its digits. */
const shareOfRange = 2e-4;

function stepOf(values: ArrayLike<number>): number {
  const [low, high] = rangeOf(values);
  return Number((shareOfRange * (high - low || 1)).toPrecision(1));
}

/** The arguments of a call, with each input moved by `k` steps. */
function movedBy(input: CodeInput, wrap: (name: string) => string): string {
  const moved = inputNames(input).map(
    (name, j) => code`${wrap(name)} + k * ${stepOf(input.inputs[j].values)}`,
  );
  return [...moved, "*coef"].join(", ");
}

const decorator = (input: CodeInput, body: string) => code`
def with_limits(formula):
    """Where the formula is 0/0, its limit is extrapolated from both sides."""
    def filled(${inputNames(input).join(", ")}, *coef):
        ${body}
    return filled

@with_limits`;

/** Goes directly above the definition of a model that takes arrays. */
export const numpyLimits = (input: CodeInput): Part =>
  input.needsLimit &&
  decorator(
    input,
    code`
with np.errstate(all="ignore"):
    at = [formula(${movedBy(input, (name) => `np.asarray(${name})`)}) for k in (0, 1, -1, 2, -2)]
    return np.where(np.isnan(at[0]), (4 * (at[1] + at[2]) - at[3] - at[4]) / 6, at[0])`,
  );

/** Goes directly above the definition of a curve that gives one value and its derivatives. */
export const plainLimits = (input: CodeInput): Part =>
  input.needsLimit &&
  decorator(
    input,
    code`
try:
    return formula(${inputNames(input).join(", ")}, *coef)
except ZeroDivisionError:
    values, slopes = zip(*(formula(${movedBy(input, String)}) for k in (1, -1, 2, -2)))
    limit = lambda at: (4 * (at[0] + at[1]) - at[2] - at[3]) / 6
    return limit(values), [limit(slope) for slope in zip(*slopes)]`,
  );
