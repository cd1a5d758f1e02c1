// What the page can ask of the engine. A job takes the workbench and plain arguments.
import {
  codeScene,
  descentStep,
  fittedValues,
  prediction,
  statistics,
  validation,
  working,
} from "./details.js";
import { remedies } from "./remedies.js";
import { scene } from "./scene.js";

export const jobs = {
  scene,
  remedies,
  working,
  descentStep,
  statistics,
  prediction,
  validation,
  fittedValues,
  codeScene,
};

export type JobName = keyof typeof jobs;
export type JobArgs<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;
