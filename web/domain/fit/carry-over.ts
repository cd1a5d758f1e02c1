// Settings whose numbers mean something only for one table and one model, carried through an edit.
import type { WorkSettings } from "../scene/settings.js";
import {
  type Dataset,
  isSameColumn,
  numberColumn,
  type Roles,
  toAxis,
  toCell,
} from "../table/dataset.js";
import type { Sample } from "../table/sample.js";
import { everything } from "../table/selection.js";
import { chosenShape } from "./chosen-shape.js";
import { isBasis, isTyped, type ModelSpec, powerNames } from "./model-spec.js";
import { centerFor, isSingleCurve, termNamed } from "./polynomial.js";
import { refersToOrigin } from "./shapes.js";

interface Problem {
  model: ModelSpec;
  sample: Sample;
}

const hasSeries = ({ group, series = [] }: Roles) => group !== undefined || series.length > 1;

function haveSameAxes(...datasets: [Dataset, Dataset]): boolean {
  const [before, after] = datasets.map((dataset) =>
    [dataset.roles.y, ...dataset.roles.inputs].map((index) => numberColumn(dataset, index)),
  );
  return (
    before.length === after.length && before.every((column, j) => isSameColumn(column, after[j]))
  );
}

/**
 * A key that stays equal while the parameter measures the same thing. Undefined if the model lacks
 * it.
 */
function meaningOf(name: string, { model, sample }: Problem): string | undefined {
  const calendars = [sample.y, ...sample.inputs].map(({ calendar }) => calendar);
  if (model.kind === "formula") {
    if (model.peaks) {
      const { count, centres, baseline } = model.peaks;
      return JSON.stringify([name.startsWith("b") ? baseline : [count, centres], calendars]);
    }
    if (!model.preset) return JSON.stringify(calendars);
    const { preset, origin } = chosenShape(model, sample);
    const meaning = preset?.parameters[name];
    // A constant that is added to the curve is the same thing under any shape.
    if (meaning && name === "c") return JSON.stringify(calendars[0] ?? null);
    const shape = preset?.shape;
    return (
      meaning && JSON.stringify([meaning, shape, refersToOrigin(meaning) && origin, calendars])
    );
  }
  const { degree, fitIntercept, interactionOnly, parallel } = model;
  if (isBasis(model)) {
    const functions = [model.kind, model.count, degree, fitIntercept, calendars];
    return /^w\d+$/.test(name) ? JSON.stringify(functions) : undefined;
  }
  if (!sample.x || !(isSingleCurve(sample) || powerNames(model).includes(name))) {
    const terms = [degree, fitIntercept, interactionOnly, parallel, sample.groups?.names];
    return /^w\d+$/.test(name) ? JSON.stringify([terms, calendars]) : undefined;
  }
  const term = termNamed(model, { x: sample.x }, name);
  if (!term) return undefined;
  const center = term.centred ? centerFor(sample.x.range, degree) : 0;
  const origins = term.power < degree && [center, calendars];
  return JSON.stringify([term.power, origins, calendars.map((calendar) => calendar?.step)]);
}

/** The constrained parameters that an edit gives another unit or meaning, or takes out of the model. */
export function outdatedParameters(
  before: Problem & { dataset: Dataset },
  after: Problem & { dataset: Dataset },
): string[] {
  const sameAxes = haveSameAxes(before.dataset, after.dataset);
  // A typed formula starts from the model before it, with the same names for the same things.
  const isRetyped = isTyped(after.model) && !isTyped(before.model);
  return before.model.parameters
    .map(({ name }) => name)
    .filter((name) => {
      const was = meaningOf(name, before);
      return !sameAxes || !was || !(isRetyped || was === meaningOf(name, after));
    });
}

/** The name that a column has after an edit, or undefined if the edit has removed it. */
function nameAfter(name: string, before: Dataset, after: Dataset): string | undefined {
  if (after.columns.some((column) => column.name === name)) return name;

  const was = before.columns.find((column) => column.name === name);
  return was ? after.columns.find((column) => isSameColumn(column, was))?.name : name;
}

/**
 * A range and the places of peaks last as long as their x does, a choice of rows as long as its
 * column, and a histogram as long as its bins are the x and y.
 */
export function followColumns(
  { where, histogram, peaks }: WorkSettings,
  before: Dataset,
  after: Dataset,
): Partial<WorkSettings> {
  const [was, now] = [before, after].map(({ columns, roles }) => columns[roles.inputs[0]].name);
  const hasNewX = nameAfter(was, before, after) !== now;
  const column = where && nameAfter(where.column, before, after);
  const [hadBins, hasBins] = [before, after].map(
    (each) => numberColumn(each, each.roles.inputs[0]).binWidth,
  );
  const yOf = ({ columns, roles }: Dataset) => columns[roles.y].name;
  const leavesHistogram =
    hadBins && (hasNewX || !hasBins || nameAfter(yOf(before), before, after) !== yOf(after));
  return {
    histogram: (histogram && !leavesHistogram && nameAfter(histogram, before, after)) || "",
    ...(hasNewX && (hadBins || !hasBins) && { range: everything.range }),
    ...(hasNewX && peaks?.centres.length && { peaks: { ...peaks, count: "auto", centres: [] } }),
    ...(where && column !== where.column && { where: column ? { ...where, column } : null }),
  };
}

/**
 * Series that the reader makes start with nothing shared, although `parallel` is true by default.
 */
export const forNewSeries = (roles: Roles, before?: Roles): Partial<WorkSettings> =>
  hasSeries(roles) && !(before && hasSeries(before)) ? { parallel: false } : {};

/**
 * Dates are fitted as steps since the earliest, so a prediction's x or y shifts when that origin
 * does.
 */
export function followCalendars(
  { readX, readY }: WorkSettings,
  before: Dataset,
  after: Dataset,
): Partial<WorkSettings> {
  if ((readX ?? readY) === null || !haveSameAxes(before, after)) return {};
  const follow = (value: number | null, indexIn: (dataset: Dataset) => number) => {
    const [was, now] = [before, after].map((dataset) => numberColumn(dataset, indexIn(dataset)));
    const moved = was.calendar && now.calendar && was.calendar !== now.calendar;
    return value !== null && moved ? toAxis(now, toCell(was, value)) : value;
  };
  return {
    readX: follow(readX, ({ roles }) => roles.inputs[0]),
    readY: follow(readY, ({ roles }) => roles.y),
  };
}
