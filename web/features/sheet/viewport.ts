import type { View } from "../../state/view.js";

const rowHeight = 30;
/** Browsers cap an element's height, so a long table scrolls more than a row for each row's height. */
const tallestSpacer = 8e6;

/** A cell's row and column. Rows −1 and −2 are the names and the roles, and column −1 the Use boxes. */
export type Place = [row: number, column: number];

/** A chip of a role may span several columns. */
const cellAt = (scroller: Element, [row, column]: Place) =>
  scroller.querySelector<HTMLElement>(
    row === -2 ? `[data-spans~="${column}"]` : `[data-cell="${row} ${column}"]`,
  );

/** Centres a column that is out of sight. Unlike `scrollIntoView`, this never scrolls the page. */
function scrollToColumn(scroller: Element, column: number): void {
  const cell = cellAt(scroller, [-1, column])?.getBoundingClientRect();
  const { left, right } = scroller.getBoundingClientRect();
  const covered = Number.parseFloat(getComputedStyle(scroller).scrollPaddingLeft) || 0;
  if (cell && (cell.left < left + covered || cell.right > right))
    scroller.scrollLeft += (cell.left + cell.right - left - covered - right) / 2;
}

/** Tracks which rows are rendered. An empty spacer gives the scroll bar the height of the rest. */
class Viewport {
  first = 0;
  /** How many rows there is room for. */
  room = 10;
  /** The cell to focus once it has been drawn. */
  target?: Place;
  /** The column to scroll into sight once it has been drawn. */
  sought?: number;
  /** The row last clicked, from which a shift-click leaves out a run. */
  anchor?: number;
  /** The column where a run of Tabs began, to which Enter returns. */
  tabbedFrom?: number;
  private rows = 0;
  private selected: number | null = null;
  private jumped = true;
  /** The row last brought into view, which stays there if the room changes. */
  private revealed?: number;
  private scroller?: Element;
  private resizes?: ResizeObserver;

  private get lastFirst(): number {
    return Math.max(0, this.rows - this.room);
  }

  get spacerHeight(): number {
    return this.lastFirst === 0 ? 0 : Math.min(tallestSpacer, this.lastFirst * rowHeight + 16);
  }

  get hasMoreBelow(): boolean {
    return this.first < this.lastFirst;
  }

  get hasFocus(): boolean {
    return this.scroller?.matches(":focus-within") ?? false;
  }

  get shown(): number[] {
    return Array.from({ length: Math.min(this.room, this.rows) }, (_, i) => this.first + i);
  }

  /** A newly selected row is brought into view. */
  follow(rows: number, selected: number | null): void {
    this.jumped ||= rows !== this.rows;
    this.rows = rows;
    if (selected !== null && selected !== this.selected) this.reveal(selected);
    this.selected = selected;
    this.first = Math.min(this.first, this.lastFirst);
  }

  reveal(row: number): void {
    const first = Math.max(0, row - this.room + 1, Math.min(this.first, row));
    this.jumped ||= first !== this.first;
    this.first = first;
    this.revealed = row;
  }

  scrolled(scroller: Element): void {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    const first = Math.round(
      (scrollTop / Math.max(1, scrollHeight - clientHeight)) * this.lastFirst,
    );
    if (this.jumped || first === this.first) return;
    this.first = first;
    this.revealed = undefined;
    // Blurring a cell commits what was typed, which would be lost when its row stops being
    // rendered.
    const focused = scroller.querySelector<HTMLElement>("td :focus");
    if (focused && !this.shown.includes(placeOf(focused)[0])) focused.blur();
  }

  /** Once the rows are drawn, the scroll bar and the focus catch up with them. */
  settle(scroller: Element, redraw: () => void): void {
    if (scroller !== this.scroller) {
      this.resizes?.disconnect();
      this.resizes = new ResizeObserver(() => this.measure(scroller, redraw));
      // The header is observed too, because it grows when a name wraps.
      for (const part of [scroller, scroller.querySelector("thead")])
        if (part) this.resizes.observe(part);
      this.scroller = scroller;
      this.jumped = true;
    }
    if (this.jumped) {
      scroller.scrollTop =
        (this.first / Math.max(1, this.lastFirst)) *
        (scroller.scrollHeight - scroller.clientHeight);
      this.jumped = false;
      this.measure(scroller, redraw);
    }
    if (this.sought !== undefined) scrollToColumn(scroller, this.sought);
    this.sought = undefined;
    const cell = this.target && cellAt(scroller, this.target);
    this.target = undefined;
    if (!cell) return;
    cell.focus({ preventScroll: true });
    if (cell instanceof HTMLInputElement) cell.select();
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Works out how many rows fit. A table that can still grow taller has room for one more. */
  private measure(scroller: Element, redraw: () => void): void {
    const { clientHeight, scrollHeight } = scroller;
    const head = scroller.querySelector("thead")?.getBoundingClientRect().height ?? 0;
    const fits = Math.floor((clientHeight - head + 1) / rowHeight);
    const room = Math.max(2, fits + Number(scrollHeight <= clientHeight && fits >= this.rows));
    if (clientHeight === 0 || room === this.room) return;
    this.room = room;
    this.jumped = true;
    if (this.revealed !== undefined) this.reveal(this.revealed);
    redraw();
  }
}

export const placeOf = ({ dataset }: HTMLElement) =>
  (dataset.cell ?? "NaN NaN").split(" ").map(Number) as Place;

export const viewportOf = (view: View) => view.stateOf(Viewport);
