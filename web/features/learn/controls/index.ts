// The lazy entry of what the menus above the plot hold, the settings under them, and the
// plot's keys.
import { dataMenu } from "./data-menu.js";
import { modelMenu } from "./model-menu.js";
import { showMenu } from "./show-menu.js";

export { onPlotFocus, onPlotKey } from "../plot/keyboard.js";
export { default as styles } from "./controls.css?inline";
export { settingsInUse } from "./settings-in-use.js";
export { chosenShapeName } from "./shape-controls.js";

export const menus = { data: dataMenu, model: modelMenu, show: showMenu };
