// The single-file build carries its workers and its WebAssembly inside it.

import type { ImportedTable, ReadRequest, Undecoded } from "../domain/table/dataset.js";
import type { Location } from "./channel.js";
import type { Answer, EngineRequest } from "./engine-service.js";
import { fullService } from "./full-service.js";

/** Filled in by scripts/site.mjs. The wasm is in base 64. */
declare const INLINED: Record<"engine" | "reader" | "workbook" | "wasm", string>;

const inlined = INLINED;

/** There is nothing to download. */
export const downloadEngine = () => undefined;
export const afterCore = async () => undefined;
export const needsNewWorkerForAnalysis = async () => false;

export const wasmSource = async () =>
  Uint8Array.from(atob(inlined.wasm), (letter) => letter.charCodeAt(0));

export const engineLocation: Location<EngineRequest, Answer[]> = {
  script: () => inlined.engine,
  inline: async () => fullService(),
};

export const readerLocation: Location<ReadRequest, ImportedTable | Undecoded> = {
  script: () => inlined.reader,
  inline: async () => (await import("./reader-service.js")).readText,
};

export const workbookLocation: Location<ReadRequest, ImportedTable | Undecoded> = {
  script: () => inlined.workbook,
  inline: async () => (await import("./workbook-service.js")).readSheet,
};
