import { html, nothing } from "lit/html.js";
import { copyButton } from "../../controls/copy-button.js";
import { button } from "../../controls/fields.js";
import { download } from "../../export/download.js";
import { longestLink, packScene } from "../../share/link.js";
import { sceneFileName, writeSceneFile } from "../../share/scene-file.js";
import type { Saved } from "../../share/scene-format.js";
import type { Playground } from "../../state/playground.js";
import { frameAt } from "../../state/timeline.js";
import type { Dialog } from "./index.js";

export const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();

/** The scene as it is now. The animation stops there, so that what is shared is what is seen. */
export function freeze({ store, head }: Playground): Saved {
  const epoch = head.run ? frameAt(head.run, head.epoch).epoch : 0;
  if (head.playing) head.hold(epoch);
  return { work: store.work, epoch };
}

export const shareDialog: Dialog = (pg) => {
  const saved = freeze(pg);
  let link: string | null | undefined;
  pg.attempt(async () => {
    const packed = await packScene(saved);
    link =
      packed && packed.length <= longestLink
        ? `${location.origin}${location.pathname}#scene=${packed}`
        : null;
    pg.changed();
  });
  return () => {
    const words = pg.t.share;
    const text = link;
    return html`<div class="stack">
      <p>${text === null ? words.tooLarge : words.text}</p>
      ${text ? html`<textarea readonly rows="4" aria-label=${words.link} .value=${text} @focus=${selectAll}></textarea>` : nothing}
      <div class="tools">
        ${text ? copyButton(pg, words.copyLink, () => text, "primary") : nothing}
        ${button(words.saveFile, () => download(sceneFileName, writeSceneFile(saved)), text === null ? "primary" : "")}
      </div>
    </div>`;
  };
};
