// The parts of Learn that the first fit does not need. They wait for the core, so as not to slow it.
import { afterCore } from "../../engine/locations.js";

export const loadDescent = () => afterCore().then(() => import("./descent/index.js"));
export const loadControls = () => afterCore().then(() => import("./controls/index.js"));
