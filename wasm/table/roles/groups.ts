// Recognises a column that says which series each row belongs to.

/** A group with fewer values of x has no curve to speak of. */
const leastPoints = 3;
const mostDesignPoints = 5000;

/** Gives the values of x under each label, or null if there are more than `most` labels. */
function xsByLabel(labels: readonly (string | number)[], x: number[], most: number) {
  const groups = new Map<string | number, number[]>();
  for (let row = 0; row < x.length; row++) {
    const label = labels[row];
    if (Number.isNaN(x[row])) continue;
    if (label === "" || Number.isNaN(label)) return null;
    const xs = groups.get(label);
    if (xs) xs.push(x[row]);
    else if (groups.set(label, [x[row]]).size > most) return null;
  }
  return [...groups.values()];
}

/** Whether nearly every group was measured at nearly every x, as in a designed experiment. */
function shareTheirXs(groups: number[][], least: number): boolean {
  const design = new Set<number>();
  for (const xs of groups)
    for (const x of xs) if (design.add(x).size > mostDesignPoints) return false;
  const sizes = groups.map((xs) => new Set(xs).size);
  const filled = sizes.reduce((sum, size) => sum + size, 0);
  return sizes.every((size) => size >= least) && filled >= 0.75 * design.size * groups.length;
}

/** Whether the groups come one after another, and x rises through each and then starts again. */
function areSweeps(groups: number[][], x: number[]): boolean {
  const rises = (xs: number[]) =>
    xs.length > leastPoints && xs[0] < xs[xs.length - 1] && xs.every((x, at) => !(x < xs[at - 1]));
  let [falls, previous] = [0, Number.NaN];
  for (const value of x) {
    if (value < previous) falls++;
    if (!Number.isNaN(value)) previous = value;
  }
  return falls === groups.length - 1 && groups.every(rises);
}

/**
 * Whether the `labels` plainly divide the rows into series. Numbers do so only if they are a few
 * settings of a second x, at each of which the first takes at least as many values.
 */
export function namesSeries(labels: (string | number)[], x: number[]): boolean {
  const isText = labels.every((label) => typeof label === "string");
  const groups = xsByLabel(labels, x, isText ? 2000 : 8);
  if (!groups || groups.length < 2) return false;
  const least = isText ? leastPoints : Math.max(leastPoints + 1, groups.length);
  return shareTheirXs(groups, least) || areSweeps(groups, x);
}
