// Times the library beside its peers, through the public API, copying and input checks included.
import { cpus, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { load } from "../../dist/library/library/index.js";
import { jobs } from "./jobs.mjs";
import { milliseconds, ratio, timeInTurns } from "./timing.mjs";

const heap = new Float64Array(new WebAssembly.Memory({ initial: 2 }).buffer);

/** The floor: every value copied into WebAssembly memory, in pieces that stay in cache. */
function copyIn(columns) {
  for (const column of columns) {
    for (let first = 0; first < column.length; first += 4096) {
      heap.set(column.subarray(first, first + 4096));
    }
  }
}

function agreedDigits(name, { ours, peer }) {
  const expected = peer();
  const errors = ours().map((value, j) => Math.abs(value / expected[j] - 1));
  const digits = Math.floor(Math.min(15, -Math.log10(Math.max(...errors))));
  // The peers solve normal equations in doubles, so this is all that some of them keep.
  if (!(digits >= 3)) throw new Error(`${name}: the answers differ: ${ours()} and ${expected}`);
  return digits;
}

function printTable(header, rows) {
  const lines = [header, header.map(() => "---"), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

function compare(lsq, job, rows) {
  const { columns, ...sides } = job.prepare(lsq, rows);
  const digits = agreedDigits(job.name, sides);
  const times = timeInTurns({ ...sides, copy: () => copyIn(columns) });
  const name = `${job.name}, ${rows.toLocaleString("en-US")} rows`;
  return { job, name, digits, ...times, speedup: times.peer / times.ours };
}

async function growthOf(job) {
  const engines = [await load(), await load()];
  const [small, large] = [100_000, 1_000_000].map((rows, i) => job.prepare(engines[i], rows).ours);
  const times = timeInTurns({ small, large });
  const memory = engines.map((lsq) => `${lsq.memoryBytes() / 2 ** 20} MB`).join(", ");
  return [
    job.name,
    milliseconds(times.small),
    milliseconds(times.large),
    ratio(times.large / times.small),
    memory,
  ];
}

/** Prints its tables, and returns the names of the jobs that missed their target. */
export async function benchLibrary() {
  const lsq = await load();
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0]}`,
  );
  const large = jobs.map((job) => compare(lsq, job, job.rows));
  printTable(
    [
      "Job",
      "Peer",
      "Its time",
      "Ours",
      "Speed-up",
      "Target",
      "Copy alone",
      "Refined",
      "Digits shared",
    ],
    large.map((row) => [
      row.name,
      row.job.peer,
      milliseconds(row.peer),
      milliseconds(row.ours),
      ratio(row.speedup),
      ratio(row.job.target),
      milliseconds(row.copy),
      milliseconds(row.exactly),
      row.digits,
    ]),
  );
  const small = jobs.flatMap((job) =>
    [job.fewestRows ?? 10, 1000].map((rows) => compare(lsq, job, rows)),
  );
  printTable(
    ["Job", "Peer's time", "Ours", "Speed-up"],
    small.map((row) => [
      row.name,
      milliseconds(row.peer),
      milliseconds(row.ours),
      ratio(row.speedup),
    ]),
  );
  const growth = [];
  for (const job of jobs) growth.push(await growthOf(job));
  printTable(["Job", "100,000 rows", "1,000,000 rows", "Growth", "WebAssembly memory"], growth);
  return large.filter((row) => row.speedup < row.job.target).map((row) => row.name);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const name of await benchLibrary()) console.log(`Below its target: ${name}`);
}
