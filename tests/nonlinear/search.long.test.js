import { expect, test } from "vitest";
import { lsq } from "../support/engine.js";
import { times } from "../support/numbers.js";
import { readFormulas, trySearch } from "../support/science-formulas.js";

const firstSeed = Number(process.env.FIRST_SEED ?? 1);

test.each([
  { list: "science-formulas", fewest: 200, seeds: 8 },
  { list: "science-formulas-unseen", fewest: 60, seeds: 16 },
])(
  "under 0.2% of fits of $list are wrong and called found",
  { timeout: 900_000 },
  ({ list, fewest, seeds }) => {
    const formulas = readFormulas(new URL(`../data/${list}.txt`, import.meta.url));
    const trials = trySearch(
      lsq,
      formulas,
      times(seeds, (k) => firstSeed + k),
    );
    const namesOf = (keep) => trials.filter(keep).map(({ name }) => name);
    const misleading = namesOf(({ wrong, outcome }) => wrong && outcome === "found");
    const wrong = namesOf((trial) => trial.wrong);
    const notFound = namesOf(({ outcome }) => outcome !== "found");
    console.log(`${trials.length} fits of ${formulas.length} formulas`, {
      misleading,
      wrong,
      notFound,
    });
    expect(formulas.length).toBeGreaterThanOrEqual(fewest);
    expect(misleading.length).toBeLessThan(0.002 * trials.length);
    // Refusing to answer must not be the way to pass.
    expect(wrong.length).toBeLessThan(0.005 * trials.length);
    expect(notFound.length).toBeLessThan(0.03 * trials.length);
  },
);
