import { serve } from "../../../engine/serve.js";
import { gifService } from "./gif-service.js";

serve(gifService());
