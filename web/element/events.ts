import type { Frame } from "../../wasm/library/index.js";
import { LsqError } from "../../wasm/library/lsq-error.js";
import type { Failure } from "../domain/failure.js";
import { frameAt } from "../domain/fit/frames.js";
import { wordFailure } from "../locales/index.js";
import type { State } from "../state/state.js";

/** Fires the element's events, once for each new fit, frame or error. */
export class Events {
  private readonly tag: HTMLElement;
  private readonly state: State;
  private announced: { modelKey?: string; sample?: unknown; frame?: Frame; failure?: Failure } = {};

  constructor(tag: HTMLElement, state: State) {
    this.tag = tag;
    this.state = state;
  }

  fireError(failure: Failure): void {
    const message = wordFailure(this.state.t, failure);
    this.fire("lsq-error", new LsqError(failure.code, message, failure.details));
  }

  fireChanges(): void {
    const { announced } = this;
    const { results, playback } = this.state;
    const outcome = results.outcomes.overview;
    const modelKey = JSON.stringify(outcome?.args.model);
    if (
      outcome?.result &&
      (announced.sample !== outcome.sample || announced.modelKey !== modelKey)
    ) {
      Object.assign(announced, { sample: outcome.sample, modelKey });
      this.fire("lsq-fit", outcome.result.fit);
    }
    const { failure } = results;
    if (failure && failure !== announced.failure && failure.code !== "cancelled") {
      announced.failure = failure;
      this.fireError(failure);
    }
    const frame = results.run && frameAt(results.run, playback.epoch);
    if (frame && frame !== announced.frame) {
      announced.frame = frame;
      this.fire("lsq-epoch", frame);
    }
  }

  private fire(type: string, detail: unknown): void {
    this.tag.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
