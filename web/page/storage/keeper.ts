import { pageError } from "../../domain/failure.js";
import type { Lesson } from "../../domain/scene/lesson.js";
import type { Piece, Work } from "../../domain/scene/piece.js";
import type { Scene } from "../../domain/scene/scene.js";
import type { SavedPiece } from "../../domain/scene/scene-file.js";
import { rowCount } from "../../domain/table/dataset.js";
import { evenIndexes, type Sample, sampleOf } from "../../domain/table/sample.js";
import { sceneOf } from "../../state/scenes.js";
import type { Parts } from "../../state/state.js";
import { deletePiece, type Listing, listPieces, newId, readPiece, writePiece } from "./database.js";
import { Persistence } from "./persistence.js";
import { isPlay } from "./play.js";
import type { Tabs } from "./tabs.js";

/** What this tab knows of a piece that it has shown. */
interface Known {
  listing?: Listing;
  /** The state that `follow` last saw. Only a change from it is written. */
  last?: Work;
  /** An example, a link or a blank plot as it opened, which is not worth storing. */
  untouched?: Work;
  /** The columns that are stored under `listing.revision`. */
  storedColumns?: unknown;
  /** Set from when a piece is read from a backup until it is edited. */
  restored?: boolean;
}

type Kept = Known & { listing: Listing };

/** The part of a listing that describes the piece's data and model. */
function describe({ settings, lesson }: Scene, { inputs, y, rows }: Sample) {
  const { degree, penalty, formula, loss, knots, bumps, peaks } = settings;
  const shown = evenIndexes(rows.length, 45);
  return {
    inputs: inputs.slice(0, 4).map(({ name }) => name),
    y: y.name,
    points: rows.length,
    sketch: [inputs[0], y].map(({ values }) => shown.map((i) => values[i])),
    model: { degree, penalty, formula, loss, knots, bumps, peaks },
    ...(lesson && { title: (lesson as Lesson).title }),
  };
}

function newListing(piece: Piece) {
  const id = newId();
  return { id, family: id, revision: "", version: 1, piece };
}

/** Stores one tab's pieces of work. What cannot be written stays in memory, and is tried again. */
export class Keeper {
  readonly persistence: Persistence;
  private readonly known = new WeakMap<Piece, Known>();
  private readonly unsaved = new Map<Kept, Scene>();
  private readonly tabs: Tabs;
  private readonly changed: () => void;
  private writes = Promise.resolve();
  private queuedSaves = 0;
  private needsSave = false;
  private failed = false;

  constructor(tabs: Tabs, changed: () => void) {
    this.tabs = tabs;
    this.changed = changed;
    this.persistence = new Persistence(changed);
  }

  get saving(): boolean {
    return this.queuedSaves > 0;
  }

  /** Whether closing the tab now would lose something. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Whether work is unsaved because storage is off or full. */
  get failing(): boolean {
    return this.failed && this.hasUnsaved;
  }

  isUnsaved(id: string | undefined): boolean {
    return [...this.unsaved.keys()].some(({ listing }) => listing.id === id);
  }

  /** Gives undefined for a piece that is not kept. */
  listingOf(piece: Piece): Listing | undefined {
    const listing = this.known.get(piece)?.listing;
    return listing?.kind === "untouched" ? undefined : listing;
  }

  /** Call this after every change. A drag is written when it ends. */
  follow(state: Parts<"doc" | "view" | "playback">): void {
    const { work, sample, gesture } = state.doc;
    const { piece } = work;
    const isNew = !this.known.has(piece);
    const isImported = isNew && (piece.origin === "paste" || piece.origin === "file");
    const known = this.known.get(piece) ?? { untouched: isImported ? undefined : work };
    this.known.set(piece, known);
    if ((isImported || (known.last ?? work) !== work) && piece.origin !== "author")
      this.keep(piece, sceneOf(state), sample, work === known.untouched);
    known.last = work;
    this.tabs.show(this.known.get(state.view.editor?.piece ?? piece)?.listing?.id);
    if (this.needsSave && !gesture) this.save();
  }

  /** Marks this state of a piece to be written by the next `save`. */
  keep(piece: Piece, scene: Scene, sample: Sample, untouched = false): void {
    const known = this.known.get(piece) ?? {};
    const isEmpty = untouched || (rowCount(scene.dataset) === 0 && !scene.lesson);
    if (isEmpty && !known.listing) return;
    const listing: Listing = {
      ...(known.listing ?? newListing(piece)),
      ...describe(scene, sample),
      kind: isEmpty ? "untouched" : "table",
      time: Date.now(),
    };
    this.known.set(piece, known);
    this.unsaved.set(Object.assign(known, { listing, restored: false }), scene);
    this.needsSave = true;
  }

