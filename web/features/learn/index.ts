// The lazy entry of Learn. Its tabs and its rarer figures load later, when they are first shown.
export { announcement } from "./descent/announcement.js";
export { default as styles } from "./learn.css?inline";
export { enlargedScreen, isPinned, screen } from "./screen.js";
