import type { ModelSpec } from "../domain/fit/model-spec.js";
import { isSimulated } from "../domain/scene/simulation.js";
import type { Wanted } from "./results.js";
import type { Parts } from "./state.js";

/** The jobs of the Statistics topic's figures, and of those that are drawn on the main plot. */
export function statisticsJobs({ doc, view }: Parts<"doc" | "view">, model: ModelSpec): Wanted {
  const { without, residualChart: chart, residualInput: input, coverageOf: name } = view.display;
  const overlay = view.statisticalOverlay;
  const { truth, noise } = doc.settings;
  const population = isSimulated(doc.work) && doc.sample.x ? { truth, noise } : null;
  const hasSums = (["explained", "inflation", "tests"] as const).some((part) =>
    view.showsStatistic(part),
  );
  return {
    ...(overlay === "influence" && {
      influence: { model, point: without === null ? null : without - 1, span: view.box.x },
    }),
    ...((overlay === "explained" || hasSums) && { variation: { model } }),
    ...(view.showsStatistic("residuals") && { residualChart: { model, chart, input } }),
    ...(view.showsStatistic("coverage") && {
      coverage: { model, name, seed: view.display.coverage || 1, population },
    }),
  };
}
