import type * as Native from "../generated/lsq.js";
import type { Core } from "./core.js";
import type { Rows } from "./input/data.js";

export interface Term {
  name: string;
  /** The power of each input. A formula's parameters have 0 for these and for `degree`. */
  powers: number[];
  degree: number;
  role: Native.Structure["roles"][number];
}

/** What a result is, and what can be done with it. */
export interface Structure extends Pick<Native.Structure, "supports"> {
  /** "basis" is a spline or bumps. */
  kind: Native.Structure["kind"] | "basis";
  terms: Term[];
}

/** The names that scikit-learn gives: "1", "x0", "x0^2", "x0 x1". */
function nameOf(powers: number[], inputs: readonly string[]): string {
  let name = "";
  powers.forEach((power, input) => {
    if (power > 0) name += `${name && " "}${inputs[input]}${power > 1 ? `^${power}` : ""}`;
  });
  return name || "1";
}

/** With inputs `a` and `a^2`, two terms would share a name. Such inputs then go in quotes. */
export function distinctNames(
  inputs: readonly string[],
  namesFrom: (inputs: readonly string[]) => string[],
): string[] {
  const names = namesFrom(inputs);
  if (new Set(names).size === names.length) return names;
  return namesFrom(inputs.map((name) => (/^1?$|[ ^"]/.test(name) ? JSON.stringify(name) : name)));
}

const namesOf = (terms: number[][], inputs: readonly string[]) =>
  distinctNames(inputs, (written) => terms.map((powers) => nameOf(powers, written)));

export function termNames(core: Core, inputs: readonly string[], model: Native.Model): string[] {
  const terms = core.run((bindings) => bindings.termPowers(inputs.length, model));
  return namesOf(terms, inputs);
}

/**
 * The fields that a fit and a run share, with names added, since the core knows inputs only by
 * index.
 */
export function withNames(native: Native.Structure, rows: Rows, parameters?: string[]) {
  const { names: inputs, categories } = rows;
  const { kind, powers, degrees, roles, supports } = native;
  const names = parameters ?? namesOf(powers, inputs);
  const terms = names.map((name, j) => ({
    name,
    powers: powers[j],
    degree: degrees[j],
    role: roles[j],
  }));
  return {
    inputs,
    categories,
    terms: names,
    structure: { kind, terms, supports } satisfies Structure,
  };
}
