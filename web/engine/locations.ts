// Where the workers' code comes from. The single-file build swaps this for locations-inline.ts.
import corePath from "../../wasm/generated/core.bin?url&no-inline";
import type { Wasm } from "../../wasm/library/core.js";
import type { ImportedTable, ReadRequest, Undecoded } from "../domain/table/dataset.js";
import analysisPath from "./analysis.worker.ts?worker&url";
import type { Location } from "./channel.js";
import enginePath from "./engine.worker.ts?worker&url";
import type { Answer, EngineRequest } from "./engine-service.js";
import readerPath from "./reader.worker.ts?worker&url";
import workbookPath from "./workbook.worker.ts?worker&url";

const absolute = (path: string) => new URL(path, import.meta.url).href;

/** A worker's script that loads the one at `path`. */
export const scriptLoading = (path: string) => `importScripts(${JSON.stringify(absolute(path))})`;

async function fetchAsset(path: string): Promise<Response> {
  const response = await fetch(absolute(path));
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  return response;
}

let coreDownload: Promise<unknown> | undefined;

/** Resolves when the core's download has ended, well or not, so that another need not slow it. */
export const afterCore = async () => void (await coreDownload);

/** The compiled core, or the reason why it did not arrive. */
function fetchCore(): Promise<Wasm | string> {
  const fetched = fetchAsset(corePath);
  coreDownload = fetched
    .then((response) => response.clone().arrayBuffer())
    .then(
      () => true,
      () => false,
    );
  return Promise.all([fetched, import("./unpack-core.js")])
    .then(([response, { unpackCore }]) => unpackCore(response))
    .catch((error: Error) => error.message);
}

let downloads: { script: Promise<string>; core: Promise<Wasm | string> } | undefined;

/**
 * Downloads the engine's script and the core side by side, once for the page and all its workers.
 * If either fails, it is tried again when a worker needs it, and that reports what is wrong.
 */
export function downloadEngine() {
  downloads ??= {
    script: fetchAsset(enginePath)
      .then((response) => response.text())
      .catch(() => scriptLoading(enginePath)),
    core: fetchCore(),
  };
  return downloads;
}

export async function wasmSource(): Promise<Wasm | string> {
  const engine = downloadEngine();
  if (typeof (await engine.core) === "string") engine.core = fetchCore();
  return engine.core;
}

let analysis: Promise<string> | undefined;
/** Whether the latest worker was started with the analysis jobs. */
let hasAnalysis = false;

/** Gives the script of the analysis jobs, or "" if it did not arrive, in which case it can be asked for again. */
export function downloadAnalysis(): Promise<string> {
  analysis ??= fetchAsset(analysisPath)
    .then((response) => response.text())
    .catch(() => {
      analysis = undefined;
      return "";
    });
  return analysis;
}

/**
 * Downloads the analysis jobs if the worker lacks them, and tells whether a new worker would have
 * them. A running one cannot be given a script without `eval` or a second download.
 */
export const needsNewWorkerForAnalysis = async () =>
  !hasAnalysis && (await downloadAnalysis()) !== "";

export const engineLocation: Location<EngineRequest, Answer[]> = {
  async script() {
    const [added = "", script] = await Promise.all([analysis, downloadEngine().script]);
    hasAnalysis = added !== "";
    return `${added}\n${script}`;
  },
  async inline() {
    const [{ engineService }, { jobs }] = await Promise.all([
      import("./engine-service.js"),
      import("./jobs/index.js"),
    ]);
    return engineService(jobs);
  },
};

export const readerLocation: Location<ReadRequest, ImportedTable | Undecoded> = {
  script: () => scriptLoading(readerPath),
  inline: async () => (await import("./reader-service.js")).readText,
};

export const workbookLocation: Location<ReadRequest, ImportedTable | Undecoded> = {
  script: () => scriptLoading(workbookPath),
  inline: async () => (await import("./workbook-service.js")).readSheet,
};
