// What the reader opens. Each is a new piece of work, and a load that fails changes nothing.

import type { ReadOptions } from "../../wasm/table/types.js";
import { onDemand } from "../domain/failure.js";
import { type ExampleName, loadExample } from "../domain/scene/examples.js";
import type { Piece } from "../domain/scene/piece.js";
import type { Scene } from "../domain/scene/scene.js";
import { defaults, type Settings } from "../domain/scene/settings.js";
import { emptySimulation } from "../domain/scene/simulation.js";
import { fromPoints, type ImportedTable, type Undecoded } from "../domain/table/dataset.js";
import { nameOf, readFile } from "../engine/read-file.js";
import { openScene } from "./scenes.js";
import type { Parts } from "./state.js";

export type Opener = Parts<"doc" | "view" | "playback" | "loader" | "host">;

function open(state: Opener, piece: Piece, scene: Scene): void {
  // On the site the reader's own data end a lesson, which would not keep them.
  const leavesLesson = state.view.lesson !== null && state.host.site !== undefined;
  // Only a scene file that was saved in "Fit my data" changes the mode.
  const fits = state.view.showsMyData || (scene.settings.mode === "fit" && state.view.offersModes);
  if (leavesLesson) state.view.show({ lesson: null });
  openScene(state, piece, scene, !leavesLesson);
  state.view.look({ mode: fits ? "fit" : "learn" });
}

/** New data leave these ways of looking as they were. */
function keptView({ view }: Parts<"view">): Partial<Settings> {
  const { tab, speed, landscape, lossChart } = view.display;
  return view.lesson ? {} : { tab, speed, landscape, lossChart };
}

/** For the reader's own numbers the model starts as a plain line. */
function freshSettings(state: Opener): Settings {
  const { bands } = state.view.display;
  return { ...defaults, bands, ...keptView(state), ...state.host.authored, truth: "", kept: [] };
}

export function clear(state: Opener): Promise<void> {
  return state.loader.load(
    () => fromPoints([], []),
    (dataset) => open(state, { origin: "blank" }, { dataset, settings: freshSettings(state) }),
  );
}

export function openExample(state: Opener, name: ExampleName): Promise<void> {
  return state.loader.load(
    () => loadExample(name),
    ({ dataset, settings }) =>
      open(
        state,
        { origin: "example", name },
        { dataset, settings: { ...settings, ...keptView(state) } },
      ),
  );
}

/** The figure of Bishop's first chapter, for the reader to change. */
export function openSimulation(state: Opener): Promise<void> {
  const settings = { ...defaults, ...keptView(state), truth: "sin(2*pi*x)", degree: 3 };
  return state.loader.load(
    () => emptySimulation(),
    (dataset) => open(state, { origin: "made" }, { dataset, settings }),
  );
}

/** Some systems report a tag that Intl refuses, such as "en-US@posix" or "C". */
function readersLanguage(): string | undefined {
  try {
    return Intl.getCanonicalLocales(navigator.language)[0];
  } catch {
    return undefined;
  }
}

/** How the reader's own computer writes numbers and dates, for what a table leaves open. */
export function localConventions(): ReadOptions {
  const language = readersLanguage();
  const parts = new Intl.DateTimeFormat(language).formatToParts(0).map(({ type }) => type);
  return {
    decimal: (1.5).toLocaleString(language).includes(",") ? "," : ".",
    dateOrder: parts.indexOf("day") < parts.indexOf("month") ? "dmy" : "mdy",
  };
}

function pieceOf(file: Blob): Piece {
  const name = nameOf(file);
  return name === undefined ? { origin: "paste" } : { origin: "file", name };
}

export function openTable(state: Opener, reading: ImportedTable | Undecoded): void {
  if ("table" in reading) {
    open(state, pieceOf(reading.request.file), {
      dataset: { ...reading.table, imported: reading },
      settings: freshSettings(state),
    });
  }
  state.view.show({ notice: "table" in reading ? { imported: true } : { undecoded: reading } });
}

/** A table or a scene file. */
export function openFile(state: Opener, file: Blob): Promise<void> {
  const request = { file, options: localConventions() };
  return state.loader.load(
    async ({ signal, progress }): Promise<Scene | ImportedTable | Undecoded> =>
      /^\s*{\s*"version"/.test(await file.slice(0, 64).text())
        ? (await onDemand(import("../domain/scene/scene-file.js"))).readSceneFile(file)
        : readFile(request, signal, progress),
    (loaded) =>
      "request" in loaded ? openTable(state, loaded) : open(state, pieceOf(file), loaded),
  );
}

export const openText = (state: Opener, text: string) => openFile(state, new Blob([text]));
