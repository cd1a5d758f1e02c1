// What loads with the first formula, or with the list of shapes.

export { shapeName } from "../../locales/shape-names.js";
export { comparisonTable } from "./comparison.js";
export { fixedField, formulaControls } from "./formula-box.js";
export { shapeList } from "./list.js";
export { default as styles } from "./shapes.css?inline";
