// The lazy entry of the Descent topic.
import controlStyles from "../controls/controls.css?inline";
import ownStyles from "./descent.css?inline";

export { diagnosisText } from "./diagnosis.js";
export { panel } from "./topic.js";

export const styles = [controlStyles, ownStyles];
