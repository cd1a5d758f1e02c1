// Where the workers' code is. The single-file build swaps this for locations-inline.ts.
import wasmPath from "../../wasm/generated/lsq.wasm?url&no-inline";
import type { ImportedTable, ReadRequest, Undecoded } from "../domain/table/dataset.js";
import type { Location } from "./channel.js";
import enginePath from "./engine.worker.ts?worker&url";
import type { Answer, EngineRequest } from "./engine-service.js";
import readerPath from "./reader.worker.ts?worker&url";
import workbookPath from "./workbook.worker.ts?worker&url";

const absolute = (path: string) => new URL(path, import.meta.url).href;
export const loading = (path: string) => () => `importScripts(${JSON.stringify(absolute(path))})`;

export const wasmSource = (): EngineRequest["wasm"] => absolute(wasmPath);

export const engineLocation: Location<EngineRequest, Answer[]> = {
  script: loading(enginePath),
  inline: async () => (await import("./engine-service.js")).engineService(),
};

export const readerLocation: Location<ReadRequest, ImportedTable | Undecoded> = {
  script: loading(readerPath),
  inline: async () => (await import("./reader-service.js")).readText,
};

export const workbookLocation: Location<ReadRequest, ImportedTable | Undecoded> = {
  script: loading(workbookPath),
  inline: async () => (await import("./workbook-service.js")).readSheet,
};
