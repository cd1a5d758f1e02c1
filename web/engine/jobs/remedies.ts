import type { Diagnosis, Run } from "../../../wasm/library/descent/run.js";
import { limits } from "../../../wasm/library/limits.js";
import { lastFrame } from "../../domain/fit/frames.js";
import { methodsUnder, takesRate } from "../../domain/fit/methods.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { DescentSettings } from "../../domain/scene/settings.js";
import { attempt } from "./attempt.js";
import { descend, descended } from "./descent-run.js";
import type { FitCache } from "./fit-cache.js";

type Patch = Partial<DescentSettings>;

const chooseRate: Patch = { learningRate: null, decay: null };

const automatic: Patch = {
  ...chooseRate,
  basis: "auto",
  method: "gd",
  batchSize: null,
  epochs: null,
};

/** Changes the basis. A start in the old basis is converted, or it would mean another curve. */
const moveTo = (run: Run, basis: Patch["basis"], settings: DescentSettings): Patch => ({
  ...chooseRate,
  basis,
  startInBasis: false,
  start: settings.startInBasis ? run.frames[0].coefficients : settings.start,
});

const isSquared = (run: Run) => run.curve.model.loss === "squared";
const isFormula = (run: Run) => run.structure.kind === "formula";
/**
 * Steps are quick under a quadratic loss or with few rows, since any other loss visits every row.
 */
const hasQuickSteps = (run: Run) => run.structure.supports.contours || run.batchSize <= 5000;

const patches = {
  safeRate: (run) => (takesRate(run.method) ? { ...chooseRate, basis: run.basis } : null),
  stopDecay: (run) => (run.fullBatch && run.decay > 0 && isSquared(run) ? { decay: null } : null),
  letDecay: (run) =>
    run.fullBatch && run.decay === 0 && !isSquared(run)
      ? { ...chooseRate, basis: run.basis }
      : null,
  lowestValley: (run, { start }) =>
    start && isFormula(run) ? { ...chooseRate, start: null, startInBasis: false } : null,
  useLm: (run) =>
    isFormula(run) && isSquared(run) && run.method !== "lm"
      ? { ...chooseRate, basis: "auto", method: "lm" }
      : null,
  standardize: (run, settings) =>
    run.basis === "raw" ? moveTo(run, "standardized", settings) : null,
  orthogonalize: (run, settings) =>
    run.basis === "orthogonal" ? null : moveTo(run, "orthogonal", settings),
  addMomentum: (run, { race }) =>
    run.method === "gd" && race.length === 0
      ? { ...chooseRate, basis: run.basis, method: "momentum" }
      : null,
  useCoordinate: (run) =>
    run.method === "coordinate" ? null : { ...chooseRate, basis: run.basis, method: "coordinate" },
  decayRate: (run, settings) =>
    run.fullBatch || run.decay > 0
      ? null
      : {
          ...chooseRate,
          basis: run.basis,
          shuffle: true,
          everyUpdate: false,
          epochs: settings.everyUpdate ? null : settings.epochs,
        },
  allPoints: (run, settings) =>
    run.fullBatch
      ? null
      : { ...moveTo(run, "auto", settings), batchSize: null, epochs: null, frameEvery: 1 },
  runLonger: (run) =>
    run.fullBatch && lastFrame(run).epoch < limits.frames && hasQuickSteps(run)
      ? { epochs: limits.frames }
      : null,
  // Lasso rules out the orthogonal basis, so on correlated terms only more epochs can help.
  persist: (run) =>
    run.structure.supports.contours
      ? {
          ...chooseRate,
          basis: run.basis,
          method: "coordinate",
          epochs: Math.min(limits.epochs, Math.ceil(5e7 / run.terms.length ** 2)),
        }
      : null,
  startAfresh: (_, settings) => ({
    ...automatic,
    start: settings.startInBasis ? null : settings.start,
  }),
  startOver: (run) => (isFormula(run) ? { ...automatic, start: null } : null),
} satisfies Record<string, (run: Run, settings: DescentSettings) => Patch | null>;

type RemedyKind = keyof typeof patches;

export interface Remedy {
  kind: RemedyKind | "raiseRate" | "usualStart";
  patch: Patch;
}

const candidates: Record<Diagnosis, RemedyKind[]> = {
  converged: [],
  diverging: ["safeRate", "standardize", "orthogonalize", "allPoints"],
  zigzagging: ["standardize", "addMomentum", "safeRate", "orthogonalize"],
  crawling: [
    "stopDecay",
    "standardize",
    "orthogonalize",
    "useLm",
    "addMomentum",
    "allPoints",
    "useCoordinate",
    "runLonger",
  ],
  stuck: ["lowestValley", "safeRate", "useLm"],
  hovering: ["letDecay", "decayRate", "allPoints"],
  onItsWay: ["stopDecay", "runLonger", "safeRate", "allPoints", "useLm", "useCoordinate"],
};

const lastResorts: RemedyKind[] = ["startAfresh", "lowestValley", "startOver", "persist"];

/**
 * A remedy works if the run then converges or, with `closeIsEnough`, ends far closer to the
 * minimum.
 */
function works(before: Run, after: Run, closeIsEnough: boolean): boolean {
  if (after.diagnosis === "converged") return true;
  // With a decaying rate even a hovering run approaches the minimum, though not at every epoch.
  const settling =
    after.diagnosis === "onItsWay" ||
    after.diagnosis === "crawling" ||
    (after.diagnosis === "hovering" && after.decay > 0);
  return (
    closeIsEnough &&
    settling &&
    lastFrame(after).gap < Math.min(lastFrame(before).gap, before.frames[0].gap) / 20
  );
}

/** Up to two changes that help. Each is tried here before it is offered. */
export function remedies(
  cache: FitCache,
  args: { model: ModelSpec; descent: DescentSettings },
): Remedy[] {
  const { run } = descended(cache, args.model, args.descent);
  if (run.diagnosis === "converged") return [];
  const trials: (Remedy & { after: Run })[] = [];
  const found: Remedy[] = [];
  for (const kind of new Set([...candidates[run.diagnosis], ...lastResorts])) {
    const patch: Patch | null = patches[kind](run, args.descent);
    // Orthogonalizing includes those simpler remedies, so it is not offered once one of them works.
    const repeats =
      kind === "orthogonalize" &&
      found.some((remedy) => ["standardize", "safeRate"].includes(remedy.kind));
    if (!patch || repeats || found.length >= (lastResorts.includes(kind) ? 1 : 2)) continue;
    if (patch.method && !methodsUnder(run.curve.model.loss).includes(patch.method)) continue;
    const after = attempt(() => descend(cache, args.model, { ...args.descent, ...patch }).run);
    if (!after) continue;
    // The automatic rate also remedies a rate that was too small.
    const name = kind === "safeRate" && after.learningRate > run.learningRate ? "raiseRate" : kind;
    trials.push({ kind: name, patch, after });
    if (works(run, after, kind === "decayRate")) found.push({ kind: name, patch });
  }
  if (found.length > 0) return found;
  return trials
    .filter(({ after }) => works(run, after, true))
    .slice(0, 2)
    .map(({ kind, patch }) => ({ kind, patch }));
}
