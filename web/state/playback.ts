import type { Run } from "../../wasm/library/descent/run.js";
import { frameAt, frameIndex } from "../domain/fit/frames.js";

/** Most of the movement is in the first epochs, so playback starts slowly and speeds up. */
const slowFrames = 8;
const longestSeconds = 9;

/** Where the animation is. An epoch of Infinity stays at the end of whatever run is shown. */
export class Playback {
  epoch = 0;
  playing = false;
  /** The reader has paused or scrubbed, so an edit keeps the epoch and does not replay. */
  pausedByReader = false;
  /** The longest of the runs in a race, which sets the length of the animation. */
  run?: Run;
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  get index(): number {
    return this.run ? frameIndex(this.run, this.epoch) : 0;
  }

  get atEnd(): boolean {
    return this.run !== undefined && this.index === this.run.frames.length - 1;
  }

  play(): void {
    this.move(this.atEnd ? 0 : this.epoch, true, false);
  }

  restart(): void {
    this.move(0, true, false);
  }

  /** Sets the state that a figure starts in: playing from epoch 0, or else at rest at `epoch`. */
  reset(playing: boolean, epoch: number): void {
    this.move(playing ? 0 : epoch, playing, false);
  }

  pauseAt(epoch: number): void {
    this.move(epoch, false, true);
  }

  /** Lets the next descent play, wherever this one was paused. */
  release(): void {
    this.pausedByReader = false;
  }

  /** Pauses on a frame, never between two, so that the line on show matches its equation. */
  pause(): void {
    this.pauseAt(this.run && this.playing ? frameAt(this.run, this.epoch).epoch : this.epoch);
  }

  seek(index: number): void {
    const frames = this.run?.frames ?? [];
    this.pauseAt(frames[Math.max(0, Math.min(frames.length - 1, index))]?.epoch ?? 0);
  }

  advance(seconds: number): void {
    if (!this.run) return;
    const { frames } = this.run;
    const last = frames.length - 1;
    const { index } = this;
    const gap = index < last ? frames[index + 1].epoch - frames[index].epoch : 0;
    const place = gap ? index + (this.epoch - frames[index].epoch) / gap : last;
    const growth = Math.log1p(last / slowFrames) / Math.min(longestSeconds, 0.5 + last / 2.5);
    const next = Math.max(0, (place + slowFrames) * Math.exp(growth * seconds) - slowFrames);
    const [from, to] = frames.slice(Math.floor(next), Math.floor(next) + 2);
    if (to)
      this.move(
        from.epoch + (to.epoch - from.epoch) * (next % 1),
        this.playing,
        this.pausedByReader,
      );
    else this.move(Number.POSITIVE_INFINITY, false, this.pausedByReader);
  }

  private move(epoch: number, playing: boolean, pausedByReader: boolean): void {
    Object.assign(this, { epoch, playing, pausedByReader });
    this.changed();
  }
}
