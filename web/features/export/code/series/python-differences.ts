// Python for the tests of core/statistics/series_differences.cpp.
import { type CodeInput, hasKnownErrors } from "../input.js";
import { type ProfiledLoss, usesMethod } from "../python-intervals.js";
import { derivativesOf, modelCall, rounded, unknownIndexes } from "../python-model.js";
import { code, list, pythonString } from "../text.js";
import { testsOf } from "./input.js";

const onFittedValues = (input: CodeInput) => code`
# A robust fit is tested on its fitted values, with the weights that give its standard errors.
misses = lambda unknown: np.sqrt(effective) * (${modelCall(input, "unknown")} - fitted)
loss = lambda unknown: np.sum(misses(unknown) ** 2)

def refit(start, spring):
    return least_squares(
        lambda unknown: np.append(misses(unknown), spring(unknown)),
        ${input.model.bounds ? "np.clip(start, lower, upper), bounds=(lower, upper)" : "start"},
        ${derivativesOf(input)}, x_scale="jac", xtol=1e-15, ftol=1e-15, gtol=None,
    ).x`;

/** `loss` is the one that was minimised, unless that is robust. */
export function printDifferences(input: CodeInput, loss?: ProfiledLoss) {
  const tests = testsOf(input);
  if (tests.length === 0) return false;
  const { fit, formula, xDeviations } = input;
  const unknown = unknownIndexes(input);
  const { degreesOfFreedom: extra, statistic } = tests[0];
  const [value, tail] =
    loss && hasKnownErrors(input)
      ? ["rise", `chi2.sf(value, ${extra})`]
      : [
          code`rise${extra > 1 && ` / ${extra}`}${loss && " / scatter**2"}`,
          `f.sf(value, ${extra}, len(y) - ${fit.rank})`,
        ];
  const calls = tests.map(({ name, coefficients }) => {
    const first = unknown.findIndex((j) => fit.terms[j].startsWith(`${name}[`));
    const start = unknown.map((j) => rounded(coefficients[j], (formula?.digits[j] ?? 0) + 1));
    return `test(${pythonString(name)}, ${first}, ${list(start)})`;
  });
  return code`
# Whether a parameter differs between the series: how much the loss rises if they share it.
from scipy import stats
${!loss && "from scipy.optimize import least_squares"}

np.seterr(all="ignore")

${loss ? !usesMethod(input, "profile") && loss.definitions : onFittedValues(input)}

def test(name, first, start):
    """The parameter's unknowns begin at first. The start is the page's answer, rounded."""
    others = np.arange(first + 1, first + ${extra + 1})
    start = ${loss && xDeviations ? "np.append(start, best[len(start):])" : "np.array(start, dtype=float)"}
    source[others] = first
    # The others now have no effect, so a spring keeps them where they are.
    rise = loss(refit(start, lambda unknown: unknown[others] - start[others]))
    source[others] = others
    ${loss && "rise = max(rise - loss(best), 0)"}
    value = ${value}
    print(f"${statistic} for {name}: {value:.10g}")
    print(f"p for {name}: {stats.${tail}:.10g}")

${calls.join("\n")}`;
}
