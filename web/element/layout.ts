import { html, nothing } from "lit/html.js";
import { stripOf, tabsBeside, tabsOf } from "../domain/scene/panels.js";
import { loadImport } from "../features/import/load.js";
import { dataPanel } from "../features/learn/controls/data-panel.js";
import { sidebar, strip } from "../features/learn/controls/settings-panel.js";
import { announcement } from "../features/learn/descent/announcement.js";
import { lossCard } from "../features/learn/descent/loss-chart.js";
import { playbackCard } from "../features/learn/descent/playback.js";
import { awaitsGroups } from "../features/learn/groups/load.js";
import { landscapeCard } from "../features/learn/landscape/card.js";
import { pinned } from "../features/learn/pinned.js";
import { fitCard } from "../features/learn/plot/card.js";
import type { State } from "../state/state.js";
import { enlargeButton } from "../ui/card-head.js";
import { modeSwitch } from "../ui/mode-switch.js";
import { notices, remarks } from "../ui/notices.js";
import { undoAtHand } from "../ui/undo.js";
import { tabList, tabPanel } from "./tabs.js";
import type { Site } from "./tag.js";

const loadLessonBar = () => import("../features/lessons/bar.js");
const loadMyData = () => import("../features/my-data/index.js");
const loadEnlarged = () => import("./enlarged.js");

const lessonBar = (state: State) =>
  state.view.lesson ? state.host.lazy(loadLessonBar)?.lessonBar(state, state.view.lesson) : nothing;

const isPinned = ({ view, host }: State) => host.site && host.narrow && !view.lesson;

const tabs = (state: State, kind: string) =>
  html`<div class="tabs ${kind}">${tabList(state)}${tabPanel(state)}${enlargeButton(state, "panel")}${isPinned(state) ? undoAtHand(state) : nothing}</div>`;

function figures(state: State) {
  const { view } = state;
  const { panels } = view;
  const has = (name: string) => panels.views.includes(name);
  const side = [
    has("landscape") ? landscapeCard(state) : nothing,
    has("loss") ? lossCard(state) : nothing,
  ];
  return html`<div class="figures">
    ${has("fit") ? fitCard(state) : nothing}
    ${has("landscape") || has("loss") ? html`<div class="side">${side}</div>` : nothing}
    ${tabsBeside(panels) ? tabs(state, "beside") : nothing}
    ${notices(state)}
  </div>`;
}

function learn(state: State) {
  const { view } = state;
  const { panels } = view;
  const shows = (name: string) => panels.controls.includes(name);
  if (isPinned(state)) return pinned(state);
  return html`<div class="screen ${panels.sidebar ? "" : "tight"}">
    ${lessonBar(state)}
    ${panels.sidebar ? sidebar(state) : nothing}
    <div class="main">
      ${figures(state)}
      ${remarks(state)}
      ${shows("playback") && !view.showsResamples ? playbackCard(state) : nothing}
      ${stripOf(panels).length > 0 ? strip(state) : nothing}
      ${shows("data") && !panels.sidebar ? html`<div class="card data-strip" part="card data">${dataPanel(state)}</div>` : nothing}
    </div>
  </div>`;
}

export function layout(state: State, site?: Site) {
  const { doc, view, host, t } = state;
  const { panels } = view;
  const tabsBelow = tabsOf(panels).length > 0 && !tabsBeside(panels) && !view.showsMyData;
  const myData = view.showsMyData ? host.lazy(loadMyData) : undefined;
  awaitsGroups(state);
  const enlarged = view.enlarged && host.lazy(loadEnlarged);
  const page = () => html`<div class="first ${tabsBelow ? "" : "only"}">
      ${site?.header() ?? (view.offersModes ? modeSwitch(state) : nothing)}
      ${view.showsMyData ? (myData?.screen(state) ?? notices(state)) : learn(state)}
    </div>
    ${tabsBelow ? tabs(state, view.tabsSeen ? "below" : "below unseen") : nothing}`;
  return html`<div
    class="app ${site ? "page" : "embed"}"
    part="root"
    lang=${t.language}
    data-theme=${host.dark ? "dark" : "light"}
  >
    ${enlarged && view.enlarged ? html`<div .style=${`height:${view.enlarged.height}px`}></div>${enlarged.enlarged(state, view.enlarged.card, view.showsMyData ? myData?.screen(state) : lessonBar(state))}` : page()}
    ${view.showsImport && doc.dataset.imported ? host.lazy(loadImport)?.readingPanel(state, doc.dataset.imported) : nothing}
    ${view.showsMyData ? nothing : announcement(state)}
  </div>`;
}
