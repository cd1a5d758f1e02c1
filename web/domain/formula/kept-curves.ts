// A kept curve is "label: curve". It holds its own numbers, so it outlasts the points it was fitted to.
// The curve is a formula with its values, "a*x + b; a=2 b=1", or a polynomial's points, "0,1 1,3".
// Points on a spline or on bumps are followed by what those are: "0,1 1,3 …; knots=6 degree=3".

export function readKept(entry: string): { label: string; curve: string } {
  const colon = entry.lastIndexOf(":");
  const curve = entry.slice(colon + 1).trim();
  return { label: entry.slice(0, Math.max(colon, 0)).trim() || curve.split(";")[0], curve };
}

const longestLabel = 80;

export const writeKept = (label: string, curve: string) =>
  `${label.replaceAll("|", "/").trim().slice(0, longestLabel)}: ${curve}`;
