// When a fit can show the steepest and the shallowest line through its error bars.
import type { Sample } from "../table/sample.js";
import type { ModelSpec } from "./model-spec.js";

export const mostExtremeBars = 1000;

export type ExtremeLinesObstacle = "notOneLine" | "noBars" | "tooMany";

export function extremeLinesObstacle(
  { x, groups, deviations, xDeviations, rows }: Sample,
  model: ModelSpec,
): ExtremeLinesObstacle | undefined {
  const isLine = model.kind === "polynomial" && model.degree === 1;
  const isFixed = model.parameters.some(({ fixed }) => fixed !== undefined);
  if (!x || groups || !isLine || isFixed) return "notOneLine";
  if (!deviations && !xDeviations) return "noBars";
  return rows.length > mostExtremeBars ? "tooMany" : undefined;
}
