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
  const words = descentWords(t).playback;
  const run = view.answerHidden ? undefined : playback.run;
  const index = run ? playback.index : 0;
  const [epoch, last] = run
    ? [run.frames[index], lastFrame(run)].map((frame) => count(frame.epoch))
    : ["0", "0"];
  const playing = playback.playing && run !== undefined;
  return html`<div class="transport" role="group" aria-label=${words.title}>
      ${iconButton("restart", words.restart, () => playback.restart(), !run)}
      ${iconButton("back", words.back, () => playback.seek(playback.index - 1), !run)}
      ${iconButton(
        playing ? "pause" : "play",
        playing ? words.pause : words.play,
        () => (playback.playing ? playback.pause() : playback.play()),
        !run,
      )}
      ${iconButton("forward", words.forward, () => playback.seek(playback.index + 1), !run)}
      ${range(state, {
        label: words.epoch,
        kind: "scrubber",
        min: 0,
        max: (run?.frames.length ?? 1) - 1,
        step: 1,
        value: index,
        text: words.epochOf(epoch, last).join(""),
        change: (frame) => playback.seek(frame),
      })}
      <span class="epoch" .style=${`--width:${2 * last.length + 9}ch`}>${words
        .epochOf(epoch, last)
        .map((part, i) =>
          i === 1 ? html`<b>${part}</b>` : withTerm(t, "epoch", words.term, part),
        )}</span>
      ${view.hasTopics && !view.enlarged ? nothing : speedButton(state)}
    </div>`;
}

export function playbackCard(state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">) {
  return html`<div class="card playback" part="card playback">${transport(state)}${diagnosis(state)}</div>`;
}
