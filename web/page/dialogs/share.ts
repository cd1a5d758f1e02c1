import { html, nothing } from "lit/html.js";
import { frameAt } from "../../domain/fit/frames.js";
import { isExample } from "../../domain/scene/examples.js";
import { packScene } from "../../domain/scene/link.js";
import { longestLink } from "../../domain/scene/packing.js";
import type { Scene } from "../../domain/scene/scene.js";
import { sceneFileName, writeSceneFile } from "../../domain/scene/scene-file.js";
import { type Dataset, rowCount } from "../../domain/table/dataset.js";
import { columnsNeeded, withColumnsInUse } from "../../features/export/columns.js";
import { count } from "../../format/numbers.js";
import type { Strings } from "../../locales/en.js";
import { sceneOf } from "../../state/scenes.js";
import type { Parts } from "../../state/state.js";
import { copyButton } from "../../ui/copy-button.js";
import { download } from "../../ui/download.js";
import { button, checkbox } from "../../ui/fields.js";
import type { Dialog } from "./dialog.js";
import { dialogWords } from "./words.js";

export const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();

/** Gives the scene as it is now, and pauses the animation so that what is shared is what is seen. */
export function pausedScene(state: Parts<"doc" | "view" | "playback">): Scene {
  const { playback } = state;
  const epoch = playback.run ? frameAt(playback.run, playback.epoch).epoch : 0;
  if (playback.playing) playback.pause();
  return { ...sceneOf(state), epoch };
}

/** Past this many, columns are counted and not named. */
const mostNamed = 24;

function contentsOf(t: Strings, dataset: Dataset): string {
  const words = dialogWords(t).share;
  if (isExample(dataset.example)) return words.holdsExample(t.examples[dataset.example]);
  const names = dataset.columns.slice(0, mostNamed).map(({ name }) => `“${name}”`);
  const unnamed = dataset.columns.length - names.length;
  const list = new Intl.ListFormat(t.language).format(
    unnamed > 0 ? [...names, words.andMore(unnamed)] : names,
  );
  return words.holds(list, words.rows(count(rowCount(dataset))));
}

export const shareDialog: Dialog = (page, close, closed) => {
  const { state } = page;
  const whole = pausedScene(state);
  const { columns, example } = whole.dataset;
  const inUse = new Set(columnsNeeded(whole));
  const others = example ? [] : [...columns.keys()].filter((index) => !inUse.has(index));
  const ticked = new Set<number>();
  let shared = whole;
  /**
   * The link is null if it is too long. It is undefined while it is being packed, so that a link
   * with other columns than those listed is never offered.
   */
  let link: string | null | undefined;

  async function pack(): Promise<void> {
    const scene = withColumnsInUse(whole, ticked);
    [shared, link] = [scene, undefined];
    const packed = await packScene(scene);
    if (shared !== scene) return;
    const fits = packed && packed.length <= longestLink;
    link = fits ? `${location.origin}${location.pathname}#scene=${packed}` : null;
  }

  let packing = state.view.attempt(pack);
  /** Waits for the link, and goes on waiting if another column is ticked in the meantime. */
  const linkOncePacked = async (): Promise<string | undefined> => {
    const awaited = packing;
    await awaited;
    return awaited === packing ? (link ?? undefined) : linkOncePacked();
  };

  const tick = (label: string, indexes: number[]) =>
    checkbox(label, ticked.has(indexes[0]), (on) => {
      for (const index of indexes) ticked[on ? "add" : "delete"](index);
      packing = state.view.attempt(pack);
    });

  const leadsTo = (name: "export" | "embed") => {
    const { t } = state;
    const go = () => {
      page.showDialogAfter(closed, name);
      close();
    };
    return html`<button type="button" aria-label=${t.site[name]} aria-describedby="about-${name}" @click=${go}><b>${t.site[name]}</b><span class="note" id="about-${name}">${dialogWords(t).share[name]}</span></button>`;
  };

  return () => {
    const { t } = state;
    const words = dialogWords(t).share;
    const text = link ?? "";
    const rest = others.slice(mostNamed);
    return html`<div class="stack">
      <p class="contents" role="status">${link === null ? words.tooLarge : `${contentsOf(t, shared.dataset)} ${words.private}`}</p>
      ${link === null ? nothing : html`<textarea readonly rows="4" aria-label=${words.link} .value=${text} @focus=${selectAll}></textarea>`}
      ${
        others.length > 0 && (link !== null || ticked.size > 0)
          ? html`<fieldset class="others"><legend>${words.others}</legend>${others.slice(0, mostNamed).map((index) => tick(columns[index].name, [index]))}${rest.length > 0 ? tick(words.rest(rest.length), rest) : nothing}</fieldset>`
          : nothing
      }
      <div class="tools">
        ${link === null ? nothing : copyButton(state, words.copyLink, linkOncePacked, "primary")}
        ${button(t.site.saveFile, () => download(sceneFileName, writeSceneFile(whole)), link === null ? "primary" : "")}
        ${others.length > 0 ? html`<span class="note">${words.wholeFile}</span>` : nothing}
      </div>
      <div class="choices">${leadsTo("export")}${leadsTo("embed")}</div>
    </div>`;
  };
};
