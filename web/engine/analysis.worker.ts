// The engine with every job. It takes the place of engine.worker.ts when one of them is needed.
import { fullService } from "./full-service.js";
import { serve } from "./serve.js";

serve(fullService());
