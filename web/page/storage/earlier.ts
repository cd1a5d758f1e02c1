// Work that was stored before there were pieces: one scene in localStorage, and in sessionStorage
// the tab's own copy and its changes to a link. A large table's `columns` is a key to IndexedDB.
import { del, get, keys } from "idb-keyval";
import { toFailure } from "../../domain/failure.js";
import type { Piece } from "../../domain/scene/piece.js";
import { readScene } from "../../domain/scene/scene.js";
import { sampleOf } from "../../domain/table/sample.js";
import type { Keeper } from "./keeper.js";
import { earlierSlots, erase, recall } from "./web-storage.js";

/**
 * Makes a piece of each, and gives the one that the tab was showing at this link, or at none.
 * The old records go only once the new ones are written.
 */
export async function moveEarlierWork(
  keeper: Keeper,
  link: string | null,
  report: (error: unknown) => void,
): Promise<string | undefined> {
  const visited = recall("sessionStorage", "visitOf") ?? undefined;
  const cleanUps: (() => unknown)[] = [];
  const seen = new Map<string, Piece>();
  let shown: Piece | undefined;
  for (const [area, key] of earlierSlots) {
    const record = recall(area, key);
    if (!record) continue;
    try {
      const json = JSON.parse(record);
      const content = JSON.stringify({ ...json, epoch: 0 });
      const table: string | undefined = typeof json.columns === "string" ? json.columns : undefined;
      const scene = await readScene(table ? { ...json, columns: await get(table) } : json);
      const piece: Piece =
        seen.get(content) ??
        (key === "visit" ? { origin: "link", link: visited } : { origin: "earlier" });
      seen.set(content, piece);
      keeper.keep(piece, scene, sampleOf(scene.dataset));
      if ((piece.link ?? null) === link) shown ??= piece;
      cleanUps.push(() => erase(area, key));
      if (table) cleanUps.push(() => del(table));
    } catch (error) {
      // A record whose table is gone will never open. Any other failure may pass.
      if (toFailure(error).code === "sceneInvalid") erase(area, key);
      report(error);
    }
  }
  await keeper.save();
  if (!keeper.failing) for (const cleanUp of cleanUps) await cleanUp();
  return shown && keeper.listingOf(shown)?.id;
}

/** The tables that no record pointed at any more. */
export async function deleteEarlierTables(): Promise<void> {
  for (const key of await keys<string>()) if (/^lsq\.\d+$/.test(key)) await del(key);
}
