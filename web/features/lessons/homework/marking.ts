// Marks an answer against the figure. The learner's page and the teacher's table both do it here.
import type { Ask, LessonPlace } from "../../../domain/scene/lesson.js";
import { writeScene } from "../../../domain/scene/scene.js";
import { kebab, settingNames, settingTable } from "../../../domain/scene/settings.js";
import { lastPlace } from "../../../format/uncertainty.js";
import { sceneOf } from "../../../state/scenes.js";
import type { Parts } from "../../../state/state.js";
import { withColumnsInUse } from "../../export/columns.js";
import { hasOtherPoints, isOutdated } from "../caption.js";
import { jobRunner } from "../run-job.js";
import { numberNamed } from "../values.js";
import type { Changes } from "./progress.js";
import { defaultTolerance, formulasOf, namesIn } from "./questions.js";

export { meaningsOf } from "./typed-number.js";

type Figure = Parts<"doc" | "view" | "results" | "playback">;

/** The value of a number's expression, or 1 or 0 for each part of a goal. Undefined without one. */
export async function evaluate(state: Parts<"results" | "playback">, ask: Ask) {
  const named = namesIn(ask).map((name) => [name, numberNamed(state, name)] as const);
  if (named.some(([, value]) => value === undefined)) return undefined;
  const values = Object.fromEntries(named) as Record<string, number>;
  const found = await jobRunner(state)("calculate", { formulas: formulasOf(ask), values });
  return found.every(Number.isFinite) ? found : undefined;
}

/** The power of ten to which the page may round a number, where that can be coarser than 4 digits. */
function printedPlace(state: Figure, name: string): number | undefined {
  if (name === "fit.rSquared") return -3;
  const error = numberNamed(state, name.replace(/^fit\./, "errors."));
  return error && /^(fit|errors)\./.test(name) ? lastPlace(error) : undefined;
}

/** How far the printed number is from the true one: 0.0277 ± 0.113 is printed as 0.03 ± 0.11. */
function roundingOf(state: Figure, expression: string, value: number): number {
  const place = printedPlace(state, expression.trim());
  if (place === undefined) return 0;
  return Math.abs(Math.round(value / 10 ** place) * 10 ** place - value);
}

/**
 * Gives the test of an answer to the step on show, or undefined if the figure has no such number.
 * The figure's results must have settled.
 */
export async function judgeOf(state: Figure, place: LessonPlace, ask: Ask) {
  if ("choices" in ask) return (given: number | null) => given === ask.correct;
  if (isOutdated(state, place)) return () => false;
  const values = await evaluate(state, ask);
  if ("goal" in ask) return () => values?.every((holds) => holds === 1) === true;
  if (!values) return undefined;
  const [value] = values;
  const share = (ask.within ?? defaultTolerance) * Math.abs(value);
  // The small extra share is for floating point, so that "within 2%" includes its ends.
  const allowed =
    Math.max(share, roundingOf(state, `${ask.number}`, value)) + 1e-12 * Math.abs(value);
  return (given: number | null) => given !== null && Math.abs(given - value) <= allowed;
}

export function changesOf(state: Figure, place: LessonPlace): Changes {
  const scene = sceneOf(state);
  const changed = settingNames.flatMap((name) => {
    const { write } = settingTable[name];
    const now = write(scene.settings[name]);
    return now === write(place.described.settings[name]) ? [] : [[kebab(name), now]];
  });
  const { epoch } = state.playback;
  return {
    settings: Object.fromEntries(changed),
    epoch: Number.isFinite(epoch) ? epoch : null,
    ...(hasOtherPoints(state, place) && { scene: writeScene(withColumnsInUse(scene)) }),
  };
}
