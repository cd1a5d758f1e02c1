import type { Page } from "../page.js";

/**
 * Sets a dialog up when it opens, and returns the function that draws it. `closed` is aborted when
 * it closes, for cleaning up.
 */
export type Dialog = (page: Page, close: () => void, closed: AbortSignal) => () => unknown;
