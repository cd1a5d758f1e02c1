import { html, nothing } from "lit/html.js";
import { lastFrame } from "../../../domain/fit/frames.js";
import { count } from "../../../format/numbers.js";
import type { Parts } from "../../../state/state.js";
import { range } from "../../../ui/fields.js";
import { withTerm } from "../../../ui/glossary-term.js";
import { iconButton } from "../../../ui/icons.js";
import { diagnosis } from "./diagnosis.js";
import { descentWords } from "./words.js";

const speeds = [0.25, 0.5, 1, 2, 4];

export function speedButton({ view, t }: Parts<"view" | "t">) {
  const { speed } = view.display;
  const faster = speeds.find((each) => each > speed) ?? speeds[0];
  return html`<button type="button" class="speed" aria-label="${t.settings.speed} ${speed}×" @click=${() => view.setDisplay({ speed: faster })}>${speed}×</button>`;
}

export function transport(state: Parts<"doc" | "view" | "playback" | "t">) {
  const { view, playback, t } = state;
  const run = view.answerHidden ? undefined : playback.run;
  const index = run ? playback.index : 0;
  const [epoch, last] = run
    ? [run.frames[index], lastFrame(run)].map((frame) => count(frame.epoch))
    : ["0", "0"];
  const playing = playback.playing && run !== undefined;
  return html`<div class="transport" role="group" aria-label=${descentWords(t).playback.title}>
      ${iconButton("restart", descentWords(t).playback.restart, () => playback.restart(), !run)}
      ${iconButton("back", descentWords(t).playback.back, () => playback.seek(playback.index - 1), !run)}
      ${iconButton(
        playing ? "pause" : "play",
        playing ? descentWords(t).playback.pause : descentWords(t).playback.play,
        () => (playback.playing ? playback.pause() : playback.play()),
        !run,
      )}
      ${iconButton("forward", descentWords(t).playback.forward, () => playback.seek(playback.index + 1), !run)}
      ${range(state, {
        label: descentWords(t).playback.epoch,
        kind: "scrubber",
        min: 0,
        max: (run?.frames.length ?? 1) - 1,
        step: 1,
        value: index,
        text: descentWords(t).playback.epochOf(epoch, last).join(""),
        change: (frame) => playback.seek(frame),
      })}
      <span class="epoch" .style=${`--width:${2 * last.length + 9}ch`}>${descentWords(t)
        .playback.epochOf(epoch, last)
        .map((part, i) =>
          i === 1
            ? html`<b>${part}</b>`
            : withTerm(t, "epoch", descentWords(t).playback.term, part),
        )}</span>
      ${view.hasTopics && !view.enlarged ? nothing : speedButton(state)}
    </div>`;
}

export function playbackCard(state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">) {
  return html`<div class="card playback" part="card playback">${transport(state)}${diagnosis(state)}</div>`;
}
