import { html } from "lit/html.js";
import { count } from "../../../format/numbers.js";
import { lastFrame } from "../../../domain/fit/frames.js";
import type { Parts } from "../../../state/state.js";
import { diagnosis } from "./diagnosis.js";
import { withTerm } from "../../../ui/glossary-term.js";
import { range } from "../../../ui/fields.js";
import { iconButton } from "../../../ui/icons.js";

const speeds = [0.25, 0.5, 1, 2, 4];

export function transport(state: Parts<"doc" | "view" | "playback" | "t">) {
  const { view, playback, t } = state;
  const { speed } = view.display;
  const run = view.answerHidden ? undefined : playback.run;
  const index = run ? playback.index : 0;
  const [epoch, last] = run
    ? [run.frames[index], lastFrame(run)].map((frame) => count(frame.epoch))
    : ["0", "0"];
  const playing = playback.playing && run !== undefined;
  const faster = speeds.find((each) => each > speed) ?? speeds[0];
  return html`<div class="transport" role="group" aria-label=${t.playback.title}>
      ${iconButton("restart", t.playback.restart, () => playback.restart(), !run)}
      ${iconButton("back", t.playback.back, () => playback.seek(playback.index - 1), !run)}
      ${iconButton(
        playing ? "pause" : "play",
        playing ? t.playback.pause : t.playback.play,
        () => (playback.playing ? playback.pause() : playback.play()),
        !run,
      )}
      ${iconButton("forward", t.playback.forward, () => playback.seek(playback.index + 1), !run)}
      ${range(state, {
        label: t.playback.epoch,
        kind: "scrubber",
        min: 0,
        max: (run?.frames.length ?? 1) - 1,
        step: 1,
        value: index,
        text: t.playback.epochOf(epoch, last).join(""),
        change: (frame) => playback.seek(frame),
      })}
      <span class="epoch" .style=${`--width:${2 * last.length + 9}ch`}>${t.playback.epochOf(epoch, last).map((part, i) => (i === 1 ? html`<b>${part}</b>` : withTerm(t, "epoch", t.playback.term, part)))}</span>
      <button type="button" class="speed" aria-label="${t.settings.speed} ${speed}×" @click=${() => view.look({ speed: faster })}>${speed}×</button>
    </div>`;
}

export function playbackCard(state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">) {
  return html`<div class="card playback" part="card playback">${transport(state)}${diagnosis(state)}</div>`;
}
