// The pieces of work in IndexedDB. Each has a listing, a scene and its columns. The three are written
// and deleted in one transaction, so that a piece is never stored in part.
import { createStore, promisifyRequest } from "idb-keyval";
import { onDemand } from "../../domain/failure.js";
import type { Text } from "../../domain/scene/lesson.js";
import type { Piece } from "../../domain/scene/piece.js";
import { type Scene, writeScene } from "../../domain/scene/scene.js";
import type { Settings } from "../../domain/scene/settings.js";

/**
 * How many pieces of each kind are kept, apart from those that are open in a tab. A "table" is the
 * reader's own data, which only they delete. An "example" is play, as play.ts defines it. A piece is
 * "untouched" once all its edits have been undone or all its rows removed.
 */
export const piecesKept = { table: Number.POSITIVE_INFINITY, example: 30, untouched: 0 };

/** What Recent shows of a stored piece. */
export interface Listing {
  id: string;
  /** Changes with each write, so that a tab can tell that another tab has changed the piece. */
  revision: string;
  /** Shared by all the versions of one piece. */
  family: string;
  /** Counted from 1 within the family. Recent shows it to tell pieces of one name apart. */
  version: number;
  time: number;
  kind: keyof typeof piecesKept;
  piece: Piece;
  inputs: string[];
  y: string;
  points: number;
  model: Pick<Settings, "degree" | "penalty"> &
    Partial<Pick<Settings, "formula" | "loss" | "knots" | "bumps" | "peaks">>;
  /** A few of the x and y values, for the thumbnail. */
  sketch: number[][];
  /** The title of a lesson's draft. */
  title?: Text;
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

async function transact<Result>(work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
  return database("readwrite", async (store) => {
    // A write that throws does not by itself roll back the writes before it.
    const done = work(store).catch((error) => {
      store.transaction.abort();
      throw error;
    });
    return (await Promise.all([done, promisifyRequest(store.transaction)]))[0];
  });
}

/** Lists the stored pieces, the newest first. */
export const listPieces = async () => database("readonly", listingsIn);

/** The schema loads on demand, since a first visit has nothing stored to check. */
export async function readStoredScene(stored: unknown): Promise<Scene> {
  return (await onDemand(import("../../domain/scene/read-scene.js"))).readScene(stored);
}

/** Gives undefined if the piece is not there, or storage cannot be read. */
export async function readPiece(id: string): Promise<[Listing, Scene] | undefined> {
  const read = async () =>
    database("readonly", (store) =>
      Promise.all(parts.map((part) => promisifyRequest(store.get([part, id])))),
    );
  const [listing, scene, columns] = await read().catch(() => []);
  return listing && [listing, await readStoredScene({ ...scene, columns })];
}

export interface Write {
  /** Its revision is the one that this tab last read or wrote. */
  listing: Listing;
  scene: Scene;
  /** Whether the columns are still those of that revision, and so need not be copied again. */
  sameColumns: boolean;
  /** Whether the piece comes from a backup, and so keeps its revision and its time. */
  restored?: boolean;
  /** The ids of the pieces that other tabs show, or undefined if the browser cannot tell. */
  openElsewhere?: string[];
}

/** Makes `listing` the next version in the family of `relative`. */
function asVersionOf({ family }: Listing, listing: Listing, all: Listing[]): Listing {
  const versions = all.filter((each) => each.family === family).map(({ version }) => version);
  return { ...listing, family, version: 1 + Math.max(...versions) };
}

const isSameFile = (a: Piece, b: Piece) =>
  a.origin === "file" && b.origin === "file" && a.name === b.name && a.sheet === b.sheet;

/** `listings` has the newest first. Without knowing what other tabs show, nothing is removed. */
function removeSurplus(store: IDBObjectStore, listings: Listing[], openElsewhere?: string[]): void {
  const room = { ...piecesKept };
  listings.forEach(({ id, kind }, age) => {
    if (room[kind]-- <= 0 && age > 0 && openElsewhere?.includes(id) === false)
      deleteFrom(store, id);
  });
}

/**
 * A piece that another tab shows or has changed is left as it is, and this one is written as a new
 * version of it. A file that is opened a second time also becomes a new version.
 */
export function writePiece(write: Write): Promise<Listing> {
  const { listing, scene, sameColumns, restored, openElsewhere } = write;
  return transact(async (store) => {
    const all = await listingsIn(store);
    const stored = all.find(({ id }) => id === listing.id);
    const contested = stored?.revision !== listing.revision || openElsewhere?.includes(listing.id);
    const time = Math.max(listing.time, (all[0]?.time ?? 0) + 1);
    let written = restored ? listing : { ...listing, revision: newId(), time };
    const namesake = !stored && all.find(({ piece }) => isSameFile(piece, listing.piece));
    if (stored && contested) written = asVersionOf(stored, { ...written, id: newId() }, all);
    else if (namesake) written = asVersionOf(namesake, written, all);

    const { columns, ...rest } = { columns: undefined, ...writeScene(scene, true) };
    if (contested || !sameColumns) store.put(columns, ["columns", written.id]);
    store.put(rest, ["scene", written.id]);
    store.put(written, ["listing", written.id]);
    removeSurplus(store, [written, ...all.filter(({ id }) => id !== written.id)], openElsewhere);
    return written;
  });
}

/** Deletes one piece or, without an id, all of them. */
export function deletePiece(id?: string): Promise<void> {
  return transact(async (store) => {
    if (id === undefined) store.clear();
    else deleteFrom(store, id);
  });
}
