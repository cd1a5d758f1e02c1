import type { Frame, Run } from "../../../wasm/library/descent/run.js";

/** The index of the last frame at or before this epoch. */
export function frameIndex({ frames }: Pick<Run, "frames">, epoch: number): number {
  let low = 0;
  let high = frames.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (frames[middle].epoch <= epoch) low = middle;
    else high = middle - 1;
  }
  return low;
}

export const frameAt = (run: Run, epoch: number): Frame => run.frames[frameIndex(run, epoch)];

export const lastFrame = ({ frames }: Run): Frame => frames[frames.length - 1];

/** The two frames around an epoch and their weights, so that a slow descent moves smoothly. */
function around(frames: Frame[], epoch: number): [indexes: number[], shares: number[]] {
  const index = frameIndex({ frames }, epoch);
  const [from, to] = [frames[index], frames[index + 1]];
  const share = to ? (epoch - from.epoch) / (to.epoch - from.epoch) : 0;
  return share > 0
    ? [
        [index, index + 1],
        [1 - share, share],
      ]
    : [[index], [1]];
}

/** The sum of `parts`, each weighted by the matching coordinate of `position`. */
export function blend(parts: ArrayLike<number>[], position: number[]): number[] {
  const total = new Array<number>(parts[0].length).fill(0);
  parts.forEach((part, j) => {
    for (let i = 0; i < total.length; i++) total[i] += part[i] * position[j];
  });
  return total;
}

/** A run's curve at some places, at every epoch. */
export interface Trace {
  run: Run;
  /**
   * One curve for each coordinate. A formula is not linear in those, so it has one for each of
   * `frames`.
   */
  values: ArrayLike<number>[];
  frames?: Frame[];
}

export function traceAt({ run, values, frames }: Trace, epoch: number): number[] {
  const [indexes, shares] = around(frames ?? run.frames, epoch);
  const between = blend(
    indexes.map((k) => (frames ? values[k] : run.frames[k].position)),
    shares,
  );
  return frames ? between : blend(values, between);
}
