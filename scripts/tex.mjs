import { installFromDebian } from "./browser.mjs";
import { fail, findProgram } from "./shell.mjs";

/** The copied LaTeX needs no package, so the base system is enough: 40 MB without its manuals. */
export function installTex() {
  if (findProgram(["pdflatex"])) return;
  if (installFromDebian("--no-install-recommends", "texlive-latex-base")) return;
  fail("These tests need pdflatex. Install TeX Live (Debian: texlive-latex-base) or BasicTeX.");
}
