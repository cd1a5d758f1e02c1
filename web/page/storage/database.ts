// The pieces of work in IndexedDB. Each has a listing, a scene and its columns, which are written
// and deleted in one transaction, so that none can point at another that is not there.
import { createStore, promisifyRequest } from "idb-keyval";
import type { Piece } from "../../domain/scene/piece.js";
import { readScene, type Scene, writeScene } from "../../domain/scene/scene.js";
import type { Settings } from "../../domain/scene/settings.js";

/**
 * How many of each kind are kept, apart from those that are open. Playing with the examples'
 * settings therefore never pushes out a table. A piece that has been undone to nothing is untouched.
 */
export const piecesKept = { table: 30, example: 30, untouched: 0 };

/** What Recent lists. */
export interface Listing {
  id: string;
  /** Another with each write, so that a tab can tell that the piece has changed under it. */
  revision: string;
  /** The id of the piece that this is a version of, and which version. */
  family: string;
  version: number;
  time: number;
  kind: keyof typeof piecesKept;
  piece: Piece;
  inputs: string[];
  y: string;
  points: number;
  model: Pick<Settings, "degree" | "penalty"> & Partial<Pick<Settings, "formula" | "loss">>;
  /** A few x and y. */
  sketch: number[][];
}

const parts = ["listing", "scene", "columns"];
const database = createStore("lsq-playground", "pieces");

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

async function listingsIn(store: IDBObjectStore): Promise<Listing[]> {
  const range = IDBKeyRange.bound(["listing"], ["listing", []]);
  return (await promisifyRequest<Listing[]>(store.getAll(range))).sort((a, b) => b.time - a.time);
}

function deleteFrom(store: IDBObjectStore, id: string): void {
  for (const part of parts) store.delete([part, id]);
}

async function change<Result>(work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
  return database("readwrite", async (store) => {
    // A write that throws does not by itself take back the ones before it.
    const done = work(store).catch((error) => {
      store.transaction.abort();
      throw error;
    });
    return (await Promise.all([done, promisifyRequest(store.transaction)]))[0];
  });
}

/** The newest first. */
export const listPieces = async () => database("readonly", listingsIn);

/** Undefined if it is not there, or storage cannot be read. */
export async function readPiece(id: string): Promise<[Listing, Scene] | undefined> {
  const read = async () =>
    database("readonly", (store) =>
      Promise.all(parts.map((part) => promisifyRequest(store.get([part, id])))),
    );
  const [listing, scene, columns] = await read().catch(() => []);
  return listing && [listing, await readScene({ ...scene, columns })];
}

export interface Write {
  /** With the revision that this tab last read or wrote. */
  listing: Listing;
  scene: Scene;
  /** The columns are still those of that revision, and need not be copied again. */
  sameColumns: boolean;
  /** The pieces that other tabs show. Undefined where the browser cannot tell. */
  openElsewhere?: string[];
}

/** A piece that another tab shows or has changed is left as it is, and this becomes a new version. */
export function writePiece({
  listing,
  scene,
  sameColumns,
  openElsewhere,
}: Write): Promise<Listing> {
  return change(async (store) => {
    const all = await listingsIn(store);
    const stored = all.find(({ id }) => id === listing.id);
    const contested = stored?.revision !== listing.revision || openElsewhere?.includes(listing.id);
    const time = Math.max(listing.time, (all[0]?.time ?? 0) + 1);
    const written = { ...listing, revision: newId(), time };
    if (stored && contested) {
      const versions = all.filter(({ family }) => family === listing.family);
      written.id = newId();
      written.version = 1 + Math.max(...versions.map(({ version }) => version));
    }
    const { columns, ...rest } = { columns: undefined, ...writeScene(scene, true) };
    if (contested || !sameColumns) store.put(columns, ["columns", written.id]);
    store.put(rest, ["scene", written.id]);
    store.put(written, ["listing", written.id]);

    const room = { ...piecesKept };
    for (const { id, kind } of [written, ...all.filter(({ id }) => id !== written.id)])
      if (room[kind]-- <= 0 && id !== written.id && openElsewhere?.includes(id) === false)
        deleteFrom(store, id);
    return written;
  });
}

/** Without an id, all of them. */
export function deletePiece(id?: string): Promise<void> {
  return change(async (store) => {
    if (id === undefined) store.clear();
    else deleteFrom(store, id);
  });
}
