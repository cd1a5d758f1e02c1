// Turns what release 0.1.0 stored into pieces. No other file knows of that layout: one scene in
// localStorage, and in sessionStorage the tab's own copy and its changes to a link. For a large
// table, the scene's `columns` is a key in idb-keyval's default database.
import { del, get, keys } from "idb-keyval";
import { toFailure } from "../../domain/failure.js";
import type { Piece } from "../../domain/scene/piece.js";
import { sampleOf } from "../../domain/table/sample.js";
import { erase, recall } from "../../ui/web-storage.js";
import { readStoredScene } from "./database.js";
import type { Keeper } from "./keeper.js";

/** In the order in which they become pieces, so that the last is the newest. */
const slots = [
  ["sessionStorage", "visit"],
  ["sessionStorage", "work"],
  ["localStorage", "work"],
] as const;

/**
 * Makes a piece of each slot, and gives the id of the one that the tab was showing at `link`.
 * The old records are removed only once the new ones are written.
 */
export async function upgradeStorage(
  keeper: Keeper,
  link: string | null,
  report: (error: unknown) => void,
): Promise<string | undefined> {
  if (!slots.some(([area, key]) => recall(area, key))) return undefined;
  const visited = recall("sessionStorage", "visitOf") ?? undefined;
  const cleanUps: (() => unknown)[] = [];
  const seen = new Map<string, Piece>();
  let shown: Piece | undefined;
  for (const [area, key] of slots) {
    const record = recall(area, key);
    if (!record) continue;
    try {
      const json = JSON.parse(record);
      const content = JSON.stringify({ ...json, epoch: 0 });
      const table: string | undefined = typeof json.columns === "string" ? json.columns : undefined;
      const scene = await readStoredScene(table ? { ...json, columns: await get(table) } : json);
      const piece: Piece =
        seen.get(content) ??
        (key === "visit" ? { origin: "link", link: visited } : { origin: "earlier" });
      seen.set(content, piece);
      keeper.keep(piece, scene, sampleOf(scene.dataset));
      if ((piece.link ?? null) === link) shown ??= piece;
      cleanUps.push(() => erase(area, key));
      if (table) cleanUps.push(() => del(table));
    } catch (error) {
      // A record whose table is gone will never open, whereas any other failure may be temporary.
      if (toFailure(error).code === "sceneInvalid") erase(area, key);
      report(error);
    }
  }
  await keeper.save();
  if (!keeper.failing) for (const cleanUp of cleanUps) await cleanUp();
  return shown && keeper.listingOf(shown)?.id;
}

/** Deletes the large tables that no slot pointed at, and that therefore never became pieces. */
export async function deleteOldTables(): Promise<void> {
  for (const key of await keys<string>()) if (/^lsq\.\d+$/.test(key)) await del(key);
}
