import fc from "fast-check";
import { expect, test } from "vitest";
import { LsqError } from "../../wasm/library/lsq-error.ts";
import { readTable } from "../../wasm/table/read-table.ts";
import { guessRoles } from "../../wasm/table/roles/guess-roles.ts";

const settings = { seed: 5, numRuns: 1500 };

const tables = fc.integer({ min: 2, max: 5 }).chain((width) => {
  const hundredths = fc.integer({ min: -1e9, max: 1e9 }).map((value) => value / 100);
  const row = fc.array(hundredths, { minLength: width, maxLength: width });
  return fc.array(row, { minLength: 3, maxLength: 12 });
});

const dialects = fc.record({
  separator: fc.constantFrom("\t", ",", ", ", ";", " ", "   ", " | "),
  locale: fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "sv-SE"),
  useGrouping: fc.boolean(),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  above: fc.constantFrom([], ["Trial of 3 March", ""], ["# logger 2, channel 1"]),
  below: fc.constantFrom([], [""], ["", "Measured by the second group"]),
  header: fc.boolean(),
  quoteAll: fc.boolean(),
  labels: fc.boolean(),
  gap: fc.option(fc.nat()),
});

function write(rows, { separator, locale, useGrouping, quoteAll, labels, ...layout }) {
  const { format } = new Intl.NumberFormat(locale, { useGrouping, minimumFractionDigits: 2 });
  const quote = (cell) => (quoteAll || cell.includes(separator[0]) ? `"${cell}"` : cell);
  const blank = separator.trim() === "" ? "NA" : "";
  const lines = rows.map((row, index) => [
    ...(labels ? [`site-${index}`] : []),
    ...row.map((value) => (Number.isNaN(value) ? blank : format(value))),
  ]);
  if (layout.header) lines.unshift(lines[0].map((_, column) => `v${column}`));
  const body = lines.map((cells) => cells.map(quote).join(separator));
  return [...layout.above, ...body, ...layout.below].join(layout.newline);
}

test("random tables in random dialects read back", () => {
  const readsBack = (full, dialect) => {
    const rows = structuredClone(full);
    if (dialect.gap !== null) rows[dialect.gap % rows.length][1] = Number.NaN;
    const text = write(rows, dialect);
    const { columns } = readTable(text, { transpose: false });
    const expected = rows[0].map((_, column) => rows.map((row) => row[column]));
    const values = columns.slice(dialect.labels ? 1 : 0).map((column) => column.values);
    expect(values, text).toEqual(expected);
    if (dialect.header) expect(columns[1].name, text).toBe("v1");
  };
  fc.assert(fc.property(tables, dialects, readsBack), settings);
});

function readsOrRefuses(text, options) {
  let table;
  try {
    table = readTable(text, options);
  } catch (error) {
    if (error instanceof LsqError) return;
    throw error;
  }
  const { columns, notes } = table;
  expect(new Set(columns.map((column) => column.values.length)).size).toBe(1);
  expect(new Set(columns.map((column) => column.name)).size).toBe(columns.length);
  expect(columns[guessRoles(columns).y].kind).not.toBe("text");
  for (const { details } of notes) {
    for (const value of Object.values(details)) {
      expect(typeof value === "string" || Number.isFinite(value)).toBe(true);
    }
  }
}

const pieces = [
  ..."\n\n\n\t,,;;|  \"'()[]{}#=:.-%$e01259xy",
  ...["Total", "NA", "kg", "1,500", "01/02/24", "2024-03-01", "---", "\r", "sep=", "\\", "```"],
  ...["2001", "2002", "20240131", "Jan-24", "5:30", "±", "/"],
];

test("arbitrary text gives a table or the reader's own error", () => {
  const texts = fc.oneof(
    { arbitrary: fc.string({ unit: "binary" }), weight: 1 },
    {
      arbitrary: fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60, size: "max" }),
      weight: 9,
    },
  );
  const options = fc.record(
    {
      separator: fc.constantFrom(undefined, undefined, undefined, " ", "\n", "|", "::"),
      header: fc.constantFrom(undefined, undefined, true, false),
      headerRow: fc.constantFrom(undefined, undefined, undefined, 1, 2, 4),
      transpose: fc.constantFrom(undefined, undefined, true, false),
    },
    { noNullPrototype: true },
  );
  fc.assert(fc.property(texts, options, readsOrRefuses), { ...settings, numRuns: 10_000 });
});

// A pattern that backtracks, or a quadratic loop, would not finish at this length.
test.each([...new Set(pieces), "1 ", "1,", '"a', "(1", "x=", "x (s) ", "(1,2)", "x=[1,2]\n"])(
  "a long run of %j ends",
  (piece) => {
    const run = piece.repeat(150_000 / piece.length);
    readsOrRefuses(`${run}!`);
    readsOrRefuses(`x,${run}!\n1,2\n3,4\n${run}!,6`);
  },
);
