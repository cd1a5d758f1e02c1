// Which of the shapes that were compared to recommend.
import type { Outcome } from "../../../wasm/library/outcome.js";
import type { ShapeName } from "./shapes.js";

export interface Candidate {
  shape: ShapeName;
  /** The settings that choose it. */
  choice: { formula: string; degree?: number; fitIntercept?: boolean };
  /** Lower is better. Null where it has none, and `outcome` or else too few rows is why. */
  score: number | null;
  outcome: Outcome | "undefined" | "unlike";
  parameters: number;
  flexible: boolean;
  /** A parabola with its top or bottom in the middle half of the data. */
  turns: boolean;
}

/**
 * How far a shape that can bend either way must beat those that cannot. Among so many, one often
 * gains more than 2 by following the noise, and the more so the fewer rows there are to spare.
 */
function leadNeeded(
  { shape, parameters, flexible }: Candidate,
  rows: number,
  knownErrors: boolean,
): number {
  if (shape === "polynomial") return knownErrors ? 14 : (14 * rows) / (rows - parameters);
  return flexible ? 10 : 0;
}

const scoreOf = ({ score }: Candidate) => score ?? Number.POSITIVE_INFINITY;

/** Those within 2 of the lowest score, and of them the first with the fewest parameters first. */
export function leaders(candidates: Candidate[]): Candidate[] {
  const lowest = Math.min(...candidates.map(scoreOf));
  return candidates
    .filter(({ score }) => score !== null && score <= lowest + 2)
    .sort((a, b) => a.parameters - b.parameters);
}

/** Of the many curves, one often bends the way that a straight line's noise does. */
function mayBeStraight(line: Candidate, leading: Candidate[], rows: number, knownErrors: boolean) {
  const gain = scoreOf(line) - Math.min(...leading.map(scoreOf));
  const isMeant = leading.some(({ shape }) => shape === "line" || shape === "formula");
  return !isMeant && gain < (knownErrors ? 5 : (5 * rows) / (rows - 2));
}

export function recommend(candidates: Candidate[], rows: number, knownErrors: boolean) {
  const lead = (each: Candidate) => leadNeeded(each, rows, knownErrors);
  // With fewer rows AICc cannot score three parameters, and a line would win for want of rivals.
  const all = rows < (knownErrors ? 4 : 5) ? [] : leaders(candidates);
  const plain = leaders(candidates.filter((each) => lead(each) === 0));
  const first = all.at(0);
  // A plain U is no freer than its rival, and goes where a decay or a saturation cannot.
  const isU = first?.turns && first.parameters <= plain[0]?.parameters;
  const isLuck =
    first &&
    !isU &&
    lead(first) > 0 &&
    Math.min(...plain.map(scoreOf)) - scoreOf(first) < lead(first);
  const curves = isLuck ? plain : all;
  const line = candidates.find(({ shape }) => shape === "line");
  const isStraight = line && curves.length > 0 && mayBeStraight(line, curves, rows, knownErrors);
  const close = isStraight ? [line] : curves;
  const best = close.at(0) ?? null;
  return {
    best,
    /** One of each other shape that the data cannot tell from the best. */
    ties: close.filter(
      ({ shape }, k) => k > 0 && close.findIndex((other) => other.shape === shape) === k,
    ),
    /** One that scores lower than the best, but by no more than luck often gives. */
    lucky: first && best && scoreOf(first) < scoreOf(best) ? first : null,
  };
}
