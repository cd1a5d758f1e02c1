// SciPy under squared loss, for errors that depend on the curve, errors in x, bounds and profiles.
// The losses are those of core/noise/noise_model.cpp.

import { type CodeInput, hasKnownErrors, isWeighted } from "./input.js";
import { inputNames } from "./python.js";
import { deficientCovariance, leastSquaresCovariance } from "./python-covariance.js";
import { type ProfiledLoss, usesMethod } from "./python-intervals.js";
import {
  apartFromBounds,
  boundArrays,
  derivativesOf,
  jacobianOf,
  modelCall,
  modelFunction,
  ontoBounds,
  startValues,
  unknownTerms,
  withKnown,
} from "./python-model.js";
import { leastCountVariance, printResults } from "./python-results.js";
import { testsOf } from "./series/input.js";
import { code, type Part } from "./text.js";

/** With errors in x each row is an unknown too, and beyond this many a dense solver takes minutes. */
const mostDenseRows = 200;

export const needsSparse = ({ xDeviations }: CodeInput) =>
  (xDeviations?.length ?? 0) > mostDenseRows;

/** Errors in x and none in y, whose scatter has to be estimated. */
export const estimatesScatter = ({ xDeviations, deviations, noise }: CodeInput) =>
  Boolean(xDeviations) && !deviations && !noise;

/** Whether the fit is made again under a constraint, for a profile or to share a parameter. */
export const refitsWithSpring = (input: CodeInput) =>
  usesMethod(input, "profile") || testsOf(input).length > 0;

/** The Python that differs with errors in x, where the unknowns include each point's shift. */
function namesOf(input: CodeInput) {
  const size = unknownTerms(input).length;
  return input.xDeviations
    ? { size, unknown: "unknown", curve: "curve_of(unknown)", weights: "y_weights" }
    : { size, unknown: "coef", curve: modelCall(input, "coef"), weights: "weights" };
}

interface Solver {
  name: string;
  arguments: string[];
  unknown: string;
  residuals: string[];
  hasShifts: boolean;
  hasSpring: boolean;
}

function solver(input: CodeInput, given: Solver): string {
  const { name, unknown, hasShifts, hasSpring } = given;
  const { bounds } = input.model;
  const [lower, upper] = hasShifts ? ["lowest", "highest"] : ["lower", "upper"];
  const all = [...given.residuals, ...(hasSpring ? [`spring(${unknown})`] : [])];
  const ones = (rows: string) => `np.ones((${rows}, ${unknownTerms(input).length}))`;
  const isSparse = hasShifts && needsSparse(input);
  const pattern = code`
each = sparse.eye(len(y))  # a shift moves only its own point
pattern = sparse.bmat([[${ones("len(y)")}, each], [None, each]${hasSpring && `, [${ones(input.series ? "np.size(spring(start))" : "1")}, None]`}])`;
  return code`
def ${name}(${[...given.arguments, ...(hasSpring ? [`spring=lambda ${unknown}: 0`] : [])].join(", ")}):
    ${isSparse && pattern}
    result = least_squares(
        lambda ${unknown}: ${all.length > 1 ? `np.hstack([${all.join(", ")}])` : all[0]},
        ${bounds ? `np.clip(start, ${lower}, ${upper}), bounds=(${lower}, ${upper})` : "start"},
        ${isSparse && 'jac_sparsity=pattern, tr_options={"atol": 1e-14, "btol": 1e-14, "regularize": False},'}
        ${derivativesOf(input)}, x_scale="jac",
        xtol=1e-15, ftol=1e-15, gtol=None,  # the defaults stop after a few digits
    )
    ${bounds ? ontoBounds(lower, upper, "return") : "return result.x"}`;
}

