import { createEngine } from "../../wasm/library/engine.js";
import type { Service } from "./channel.js";
import { type Answer, type EngineRequest, engineService } from "./engine-service.js";
import { FormulaFitCache } from "./jobs/formula/cache.js";
import { jobs } from "./jobs/index.js";
import { SearchMemory, withMemory } from "./search-memory.js";

/** Every job, on an engine that makes no search twice. A test may pass an engine that it watches. */
export function fullService(engineOn = createEngine): Service<EngineRequest, Answer[]> {
  const memory = new SearchMemory();
  const service = engineService(
    jobs,
    (core) => withMemory(engineOn(core), memory),
    FormulaFitCache,
  );
  return (request, progress, notify) => {
    if (request.findings) memory.findings = new Map(request.findings);
    memory.onChange = notify;
    return service(request, progress);
  };
}
