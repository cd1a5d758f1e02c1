import { methods } from "../defaults.js";

export { methods };
export type Method = (typeof methods)[number];
