// The symbols whose size is known: the SI, and what is used beside it. Any other converts only into
// itself, as does one with two common meanings: "t" (tonne or ton), "a" (year or are), "Cal", "month".

/** Powers of ten. */
// biome-ignore format: a table
export const prefixes: Record<string, number> = {
  f: -15, p: -12, n: -9, µ: -6, μ: -6, u: -6, m: -3, c: -2, d: -1, h: 2, k: 3, M: 6, G: 9, T: 12,
  纳: -9, 微: -6, 毫: -3, 厘: -2, 千: 3, 万: 4,
};

/** Symbols that mean the same, then their size in other symbols. A base unit has no definition. */
type Row = [symbols: string, size?: number, definition?: string];

// biome-ignore format: a table
const withPrefixes: Row[] = [
  ["m"], ["g"], ["s"], ["A"], ["K"], ["mol"], ["U"],
  ["米", 1, "m"], ["克", 1, "g"], ["秒 sec", 1, "s"], ["L l 升", 1, "dm³"], ["M", 1, "mol/L"],
  ["Hz Bq", 1, "1/s"], ["N", 1, "kg m/s²"], ["Pa", 1, "N/m²"], ["J", 1, "N m"], ["W", 1, "J/s"],
  ["C", 1, "A s"], ["V", 1, "W/A"], ["\u03a9 \u2126 ohm Ohm", 1, "V/A"], ["S", 1, "A/V"], ["F", 1, "C/V"],
  ["Wb", 1, "V s"], ["T", 1, "Wb/m²"], ["H", 1, "Wb/A"], ["rad", 1, "1"],
  ["eV", 1.602176634e-19, "J"], ["cal", 4.184, "J"], ["Wh", 1, "W h"], ["Ah", 1, "A h"], ["Nm", 1, "N m"],
  ["bar", 100, "kPa"], ["Torr", 1 / 760, "atm"],
];

// biome-ignore format: a table
const withoutPrefixes: Row[] = [
  ["second seconds", 1, "s"], ["min mins minute minutes 分钟", 60, "s"], ["h hr hrs hour hours 小时", 3600, "s"],
  ["d day days 天", 24, "h"], ["week weeks", 7, "day"], ["yr year years 年", 365.25, "day"],
  ["metre metres meter meters", 1, "m"], ["\u00c5 \u212b", 0.1, "nm"],
  ["atm", 101325, "Pa"], ["mmHg", 133.322387415, "Pa"],
  ["°C ℃ degC", 1, "K"], ["° deg degree degrees", Math.PI / 180, "rad"],
  ["%", 0.01, "1"], ["‰", 0.001, "1"], ["ppm", 1e-6, "1"], ["ppb", 1e-9, "1"],
  // These only look like a prefix and a unit.
  ["pH"], ["pK"], ["TU"],
];

export interface Definition {
  /** The first of the symbols that mean the same. */
  name: string;
  size: number;
  definition?: string;
  takesPrefix: boolean;
}

const entriesOf = (rows: Row[], takesPrefix: boolean) =>
  rows.flatMap(([symbols, size = 1, definition]) =>
    symbols
      .split(" ")
      .map((symbol, _, [name]): [string, Definition] => [
        symbol,
        { name, size, definition, takesPrefix },
      ]),
  );

export const definitions = new Map([
  ...entriesOf(withPrefixes, true),
  ...entriesOf(withoutPrefixes, false),
]);
