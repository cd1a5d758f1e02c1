import { pageError } from "../../domain/failure.js";
import type { Piece, Work } from "../../domain/scene/piece.js";
import type { Scene } from "../../domain/scene/scene.js";
import { rowCount } from "../../domain/table/dataset.js";
import { evenIndexes, type Sample } from "../../domain/table/sample.js";
import { sceneOf } from "../../state/scenes.js";
import type { Parts } from "../../state/state.js";
import { deletePiece, type Listing, listPieces, newId, readPiece, writePiece } from "./database.js";
import type { Tabs } from "./tabs.js";

/** What this tab knows of a piece that it has shown. */
interface Known {
  listing?: Listing;
  /** The state that was last dealt with, so that only an edit writes. */
  last?: Work;
  /** An example, a link or a blank plot as it opened, which is not worth keeping. */
  untouched?: Work;
  /** The columns of `listing.revision`. */
  storedColumns?: unknown;
}

type Kept = Known & { listing: Listing };

function describe({ inputs, y, rows }: Sample) {
  const shown = evenIndexes(rows.length, 45);
  return {
    inputs: inputs.slice(0, 4).map(({ name }) => name),
    y: y.name,
    points: rows.length,
    sketch: [inputs[0], y].map(({ values }) => shown.map((i) => values[i])),
  };
}

/** Keeps one tab's pieces of work. What cannot be written stays in memory, and is tried again. */
export class Keeper {
  private readonly known = new WeakMap<Piece, Known>();
  private readonly unsaved = new Map<Kept, Scene>();
  private readonly tabs: Tabs;
  private readonly changed: () => void;
  private writes = Promise.resolve();
  private waiting = 0;
  private due = false;
  private failed = false;

  constructor(tabs: Tabs, changed: () => void) {
    this.tabs = tabs;
    this.changed = changed;
  }

  get saving(): boolean {
    return this.waiting > 0;
  }

  /** Whether closing the tab now would lose something. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Whether that is because storage is off or full. */
  get failing(): boolean {
    return this.failed && this.hasUnsaved;
  }

  isUnsaved(id: string | undefined): boolean {
    return [...this.unsaved.keys()].some(({ listing }) => listing.id === id);
  }

  /** Undefined for a piece that is not kept. */
  listingOf(piece: Piece): Listing | undefined {
    const listing = this.known.get(piece)?.listing;
    return listing?.kind === "untouched" ? undefined : listing;
  }

  /** To be called after every change. A drag is written when it ends. */
  follow(state: Parts<"doc" | "view" | "playback">): void {
    const { work, sample, gesture } = state.doc;
    const { piece } = work;
    const isNew = !this.known.has(piece);
    const isBrought = isNew && (piece.origin === "paste" || piece.origin === "file");
    const known = this.known.get(piece) ?? { untouched: isBrought ? undefined : work };
    this.known.set(piece, known);
    if ((isBrought || (known.last ?? work) !== work) && piece.origin !== "author")
      this.keep(piece, sceneOf(state), sample, work === known.untouched);
    known.last = work;
    this.tabs.show(known.listing?.id);
    if (this.due && !gesture) this.save();
  }

  /** Marks this state of a piece to be written by the next `save`. */
  keep(piece: Piece, scene: Scene, sample: Sample, untouched = false): void {
    const known = this.known.get(piece) ?? {};
    const isExample = piece.origin === "example" && scene.dataset.example;
    const isNothing = untouched || rowCount(scene.dataset) === 0;
    if (isNothing && !known.listing) return;
    const id = newId();
    const { degree, penalty, formula, loss } = scene.settings;
    const listing: Listing = {
      ...(known.listing ?? { id, family: id, revision: "", version: 1, piece }),
      ...describe(sample),
      model: { degree, penalty, formula, loss },
      kind: isNothing ? "untouched" : isExample ? "example" : "table",
      time: Date.now(),
    };
    this.known.set(piece, known);
    this.unsaved.set(Object.assign(known, { listing }), scene);
    this.due = true;
  }

  /** Keeps an example or a link as it is, though it has not been edited. */
  adopt(state: Parts<"doc" | "view" | "playback">): void {
    const { work, sample } = state.doc;
    Object.assign(this.known.get(work.piece) ?? {}, { untouched: undefined });
    this.keep(work.piece, sceneOf(state), sample);
    this.changed();
  }

  /** Writes whatever is unsaved, one write after another. */
  save(): Promise<void> {
    this.due = false;
    this.waiting++;
    this.writes = this.writes.then(async () => {
      const outcomes = [];
      for (const kept of [...this.unsaved.keys()]) outcomes.push(await this.write(kept));
      this.failed = outcomes.includes(false);
      this.waiting--;
      this.changed();
    });
    return this.writes;
  }

  /** The newest first, with those that are only in memory. */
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
    await this.writes;
    for (const [kept, scene] of this.unsaved) {
      if (kept.listing.id !== id) continue;
      kept.last = undefined;
      return [kept.listing.piece, scene];
    }
    const [listing, scene] = (await readPiece(id)) ?? [];
    if (!listing || !scene) throw pageError("notStored", {});
    this.known.set(listing.piece, { listing, storedColumns: scene.dataset.columns });
    return [listing.piece, scene];
  }

  /** Gives up what is unsaved of a deleted piece or, without an id, of all of them. */
  drop(id?: string): void {
    for (const kept of this.unsaved.keys())
      if (id === undefined || kept.listing.id === id) this.unsaved.delete(kept);
  }

  /** The room that this makes may let the rest be written. */
  async delete(id?: string): Promise<void> {
    this.drop(id);
    await this.writes;
    await deletePiece(id).finally(() => this.save());
  }

  private async write(kept: Kept): Promise<boolean> {
    const openElsewhere = await this.tabs.openElsewhere();
    const scene = this.unsaved.get(kept);
    if (!scene) return true;
    const { columns } = scene.dataset;
    const sameColumns = columns === kept.storedColumns;
    try {
      const written = await writePiece({
        listing: kept.listing,
        scene,
        sameColumns,
        openElsewhere,
      });
      const { id, revision, version } = written;
      kept.listing = { ...kept.listing, id, revision, version };
      kept.storedColumns = columns;
      if (this.unsaved.get(kept) === scene) this.unsaved.delete(kept);
      return true;
    } catch {
      return false;
    }
  }
}
