// Runs the code that the page exports on real NumPy and scikit-learn, which the tests install.
import { runPackage } from "./shell.mjs";
import { buildLibrary } from "./steps.mjs";

buildLibrary();
runPackage("vitest", ["run", "--config", "tests/python/vitest.config.js"], { stdio: "inherit" });
