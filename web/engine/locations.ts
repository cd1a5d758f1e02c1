// Where the workers' code comes from. The single-file build swaps this for locations-inline.ts.
// The build writes each path as `new URL("…", import.meta.url)`, which a host's bundler can follow.
import corePath from "../../wasm/generated/lsq.wasm?url&packed";
import type { Wasm } from "../../wasm/library/core.js";
import type { ImportedTable, ReadRequest, Undecoded } from "../domain/table/dataset.js";
import analysisPath from "./analysis.worker.ts?url&packed";
import type { Location } from "./channel.js";
import enginePath from "./engine.worker.ts?url&packed";
import type { Answer, EngineRequest } from "./engine-service.js";
import readerPath from "./reader.worker.ts?worker&url";
import workbookPath from "./workbook.worker.ts?worker&url";

/** A worker's script that loads the one at `url`. */
export const scriptLoading = (url: string) => `importScripts(${JSON.stringify(url)})`;

async function fetchAsset(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  // Chromium can abort `blob()` on a preloaded file that is still arriving, as it is on a slow link.
  return new Blob([await response.arrayBuffer()]);
}

/** Makes a download happen once for the page and all its workers, or again if it has failed. */
function once<Content>(download: () => Promise<Content>) {
  const asset = {
    /** The download under way, or the one that has succeeded. */
    started: undefined as Promise<Content> | undefined,
    get(): Promise<Content> {
      if (asset.started) return asset.started;
      asset.started = download();
      asset.started.catch(() => {
        asset.started = undefined;
      });
      return asset.started;
    },
  };
  return asset;
}

const withUnpacker = (packed: Promise<Blob>) => Promise.all([packed, import("./unpack.js")]);

let coreDownload: Promise<Blob> | undefined;

const core = once(async () => {
  coreDownload = fetchAsset(corePath);
  const [packed, { unpackCore }] = await withUnpacker(coreDownload);
  return unpackCore(packed);
});

const [basicScript, analysisScript] = [enginePath, analysisPath].map((path) =>
  once(async () => {
    const [packed, { decompress }] = await withUnpacker(fetchAsset(path));
    return decompress(packed).text();
  }),
);

/** Resolves when the core's download has ended, well or not, so that another need not slow it. */
export const afterCore = async () => void (await Promise.allSettled([coreDownload]));

/**
 * Downloads the core and a worker's script side by side. If either fails, it is tried again when a
 * worker needs it, and that reports what is wrong.
 */
export function downloadEngine(withAnalysis: boolean): void {
  (withAnalysis || analysisScript.started ? analysisScript : basicScript).get();
  core.get();
}

/** The compiled core, or the reason why it did not arrive. */
export const wasmSource = (): Promise<Wasm | string> =>
  core.get().catch((error: Error) => error.message);

/** Whether the latest worker was started with the analysis jobs. */
let hasAnalysis = false;

/**
 * Downloads the analysis jobs if the worker lacks them, and tells whether a new worker would have
 * them. A running one cannot be given a script without `eval` or a second download.
 */
export const needsNewWorkerForAnalysis = async () =>
  !hasAnalysis && Boolean(await analysisScript.get().catch(() => ""));

export const engineLocation: Location<EngineRequest, Answer[]> = {
  async script() {
    const full = await analysisScript.started?.catch(() => undefined);
    hasAnalysis = full !== undefined;
    return full ?? basicScript.get();
  },
  inline: async () => (await import("./full-service.js")).fullService(),
};

export const readerLocation: Location<ReadRequest, ImportedTable | Undecoded> = {
  script: () => scriptLoading(readerPath),
  inline: async () => (await import("./reader-service.js")).readText,
};

export const workbookLocation: Location<ReadRequest, ImportedTable | Undecoded> = {
  script: () => scriptLoading(workbookPath),
  inline: async () => (await import("./workbook-service.js")).readSheet,
};
