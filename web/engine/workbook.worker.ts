import { serve } from "./serve.js";
import { readSheet } from "./workbook-service.js";

serve(readSheet);
