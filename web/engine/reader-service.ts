import { tableError } from "../../wasm/table/notes.js";
import { readTable } from "../../wasm/table/read-table.js";
import { guessRoles } from "../../wasm/table/roles/guess-roles.js";
import { likelyEncodings } from "../../wasm/table/text/encodings.js";
import type { Table } from "../../wasm/table/types.js";
import { type Failure, toFailure } from "../domain/failure.js";
import { withDetectedXErrors, withDetectedYErrors } from "../domain/table/column-roles.js";
import {
  fromReadColumn,
  type ImportedTable,
  type ReadRequest,
  rolesOf,
  type Undecoded,
} from "../domain/table/dataset.js";
import { measurements, uncertaintiesOf } from "../domain/table/roles.js";
import { withSeriesNames } from "../domain/table/series-roles.js";

export function toImportedTable(
  { columns: given, notes, read }: Table,
  request: ReadRequest,
): ImportedTable {
  const { x, y, series, group } = guessRoles(given);
  const { length } = given[y].values;
  // A sentence with a number in it, pasted by mistake, must not take the place of the reader's data.
  const hasWords = given.some(({ kind }) => kind === "text");
  if (length === 1 && (x === null || hasWords)) throw tableError("tableNoNumbers", {});
  const columns = given.map((column, index) => fromReadColumn(column, read.formats[index]));
  const uncertainties = uncertaintiesOf(columns);
  if (x === null)
    columns.push({ name: "#", values: new Float64Array(length).map((_, row) => row + 1) });
  const measured = new Set(
    measurements(columns).filter(
      (index) => given[index]?.kind === "number" && given[index].values.some(Number.isFinite),
    ),
  );
  const passedOver = columns.filter((_, index) => !measured.has(index)).map(({ name }) => name);
  const roles = {
    ...rolesOf([x ?? columns.length - 1], y),
    ...(series && { series: withSeriesNames({ columns }, series) }),
    ...(group !== undefined && { group }),
  };
  const table = { columns, roles, excluded: [] };
  // The spread beside a set of repeats is not the error of any one of them.
  const hasRepeats = series?.some(({ ys }) => ys.length > 1);
  return {
    request,
    table: withDetectedXErrors(hasRepeats ? table : withDetectedYErrors(table)),
    notes,
    how: read,
    numbered: x === null,
    uncertainties,
    passedOver,
  };
}

export async function readText(
  request: ReadRequest,
  onProgress: (share: number) => void,
): Promise<ImportedTable | Undecoded> {
  const bytes = new Uint8Array(await request.file.arrayBuffer());
  const undecoded = (failure: Failure) => ({ request, failure, encodings: likelyEncodings(bytes) });
  try {
    const imported = toImportedTable(readTable(bytes, { ...request.options, onProgress }), request);
    const note = imported.notes.find(({ code }) => code === "notDecoded");
    return { ...imported, undecoded: note && undecoded(note) };
  } catch (error) {
    const failure = toFailure(error);
    if (failure.code === "tableNotDecoded") return undecoded(failure);
    throw error;
  }
}
