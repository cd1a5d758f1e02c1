// What the reader opens. Each is a new piece of work, and a load that fails changes nothing.

import type { ReadOptions } from "../../wasm/table/types.js";
import { onDemand, pageError } from "../domain/failure.js";
import { forNewSeries } from "../domain/fit/carry-over.js";
import { type ExampleName, loadExample } from "../domain/scene/examples.js";
import type { Piece } from "../domain/scene/piece.js";
import type { Scene } from "../domain/scene/scene.js";
import type { SavedPiece } from "../domain/scene/scene-file.js";
import { defaults, type Settings } from "../domain/scene/settings.js";
import { emptySimulation } from "../domain/scene/simulation.js";
import { fromPoints, type ImportedTable, type Undecoded } from "../domain/table/dataset.js";
import { nameOf, readFile } from "../engine/read-file.js";
import { openScene } from "./scenes.js";
import type { Parts } from "./state.js";

export type Opener = Parts<"doc" | "view" | "playback" | "loader" | "host">;

/** `mode` is the mode that the scene was saved in. Without one, the current mode is kept. */
function open(state: Opener, piece: Piece, scene: Scene, mode?: Settings["mode"]): void {
  const { view, host } = state;
  // On the site the reader's own data end a lesson, because nothing in a lesson is saved.
  const leavesLesson = view.lesson !== null && host.site !== undefined;
  const current = view.showsMyData ? "fit" : "learn";
  if (leavesLesson) view.show({ lesson: null });
  openScene(state, piece, scene, !leavesLesson);
  view.setDisplay({ mode: mode && view.offersModes ? mode : current });
}

/** The display settings that carry over to new data. */
function keptView({ view }: Parts<"view">): Partial<Settings> {
  const { tab, speed, landscape, lossChart, residualChart } = view.display;
  const overlay = view.statisticalOverlay;
  const kept = { tab, speed, landscape, lossChart, residualChart, ...(overlay && { overlay }) };
  return view.lesson ? {} : kept;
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

/** Opens a noisy sine, as in the first chapter of Bishop's Pattern Recognition and Machine Learning. */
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

/** How the reader's own computer writes numbers and dates, which settles ambiguous cells. */
export function localConventions(): ReadOptions {
  const language = readersLanguage();
  const parts = new Intl.DateTimeFormat(language).formatToParts(0).map(({ type }) => type);
  return {
    decimal: (1.5).toLocaleString(language).includes(",") ? "," : ".",
    dateOrder: parts.indexOf("day") < parts.indexOf("month") ? "dmy" : "mdy",
  };
}

function pieceOf(file: Blob, sheet?: string): Piece {
  const name = nameOf(file);
  return {
    ...(name === undefined ? { origin: "paste" } : { origin: "file", name }),
    ...(sheet && { sheet }),
  };
}

export function openTable(state: Opener, imported: ImportedTable | Undecoded): void {
  if ("table" in imported) {
    const { sheet, sheets = [], block } = imported.how;
    const part = [sheets.length > 1 && sheet, block !== undefined && `#${block || "…"}`];
    open(state, pieceOf(imported.request.file, part.filter(Boolean).join(" ")), {
      dataset: { ...imported.table, imported },
      settings: { ...freshSettings(state), ...forNewSeries(imported.table.roles) },
    });
  }
  state.view.show({ notice: "table" in imported ? { imported: true } : { undecoded: imported } });
}

/** An embed stores nothing, so it has nowhere to put the pieces of a backup. */
function openBackup({ view, host: { site } }: Opener, pieces: SavedPiece[]): void {
  if (!site) throw pageError("backupNeedsSite", {});
  view.attempt(() => site.restore(pieces));
}

/** Matches the start of a lesson's file, of a hand-in or its link, or of a zip of hand-ins. */
const classwork =
  /^\s*{(?![^{]*"pieces").*"steps"\s*:\s*\[\s*{|^{"handIn"|hand-in=v\d|^PK.*hand-in/s;

/** Opens a table, a scene file, a backup or a lesson. Only hand-ins can be opened several at once. */
export function openFile(state: Opener, ...files: Blob[]): Promise<void> {
  const [file] = files;
  const { site } = state.host;
  const request = { file, options: localConventions() };
  return state.loader.load(
    async ({ signal, progress }) => {
      const starts = await Promise.all(files.map((each) => each.slice(0, 1e5).text()));
      if (starts.some((start) => classwork.test(start))) {
        if (!site) throw pageError("backupNeedsSite", {});
        return site;
      }
      return /^\s*{\s*"version"/.test(starts[0])
        ? (await onDemand(import("../domain/scene/scene-file.js"))).readSceneFile(file)
        : readFile(request, signal, progress);
    },
    (loaded) => {
      if (Array.isArray(loaded)) openBackup(state, loaded);
      else if ("openClasswork" in loaded) loaded.openClasswork(files);
      else if ("request" in loaded) openTable(state, loaded);
      else open(state, pieceOf(file), loaded, loaded.settings.mode);
    },
  );
}

export const openText = (state: Opener, text: string) => openFile(state, new Blob([text]));
