// The element's public face, apart from its code so that these types stand alone.
import type { Data, Fit, Frame } from "../../wasm/library/index.js";

export interface PlaygroundError extends Error {
  code: string;
}

export interface PlaygroundEvents extends HTMLElementEventMap {
  "lsq-fit": CustomEvent<Fit>;
  "lsq-epoch": CustomEvent<Frame>;
  /** `step` counts from 1. `answer` is the number, the index of the choice, or null for a goal. */
  "lsq-answer": CustomEvent<{ step: number; answer: number | null; correct: boolean }>;
  "lsq-error": CustomEvent<PlaygroundError>;
}

export interface PlaygroundElement extends HTMLElement {
  /** The rows that are being fitted. Setting it takes the place of `points`, `src` and `example`. */
  data: Data | null;
  /** The epoch on show. Setting it pauses there. */
  get epoch(): number;
  set epoch(epoch: number | "end");
  /** A built-in lesson's name, a lesson file's URL, a packed lesson, or a lesson as an object. */
  lesson: string | object | null;
  readonly fit: Fit | null;
  /** Resolves once the changes so far, or their error, are shown. Asking for it starts the loading. */
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  /** One frame forward, or as many as given; a negative number goes back. */
  step(frames?: number): void;
  addEventListener<Type extends keyof PlaygroundEvents>(
    type: Type,
    listener: (event: PlaygroundEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "lsq-playground": PlaygroundElement;
  }
}
