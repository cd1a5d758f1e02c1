// Factors between units as a table spells them. They are NaN where none is known.
import * as conversion from "../units/conversion.js";
import { parseUnit } from "../units/unit.js";

const ofText = (ratio: typeof conversion.valueRatio) => (from: string, to: string) =>
  from === to ? 1 : (ratio(parseUnit(from), parseUnit(to)) ?? Number.NaN);

/** The factor for a difference, such as an error bar. */
export const unitRatio = ofText(conversion.differenceRatio);

/** The factor for a value. There is none between °C and K, whose zeros differ. */
export const valueRatio = ofText(conversion.valueRatio);