function shiftedCurve(input: CodeInput): string {
  const { size } = namesOf(input);
  const padded = (bound: string, limit: string) => `np.append(${bound}, np.full(len(y), ${limit}))`;
  return code`
# x has errors too, so each point's true x is unknown, at x + shift * sigma_x.
# The unknowns are the parameters and then the shifts, and each shift costs its square.
start = np.append(start, np.zeros(len(y)))
${input.model.bounds && `lowest = ${padded("lower", "-np.inf")}\nhighest = ${padded("upper", "np.inf")}`}

def curve_of(unknown, further=0):
    return ${modelCall(input, `unknown[:${size}]`, `${firstInput(input)} + (unknown[${size}:] + further) * sigma_x`)}

def from_x(unknown):
    """The error in x, times the slope of the curve."""
    return (curve_of(unknown, 1e-4) - curve_of(unknown, -1e-4)) / 2e-4`;
}

const firstInput = (input: CodeInput) => inputNames(input)[0];

/** The body of `weights_at`, where the weights depend on the fit. */
function weightRule(input: CodeInput): Part {
  const { noise, weights, y } = input;
  const { size, curve } = namesOf(input);
  if (noise === "counts")
    return code`
"""A count's variance is its mean, which is the curve and not the count that was observed."""
return 1 / np.maximum(${curve}, ${leastCountVariance})`;
  if (noise)
    return code`
"""The error is a share of the curve, and not of the y that was observed."""
return 1 / (${noise.relative} * ${curve}) ** 2`;
  const weighted = weights && "weights * ";
  return (
    estimatesScatter(input) &&
    code`
"""y has no error bars, so its variance is the one that makes χ² its degrees of freedom."""
squares = ${weighted}(y + from_x(unknown) * unknown[${size}:] - curve_of(unknown)) ** 2
of_x = ${weighted}from_x(unknown) ** 2
excess = lambda variance: np.sum(squares / (variance + of_x)) - ${y.values.length > size ? `(len(y) - ${size})` : "1"}
variance = 1e-6 * of_x.mean() + 1e-100  # a trace, if the errors in x explain all the scatter
if excess(variance) > 0:
    variance = brentq(excess, variance, 2 * squares.sum(), xtol=1e-12 * variance)
return ${weights ? "weights" : "np.ones(len(y))"} / variance`
  );
}

function reweighting(input: CodeInput, rule: string, hasSpring: boolean): string {
  const { unknown } = namesOf(input);
  return code`
def weights_at(${unknown}):
    ${rule}

def reweight(${unknown}${hasSpring && `, spring=lambda ${unknown}: 0`}):
    """Fits again and again with the weights of the last fit, until they settle."""
    for _ in range(1000):
        weights = weights_at(${unknown})
        ${unknown} = minimise(${unknown}, weights${hasSpring && ", spring"})
        if np.allclose(weights_at(${unknown}), weights, rtol=1e-8, atol=0):
            break
    return ${unknown}`;
}

/** Error bars that are scaled to the scatter are only weights, on the points as they have slid. */
const profilesSlidPoints = (input: CodeInput) =>
  Boolean(input.xDeviations) && !hasKnownErrors(input) && !estimatesScatter(input);

/** Python for the loss of each point's y, where the curve is `f`. */
function lossOfY(input: CodeInput): string {
  const { noise } = input;
  if (!noise || !hasKnownErrors(input))
    return code`${isWeighted(input) && `${namesOf(input).weights} * `}(y - f) ** 2`;
  return noise === "counts"
    ? "2 * special.kl_div(y, np.maximum(f, 1e-300))"
    : code`2 * (y / f - 1 - np.log(y / f)) / ${noise.relative}**2`;
}

