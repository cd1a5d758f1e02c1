// The dialogs of a teacher, whose code loads when one is opened.
import { html, nothing } from "lit/html.js";
import { button } from "../../ui/fields.js";
import { loadTeaching } from "../page.js";
import type { Dialog } from "./dialog.js";
import { dialogWords } from "./words.js";

const loadGive = () => import("../../features/teaching/give/index.js");
const loadMarks = () => import("../../features/teaching/marks/index.js");

export const giveDialog: Dialog = (page, close, closed) => {
  const { state } = page;
  let draw: (() => unknown) | undefined;
  const shareFigure = () => {
    page.showDialogAfter(closed, "share");
    close();
  };
  return () => {
    const [teaching, module] = [state.host.lazy(loadTeaching), state.host.lazy(loadGive)];
    const given = !draw && teaching?.lessonOnShow(page);
    if (given) draw = module?.giveDialog(state, given, closed);
    const ofFigure = button(dialogWords(state.t).lessons.shareFigure, shareFigure, "link");
    return html`<div class="stack">${draw?.()}${state.view.editor ? nothing : ofFigure}</div>`;
  };
};

export const marksDialog: Dialog = (page, _, closed) => {
  const { state } = page;
  const files = page.dialog?.files ?? [];
  let draw: (() => unknown) | undefined;
  return () => {
    const [teaching, module] = [state.host.lazy(loadTeaching), state.host.lazy(loadMarks)];
    if (teaching) draw ??= module?.marksDialog(state, files, teaching.ownLessons(page), closed);
    return draw?.();
  };
};
