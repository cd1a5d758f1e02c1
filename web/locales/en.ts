import type { errorMessages } from "../../wasm/library/messages.js";
import type { tableMessages } from "../../wasm/table/messages.js";
import type { pageErrors } from "../domain/errors.js";
import { controlsEn } from "./en-controls.js";
import { figuresEn } from "./en-figures.js";
import type { Glossary } from "./en-glossary.js";

export type ErrorWords = typeof errorMessages & typeof tableMessages & typeof pageErrors;

export const en = {
  ...controlsEn,
  ...figuresEn,
  language: "en",
  /** This is null in English, because errors are thrown with their English messages. */
  errors: null as ErrorWords | null,
  glossary: null as Glossary | null,
  title: "Least Squares Playground",
  /** Joins sentences, and skips empty ones. */
  sentences: (parts: string[]) => parts.filter(Boolean).join(" "),
  fitAll: "Fit all",
  released: (names: string[]) =>
    `What you set for ${names.join(", ")} is released, since it would now mean something else.`,
  plainFit: "Use plain least squares",
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  webView: {
    press: "Press and hold the picture to save it.",
    elsewhere:
      "This app may not save files. Open the page in your browser to download this one. A link from Share takes your work along.",
    tryAnyway: "Try to download",
  },
  enlarge: "Fill the screen",
  shrink: "Leave the full screen",
  busy: {
    reading: "Reading…",
    computing: "Calculating…",
    cancel: "Cancel",
    retry: "Try again",
    reload: "Reload",
  },
  tabs: {
    descent: "Descent",
    samples: "Samples",
    working: "The working",
    statistics: "Statistics",
    validation: "Choose the model",
    table: "Table",
    code: "Code",
    needPoints: "Add some points first.",
    afterGuess: "This would give the answer away. It opens when you reveal the best line.",
  },
  site: {
    menu: "Menu",
    lessons: "Lessons",
    export: "Export",
    embed: "Embed",
    share: "Share",
    help: "Help",
    theme: "Switch between light and dark",
    recent: "Recent",
    unsaved: "Not saved: this browser's storage is off or full.",
    otherUnsaved: "Some of your work is not saved: this browser's storage is off or full.",
    visiting: "This is a shared scene, as it was sent.",
    saveFile: "Save as a file",
    deleted: "The work that was open here has been deleted in another tab.",
    restored: (count: number) =>
      count === 1
        ? "The work in that file is now in Recent."
        : `All ${count} pieces of work in that file are now in Recent. This is the newest.`,
    yourCopy: "This is your copy of a shared scene.",
    openOriginal: "Open the original",
    openCopy: "Open my copy",
    goBack: "Back to my work",
    keep: "Make this my work",
  },
};

/** Every language has this type, so a missing string fails the type check. */
export type Strings = typeof en;
