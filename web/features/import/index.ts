// All that concerns a table of the reader's own, which the first screen does without.

export { columnChoices, conversionOffer } from "./column-choices.js";
export { default as styles } from "./import.css?inline";
export { encodingChoices, panelLink, readingNotes } from "./notes.js";
export { readingPanel, sheetChoice } from "./panel.js";
