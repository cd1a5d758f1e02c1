// The numbers of the figure on show that a caption or a question can name.
import { descentPart } from "../../../domain/scene/settings.js";
import { parameterSymbol } from "../../../format/formula.js";
import type { Parts } from "../../../state/state.js";
import { jobRunner } from "../../lessons/run-job.js";
import { writeValue } from "../../lessons/values.js";
import { editorWords } from "./words.js";

const mostCoefficients = 12;

/** Each has its name in a lesson, and a label with its present value, as in "the slope (1.97)". */
export function numbersOnShow(state: Parts<"view" | "results" | "playback" | "t">) {
  const { view, results, t } = state;
  const words = editorWords(t);
  const { overview } = results;
  const coefficients: [string, string][] =
    overview?.fit.structure.kind === "line"
      ? Object.entries(words.ofLine)
      : (overview?.parameterNames ?? [])
          .slice(0, mostCoefficients)
          .map((name, j) => [`w${j}`, parameterSymbol(name)]);
  const labelled = [
    ...coefficients.map(([name, label]) => [`fit.${name}`, label]),
    ...coefficients.map(([name, label]) => [`errors.${name}`, words.errorOf(label)]),
    ...Object.entries(words.numbers),
    ...(view.showsDescent && !view.showsMyData ? Object.entries(words.ofDescent) : []),
  ];
  return labelled.flatMap(([name, label]) => {
    const value = writeValue(state, name);
    return value === undefined ? [] : [{ name, label: `${label} (${value})` }];
  });
}

/** A student's slider keeps the basis of the run on show, so the rates are tried in that basis. */
export function quickestRate(state: Parts<"doc" | "results">) {
  const { doc, results } = state;
  const descent = { ...descentPart(doc.settings), basis: results.run?.basis ?? doc.settings.basis };
  return jobRunner(state)("quickestRate", { model: doc.model, descent }).catch(() => null);
}