  /** Keeps an example or a link as it is, although it has not been edited. */
  adopt(state: Parts<"doc" | "view" | "playback">): void {
    const { work, sample } = state.doc;
    Object.assign(this.known.get(work.piece) ?? {}, { untouched: undefined });
    this.keep(work.piece, sceneOf(state), sample);
    this.changed();
  }

  /** Writes whatever is unsaved, one write after another. */
  save(): Promise<void> {
    this.needsSave = false;
    this.queuedSaves++;
    this.writes = this.writes.then(async () => {
      const outcomes = [];
      for (const kept of [...this.unsaved.keys()]) outcomes.push(await this.write(kept));
      this.failed = outcomes.includes(false);
      this.queuedSaves--;
      this.changed();
    });
    return this.writes;
  }

  /** Lists the pieces, the newest first, including those that are only in memory. */
  async list(): Promise<Listing[]> {
    await this.writes;
    const stored = await listPieces().catch(() => []);
    return [...this.unsaved.keys()]
      .map(({ listing }) => listing)
      .concat(stored.filter(({ id }) => !this.isUnsaved(id)))
      .filter(({ kind }) => kind !== "untouched")
      .sort((a, b) => b.time - a.time);
  }

  async open(id: string): Promise<[Piece, Scene]> {
    const [kept, scene] = await this.read(id);
    kept.last = undefined;
    this.known.set(kept.listing.piece, kept);
    return [kept.listing.piece, scene];
  }

  /** Reads every piece for a backup, the newest first. One that cannot be read is reported. */
  async *readAll(report: (listing: Listing) => void): AsyncGenerator<SavedPiece> {
    for (const listed of await this.list()) {
      const [kept, scene] = await this.read(listed.id).catch(() => []);
      if (kept && scene) {
        const { revision, time, piece } = kept.listing;
        // An unsaved edit still carries the revision of the stored state before it.
        const isCurrent = kept.restored || !this.unsaved.has(kept);
        yield { revision: isCurrent ? revision : newId(), time, piece, scene };
      } else {
        report(listed);
      }
    }
  }

  /** Adds those pieces of a backup that are not here, and gives the id of the backup's first. */
  async restore(pieces: SavedPiece[]): Promise<string> {
    const ids = new Map((await this.list()).map(({ revision, id }) => [revision, id]));
    // The oldest is written first, so that versions of one file are numbered in their order.
    for (const { revision, time, piece, scene } of pieces.toReversed()) {
      if (ids.has(revision)) continue;
      const listing: Listing = {
        ...newListing(piece),
        ...describe(scene, sampleOf(scene.dataset, scene.settings)),
        kind: "table",
        revision,
        time: Math.min(time, Date.now()),
      };
      this.unsaved.set({ listing, restored: true }, scene);
      ids.set(revision, listing.id);
    }
    await this.save();
    return ids.get(pieces[0].revision) as string;
  }

  /** Discards the unsaved edits of a deleted piece or, without an id, of all pieces. */
  discard(id?: string): void {
    for (const kept of this.unsaved.keys())
      if (id === undefined || kept.listing.id === id) this.unsaved.delete(kept);
  }

  /** Deleting makes room, so what could not be written before is tried again afterwards. */
  async delete(id?: string): Promise<void> {
    this.discard(id);
    await this.writes;
    await deletePiece(id).finally(() => this.save());
  }

  private async read(id: string): Promise<[Kept, Scene]> {
    await this.writes;
    const inMemory = [...this.unsaved].find(([{ listing }]) => listing.id === id);
    if (inMemory) return inMemory;
    const [listing, scene] = (await readPiece(id)) ?? [];
    if (!listing || !scene) throw pageError("notStored", {});
    return [{ listing, storedColumns: scene.dataset.columns }, scene];
  }

  /** Gives false if storage refused the write. */
  private async write(kept: Kept): Promise<boolean> {
    const openElsewhere = await this.tabs.openElsewhere();
    const scene = this.unsaved.get(kept);
    if (!scene) return true;
    const { listing, restored } = kept;
    const { columns } = scene.dataset;
    try {
      // A restored piece counts as a table, or newer play could push it out again at once.
      const asPlay = listing.kind === "table" && !restored && (await isPlay(listing.piece, scene));
      // The piece may have been deleted while its example was being fetched.
      if (!this.unsaved.has(kept)) return true;
      const { id, revision, family, version, kind } = await writePiece({
        listing: asPlay ? { ...listing, kind: "example" } : listing,
        scene,
        sameColumns: columns === kept.storedColumns,
        restored,
        openElsewhere,
      });
      kept.listing = { ...kept.listing, id, revision, family, version };
      kept.storedColumns = columns;
      if (this.unsaved.get(kept) === scene) this.unsaved.delete(kept);
      if (kind === "table") this.persistence.request();
      return true;
    } catch {
      return false;
    }
  }
}
