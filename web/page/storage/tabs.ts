// Tracks which pieces are open in which tabs. A tab holds a Web Lock named after its piece, which
// the browser releases when the tab closes.
import { newId } from "./database.js";

export interface Tabs {
  /** Records which piece this tab shows, in place of the one before. */
  show(id: string | undefined): void;
  /**
   * Gives the ids of the pieces that other tabs show, or undefined on plain http, which has no
   * locks.
   */
  openElsewhere(): Promise<string[] | undefined>;
}

export function browserTabs(locks: LockManager | undefined = navigator.locks): Tabs {
  const tab = newId();
  let shown: { id?: string; release(): void } | undefined;
  return {
    show(id) {
      if (id === shown?.id) return;
      shown?.release();
      const released = new Promise<void>((release) => {
        shown = { id, release };
      });
      // A browser that has storage turned off refuses locks too.
      if (id) locks?.request(`lsq.open ${id} ${tab}`, () => released).catch(() => {});
    },
    async openElsewhere() {
      const names = (await locks?.query().catch(() => undefined))?.held?.map(({ name = "" }) =>
        name.split(" "),
      );
      return names?.flatMap(([kind, id, by]) => (kind === "lsq.open" && by !== tab ? [id] : []));
    },
  };
}
