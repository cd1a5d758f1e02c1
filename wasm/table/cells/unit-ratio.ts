// Units that differ only in size, such as mm and m.

/** Powers of ten. */
// biome-ignore format: a table
const prefixes: Record<string, number> = {
  "": 0, p: -12, n: -9, µ: -6, μ: -6, u: -6, m: -3, c: -2, d: -1, h: 2, k: 3, M: 6, G: 9,
  微: -6, 毫: -3, 厘: -2, 千: 3, 万: 4,
};
/** The differences that are not a matter of prefixes. */
const multiples = new Map<string, [number, string]>([
  ["min", [60, "s"]],
  ["h", [3600, "s"]],
  ["°C", [1, "K"]],
  ["℃", [1, "K"]],
]);

/** Each way to read a symbol as a multiple of another: "mm" is one "mm" or a thousandth of "m". */
function asMultiples(symbol: string): [number, string][] {
  const special = multiples.get(symbol);
  if (special) return [special];
  return Object.entries(prefixes)
    .filter(([prefix]) => symbol.startsWith(prefix) && symbol !== prefix)
    .map(([prefix, power]) => [Number(`1e${power}`), symbol.slice(prefix.length)]);
}

function factorRatio(from: string, to: string): number {
  if (from === to) return 1;
  for (const [size, base] of asMultiples(from)) {
    const other = asMultiples(to).find(([, otherBase]) => otherBase === base);
    const power = /^\p{L}+\^?(-?\d)(?: |$)/u.exec(base.replace("⁻", "-").normalize("NFKC"));
    if (other) return (size / other[0]) ** Number(power?.[1] ?? 1);
  }
  return Number.NaN;
}

/** What turns a difference in one unit into the other, or NaN if that is not known. */
export function unitRatio(from: string, to: string): number {
  const [these, those] = [from, to].map((unit) => unit.split(/ ?\/ ?/));
  if (these.length !== those.length) return Number.NaN;
  const [above, ...below] = these.map((factor, index) => factorRatio(factor, those[index]));
  return below.reduce((ratio, factor) => ratio / factor, above);
}

/** The same for a value. Degrees Celsius and kelvins are of one size, but start at different places. */
export function valueRatio(from: string, to: string): number {
  const [a, b] = [from, to].map((unit) => /^(?:°C|℃)$/.test(unit));
  return a === b ? unitRatio(from, to) : Number.NaN;
}
