// Chooses the caption that is true of the figure, which the learner may have changed.

import { type LessonPlace, type Moment, textIn } from "../../domain/scene/lesson.js";
import { wordsOf } from "../../domain/scene/panels.js";
import {
  kebab,
  type SettingName,
  settingNames,
  settingTable,
} from "../../domain/scene/settings.js";
import { isAsSimulated } from "../../domain/scene/simulation.js";
import { rowCount } from "../../domain/table/dataset.js";
import { changeSettings, settingsOf } from "../../state/scenes.js";
import type { Parts } from "../../state/state.js";
import type { Position } from "./scenes.js";
import { lessonWords } from "./words.js";

type Figure = Parts<"doc" | "view" | "results">;

/** Zooming, another tab or another speed make no caption false. */
const harmless: SettingName[] = ["window", "tab", "speed", "lossChart"];

export function momentOf({ lesson, step, revealed }: Position): Moment {
  return (revealed && lesson.steps[step].reveal) || lesson.steps[step];
}

/** Simulated rows change only with their settings, so they do not count as edited points. */
export const hasOtherPoints = ({ doc: { dataset } }: Parts<"doc">, place: LessonPlace) =>
  !place.readonly && dataset !== place.described.dataset && !isAsSimulated(dataset);

/** The learner's changes that are not covered by the caption's `follows`. */
function uncoveredChanges(state: Figure, place: LessonPlace) {
  const follows = momentOf(place).follows ?? place.lesson.follows ?? "all";
  if (follows === "all") return { points: false, settings: [] };
  const followed = wordsOf(follows);
  const { described } = place;
  const { dataset } = state.doc;
  const now = settingsOf(state);
  const differs = (name: SettingName) =>
    settingTable[name].write(now[name]) !== settingTable[name].write(described.settings[name]);
  // A caption about "the best line" is true only of points with a unique fit.
  const onlyMoved =
    rowCount(dataset) === rowCount(described.dataset) &&
    dataset.excluded.join() === described.dataset.excluded.join();
  const followsPoints =
    (followed.includes("points") || (followed.includes("moves") && onlyMoved)) &&
    state.results.overview?.fit.unique;
  return {
    points: hasOtherPoints(state, place) && !followsPoints,
    settings: settingNames.filter(
      (name) => !harmless.includes(name) && !followed.includes(kebab(name)) && differs(name),
    ),
  };
}

export function isOutdated(state: Figure, place: LessonPlace): boolean {
  const { points, settings } = uncoveredChanges(state, place);
  return points || settings.length > 0;
}

/** Undoes the changes that are not covered by the caption's `follows`, and keeps the others. */
export function restore(state: Figure, place: LessonPlace): void {
  const { dataset, settings: described } = place.described;
  const { points, settings } = uncoveredChanges(state, place);
  if (points) state.doc.edit(dataset, {}, false);
  const names: SettingName[] = points ? [...settings, "window"] : settings;
  changeSettings(state, Object.fromEntries(names.map((name) => [name, described[name]])), false);
}

/** The current caption, with its placeholders not yet filled in. */
export function captionOf(state: Figure & Parts<"t">, place: LessonPlace): string {
  const { t } = state;
  const { text, changed = place.lesson.changed ?? lessonWords(t).lesson.changed } = momentOf(place);
  return textIn(isOutdated(state, place) ? changed : text, t.language);
}
