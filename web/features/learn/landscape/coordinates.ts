import type { Run } from "../../../../wasm/library/descent/run.js";
import type { Landscape } from "../../../engine/jobs/landscape/landscape.js";
import type { Strings } from "../../../locales/en.js";
import { termName } from "../../../report/term-names.js";

/** "slope a", "x² coefficient", and which coordinates they are in if not the data's own. */
export function coordinateName(t: Strings, run: Run, index: number, raw = false): string {
  const { kind, terms } = run.structure;
  const letter = kind !== "line" ? "" : terms[index].degree === 0 ? " b" : " a";
  const name = termName(t, run, index, t.landscape.coefficientOf) + letter;
  return raw || run.basis === "raw" ? name : `${name} (${t.landscape.inBasis[run.basis]})`;
}

/** A frame's place on the landscape's two axes. */
export function project(
  { axes, raw }: Landscape,
  frame: { position: number[]; coefficients?: number[] },
): [number, number] {
  const values = raw && frame.coefficients ? frame.coefficients : frame.position;
  return [values[axes[0]], values[axes[1]]];
}

export function contoursOf({ contours }: Landscape): number[][][] {
  return contours.map((ring) =>
    Array.from({ length: ring.length / 2 }, (_, i) => [ring[2 * i], ring[2 * i + 1]]),
  );
}
