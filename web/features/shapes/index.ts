// What loads with the first formula, or with the tiles.

export { chooseSuitedShape } from "../../state/shape-actions.js";
export { comparisonTable } from "./comparison.js";
export { fixedField, formulaControls } from "./formula-box.js";
export { default as styles } from "./shapes.css?inline";
export { shapeTiles } from "./tiles.js";
