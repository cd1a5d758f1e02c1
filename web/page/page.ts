import { onDemand } from "../domain/failure.js";
import type { Piece } from "../domain/scene/piece.js";
import type { SavedPiece } from "../domain/scene/scene-file.js";
import type { State } from "../state/state.js";
import { erase } from "../ui/web-storage.js";
import { Address } from "./address.js";
import type { Listing } from "./storage/database.js";
import { Keeper } from "./storage/keeper.js";
import { browserTabs } from "./storage/tabs.js";
import { deleteOldTables } from "./storage/upgrade.js";

export type DialogName = "lessons" | "export" | "embed" | "share" | "recent" | "give" | "marks";

export const loadTeaching = () => import("./teaching.js");

/** What the site's own page holds beside its element: the stored work, the address and a dialog. */
export class Page {
  readonly state: State;
  readonly tabs = browserTabs();
  readonly keeper: Keeper;
  readonly address: Address;
  /** The open dialog. `draw` is set once the code of the dialogs has loaded. */
  dialog?: { name: DialogName; files: Blob[]; closing: AbortController; draw?: () => unknown };
  /** The reader's own pieces. They are listed only while a shared scene is on show. */
  own: Listing[] = [];
  /** Whether the menu that holds the header's buttons on a phone is open. */
  menuOpen = false;
  private listedFor?: Piece;
  /** Tells the other tabs the id of a deleted piece, or undefined for all of them. */
  private readonly deletions = new BroadcastChannel("lsq.deleted");

  constructor(state: State) {
    this.state = state;
    this.keeper = new Keeper(this.tabs, state.host.redraw);
    this.address = new Address(state, this.keeper, async (...draft) =>
      (await onDemand(loadTeaching())).fetchEditor(this, ...draft),
    );
    addEventListener("popstate", () => this.showDialog(undefined));
    addEventListener("beforeunload", (event) => {
      // Taking the focus from a field commits what has been typed into it, so that it is saved too.
      (document.activeElement?.shadowRoot?.activeElement as HTMLElement | null)?.blur();
      this.keeper.follow(state);
      if (this.keeper.hasUnsaved) event.preventDefault();
    });
    this.deletions.addEventListener("message", async ({ data }) => {
      if (await this.close(data.id)) state.view.show({ notice: { text: (t) => t.site.deleted } });
    });
  }

  follow(): void {
    const { doc, view, host } = this.state;
    view.editor?.follow();
    this.keeper.follow(this.state);
    this.address.follow();
    const shared = this.sharedScene && doc.work.piece;
    if (shared && shared !== this.listedFor)
      this.keeper.list().then((own) => {
        this.own = own;
        host.redraw();
      });
    this.listedFor = shared || undefined;
  }

  /** The link on show, unless the reader has made a copy of it by editing or keeping it. */
  get sharedScene(): string | undefined {
    const { piece } = this.state.doc.work;
    return this.keeper.listingOf(piece) ? undefined : piece.link;
  }

  /** `files` are hand-ins for the table of marks. */
  showDialog(name: DialogName | undefined, files: Blob[] = []): void {
    this.dialog?.closing.abort();
    this.dialog = name && { name, files, closing: new AbortController() };
    if (name) this.state.host.retry();
    this.state.host.redraw();
  }

  /** Opens a dialog once the open one has closed, and so has handed the focus back. */
  showDialogAfter(closed: AbortSignal, name: DialogName): void {
    closed.addEventListener("abort", () => queueMicrotask(() => this.showDialog(name)));
  }

  /** Runs one of a teacher's tasks, whose code loads on demand. */
  teach(task: (teaching: Awaited<ReturnType<typeof loadTeaching>>) => unknown): void {
    this.state.view.attempt(async () => task(await onDemand(loadTeaching())));
  }

  /** Deletes a piece or, without an id, all of them, in every tab. */
  async delete(id?: string): Promise<void> {
    this.deletions.postMessage({ id });
    await this.close(id);
    await this.keeper.delete(id);
    if (id !== undefined) return;
    erase("localStorage");
    await deleteOldTables();
  }

  /** Adds the pieces of a backup to Recent, and shows the newest of them. */
  async restore(pieces: SavedPiece[]): Promise<void> {
    const { view, doc } = this.state;
    const id = await this.keeper.restore(pieces);
    if (id !== this.keeper.listingOf(doc.work.piece)?.id) await this.address.go("", { id });
    view.show({ notice: { text: (t) => t.site.restored(pieces.length) } });
  }

  /** Closes a deleted piece or, without an id, all. Gives true if one of them was on show. */
  private async close(id?: string): Promise<boolean> {
    const { doc, view } = this.state;
    const isDeleted = (piece: Piece) => !id || this.keeper.listingOf(piece)?.id === id;
    this.keeper.discard(id);
    const onShow = isDeleted((view.editor ?? doc.work).piece);
    await this.address.forget(id, onShow);
    doc.forget(isDeleted);
    if (id === undefined) erase("sessionStorage");
    return onShow;
  }
}
