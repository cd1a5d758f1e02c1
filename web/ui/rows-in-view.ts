import { AsyncDirective, directive } from "lit/async-directive.js";
import { type ChildPart, html, nothing } from "lit/html.js";

/** A table of up to this many rows is drawn whole. */
const mostRowsInFull = 200;

/** The number of rows, the row at each place, and the places that are drawn even if out of view. */
type Rows = [count: number, row: (place: number) => unknown, kept?: number[]];

class RowsInView extends AsyncDirective {
  private rows: Rows = [0, () => nothing];
  private body?: HTMLElement;
  /** The place around which rows are drawn. */
  private centre = 0;
  /** In pixels. It is measured once the first rows have been laid out. */
  private rowHeight?: number;
  private observer?: IntersectionObserver;
  private listening?: AbortController;
  private isPrinting = false;

  render(...[count, row, kept = []]: Rows) {
    const isInFull = count <= mostRowsInFull || this.isPrinting;
    // More than a screenful on each side, so that no gap stays in view.
    const isDrawn = (place: number) =>
      isInFull || Math.abs(place - this.centre) < innerHeight / 15 || kept.includes(place);
    if (!isInFull) queueMicrotask(() => this.watchGaps());
    let skipped = 0;
    // Every row keeps its index in this list, and so its element and any focus.
    return Array.from({ length: count }, (_, place) => {
      skipped = isDrawn(place) ? 0 : skipped + 1;
      if (skipped === 0) return row(place);
      if (place + 1 < count && !isDrawn(place + 1)) return nothing;
      const style = `height:${skipped * (this.rowHeight ?? 27)}px`;
      return html`<tr aria-hidden="true" data-gap="${place + 1 - skipped} ${skipped}" .style=${style}><td></td></tr>`;
    });
  }

  override update({ parentNode }: ChildPart, rows: Rows) {
    this.body = parentNode as HTMLElement;
    this.rows = rows;
    return this.render(...rows);
  }

  protected override reconnected(): void {
    this.redraw();
  }

  protected override disconnected(): void {
    this.observer?.disconnect();
    this.listening?.abort();
    this.listening = undefined;
  }

  private redraw(): void {
    this.setValue(this.render(...this.rows));
  }

  private watchGaps(): void {
    if (!this.isConnected) return;
    this.observer ??= new IntersectionObserver((entries) => this.fillGap(entries));
    this.observer.disconnect();
    for (const gap of this.body?.querySelectorAll("[data-gap]") ?? []) this.observer.observe(gap);
    if (this.listening) return;
    this.listening = new AbortController();
    for (const type of ["beforeprint", "afterprint"]) {
      const print = () => {
        this.isPrinting = type === "beforeprint";
        this.redraw();
      };
      addEventListener(type, print, { signal: this.listening.signal });
    }
  }

  /** Draws the rows for the part of a gap that has come into view. */
  private fillGap(entries: IntersectionObserverEntry[]): void {
    const seen = entries.find(({ intersectionRect }) => intersectionRect.height > 0);
    if (!seen) return;
    const { target, boundingClientRect: gap, intersectionRect } = seen;
    const [first, count] = `${(target as HTMLElement).dataset.gap}`.split(" ").map(Number);
    this.centre = first + ((intersectionRect.top - gap.top) / gap.height) * count;
    this.rowHeight ??= this.body?.querySelector<HTMLElement>("tr:not([data-gap])")?.offsetHeight;
    this.redraw();
  }
}

/**
 * The rows of a table's body. Laying out thousands would hold the page for seconds, so in a long
 * table blank space stands for those that are far from view. On paper all are drawn.
 */
export const rowsInView = directive(RowsInView);
