// Simulates a sample's rows. They briefly lag behind its settings, and the fit waits for them.

import { along, corners, type Span, showsAll, spanAround } from "../domain/box.js";
import { needsSimulating, simulationKey, simulationOptions } from "../domain/scene/simulation.js";
import { type Dataset, fromPoints, numberColumn, rangeOf } from "../domain/table/dataset.js";
import { snap } from "../format/numbers.js";
import type { RunJob } from "./results.js";
import type { Parts } from "./state.js";

/** Carries the names, units and error bars that the reader has given over to the next sample. */
function withHeadersOf(before: Dataset, fresh: Dataset): Dataset {
  const { inputs, y } = before.roles;
  const columns = fresh.columns.map((column, j) => {
    const { name, unit, errorSource } = numberColumn(before, [inputs[0], y][j]);
    return { ...column, name, unit, ...(errorSource?.kind !== "column" && { errorSource }) };
  });
  // A new roles object would count as other data, and clear the figures.
  const isSame = JSON.stringify(fresh.roles) === JSON.stringify(before.roles);
  return { ...fresh, columns, roles: isSame ? before.roles : fresh.roles };
}

/**
 * Simulates the rows again if their settings have changed, in the same undo step as that change.
 */
export async function simulateRows(
  { doc, view }: Parts<"doc" | "view">,
  runJob: RunJob,
): Promise<void> {
  const { work } = doc;
  if (!needsSimulating(work)) return;
  const { dataset, settings } = work;
  const [drawn, exact] = await Promise.all(
    [settings.noise, 0].map((noise) =>
      runJob("drawSample", { ...simulationOptions(settings), noise }),
    ),
  ).catch((error) => {
    view.report(error);
    // An empty sample is safer than the points of another curve.
    return [0, 1].map(() => ({ x: [] as number[], y: [] as number[] }));
  });
  if (doc.work !== work) return;

  const fresh = withHeadersOf(dataset, fromPoints(drawn.x, drawn.y));
  const pinned = view.display.window;
  const { box } = view;
  const simulatedValues = [0, 1].map((j) => numberColumn(fresh, j).values);
  doc.edit({ ...fresh, simulatedWith: simulationKey(settings), simulatedValues }, {}, false);
  view.show({ selected: null });
  if (drawn.x.length === 0) return;

  // The window leaves room for the noise, so that the axes stay still from one sample to the next.
  const reach = rangeOf(exact.y).map((end, side) => end + (side ? 2.5 : -2.5) * settings.noise);
  const [from, to] = settings.domain;
  const roomy = {
    x: [-0.04, 1.04].map((share) => snap(along([from, to], share), (to - from) / 100)) as Span,
    y: spanAround(rangeOf([...reach, ...rangeOf(drawn.y)])),
  };
  const stays = pinned && (dataset.simulatedWith === "" || showsAll(box, doc.sample));
  view.setDisplay({ window: stays ? pinned : corners(roomy) });
}
