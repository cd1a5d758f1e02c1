// Warns when the fit is weighted by the SD or SEM of a few repeats, which a column of N reveals.
// Such a spread is so noisy that the means whose repeats happened to agree take over the fit.
import { type Dataset, isNumeric } from "../domain/table/dataset.js";
import { errorColumnOf } from "../domain/table/deviations.js";
import { yColumnsOf } from "../domain/table/points.js";
import type { Sample } from "../domain/table/sample.js";
import type { Strings } from "../locales/en.js";
import { translated } from "../locales/translated.js";

const words = translated({
  en: {
    fewRepeats: (count: number) =>
      `The error bars come from as few as ${count} repeats, too few to weight a fit, so the ± and p are unreliable.`,
  },
  zh: {
    fewRepeats: (count) =>
      `误差棒最少只来自 ${count} 次重复，不足以用来加权，所以 ± 和 p 值不可靠。`,
  },
});

const enoughRepeats = 10;
const namesCount = /(?:^|[\s_.:])(?:n|reps|repeats|replicates)(?:[\s_.:]|$)|重复数|样本量/i;

/** The numbers of repeats that stand just after a column of errors. */
function repeatsAfter({ columns }: Dataset, errors: number | undefined): number[] {
  const column = errors === undefined ? undefined : columns[errors + 1];
  if (!column || !isNumeric(column) || column.unit || !namesCount.test(column.name)) return [];
  const counts = [...new Set(column.values)].filter(Number.isFinite);
  return counts.every(Number.isInteger) ? counts.filter((count) => count > 1) : [];
}

/** Empty unless the weights come from too few repeats. */
export function fewRepeatsSentence(t: Strings, dataset: Dataset, sample: Sample): string {
  if (!sample.deviations || sample.noise) return "";
  const fewest = yColumnsOf(dataset.roles)
    .flatMap(({ y }) => repeatsAfter(dataset, errorColumnOf(dataset, y)))
    .reduce((a, b) => Math.min(a, b), enoughRepeats);
  return fewest < enoughRepeats ? words(t).fewRepeats(fewest) : "";
}
