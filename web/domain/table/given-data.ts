import { isList, listOf } from "../../../wasm/library/input/checks.js";
import {
  type Data,
  type Numbers,
  readData,
  readNoisyData,
} from "../../../wasm/library/input/data.js";
import { refuse } from "../../../wasm/library/messages.js";
import type { Source } from "../scene/attributes.js";
import { withErrors } from "./column-roles.js";
import { addColumn } from "./columns.js";
import type { ErrorSource } from "./dataset.js";
import { type Dataset, rolesOf } from "./dataset.js";

/** Validates and copies the `data` property. `names.x` and `names.y` name any unnamed columns. */
export function fromData(data: Data, names: Source = {}): Dataset {
  const { deviations, xDeviations, ...points } = data ?? {};
  const isRule = deviations !== undefined && !isList(deviations);
  if (!isRule && xDeviations === undefined) return withGroups(data, names);
  // The library's own checks give the same messages here as there.
  readNoisyData(data, names.group ? { categories: [names.group] } : undefined);
  let dataset = withGroups(isRule ? points : { ...points, deviations }, names);
  const { y, inputs } = dataset.roles;
  if (isRule)
    dataset = withErrors(dataset, y, ruleOf(deviations as "counts" | { relative: number }));
  if (xDeviations === undefined) return dataset;
  const column = dataset.columns.length;
  const grown = addColumn(dataset, { name: "xDeviations", values: Float64Array.from(xDeviations) });
  return withErrors(grown, inputs[0], { kind: "column", column });
}

const ruleOf = (rule: "counts" | { relative: number }): ErrorSource =>
  rule === "counts" ? { kind: rule } : { kind: "percent", size: 100 * rule.relative };

function withGroups(data: Data, names: Source): Dataset {
  const { group = "" } = names;
  if (!(data?.x && Object.hasOwn(data.x, group))) return fromNumbers(data, names);
  const { [group]: cells, ...x } = data.x as Record<string, ArrayLike<number>>;
  const dataset = fromNumbers({ ...data, x }, names);
  const [field, limit] = [`x.${group}`, data.y.length];
  const texts = listOf((cell) => `${cell ?? ""}`)(cells, field);
  if (texts.length !== limit) refuse("length", { field, value: texts.length, limit });
  return { ...dataset, columns: [...dataset.columns, { name: group, texts }] };
}

function fromNumbers(data: Data, { x, y }: Source): Dataset {
  const source = readData(data, undefined, "data");
  const weighing = data.deviations ? "deviations" : "weights";
  const names = [...source.names, "y", ...(source.weighted ? [weighing] : [])];
  const cells = new Float64Array(source.rows * names.length);
  source.read(0, source.rows, 1, cells, 0, source.rows);
  const weightsFrom = (source.inputs + 1) * source.rows;
  const bad = cells.findIndex(
    (value, i) => !Number.isFinite(value) || (i >= weightsFrom && value < 0),
  );
  if (bad >= 0) {
    const input = Math.floor(bad / source.rows);
    const field = input < source.inputs ? "x" : names[input];
    const code = Number.isFinite(cells[bad]) ? "negativeWeight" : "notNumber";
    source.blame({ code, field, row: bad % source.rows, input });
  }
  // The deviations were converted to weights on reading, and converting back would lose digits.
  if (data.deviations) cells.set(data.deviations as Numbers, weightsFrom);
  const namesSeveral =
    y === "*" || y?.split(/[,;]/).every((name) => names.includes(name.trim() || "y"));
  if (y && !namesSeveral && !names.includes(y)) names[source.inputs] = y;
  if (x && x !== "*" && source.names.join() === "x") names[0] = x;
  const columns = names.map((name, j) => ({
    name,
    values: cells.slice(j * source.rows, (j + 1) * source.rows),
  }));
  const roles = rolesOf([...source.names.keys()], source.inputs);
  return {
    columns,
    roles: {
      ...roles,
      weights: source.weighted ? source.inputs + 1 : null,
      deviations: weighing === "deviations",
    },
    excluded: [],
  };
}
