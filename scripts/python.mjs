// Runs what the page exports on real NumPy, scikit-learn and pdfLaTeX, which the tests install.
import { runPackage } from "./shell.mjs";
import { buildLibrary } from "./steps.mjs";

buildLibrary();
runPackage("vitest", ["run", "--config", "tests/python/vitest.config.js"], { stdio: "inherit" });
