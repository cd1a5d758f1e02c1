// Runs what the page exports on real NumPy, scikit-learn and pdfLaTeX, which are installed if need be.
import { runPackage } from "./shell.mjs";
import { buildLibrary } from "./steps.mjs";
import { installEnvironment } from "./toolchain.mjs";

buildLibrary();
// The tests run side by side, and would otherwise each start to install these.
for (const file of ["environment.yml", "environment-oldest.yml"])
  installEnvironment(`tests/python/${file}`, "NumPy, SciPy and scikit-learn");
runPackage("vitest", ["run", "--config", "tests/python/vitest.config.js"], { stdio: "inherit" });
