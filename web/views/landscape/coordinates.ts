import type { Run } from "../../../wasm/library/descent.js";
import type { Terrain } from "../../engine/jobs/terrain.js";
import { prettyTerm } from "../../format/equation.js";
import type { Strings } from "../../locales/en.js";

/** "slope a", "x² coefficient", and which coordinates they are in if not the data's own. */
export function coordinateName(t: Strings, run: Run, index: number, raw = false): string {
  const term = run.terms[index];
  const isLine = run.inputs.length === 1 && run.terms.at(-1) === "x";
  let name = term === "1" ? t.intercept : t.landscape.coefficientOf(prettyTerm(term));
  if (isLine) name = term === "1" ? `${t.intercept} b` : `${t.slope} a`;
  return raw || run.basis === "raw" ? name : `${name} (${t.landscape.inBasis[run.basis]})`;
}

/** A frame's place on the landscape's two axes. */
export function project(
  { axes, raw }: Terrain,
  frame: { position: number[]; coefficients?: number[] },
): [number, number] {
  const values = raw && frame.coefficients ? frame.coefficients : frame.position;
  return [values[axes[0]], values[axes[1]]];
}

export function contoursOf({ contours }: Terrain): number[][][] {
  return contours.map((ring) =>
    Array.from({ length: ring.length / 2 }, (_, i) => [ring[2 * i], ring[2 * i + 1]]),
  );
}
