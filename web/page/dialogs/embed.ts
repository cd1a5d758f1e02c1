import { html, nothing } from "lit/html.js";
import { readPanels } from "../../domain/scene/panels.js";
import { kebab, type SettingName, tabs } from "../../domain/scene/settings.js";
import { isSimulated } from "../../domain/scene/simulation.js";
import { heightOf, heightsOfMyData } from "../../element/reserve.js";
import { withColumnsInUse } from "../../features/export/columns.js";
import {
  type Attributes,
  iframeSnippet,
  offlineFile,
  sceneAttributes,
  tagSnippet,
} from "../../features/export/snippets.js";
import { copyButton } from "../../ui/copy-button.js";
import { download } from "../../ui/download.js";
import { button, checkbox, choicesOf, labelled, segmented, select } from "../../ui/fields.js";
import type { Dialog } from "./dialog.js";
import { pausedScene, selectAll } from "./share.js";
import { dialogWords } from "./words.js";

const offered: SettingName[] = [
  "degree",
  "penalty",
  "alpha",
  "method",
  "learningRate",
  "batchSize",
  "overlay",
  "landscape",
];

const offeredIfSimulated: SettingName[] = ["sampleSize", "noise", "sampleSeed"];

/** Firefox loads no address over a megabyte long, and Chrome none over two. */
const longestInIframe = 1_000_000;

export const embedDialog: Dialog = ({ state }) => {
  const scene = withColumnsInUse(pausedScene(state));
  const { showsMyData: fitting } = state.view;
  const settings = isSimulated(scene) ? [...offered, ...offeredIfSimulated] : offered;
  const chosen = {
    views: new Set(["fit", "loss"]),
    controls: new Set(["playback"]),
    flags: new Set(fitting ? [] : ["autoplay"]),
  };
  const preview = document.createElement("lsq-playground");
  let data: Attributes | null | undefined;
  let kind: "tag" | "iframe" = "tag";
  let theme: "auto" | "light" | "dark" = "auto";
  state.view.attempt(async () => {
    data = (await sceneAttributes(scene)) ?? null;
  });

  function attributesOf(source: Attributes): Attributes {
    const flags = Object.fromEntries([...chosen.flags].map((flag) => [flag, ""]));
    const looks = { lang: state.t.language, ...(theme !== "auto" && { theme }) };
    const switches = chosen.controls.has("mode") && { controls: "mode playback", autoplay: "" };
    // The mode is written even where a packed scene holds it, since the element's height depends on it.
    if (fitting) return { ...source, mode: "fit", ...switches, ...flags, ...looks };
    const [views, controls] = [chosen.views, chosen.controls].map((names) => [...names].join(" "));
    return {
      ...source,
      views: views || "fit",
      controls: controls || "none",
      ...flags,
      ...(!("autoplay" in flags) && {
        epoch: Number.isFinite(scene.epoch) ? `${scene.epoch}` : "end",
      }),
      ...looks,
    };
  }

  function showInPreview(attributes: Attributes): void {
    const all: Attributes = { theme: state.host.dark ? "dark" : "light", ...attributes };
    for (const name of preview.getAttributeNames())
      if (!(name in all)) preview.removeAttribute(name);
    for (const [name, value] of Object.entries(all))
      if (preview.getAttribute(name) !== value) preview.setAttribute(name, value);
  }

  const group = (legend: string, names: Set<string>, choices: [string, string][]) =>
    html`<fieldset><legend>${legend}</legend>${choices.map(([name, label]) =>
      checkbox(label, names.has(name), (on) => {
        names[on ? "add" : "delete"](name);
        state.host.redraw();
      }),
    )}</fieldset>`;

  return () => {
    const { t } = state;
    const words = dialogWords(t).embed;
    if (!data) return html`<p>${data === null ? words.tooLarge : ""}</p>`;
    const attributes = attributesOf(data);
    showInPreview(attributes);
    const height = fitting
      ? heightsOfMyData.medium
      : heightOf(readPanels(attributes.views, attributes.controls), false, "medium");
    const snippet =
      kind === "tag"
        ? tagSnippet(location.href, attributes)
        : (attributes.scene ?? "").length < longestInIframe &&
          iframeSnippet(location.href, attributes, t.title, height);
    const saveOffline = () =>
      state.view.attempt(async () =>
        download("least-squares.html", await offlineFile(attributes, t.title)),
      );
    const choose = (next: typeof kind) => {
      kind = next;
      state.host.redraw();
    };
    const chooseTheme = (next: typeof theme) => {
      theme = next;
      state.host.redraw();
    };
    const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
    const advice = isLocal ? words.local : kind === "tag" && words.otherOrigins;
    const flags: [string, string][] = [
      ["autoplay", words.autoplay],
      ["readonly", words.readonly],
    ];
    return html`<div class="embedder">
      <div class="stack">
        ${fitting ? nothing : group(words.panels, chosen.views, [...Object.entries(words.views), ...tabs.map((tab): [string, string] => [tab, t.tabs[tab]])])}
        ${group(words.controls, chosen.controls, fitting ? [["mode", words.modes]] : [["playback", words.playback], ["data", t.data.title], ...settings.map((name): [string, string] => [kebab(name), t.settings[name]])])}
        ${group(words.behaviour, chosen.flags, fitting ? flags.slice(1) : flags)}
        ${labelled(words.theme, select(words.theme, choicesOf(words.themes), theme, chooseTheme))}
        ${segmented(
          words.kind,
          [
            ["tag", words.tag],
            ["iframe", words.iframe],
          ],
          kind,
          choose,
        )}
        ${snippet ? html`<textarea readonly rows="6" aria-label=${words.snippet} .value=${snippet} @focus=${selectAll}></textarea>` : html`<p role="alert">${words.tooLarge}</p>`}
        <div class="tools">${snippet ? copyButton(state, t.copy, () => snippet, "primary") : nothing}${button(words.offline, saveOffline)}</div>
        ${advice ? html`<p class="note">${advice}</p>` : nothing}
      </div>
      <section aria-label=${words.preview}><p class="note">${words.tryIt}</p>${preview}</section>
    </div>`;
  };
};
