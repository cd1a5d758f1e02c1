// The newest version of the scene format, as schemas. See docs/formats.md.
// A link can come from anyone, so every part is checked. Lists that have an entry for each row are
// checked as a whole, because a schema for each entry would be slow on a million rows.

import * as v from "valibot";
import { limits } from "../../../wasm/library/limits.js";
import { pageError } from "../failure.js";
import { type Calendar, type Column, isNumeric, stepLength } from "../table/dataset.js";
import { mostGroups } from "../table/groups.js";
import { allExampleNames } from "./examples.js";

/** The keys that a refusal can name as its `part`. Any other key counts as the one around it. */
const parts = new Map<unknown, string>([
  ...["epoch", "example", "columns", "settings", "name", "texts", "values", "format", "calendar"]
    .concat("errorSource", "formula", "carried")
    .map((key) => [key, key] as const),
  ["unit", "name"],
]);

/** Throws `sceneInvalid`, naming the innermost part at fault, or else `part`. */
export function parsePart<Schema extends v.GenericSchema>(
  part: string,
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> {
  const { output, issues } = v.safeParse(schema, given, { abortEarly: true });
  if (!issues) return output;
  const innermost = issues[0].path?.findLast(({ key }) => parts.has(key));
  throw pageError("sceneInvalid", { part: parts.get(innermost?.key) ?? part });
}

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const anyFields = v.custom<Fields>(isFields);

/** Valibot's own `object` would accept an array. */
const object = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(v.custom<unknown>(isFields), v.object(entries));

const listOf = <Item>(isItem: (item: unknown) => boolean) =>
  v.custom<Item[]>((list) => Array.isArray(list) && list.every(isItem));

const isIndexUpTo = (most: number) => (value: unknown) =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

const positive = v.pipe(v.number(), v.gtValue(0));

/** A flag that is written only when it is set. Anything but `true` leaves it unset. */
const flag = v.fallback(v.optional(v.literal(true)), undefined);

/** Storage keeps a typed array as it is. JSON has a list, in which a missing number is null. */
const numbers = v.union([
  v.custom<Float64Array>((values) => values instanceof Float64Array),
  v.pipe(
    listOf<number | null>((value) => value === null || Number.isFinite(value)),
    v.transform((list) => new Float64Array(list.length).map((_, row) => list[row] ?? Number.NaN)),
  ),
]);

const conversion = v.optional(object({ factor: positive, relative: v.boolean(), squared: flag }));

const textColumn = object({
  name: v.string(),
  texts: listOf<string>((text) => typeof text === "string"),
});

const numberColumn = object({
  name: v.string(),
  unit: v.optional(v.string()),
  format: v.optional(anyFields),
  values: numbers,
  binWidth: v.optional(positive),
  calendar: v.optional(
    object({
      // A JavaScript date reaches 8.64e15 ms either side of 1970.
      origin: v.pipe(v.number(), v.gtValue(-8e15), v.ltValue(8e15)),
      step: v.picklist(Object.keys(stepLength) as Calendar["step"][]),
    }),
  ),
});

const hasField = (value: unknown, key: string) => isFields(value) && value[key] !== undefined;

/** Every version begins with this. */
export const versioned = v.pipe(
  anyFields,
  v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) }),
);

export const epochAndSettings = v.object({
  epoch: v.optional(v.union([v.literal("end"), v.pipe(v.number(), v.minValue(0))]), 0),
  settings: v.optional(anyFields, {}),
  made: flag,
});

export const exampleName = v.optional(v.picklist(allExampleNames));

/** The columns' own contents. What they take from one another is in `columnLinks`. */
export const columnList = v.pipe(
  v.array(v.lazy((column) => (hasField(column, "texts") ? textColumn : numberColumn))),
  v.minLength(2),
);

const columnIndex = (columns: Column[], suits: (index: number) => boolean = () => true) =>
  v.pipe(
    v.number(),
    v.check((index) => index in columns && suits(index)),
  );

const numberIndex = (columns: Column[], below = columns.length) =>
  columnIndex(columns, (index) => index < below && isNumeric(columns[index]));

/** A column's errors and formula. A formula names only earlier columns, so it cannot name itself. */
export function columnLinks(columns: Column[], index: number) {
  const errorSource = v.nullish(
    v.variant("kind", [
      v.object({ kind: v.picklist(["counts", "none"]) }),
      v.object({ kind: v.picklist(["constant", "percent"]), size: positive }),
      v.object({ kind: v.literal("column"), column: numberIndex(columns), conversion }),
    ]),
    () => undefined,
  );
  const column = columns[index];
  const rows = isNumeric(column) ? column.values.length : 0;
  const isRow = v.pipe(
    v.string(),
    v.check((row) => isIndexUpTo(rows - 1)(Number(row))),
  );
  const links = {
    errorSource,
    unreadable: v.optional(v.record(isRow, v.string())),
    excluded: v.optional(listOf<number>(isIndexUpTo(rows - 1))),
  };
  const computed = v.object({
    ...links,
    formula: v.array(v.union([v.string(), numberIndex(columns, index)])),
    carried: v.optional(numbers),
    autoNamed: flag,
  });
  return v.lazy((given) => (hasField(given, "formula") ? computed : v.object(links)));
}

/** A new role is one more entry here. */
export const rolesAmong = (columns: Column[]) =>
  v.pipe(
    object({
      y: numberIndex(columns),
      inputs: v.pipe(v.array(numberIndex(columns)), v.nonEmpty()),
      series: v.optional(
        v.pipe(
          v.array(
            object({
              name: v.string(),
              x: numberIndex(columns),
              ys: v.pipe(v.array(numberIndex(columns)), v.nonEmpty()),
            }),
          ),
          v.nonEmpty(),
          v.maxLength(mostGroups),
        ),
      ),
      group: v.optional(columnIndex(columns)),
      weights: v.optional(v.nullable(numberIndex(columns)), null),
      deviations: v.optional(v.boolean(), false),
      declined: flag,
      conversion,
    }),
    v.check(
      ({ group, ...others }) =>
        !Object.values(others)
          .flat()
          .includes(group ?? -1),
    ),
    v.check(({ y, inputs, series }) => {
      if (!series) return true;
      const [ys, names] = [series.flatMap((each) => each.ys), series.map(({ name }) => name)];
      const areDistinct = [ys, names].every((list) => new Set<unknown>(list).size === list.length);
      return areDistinct && ys[0] === y && series[0].x === inputs[0];
    }),
  );

export const distinctNames = v.pipe(
  v.array(v.string()),
  v.check((names) => new Set(names).size === names.length),
);

export const equalLengths = v.pipe(
  v.array(v.number()),
  v.everyItem((length, _, [first]) => length === first),
);

export const excludedAmong = (rows: number) =>
  v.pipe(
    v.optional(listOf<number>(isIndexUpTo(rows - 1)), []),
    v.transform((excluded) => [...new Set(excluded)]),
  );

export const splitOfRows = (rows: number) =>
  v.optional(
    object({
      size: v.custom<number>(isIndexUpTo(limits.rows)),
      places: v.pipe(
        v.custom<ArrayLike<number>>(
          (places) =>
            (Array.isArray(places) || places instanceof Int32Array) &&
            places.length === rows &&
            places.every(isIndexUpTo(1e9)),
        ),
        v.transform((places) => Int32Array.from(places)),
      ),
    }),
  );
