// Python for the covariance of the coefficients. It defines `spread`, a square root of that matrix,
// and `scatter`, the standard deviation of a point of weight 1.
import type { Term } from "../../../../wasm/library/structure.js";
import { type CodeInput, hasKnownErrors } from "./input.js";
import { design } from "./python.js";
import { code } from "./text.js";

/** `weighted` has the derivative by each coefficient, times the root of the weight. */
export function leastSquaresCovariance(input: CodeInput, weighted: string, toPowers = false) {
  const scatter = hasKnownErrors(input)
    ? "scatter = 1  # the error bars are known errors, so nothing is scaled to the residuals"
    : "scatter = np.sqrt(rss / (len(y) - len(R)))";
  return code`
# Standard errors. With derivatives J = QR, the covariance is scatter**2 * inv(R) @ inv(R).T.
R = np.linalg.qr(${weighted}, mode="r")
${scatter}
spread = scatter * ${toPowers && "to_powers @ "}np.linalg.inv(R)`;
}

/** The same where the data fix only some of a formula's parameters, so that J has a lower rank. */
export const deficientCovariance = (input: CodeInput, weighted: string) => code`
# Standard errors. Some changes of the parameters leave the curve as it is, and are left out.
rank = ${input.fit.rank}
lengths = np.maximum(np.linalg.norm(${weighted}, axis=0), 1e-300)
_, gains, directions = np.linalg.svd(${weighted} / lengths, full_matrices=False)
scatter = ${hasKnownErrors(input) ? "1" : "np.sqrt(rss / (len(y) - rank))"}
spread = scatter * directions[:rank].T / gains[:rank] / lengths[:, None]`;

/** Where every parameter is fixed. */
export const noCovariance = (input: CodeInput) =>
  `spread, scatter = np.zeros((0, 1)), ${hasKnownErrors(input) ? "1" : "np.sqrt(rss / len(y))"}`;

/** The same as `leastSquaresCovariance` for a polynomial, whose derivatives are its terms. `matrix` names them if they are at hand. */
export function polynomialCovariance(input: CodeInput, used: Term[], matrix?: string): string {
  const built = matrix ? undefined : design(input, used, "J");
  const weighted = code`${matrix ?? "J"}${input.weights && " * np.sqrt(weights)[:, None]"}`;
  return code`
${built?.matrix}
${leastSquaresCovariance(input, weighted, built?.toPowers)}`;
}

const absoluteMoments = code`
sizes = sizes[size:]  # the curve passes through as many points as it has parameters
# The density of the residuals at 0, from a central share of them (Hall and Sheather, 1988).
inner = max(1, int(min(1.94 * len(sizes) ** (-1 / 3), 0.8) * len(sizes) + 0.5))
width = sizes[inner - 1] / special.erfinv((inner + size) / (n + 1))  # as if they fell off normally
curvature, squared_slope = root, np.pi / 4 * width**2`;

const huberMoments = code`
limit = delta * root
count = np.searchsorted(sizes, limit, side="right")
least = min(n, size + 1 + int(np.sqrt(n)))  # with fewer within delta, their share is extrapolated
within = count / n if sizes[least - 1] == 0 else np.where(
    count >= least, count / n, least / n * limit / sizes[least - 1]
)
curvature = within / (1 + size / n * (1 / np.maximum(within, 0.5) - 1))
capped = np.append(0, np.cumsum(sizes**2))[count] + (n - count) * limit**2
squared_slope = capped / (n - size) / root**2`;

const exactSandwich = (toPowers: boolean) => code`
bread = np.linalg.inv(np.linalg.qr(J * (root * np.sqrt(curvature))[:, None], mode="r"))
filling = np.linalg.qr(J * (root**2 * np.sqrt(squared_slope))[:, None], mode="r")
spread = ${toPowers && "to_powers @ "}bread @ (filling @ bread).T`;

const byEffectiveWeights = code`
effective = curvature**2 / squared_slope  # for several series, least squares with these weights stands in
spread = np.linalg.inv(np.linalg.qr(J * np.sqrt(effective)[:, None], mode="r"))`;

/** For a robust loss, as core/statistics/sandwich.hpp has it. `derivatives` are not weighted. */
export const sandwichCovariance = (input: CodeInput, derivatives: string, toPowers = false) => code`
# Standard errors by Huber's sandwich, inv(A) @ B @ inv(A). A has the loss's expected curvature
# at each point, and B its expected squared slope, both taken over all the residuals.
${derivatives !== "J" && `J = ${derivatives}`}
n, size = J.shape
root = ${input.weights ? "np.sqrt(weights)" : "np.ones(n)"}
sizes = np.sort(abs(y - fitted) * root)
${input.model.loss === "absolute" ? absoluteMoments : huberMoments}
${input.series ? byEffectiveWeights : exactSandwich(toPowers)}
# The scatter of a point, with any residual cut at 2.5 standard deviations.
cut = 2.5 * np.median(sizes) / 0.6744897501960817
scatter = np.sqrt(np.sum(np.minimum(sizes, cut) ** 2) / (n - size) / 0.9776)`;
