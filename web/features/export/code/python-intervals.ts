// Python for the 95% intervals, by the methods of core/statistics/confidence_intervals.cpp.
// Each function gives a value and the two ends of its interval.
import type { Entry } from "../../../report/entry.js";
import { boundsOf, type CodeInput, centerOf, hasKnownErrors } from "./input.js";
import { boundsInPython, derivativesOf } from "./python-model.js";
import { coefficientOf, hasReplicates } from "./results.js";
import { code } from "./text.js";

type Method = "around" | "profile" | "acrossBand" | "fromBound";

/** Only a robust loss has no profile, so only there do parameters keep value ± t × error. */
function methodOf({ statement, model }: CodeInput, entry: Entry): Method {
  const { kind } = entry.source;
  if (kind === "inversePrediction") return "acrossBand";
  if (kind === "prediction" || !statement.report.isProfiled) return "around";
  const isParameter = statement.parameters.some((each) => each === entry);
  if (model.loss === "squared" || !isParameter) return "profile";
  return entry.error === null ? "fromBound" : "around";
}

export const usesMethod = (input: CodeInput, method: Method) =>
  input.statement.entries.some((entry) => entry.intervalText && methodOf(input, entry) === method);

/** An inverse prediction's last arguments: how many measurements it is the mean of, and its series. */
export const keywordDefaults = (input: CodeInput) =>
  code`${hasReplicates(input) && ", count=1"}${input.series && ", k=0"}`;

export const keywordsOf = (input: CodeInput, source: { replicates: number; group: number }) =>
  code`${source.replicates > 1 && `, count=${source.replicates}`}${input.series && `, k=${source.group}`}`;

/**
 * Python for an entry's value and its interval. `pair` is Python for its value and error, and `f`
 * for it as a function of the coefficients.
 */
export function intervalOf(input: CodeInput, entry: Entry, pair: string, f: string): string {
  const { source } = entry;
  if (source.kind === "inversePrediction")
    return code`across_band(${source.y}, ${pair}${keywordsOf(input, source)})`;
  const term = coefficientOf(input, entry);
  const method = methodOf(input, entry);
  const plain = method === "profile" ? `profile(${f})` : `around(${pair})`;
  const found = method === "fromBound" ? `from_bound(${term})` : plain;
  const isBounded = input.statement.parameters.some((each) => each === entry) && term >= 0;
  return isBounded && boundsOf(input, term)
    ? `np.clip(${found}, ${boundsInPython(input, term).join(", ")})`
    : found;
}

const around = code`
def around(value, error):
    return value, value - critical * error, value + critical * error`;

const fromBound = code`
def from_bound(j):
    """At a bound, the loss is taken to be the parabola around the fit without bounds."""
    centre, error = unbounded[j]
    reach = np.hypot(coef[j] - centre, critical * error)
    return coef[j], centre - reach, centre + reach`;

/** What `profile` needs to know of the loss. */
export interface ProfiledLoss {
  /** Defines `best`, `coef_of(unknown)`, `loss(unknown)` and `refit(start, spring)`. */
  definitions: string;
  /** Defines `margin`, roughly half the interval of `f`, if f's own error does not give it. */
  margin?: string;
}

/** The loss that the covariance describes, which is exact for a polynomial under squared loss. */
const quadraticLoss = (input: CodeInput): ProfiledLoss => ({
  definitions: code`
# The loss is the bowl that the covariance describes. The unknowns count standard errors.
best = np.zeros(spread.shape[1])
coef_of = lambda unknown: coef + spread @ unknown
loss = lambda unknown: np.sum((scatter * unknown) ** 2)

def refit(start, spring):
    residuals = lambda unknown: np.append(scatter * unknown, spring(unknown))
    return least_squares(residuals, start, ${derivativesOf(input).split(",")[0]}, ftol=1e-14, gtol=None).x`,
});

const profile = ({ definitions, margin }: ProfiledLoss) => code`
${definitions}

def profile(f):
    """The interval ends where the least loss for a given f has risen by (critical * scatter)**2."""
    value = f(*coef)
    ${margin ?? "margin = critical * work_out(f)[1]"}
    change = lambda unknown: f(*coef_of(unknown)) - value
    excess = lambda unknown: np.sqrt(max(loss(unknown) - loss(best), 0)) / scatter - critical

    def end(side):
        inside, near, far = best, 0, np.clip(abs(value) / 4, margin / 100, margin / 1.5)
        firmness = 20
        while far < 1e5 * margin:
            # A spring pulls f outwards. Wherever f comes to rest, the loss is least for that f.
            stiffness = firmness * critical * scatter / far
            pull = lambda by: refit(inside, lambda unknown: stiffness * (change(unknown) - side * by))
            moved = pull(far)
            if excess(moved) > 0:
                by = brentq(lambda by: excess(pull(by)), near, far, xtol=1e-7 * far)
                return f(*coef_of(pull(by)))
            if abs(change(moved)) >= far / 2:
                # Zero may be a pole, as for a time constant, with another valley beyond it.
                to_zero = -side * value - far
                step = min(far, to_zero / 2) if to_zero > abs(value) / 20 else far
                inside, near, far = moved, far, far + step
            elif firmness == 20:  # f lags behind, so pull harder
                near, firmness = 0, 20_000
            else:  # f has met a limit, or stalled on its way to infinity
                return f(*coef_of(moved)) if far < 200 * margin else side * np.inf
        return side * np.inf

    return value, end(-1), end(1)`;

/** `newPoint` is Python for the error of a new measurement, where the curve has `value`. */
const acrossBand = (input: CodeInput, newPoint: string) => code`
def across_band(measured, found, error${keywordDefaults(input)}):
    """The interval is the stretch of x over which the prediction band holds the measured y."""
    def excess(at):
        value, of_curve = work_out(lambda *moved: curve(at${centerOf(input) !== 0 && " - center"}${input.series && ", k"}, *moved))
        errors_away = abs(value - measured) / np.hypot(of_curve, ${newPoint})
        return np.fmin(errors_away, 1e9) - critical  # so an x without a value is outside

    def end(side):
        near, far = 0, min(error, np.ptp(x) / 16)
        while 0 < far < 1e4 * np.ptp(x):
            if excess(found + side * far) > 0:
                by = brentq(lambda by: excess(found + side * by), near, far, xtol=1e-9 * far)
                return found + side * by
            near, far = far, 1.5 * far
        return side * np.inf

    return found, end(-1), end(1)`;

/** The functions that the statement's intervals need. */
export function intervalFunctions(input: CodeInput, newPoint: string, loss?: ProfiledLoss) {
  const uses = (method: Method) => usesMethod(input, method);
  const searches = uses("profile") || uses("acrossBand");
  const quantile =
    hasKnownErrors(input) && input.model.loss === "squared"
      ? "stats.norm.ppf(0.975)"
      : `stats.t.ppf(0.975, len(y) - ${input.fit.rank})`;
  return code`
# 95% intervals.
from scipy import stats
${searches && `from scipy.optimize import brentq${uses("profile") && !loss ? ", least_squares" : ""}`}

critical = ${quantile}
${searches && 'np.seterr(all="ignore")  # the search for an end may go where the model has no value'}

${uses("around") && around}

${uses("fromBound") && fromBound}

${uses("profile") && profile(loss ?? quadraticLoss(input))}

${uses("acrossBand") && acrossBand(input, newPoint)}`;
}
