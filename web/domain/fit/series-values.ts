// The numbers that series stand for, such as the concentrations of an inhibitor.
import { valueRatio } from "../../../wasm/table/units/conversion.js";
import { parseUnit } from "../../../wasm/table/units/unit.js";
import { pageError } from "../failure.js";
import type { Groups } from "../table/groups.js";

/** The last number in a name, and a concentration's unit if one follows it. */
const lastNumber =
  /((?:\d+(?:[.,]\d+)?|\.\d+)(?:e[-+]?\d+)?)\s*([a-zµμ]?(?:M|(?:mol|g)\/[a-zµμ]?[lL])\b|%)?\D*$/;
const namesOfZero = /^(?:no|none|control|ctrl|vehicle|without|uninhibited)\b|^(?:无|对照)/i;

/** Each series' number, in the first unit that a name gives. It throws if a name has none. */
export function seriesValues(groups: Groups | undefined) {
  if (!groups) throw pageError("needsSeriesValues", { name: "" });
  const found = groups.names.map((name) => {
    const [, number = namesOfZero.test(name) ? "0" : "", unit] = lastNumber.exec(name) ?? [];
    return { name, value: Number.parseFloat(number.replace(",", ".")), unit };
  });
  const unit = found.find((each) => each.unit)?.unit ?? groups.unit ?? "";
  const values = found.map(({ name, value, unit: own = unit }) => {
    const ratio = own === unit ? 1 : valueRatio(parseUnit(own), parseUnit(unit));
    if (ratio === null || Number.isNaN(value)) throw pageError("needsSeriesValues", { name });
    return value * ratio;
  });
  return { values, unit };
}
