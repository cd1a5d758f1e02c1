import { engineService } from "./engine-service.js";
import { serve } from "./serve.js";

serve(engineService());
