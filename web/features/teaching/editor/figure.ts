// The figure on show as a step's attributes, and the panels that a step can have beside its plot.
import { pageError } from "../../../domain/failure.js";
import type { Attributes } from "../../../domain/scene/lesson.js";
import { mostUnpackedBytes } from "../../../domain/scene/packing.js";
import type { Scene } from "../../../domain/scene/scene.js";
import { defaults, tabs } from "../../../domain/scene/settings.js";
import { sceneOf } from "../../../state/scenes.js";
import type { Parts } from "../../../state/state.js";
import { withColumnsInUse } from "../../export/columns.js";
import { sceneAttributes } from "../../export/snippets.js";
import { myDataView } from "../../lessons/scenes.js";

export const besideNames = ["nothing", "descent", ...tabs, "myData"] as const;
export type Beside = (typeof besideNames)[number];

const namedViews = { nothing: "fit", descent: "fit landscape loss", myData: myDataView };

export const viewsFor = (beside: Beside): string =>
  namedViews[beside as keyof typeof namedViews] ?? `fit ${beside}`;

/** The attributes that say how a step is shown, and that its figure does not hold. */
export const frameOf = ({ views, controls, readonly }: Attributes): Attributes =>
  JSON.parse(JSON.stringify({ views, controls, readonly }));

/** A paused descent keeps its epoch. One that is playing, or has no playback, needs none. */
export function figureOf(state: Parts<"doc" | "view" | "playback">): Scene {
  const scene = sceneOf(state);
  const epoch = state.view.panels.controls.includes("playback") ? scene.epoch : undefined;
  return {
    ...scene,
    settings: { ...scene.settings, mode: defaults.mode, tab: defaults.tab },
    epoch,
  };
}

/** Like a link, a lesson leaves out the columns that are not in use. */
export async function attributesOf(figure: Scene): Promise<Attributes> {
  const attributes = await sceneAttributes(withColumnsInUse(figure));
  if (!attributes) throw pageError("fileTooLarge", { megabytes: mostUnpackedBytes / 1e6 });
  const { epoch } = figure;
  if (epoch === undefined) return attributes;
  return { ...attributes, epoch: Number.isFinite(epoch) ? epoch : "end" };
}

/** The scene of a new lesson's first step: what is on show, in either view or in a lesson. */
export async function firstScene(state: Parts<"doc" | "view" | "playback">): Promise<Attributes> {
  const { view } = state;
  const hasDescent =
    !view.showsMyData &&
    (view.hasTopics ? view.tab === "descent" : view.panels.views.includes("landscape"));
  const beside = view.showsMyData ? "myData" : hasDescent ? "descent" : (view.tab ?? "nothing");
  const figure = figureOf(state);
  const settings = { ...figure.settings, showDescent: hasDescent && view.showsDescent };
  return {
    ...(await attributesOf({ ...figure, settings, epoch: hasDescent ? figure.epoch : undefined })),
    views: viewsFor(beside),
    ...(hasDescent && { controls: "playback" }),
  };
}
