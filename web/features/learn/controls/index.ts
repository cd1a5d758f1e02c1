// The lazy entry of what the menus above the plot hold, and of the settings under them.
import { dataMenu } from "./data-menu.js";
import { modelMenu } from "./model-menu.js";
import { showMenu } from "./show-menu.js";

export { default as styles } from "./controls.css?inline";
export { settingsInUse } from "./settings-in-use.js";
export { chosenShapeName } from "./shape-controls.js";

export const menus = { data: dataMenu, model: modelMenu, show: showMenu };
