// The glossary, which loads when a definition is first shown. Lessons use these names too.

const glossary = {
  residual: "A miss: how far a point lies above the curve (plus) or below it (minus).",
  loss: "One number for how badly a curve fits: usually the sum of its squared misses. Lower is better.",
  "best-fit":
    "Of all the curves of this shape, the one with the lowest loss. It need not touch any point.",
  slope: "How much the line rises when x grows by 1.",
  intercept: "The height of the line where x is 0.",
  coefficient: "A number in the equation that the fit is free to choose, such as the slope.",
  degree:
    "The highest power of x in the equation. 1 is a line, 2 a parabola, and each one more allows another bend.",
  "r-squared":
    "The share of the variation in y that the fit accounts for. 1 is all of it, and 0 is no better than a level line. It counts squares, so a fit that ignores an outlier can fall below 0.",
  correlation:
    "r: how closely the points follow a straight line, from −1 (falling) to 1 (rising). Its square is the line's R².",
  leverage:
    "How much of a point's own move the fit follows there, from 0 to 1. It is high for a point whose x is far from the others.",
  "cooks-distance":
    "How far the fit moves when a point is left out, measured against its uncertainty. Above 0.5 the point is called influential.",
  "variance-inflation":
    "How many times larger a coefficient's variance is because its term goes together with the others. Above 5 or 10, their effects are hard to tell apart.",
  mse: "Mean squared error: the average of the squared misses.",
  gradient:
    "How fast the loss changes with each coefficient. It points uphill, so the descent steps the other way.",
  descent:
    "Finding the best fit by small steps: start anywhere, step downhill on the loss, and repeat.",
  epoch: "One pass through all the points. When each step uses all of them, an epoch is one step.",
  "learning-rate":
    "The size of a step, as a multiple of the gradient (per point, if the loss is a sum). Too small crawls, and too large overshoots.",
  batch:
    "The points that one step looks at. Fewer make each step cheaper, and the path more erratic.",
  momentum: "Each step keeps part of the one before, like a rolling ball.",
  landscape:
    "The loss of every possible curve. Each place is one choice of coefficients, and a ring joins places of equal loss.",
  penalty:
    "A price on large coefficients, added to the loss. It trades a closer fit for a calmer curve.",
  ridge: "A penalty on the squares of the coefficients. It shrinks them all toward 0.",
  lasso: "A penalty on the sizes of the coefficients. It sets the least useful to exactly 0.",
  alpha: "How much the penalty counts. At 0 there is none, and a large α flattens the curve.",
  standardize:
    "To measure an input from its mean, in units of its own spread, so that its units do not matter.",
  overfitting:
    "Following the noise in these points so closely that the curve predicts new ones badly.",
  "hold-out": "Points that are hidden from the fit, to test how well it predicts.",
  "cross-validation":
    "Hide each part of the data in turn, fit the rest, and average the errors on the hidden parts.",
  bias: "How far the average fit, over many samples, lies from the true curve.",
  variance: "How much the fit changes from one sample of points to another.",
  outlier: "A point far from the pattern of the others.",
  "absolute-loss":
    "The sum of the misses' lengths, unsquared. A far point pulls no harder than a near one.",
  "huber-loss":
    "Squares the misses up to δ and counts longer ones by their length, so that a far point pulls less.",
  weight: "How much a point counts in the loss. A point with a small error bar counts more.",
  "standard-error":
    "How much an estimate would typically change if the measurements were made again.",
  "confidence-interval":
    "A range worked out so that, over many repeats of the measurements, 95% of such ranges hold the true value.",
  "p-value":
    "The chance of a result at least this extreme if the assumption being tested were true. A small one speaks against it.",
  "chi-squared":
    "The sum of the squared misses, each measured in its own error bar. For a good fit it is near the degrees of freedom.",
  "degrees-of-freedom": "The number of points, less the number of coefficients fitted to them.",
};

export type Glossary = typeof glossary;
export type TermName = keyof Glossary;

export const glossaryOf = (t: { glossary: Glossary | null }): Glossary => t.glossary ?? glossary;

export const termNames = Object.keys(glossary);

export const isTerm = (name: string) => termNames.includes(name);
