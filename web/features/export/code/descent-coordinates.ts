// The coordinates that the plain Python descent moves in. Each leaves its curves in `columns`.
import type { Basis } from "../../../../wasm/library/descent/run.js";
import { type CodeInput, fitsIntercept, penaltyOf } from "./input.js";
import { mayHaveConstantTerm, needsCentring } from "./precision.js";
import { code, type Part } from "./text.js";

/** Defines `means` and `scales`. */
export function moments(input: CodeInput): string {
  const { standardize } = input.model;
  const fitIntercept = fitsIntercept(input);
  const constant = code`
if len(set(columns[j])) == 1:  # a term that never varies has no scale
    means[j], scales[j] = columns[j][0], 1`;
  if (!fitIntercept && !standardize)
    return "scales = [sqrt(mean(multiply(column, column))) or 1 for column in columns]";
  return code`
means, scales = [0] * size, [1] * size
for j in range(${fitIntercept && "1, "}size):${fitIntercept && "  # the constant stays as it is"}
    means[j] = mean(columns[j])
    deviations = [v - means[j] for v in columns[j]]
    scales[j] = sqrt(mean(multiply(deviations, deviations)))
    ${mayHaveConstantTerm(input) && constant}`;
}

function standardized(input: CodeInput) {
  const fitIntercept = fitsIntercept(input);
  const enter = code`
# Descend on standardized terms, which makes the bowl rounder.
for j in range(size):
    columns[j] = [${fitIntercept ? "(v - means[j])" : "v"} / scales[j] for v in columns[j]]`;
  const leave = code`
coef = [w[j] / scales[j] for j in range(size)]  # back to the data's units
${fitIntercept && "coef[0] -= dot(coef, means)"}`;
  return { enter, leave };
}

function orthogonal(input: CodeInput) {
  const { l2 } = penaltyOf(input);
  const centred = code`
# The powers of x - c lead to the same curves as those of x, with less rounding.
c = (min(x) + max(x)) / 2
columns = [[(v - c) ** k for v in x] for k in range(size)]
recipes = [
    [comb(k, j) * (-c) ** (k - j) if j <= k else 0 for j in range(size)]
    for k in range(size)
]`;
  const ridge = code`
def ridge_between(j, k):
    return dot(l2, multiply(recipes[j], recipes[k]))`;
  const enter = code`
${l2 && ridge}

def overlap(j, k):
    return mean(multiply(columns[j], columns[k]))${l2 && " + ridge_between(j, k)"}

# Descend on orthogonal curves (Gram-Schmidt), which makes the bowl perfectly round.
# A curve's recipe says how much of each term is in it.
${needsCentring(input) ? centred : "recipes = [[int(j == k) for j in range(size)] for k in range(size)]"}
for j in range(size):
    for k in range(j):
        share = overlap(j, k)
        columns[j] = [a - share * b for a, b in zip(columns[j], columns[k])]
        recipes[j] = [a - share * b for a, b in zip(recipes[j], recipes[k])]
    length = sqrt(overlap(j, j))
    columns[j] = [a / length for a in columns[j]]
    recipes[j] = [a / length for a in recipes[j]]
${l2 && "ridge = [[ridge_between(j, k) for k in range(size)] for j in range(size)]"}`;
  return {
    enter,
    leave: "coef = [dot(w, amounts) for amounts in zip(*recipes)]  # back to the terms",
  };
}

/** `leave` turns the position `w` into `coef`. */
export const coordinates: Record<Basis, (input: CodeInput) => { enter: Part; leave: string }> = {
  raw: () => ({ enter: false, leave: "coef = w" }),
  standardized,
  orthogonal,
};
