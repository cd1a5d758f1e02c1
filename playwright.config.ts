import { defineConfig } from "@playwright/test";
import { findChrome } from "./scripts/browser.mjs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChrome() },
  },
});
