import { readText } from "./reader-service.js";
import { serve } from "./serve.js";

serve(readText);
