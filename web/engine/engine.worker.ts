import { basicJobs } from "./basic-jobs.js";
import { engineService } from "./engine-service.js";
import { serve } from "./serve.js";

serve(engineService({ ...basicJobs, ...globalThis.addedJobs }));
