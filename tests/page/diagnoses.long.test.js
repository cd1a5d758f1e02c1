import { expect, test } from "vitest";
import { checkVerdicts } from "../support/verdicts.js";

test("every verdict is true of its run, over many settings", () => {
  expect(checkVerdicts(2, 10_000)).toEqual([]);
}, 600_000);
