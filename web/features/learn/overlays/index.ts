// The statistics that are drawn on the main plot. They load when one is chosen.
import { explained } from "./explained.js";
import { influence } from "./influence.js";

export { default as styles } from "./overlays.css?inline";

export const overlays = { explained, influence };
