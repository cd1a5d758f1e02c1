// The lazy entry for an author's own choice of figures and controls, as in an embed or a lesson.
import { styles as descentStyles } from "../descent/index.js";
import ownStyles from "./index.css?inline";

export { enlargedScreen, screen } from "./screen.js";

export const styles = [...descentStyles, ownStyles];
