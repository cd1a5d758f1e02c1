// Times several programs in turns, so that a busy moment slows them all alike.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2;
}

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export function printTable(header, rows) {
  const lines = [header, header.map(() => "---"), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

/** The milliseconds of processor time for one call, which other programs do not add to. */
export function processorTime(work, repeats = 1) {
  const before = process.cpuUsage();
  for (let i = 0; i < repeats; i++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / repeats;
}

function timeOf(work, repeats) {
  const start = performance.now();
  for (let i = 0; i < repeats; i++) work();
  return (performance.now() - start) / repeats;
}

/**
 * The median milliseconds for one call of each function.
 * @param {Record<string, () => unknown>} sides
 */
export function timeInTurns(sides, rounds = 11) {
  const entries = Object.entries(sides).map(([name, work]) => {
    // The warm-up gives the compiler time, and finds how many calls make a 10 ms sample.
    let calls = 0;
    const start = performance.now();
    for (; calls < 2 || performance.now() - start < 150; calls++) work();
    const repeats = Math.ceil((10 * calls) / (performance.now() - start));
    return { name, work, repeats, samples: [] };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { work, repeats, samples } of entries) samples.push(timeOf(work, repeats));
  }
  return Object.fromEntries(entries.map(({ name, samples }) => [name, median(samples)]));
}

export const milliseconds = (time) => `${Number(time.toPrecision(3))} ms`;
export const ratio = (value) => `${Number(value.toPrecision(value < 100 ? 2 : 3))}×`;
