// The descent drawn frame by frame, on a clock of its own, so that a slow computer only takes longer.
import { Playback } from "../../../state/playback.js";
import type { Parts } from "../../../state/state.js";
import { pictureCanvas } from "../picture.js";

export interface Recording {
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">;
  /** Any element inside the playground, for its colours. */
  within: Element;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** How long the last frame stays, in seconds. */
const lastFrameSeconds = 1.5;

/** The epoch of each frame and how long it shows. A slow speed shows each frame for longer. */
function timetable(run: Playback["run"], speed: number, perSecond: number) {
  const clock = Object.assign(new Playback(() => {}), { run });
  const epochs = [0];
  while (run && !clock.atEnd) {
    clock.advance(Math.max(speed, 1) / perSecond);
    epochs.push(clock.epoch);
  }
  const seconds = 1 / perSecond / Math.min(speed, 1);
  return epochs.map((epoch, k) => ({
    epoch,
    seconds: k < epochs.length - 1 ? seconds : lastFrameSeconds,
  }));
}

/** `size` is the width, the height and the pixels to a unit. `frames` draws on `canvas`. */
export function renderFrames(
  { state, within, signal, onProgress }: Recording,
  size: number[],
  perSecond: number,
) {
  const { run } = state.playback;
  const playback = Object.assign(new Playback(() => {}), { run });
  const { canvas, draw } = pictureCanvas({ ...state, playback }, within, size, true);
  const times = timetable(run, state.view.display.speed, perSecond);

  async function* frames(): AsyncGenerator<number> {
    for (const [k, { epoch, seconds }] of times.entries()) {
      signal.throwIfAborted();
      playback.pauseAt(epoch);
      draw();
      yield seconds;
      onProgress((k + 1) / times.length);
    }
  }
  return { canvas, frames: frames() };
}
