import shared from "../../playwright.config.ts";

export default {
  ...shared,
  testDir: ".",
  outputDir: "../../build/shipping-results",
  reporter: "list",
  // One at a time, because `npm start` and `npm pack` rebuild what the others read.
  fullyParallel: false,
  workers: 1,
  timeout: 900_000,
};
