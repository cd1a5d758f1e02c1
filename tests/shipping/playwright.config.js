import shared from "../../playwright.config.ts";
import { findChrome } from "../../scripts/browser.mjs";

export default {
  ...shared,
  testDir: ".",
  outputDir: "../../build/shipping-results",
  reporter: "list",
  // The headless shell refuses a sandboxed frame the clipboard, which a whole Chromium allows.
  use: { ...shared.use, launchOptions: { executablePath: findChrome() } },
  // One at a time, because `npm start` and `npm pack` rebuild what the others read.
  fullyParallel: false,
  workers: 1,
  timeout: 900_000,
};
