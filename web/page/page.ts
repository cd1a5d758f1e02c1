import type { Piece } from "../domain/scene/piece.js";
import type { State } from "../state/state.js";
import { Address } from "./address.js";
import type { Listing } from "./storage/database.js";
import { Keeper } from "./storage/keeper.js";
import { browserTabs } from "./storage/tabs.js";
import { erase } from "./storage/web-storage.js";

export type DialogName = "lessons" | "export" | "embed" | "share" | "recent";

/** What the site's own page holds beside its element: the stored work, the address and a dialog. */
export class Page {
  readonly state: State;
  readonly tabs = browserTabs();
  readonly keeper: Keeper;
  readonly address: Address;
  dialog?: { name: DialogName; closing: AbortController };
  /** While a shared scene is on show, the reader's own pieces. */
  own: Listing[] = [];
  /** On a phone the header's buttons are behind one. */
  menuOpen = false;
  private listedFor?: Piece;
  /** Tells the other tabs the id of a deleted piece, or undefined for all of them. */
  private readonly deletions = new BroadcastChannel("lsq.deleted");

  constructor(state: State) {
    this.state = state;
    this.keeper = new Keeper(this.tabs, state.host.redraw);
    this.address = new Address(state, this.keeper);
    addEventListener("popstate", () => this.showDialog(undefined));
    addEventListener("beforeunload", (event) => {
      // Leaving a field enters what has been typed into it.
      (document.activeElement?.shadowRoot?.activeElement as HTMLElement | null)?.blur();
      this.keeper.follow(state);
      if (this.keeper.hasUnsaved) event.preventDefault();
    });
    this.deletions.addEventListener("message", async ({ data }) => {
      if (await this.close(data.id)) state.view.show({ notice: { text: (t) => t.site.deleted } });
    });
  }

  follow(): void {
    const { doc, host } = this.state;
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

  /** The link on show, if it is as its sender made it. */
  get sharedScene(): string | undefined {
    const { piece } = this.state.doc.work;
    return this.keeper.listingOf(piece) ? undefined : piece.link;
  }

  showDialog(name: DialogName | undefined): void {
    this.dialog?.closing.abort();
    this.dialog = name && { name, closing: new AbortController() };
    if (name) this.state.host.retry();
    this.state.host.redraw();
  }

  /** Deletes a piece or, without an id, all of them, in every tab. */
  async delete(id?: string): Promise<void> {
    this.deletions.postMessage({ id });
    await this.close(id);
    await this.keeper.delete(id);
    if (id === undefined) erase("localStorage");
  }

  /** True if the piece on show was among them. */
  private async close(id?: string): Promise<boolean> {
    const { doc } = this.state;
    const isDeleted = (piece: Piece) => !id || this.keeper.listingOf(piece)?.id === id;
    this.keeper.drop(id);
    const onShow = isDeleted(doc.work.piece);
    await this.address.forget(id, onShow);
    doc.forget(isDeleted);
    if (id === undefined) erase("sessionStorage");
    return onShow;
  }
}
