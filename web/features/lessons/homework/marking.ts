// Marks an answer against the figure. The learner's page and the teacher's table both do it here.
import type { Ask, LessonPlace } from "../../../domain/scene/lesson.js";
import { writeScene } from "../../../domain/scene/scene.js";
import { kebab, settingNames, settingTable } from "../../../domain/scene/settings.js";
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
  // The small extra share allows for rounding, so that "within 2%" includes its ends.
  const allowed = ((ask.within ?? defaultTolerance) + 1e-12) * Math.abs(values[0]);
  return (given: number | null) => given !== null && Math.abs(given - values[0]) <= allowed;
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
