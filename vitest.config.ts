import { defineConfig } from "vitest/config";
import { csvPlugin } from "./scripts/csv-plugin.mjs";

export default defineConfig({
  plugins: [csvPlugin()],
  test: {
    include: ["tests/{library,nonlinear,table,page,report,lessons}/*.test.js"],
    exclude: process.env.LSQ_LONG === "1" ? [] : ["**/*.long.test.js"],
    // The default leaves a core free, which on two cores is half the machine.
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
});
