// Python for the basis functions of a spline or of bumps. It defines `basis(x)`, and `B` at the data.
import type { BasisFunctions } from "../../../../wasm/library/basis/functions.js";
import { code } from "./text.js";

const bumps = ({ count }: BasisFunctions) => code`
centres, spacing = np.linspace(x.min(), x.max(), ${count}, retstep=True)

def basis(x):
    """A column for each Gaussian bump, whose sigma is the spacing."""
    return np.exp(-0.5 * ((np.reshape(x, (-1, 1)) - centres) / (spacing or 1)) ** 2)`;

const isLastLeftOut = ({ count, knots = 0, degree = 0 }: BasisFunctions) =>
  count < knots + degree - 1;

const lastNote =
  "# The B-splines add up to 1, as the intercept's column does, so the last is left out.";

const spline = (basis: BasisFunctions) => code`
knots, degree = ${basis.knots}, ${basis.degree}
first_knot, spacing = x.min(), np.ptp(x) / (knots - 1) or 1

def basis(x):
    """A column for each B-spline, by Cox and de Boor's recurrence. Beyond the ends it is constant."""
    position = np.clip((np.reshape(x, (-1, 1)) - first_knot) / spacing, 0, knots - 1)
    t = position - np.arange(-degree, knots + degree)  # measured from each function's start
    values = 1.0 * ((0 <= t) & (t < 1))
    for d in range(1, degree + 1):
        t = t[:, :-1]
        values = (t * values[:, :-1] + (d + 1 - t) * values[:, 1:]) / d
    ${isLastLeftOut(basis) && lastNote}
    return values[:, :${basis.count}]`;

const transformer = (basis: BasisFunctions) => code`
${isLastLeftOut(basis) && lastNote}
splines = SplineTransformer(n_knots=${basis.knots}, degree=${basis.degree}${isLastLeftOut(basis) && ", include_bias=False"})
splines.fit(x.reshape(-1, 1))

def basis(x):
    return splines.transform(np.reshape(x, (-1, 1)))`;

export const basisInPython = (basis: BasisFunctions, hasScikitLearn: boolean) => code`
${(basis.bumps ? bumps : hasScikitLearn ? transformer : spline)(basis)}

B = basis(x)`;
