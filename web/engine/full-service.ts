import { createEngine } from "../../wasm/library/engine.js";
import { engineService } from "./engine-service.js";
import { FormulaFitCache } from "./jobs/formula/cache.js";
import { jobs } from "./jobs/index.js";

export const fullService = () => engineService(jobs, createEngine, FormulaFitCache);
