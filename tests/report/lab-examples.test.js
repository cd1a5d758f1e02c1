// The published examples give their published fits, which also checks their rows.
import { expect, test } from "vitest";
import { labExampleNames } from "../../web/domain/scene/examples.ts";
import { statementOf } from "../../web/report/statement.ts";
import { openExample } from "../../web/state/opening.ts";
import { expectDigits } from "../support/engine.js";
import { fitOf, newState } from "../support/state.js";

async function opened(name) {
  const state = newState();
  state.view.setDisplay({ mode: "fit" });
  await openExample(state, name);
  await fitOf(state);
  return statementOf(state);
}

test.each(labExampleNames)("%s opens with a fit and its errors", async (name) => {
  const { report } = await opened(name);
  expect([report.fit.outcome, report.inference.defined]).toEqual(["found", true]);
});

// From the help pages of R's Puromycin and SSfpl, and from a straight line through Hubble's table.
test.each([
  ["puromycin", [212.68, 160.28, 0.06412, 0.04771]],
  ["elisa", [-0.007897, 2.3772, Math.exp(1.5074), 1 / 1.06258]],
  ["hubble", [-40.784, 454.158]],
])("%s gives the published numbers", async (name, published) => {
  expectDigits((await opened(name)).report.fit.coefficients, published, 3.5);
});
