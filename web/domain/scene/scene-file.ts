// The JSON files that the page saves: one scene, or a backup of all the reader's work.
// See docs/formats.md.

import * as v from "valibot";
import { pageError } from "../failure.js";
import { origins, type Piece } from "./piece.js";
import { readScene } from "./read-scene.js";
import { type Scene, sceneVersion, writeScene } from "./scene.js";
import { isFields, parsePart, versioned } from "./scene-schema.js";
import { refuseNewer } from "./upgrade.js";

export const sceneFileName = "scene.lsq.json";
export const backupFileName = "all-my-work.lsq.json";

/** Parsing needs the whole file as one string, which V8 limits to about 536 million characters. */
const mostBackupBytes = 500_000_000;

/** One piece of a backup. */
export interface SavedPiece {
  /** Identifies this state of the piece, so that opening a backup again adds no second copy. */
  revision: string;
  /** When it was last edited, in Unix milliseconds. */
  time: number;
  piece: Piece;
  scene: Scene;
}

const optionalText = v.optional(v.string());

const savedPieces = v.pipe(
  v.array(
    v.object({
      revision: v.string(),
      time: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
      piece: v.object({
        origin: v.picklist(origins.filter((origin) => origin !== "author")),
        name: optionalText,
        sheet: optionalText,
        link: optionalText,
      }),
      scene: v.unknown(),
    }),
  ),
  v.nonEmpty(),
);

const jsonFile = (parts: BlobPart[]) => new Blob(parts, { type: "application/json" });

export const writeSceneFile = (scene: Scene) => jsonFile([JSON.stringify(writeScene(scene))]);

/** Takes the pieces one at a time, so that they need not all be in memory at once. */
export async function writeBackup(pieces: AsyncIterable<SavedPiece>): Promise<Blob> {
  const lines: Blob[] = [];
  for await (const saved of pieces) {
    const json = JSON.stringify({ ...saved, scene: writeScene(saved.scene) });
    lines.push(new Blob([lines.length > 0 ? ",\n" : "\n", json]));
  }
  const file = jsonFile([`{"version":${sceneVersion},"pieces":[`, ...lines, "\n]}\n"]);
  if (file.size > mostBackupBytes)
    throw pageError("backupTooLarge", { megabytes: mostBackupBytes / 1e6 });
  return file;
}

async function readBackup(given: unknown): Promise<SavedPiece[]> {
  const { version, pieces } = parsePart("version", versioned, given);
  refuseNewer(version);
  return Promise.all(
    parsePart("pieces", savedPieces, pieces).map(async (saved) => ({
      ...saved,
      scene: await readScene(saved.scene),
    })),
  );
}

/**
 * Gives a scene, or the pieces of a backup. The size limit for tables does not apply, because
 * whatever the page has saved must open again.
 */
export async function readSceneFile(file: Blob): Promise<Scene | SavedPiece[]> {
  const given: unknown = await new Response(file).json().catch(() => {
    throw pageError("sceneInvalid", { part: "JSON" });
  });
  return isFields(given) && "pieces" in given ? readBackup(given) : readScene(given);
}
