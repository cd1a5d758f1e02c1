import { installFromDebian } from "./browser.mjs";
import { fail, findProgram } from "./shell.mjs";

export const findFirefox = () =>
  process.env.FIREFOX_PATH || findProgram(["firefox-esr", "firefox"]);

export function installFirefox() {
  if (findFirefox() || installFromDebian("firefox-esr")) return;
  fail("These tests need Firefox. Put it on the PATH, or name it in FIREFOX_PATH.");
}
