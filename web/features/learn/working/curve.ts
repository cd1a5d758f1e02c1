// A formula or a robust loss: what is minimised, its derivatives, and where they vanish.

import { lossRow } from "../../../domain/fit/losses.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import type { Strings } from "../../../locales/en.js";
import { shapeWords } from "../../shapes/words.js";
import { groupWords } from "../groups/words.js";
import { formulaLatex, parameterLatex } from "./formula-latex.js";
import { aligned, type Block, decimal, tex } from "./latex.js";

const mostTerms = 8;

interface Written {
  curve: string;
  /** An entry for each parameter that is not fixed. */
  parameters: { symbol: string; derivative: string; value: string }[];
}

/** With several series, the working is that of the first that has a result. */
const seriesShown = ({ fit }: Overview) =>
  fit.series?.find(({ outcome }) => outcome === "found") ?? fit.series?.[0];

/** The terms of one curve, each with its index in the fit and a formula's name for it. */
function termsShown(overview: Overview) {
  const { fit, formula } = overview;
  const { terms } = fit.structure;
  return (seriesShown(overview)?.terms ?? [...terms.keys()]).map((index, j) => ({
    ...terms[index],
    name: formula?.parameters[j] ?? terms[index].name,
    index,
  }));
}

function written(overview: Overview): Written {
  const { formula, fit } = overview;
  const terms = termsShown(overview);
  const input = (j: number) =>
    fit.basisFunctions ? `B_{${j + 1}}(x)` : fit.inputs.length > 1 ? `x_{${j + 1}}` : "x";
  const parameters = terms.flatMap(({ name, role, powers, index }, j) => {
    if (role === "fixed") return [];
    const factors = powers.map((power, k) =>
      power > 1 ? `${input(k)}^{${power}}` : power ? input(k) : "",
    );
    return {
      symbol: formula ? parameterLatex(name, j) : `w_{${j}}`,
      derivative: formula
        ? formulaLatex(formula, formula.derivatives[j], input)
        : factors.join("") || "1",
      value: decimal(fit.coefficients[index], Math.max(6, formula?.digits[index] ?? 0)),
    };
  });
  if (formula) return { curve: formulaLatex(formula, formula.expression, input), parameters };
  const shown = parameters.slice(0, mostTerms);
  const products = shown.map(({ symbol, derivative }) => symbol + derivative.replace(/^1$/, ""));
  const rest = shown.length < terms.length ? [tex`\cdots`] : [];
  return { curve: [...products, ...rest].join(" + "), parameters: shown };
}

export function curveWorking(t: Strings, overview: Overview, weighted: boolean): Block[] {
  const words = shapeWords(t).working;
  const { fit, model, formula } = overview;
  const { loss = "squared" } = model;
  const { curve, parameters } = written(overview);
  const sum = tex`\sum_i ${weighted ? tex`u_i\,` : ""}`;
  const fixedValues = termsShown(overview).flatMap(({ name, role, index }, j) =>
    role === "fixed" ? `${parameterLatex(name, j)} = ${decimal(fit.coefficients[index], 15)}` : [],
  );
  const { cost, factor, pull, definition } = lossRow(loss).latex;
  const series = seriesShown(overview);
  const lossWords = t.losses[loss];
  const solution = loss === "squared" && formula?.linear ? words.linear : lossWords.solution;
  return [
    {
      parts: ["loss" as const],
      heading: words.lossHeading,
      text: `${lossWords.cost} ${weighted ? words.weighted : ""}`,
      formulas: [
        [`f(x) = ${curve}`, ...fixedValues].join(tex` \qquad `),
        tex`r_i = y_i - f(x_i) \qquad \mathrm{loss} = ${sum} ${cost}`,
        ...(definition ? [aligned(definition(decimal(fit.delta ?? 0, 6)))] : []),
      ],
    },
    {
      parts: ["derivatives" as const],
      heading: words.derivativesHeading,
      text: words.derivatives,
      formulas: parameters.map(
        ({ symbol, derivative }) => tex`\frac{\partial f}{\partial ${symbol}} = ${derivative}`,
      ),
    },
    {
      parts: ["equations" as const],
      heading: words.gradientHeading,
      text: lossWords.pull,
      formulas: [
        tex`\frac{\partial\,\mathrm{loss}}{\partial \theta} = -${factor === 1 ? "" : factor} ${sum} ${pull("r_i")} \, \frac{\partial f}{\partial \theta}(x_i)`,
      ],
    },
    {
      parts: ["solution" as const],
      heading: words.solutionHeading,
      text: `${solution} ${fit.outcome === "found" ? "" : words.unsettled} ${series ? groupWords(t).working(series.name) : ""}`,
      formulas:
        series && series.outcome !== "found"
          ? []
          : [
              aligned([
                ...parameters.map(({ symbol, value }) => tex`${symbol} &\approx ${value}`),
                ...(fit.loss === null ? [] : [tex`\mathrm{loss} &\approx ${decimal(fit.loss, 6)}`]),
              ]),
            ],
    },
  ].filter(({ formulas }) => formulas.length > 0);
}
