// What loads with the first true curve, or the first kept one.

export { controls, mistakeOf, simulationPanel } from "./controls.js";
export { guideCurves, guideLabels, guideTrouble } from "./curves.js";
export { keep, keptCurves } from "./kept.js";
export { default as styles } from "./simulation.css?inline";
export { spreadCard } from "./spread.js";
export { tradeoffCard } from "./tradeoff.js";
