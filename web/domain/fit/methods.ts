import {
  methodsFor,
  momentumMethods,
  normalizingMethods,
  ratedMethods,
} from "../../../wasm/library/defaults.js";
import type { Method } from "../../../wasm/library/descent/methods.js";
import type { Loss } from "../../../wasm/library/input/model.js";

export const methodsUnder = (loss: Loss = "squared"): readonly Method[] => methodsFor[loss];

/** Gradient descent stands in for a method that the loss rules out. The setting itself is kept. */
export const methodInForce = (method: Method, loss?: Loss): Method =>
  methodsUnder(loss).includes(method) ? method : "gd";

type Rated = (typeof ratedMethods)[number];

/**
 * Whether the method has a learning rate. The others compute each step's length from all the
 * points.
 */
export const takesRate = (method: Method): method is Rated =>
  ratedMethods.some((each) => each === method);

export const takesMomentum = (method: Method) => momentumMethods.some((each) => each === method);

/**
 * Whether the method divides by the gradient's size, so that its rate is a distance at any scale of
 * loss.
 */
export const normalizes = (method: Method) => normalizingMethods.some((each) => each === method);