function profiledLoss(input: CodeInput): ProfiledLoss {
  const { noise, xDeviations, fit } = input;
  const { size, unknown, curve, weights } = namesOf(input);
  const isDeviance = noise && hasKnownErrors(input);
  const ofSlid = `np.sqrt(weights) * (${modelCall(input, "coef", "true_x")} - slid_y)`;
  const slid = code`
${solver(input, { name: "refit", arguments: ["start"], unknown: "coef", residuals: [ofSlid], hasShifts: false, hasSpring: true })}

loss = lambda coef: np.sum((${ofSlid}) ** 2)
best = best[:${size}]`;
  const whole = code`
${noise === "counts" && isDeviance && "from scipy import special"}

def loss(${unknown}):
    ${isDeviance && '"""The deviance, which is least where the reweighting settles."""'}
    f = ${curve}
    return np.sum(${lossOfY(input)})${xDeviations && ` + np.sum(unknown[${size}:] ** 2)`}

refit = ${isDeviance ? "reweight" : isWeighted(input) ? `lambda start, spring: minimise(start, ${weights}, spring)` : "minimise"}`;
  const margin = code`
# At a bound there is no standard error, so the first step is sized as if there were no bound.
steps = 0.01 * scatter * np.linalg.inv(np.linalg.qr(J, mode="r")).T
moves = [abs(f(*coef_of(best[:${size}] + step)) - value) for step in [*steps, *-steps]]
margin = 100 * critical * np.nanmax(moves)`;
  return {
    definitions: code`
${profilesSlidPoints(input) ? slid : whole}
coef_of = lambda unknown: ${withKnown(input, xDeviations ? `unknown[:${size}]` : "unknown")}`,
    margin: fit.atBound.length > 0 ? margin : undefined,
  };
}

/** Defines `best`, and the weights that go with it. */
function findBest(input: CodeInput): string {
  const { xDeviations, noise } = input;
  const { size, unknown, curve, weights } = namesOf(input);
  const rule = weightRule(input);
  const weighted = isWeighted(input);
  const hasSpring = refitsWithSpring(input) && !profilesSlidPoints(input);
  const minimise = solver(input, {
    name: "minimise",
    arguments: weighted ? ["start", "weights"] : ["start"],
    unknown,
    residuals: [
      weighted ? `np.sqrt(weights) * (${curve} - y)` : `${curve} - y`,
      ...(xDeviations ? [`unknown[${size}:]`] : []),
    ],
    hasShifts: Boolean(xDeviations),
    hasSpring,
  });
  const reweighted = code`
${reweighting(input, String(rule), hasSpring && Boolean(noise) && hasKnownErrors(input))}

best = reweight(start)
${weights} = weights_at(best)`;
  const once = code`
${xDeviations && "y_weights = weights"}
best = minimise(start${weighted && `, ${weights}`})`;
  return code`
${minimise}

${rule ? reweighted : once}`;
}

export function byLikelihood(input: CodeInput): string {
  const { xDeviations, fit } = input;
  const { size } = namesOf(input);
  const slide = code`
coef, shifts = best[:${size}], best[${size}:]
fitted = curve_of(best)

# The same curve is the weighted fit of the points when they are slid along it to their true x.
true_x, slid_y = ${firstInput(input)} + shifts * sigma_x, y + shifts * from_x(best)
weights = 1 / (1 / y_weights + from_x(best) ** 2)`;
  const isDeficient = fit.rank < size - fit.atBound.length;
  const covariance = () => code`
J = ${jacobianOf(input, xDeviations && "true_x")}
${isWeighted(input) && "J = J * np.sqrt(weights)[:, None]"}
${apartFromBounds(input, (matrix) => (isDeficient ? deficientCovariance : leastSquaresCovariance)(input, matrix))}`;
  const noUnknowns = code`
best = np.zeros(0)  # every parameter is held fixed
${input.noise && `def weights_at(coef):\n    ${String(weightRule(input)).replace("\n", "\n    ")}\n\nweights = weights_at(best)`}`;
  return code`
${modelFunction(input)}

${startValues(input)}
${boundArrays(input)}

${xDeviations && shiftedCurve(input)}

${size > 0 || xDeviations ? findBest(input) : noUnknowns}
${xDeviations ? slide : `coef = best\nfitted = ${modelCall(input, "coef")}`}

${printResults(input, unknownTerms(input), covariance, profiledLoss(input))}`;
}
