// Units in the reader's language.
import type { Unit } from "../../wasm/table/units/unit.js";
import type { Variable } from "../domain/table/sample.js";
import { columnUnit } from "../domain/units/column-unit.js";
import { writeUnit } from "../format/unit.js";
import type { Strings } from "../locales/en.js";
import { reportWords } from "./words.js";

export function unitText(t: Strings, unit: Unit | null | undefined): string {
  const words = reportWords(t);
  return writeUnit(unit, { steps: words.per, per: words.perUnit });
}

export const unitOf = (t: Strings, column: Variable) => unitText(t, columnUnit(column));
