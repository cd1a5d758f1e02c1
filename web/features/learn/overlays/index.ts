// What is drawn on the main plot besides the fit. It loads when one of these is chosen.
import { explained } from "./explained.js";
import { fold } from "./fold.js";
import { influence } from "./influence.js";

export { basisMarks } from "./basis-functions.js";
export { default as styles } from "./overlays.css?inline";

export const overlays = { explained, influence, heldOut: fold };
