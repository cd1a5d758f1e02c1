import { existsSync } from "node:fs";
import { fail, findProgram, run, runPackage, say } from "./shell.mjs";

/** Chromium with no window of its own, which runs the tests in two fifths less processor time. */
const headlessShell = "chromium-headless-shell";

const chromeNames = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** @param {string[]} names Debian packages, after any options of apt-get @returns {boolean} false if this is not root on Debian */
export function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  say(`Installing Debian's ${names.filter((name) => !name.startsWith("-")).join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", ...names], { env });
  return true;
}

/** @returns {string | undefined} undefined stands for Playwright's own download */
export function findChrome() {
  const given = process.env.CHROME_PATH;
  if (given && !existsSync(given)) fail(`CHROME_PATH is ${given}, but there is no such file.`);
  return given || findProgram(chromeNames);
}

export const findTestBrowser = () =>
  (!process.env.CHROME_PATH && findProgram([headlessShell])) || findChrome();

export function installChrome() {
  if (findChrome() || installFromDebian("chromium")) return;
  say("Installing Playwright's Chromium");
  runPackage("playwright", ["install", "chromium"]);
}

export function installTestBrowser() {
  if (process.env.CHROME_PATH || findProgram([headlessShell])) return;
  if (!installFromDebian(headlessShell)) installChrome();
}
