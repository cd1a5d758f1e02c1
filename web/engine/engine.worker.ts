// The engine with only the basic jobs, and only the library's calls that they make.
import { createBasicEngine, type Engine } from "../../wasm/library/engine.js";
import { basicJobs } from "./basic-jobs.js";
import { engineService } from "./engine-service.js";
import { FitCache } from "./jobs/fit-cache.js";
import { serve } from "./serve.js";

// tests/page/downloads.test.js checks that these jobs make no other call.
serve(engineService(basicJobs, (core) => createBasicEngine(core) as Engine, FitCache));
