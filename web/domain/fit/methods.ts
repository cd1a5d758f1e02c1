import {
  methodsFor,
  momentumMethods,
  normalizingMethods,
  ratedMethods,
} from "../../../wasm/library/defaults.js";
import type { Method } from "../../../wasm/library/methods.js";
import type { Loss } from "../../../wasm/library/model.js";

export const methodsUnder = (loss: Loss = "squared"): readonly Method[] => methodsFor[loss];

/** A method that the loss rules out is kept, and acts again when it can. */
export const methodInForce = (method: Method, loss?: Loss): Method =>
  methodsUnder(loss).includes(method) ? method : "gd";

type Rated = (typeof ratedMethods)[number];

/** The others work out the length of each step, from all the points. */
export const takesRate = (method: Method): method is Rated =>
  ratedMethods.some((each) => each === method);

export const takesMomentum = (method: Method) => momentumMethods.some((each) => each === method);

/** It divides by the gradient's size, so its rate is a distance whatever the loss's scale. */
export const normalizes = (method: Method) => normalizingMethods.some((each) => each === method);
