// The lazy entry of the editor's card.
import { styles as lessonStyles } from "../../lessons/index.js";
import ownStyles from "./editor.css?inline";

export { panel } from "./panel.js";

export const styles = [lessonStyles, ownStyles];
