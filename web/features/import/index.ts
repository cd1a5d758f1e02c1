// The lazy entry for what concerns an imported table, which the first screen does not need.

export { columnChoices, conversionOffer } from "./column-choices.js";
export { default as styles } from "./import.css?inline";
export { encodingChoices, importNotes, panelLink } from "./notes.js";
export { importPanel } from "./panel.js";
export { partChoice } from "./part-choice.js";
