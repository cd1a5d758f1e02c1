import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./scripts/browser.mjs";

/** Long tests have this tag, or are in a file named so. They run alone, with LSQ_LONG=1. */
const long = /@long|\.long\./;

export default defineConfig({
  testDir: "tests/browser",
  ...(process.env.LSQ_LONG === "1" ? { grep: long } : { grepInvert: long }),
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    // An animation takes a whole core, so only the tests that are about one have it.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    launchOptions: { executablePath: findTestBrowser() },
  },
});
