// A scene is the work, the display and the epoch together, and each has its own owner.
import type { Piece } from "../domain/scene/piece.js";
import type { Scene } from "../domain/scene/scene.js";
import { displayPart, type Settings, workPart } from "../domain/scene/settings.js";
import type { Parts } from "./state.js";

export const settingsOf = ({ doc, view }: Parts<"doc" | "view">): Settings => ({
  ...doc.settings,
  ...view.display,
});

export function changeSettings(
  { doc, view }: Parts<"doc" | "view">,
  patch: Partial<Settings>,
  undoable = true,
): void {
  doc.edit(doc.dataset, workPart(patch), undoable);
  view.setDisplay(displayPart(patch));
}

export function sceneOf(state: Parts<"doc" | "view" | "playback">): Scene {
  const { pausedByReader, epoch } = state.playback;
  return {
    dataset: state.doc.dataset,
    settings: settingsOf(state),
    epoch: pausedByReader ? epoch : undefined,
  };
}

export function openScene(
  { doc, view, playback }: Parts<"doc" | "view" | "playback">,
  piece: Piece,
  { dataset, settings, epoch }: Scene,
  undoable = false,
): void {
  doc.open({ piece, dataset, settings: workPart(settings) }, undoable);
  view.setDisplay(displayPart(settings));
  if (epoch !== undefined) playback.pauseAt(epoch);
}
