import { keyed } from "lit/directives/keyed.js";
import { closeModal, modal } from "../../ui/modal.js";
import type { DialogName, Page } from "../page.js";
import type { Dialog } from "./dialog.js";
import { embedDialog } from "./embed.js";
import { exportDialog } from "./export.js";
import { lessonsDialog } from "./lessons.js";
import { recentDialog } from "./recent.js";
import { shareDialog } from "./share.js";
import { giveDialog, marksDialog } from "./teaching.js";
import { dialogWords } from "./words.js";

export { default as styles } from "./dialogs.css?inline";

const dialogs: Record<DialogName, Dialog> = {
  lessons: lessonsDialog,
  export: exportDialog,
  embed: embedDialog,
  share: shareDialog,
  recent: recentDialog,
  give: giveDialog,
  marks: marksDialog,
};

export function dialog(page: Page, open: NonNullable<Page["dialog"]>) {
  const { state } = page;
  open.draw ??= dialogs[open.name](page, () => closeModal(state), open.closing.signal);
  const closed = () => page.dialog === open && page.showDialog(undefined);
  return keyed(
    open,
    modal(
      state,
      { ...state.t.site, ...dialogWords(state.t).titles }[open.name],
      open.draw(),
      closed,
      open.name === "embed" ? "wide" : "",
    ),
  );
}
