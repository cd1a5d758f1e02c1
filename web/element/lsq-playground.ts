import { Shell } from "./shell.js";

if (globalThis.customElements && !customElements.get("lsq-playground")) {
  customElements.define("lsq-playground", Shell);
}
