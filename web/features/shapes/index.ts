// What loads with the first formula, or with the list of shapes.

export { comparisonTable } from "./comparison.js";
export { fixedField, formulaControls } from "./formula-box.js";
export { shapeList, shapeName } from "./list.js";
export { default as styles } from "./shapes.css?inline";
