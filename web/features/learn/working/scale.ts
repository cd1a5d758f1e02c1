import type { DescentSettings } from "../../../domain/scene/settings.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import { type Block, decimal, tex } from "./latex.js";
import type { WorkingWords } from "./words.js";

/**
 * Relates the summed loss in the rest of the working to the loss on show. It is empty if they are
 * equal.
 */
export function scaleWorking(
  words: WorkingWords,
  scale: DescentSettings["lossScale"],
  { fit, lowestLoss }: Overview,
  weighted: boolean,
): Block[] {
  if (scale === "sum" || fit.loss === null || lowestLoss === null) return [];
  const divisor = `${scale === "half-mean" ? "2" : ""}${weighted ? tex`\sum u_i` : "n"}`;
  const lowest = tex`\min J \approx \frac{${decimal(fit.loss, 6)}}{${divisor}} \approx ${decimal(lowestLoss, 6)}`;
  return [
    {
      parts: ["loss"],
      heading: words.scale,
      text: words.scaleText,
      formulas: [tex`J = \frac{\mathrm{sum}}{${divisor}} \qquad ${lowest}`],
    },
  ];
}
