// The lazy entry of Learn: the plot and the frame around it. Topics and menus load after it.
export { announcement } from "./announcement.js";
export { default as styles } from "./learn.css?inline";
export { screen } from "./screen.js";
