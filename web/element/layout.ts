// The element's outermost template. It joins the features, each of which loads on demand.
import { html, nothing } from "lit/html.js";
import { type Card, tabsBeside, tabsOf } from "../domain/scene/panels.js";
import type { State } from "../state/state.js";
import { enlargeButton } from "../ui/card-head.js";
import { loadImport } from "../ui/load-import.js";
import { modeSwitch } from "../ui/mode-switch.js";
import { notices } from "../ui/notices.js";
import { loadFigures, loadLearn, loadLessons, loadMyData } from "./preload.js";
import { tabList, tabPanel } from "./tabs.js";
import type { Site } from "./tag.js";

const loadEnlarged = () => import("./enlarged.js");

/** Each of these modules is undefined while it loads, and while the other mode is on show. */
const learnOf = ({ view, host }: State) => (view.showsMyData ? undefined : host.lazy(loadLearn));
const figuresOf = (state: State) => learnOf(state) && state.host.lazy(loadFigures);
const myDataOf = ({ view, host }: State) => (view.showsMyData ? host.lazy(loadMyData) : undefined);

function lessonBar(state: State) {
  const { lesson, editor } = state.view;
  return lesson ? state.host.lazy(loadLessons)?.lessonBar(state, lesson) : editor?.draw();
}

function tabs(state: State, place: string) {
  // The descent's figures are enlarged one by one.
  const enlarge = state.view.tab === "descent" ? nothing : enlargeButton(state, "panel");
  return html`<div class="tabs ${place}">${tabList(state)}${tabPanel(state)}${enlarge}</div>`;
}

function screenOf(state: State) {
  const { view } = state;
  const myData = myDataOf(state)?.screen(state);
  if (myData && view.step)
    return html`<div class="step-of-my-data">${lessonBar(state)}<div>${myData}</div></div>`;
  if (view.showsMyData) return myData;
  if (view.hasTopics) return learnOf(state)?.screen(state, tabs(state, "topic"));
  const slots = { lessonBar: lessonBar(state), tabs: () => tabs(state, "beside") };
  return figuresOf(state)?.screen(state, slots);
}

function wholePage(state: State, site?: Site) {
  const { view } = state;
  const screen = screenOf(state);
  const hasTabs = !view.showsMyData && !view.hasTopics && tabsOf(view.panels).length > 0;
  const tabsBelow = screen && hasTabs && !tabsBeside(view.panels);
  return html`<div class="first ${tabsBelow ? "" : "only"}">
      ${site?.header() ?? (view.offersModes ? modeSwitch(state) : nothing)}
      ${screen ?? notices(state)}
    </div>
    ${tabsBelow ? tabs(state, "below") : nothing}`;
}

/** Undefined unless a card is enlarged. An empty box keeps the height of the page behind it. */
function enlargedCard(state: State) {
  const { enlarged } = state.view;
  const module = enlarged && state.host.lazy(loadEnlarged);
  if (!module) return undefined;
  const slots = {
    lessonBar: state.view.lesson && lessonBar(state),
    tabs: () => html`<div class="tabs">${tabList(state)}${tabPanel(state)}</div>`,
  };
  // "Fit my data" is drawn whole, and the stylesheet hides all but one card.
  const content = (card: Card) =>
    figuresOf(state)?.enlargedScreen(state, card, slots) ?? myDataOf(state)?.screen(state);
  return html`<div .style=${`height:${enlarged.height}px`}></div>
    ${module.enlarged(state, enlarged.card, content)}`;
}

function importPanel(state: State) {
  const { imported } = state.doc.dataset;
  if (!state.view.showsImport || !imported) return nothing;
  return state.host.lazy(loadImport)?.importPanel(state, imported);
}

export function layout(state: State, site?: Site) {
  const { host, t } = state;
  return html`<div
    class="app ${site ? "page" : "embed"}"
    part="root"
    lang=${t.language}
    data-theme=${host.dark ? "dark" : "light"}
  >
    ${enlargedCard(state) ?? wholePage(state, site)}
    ${importPanel(state)}
    ${learnOf(state)?.announcement(state)}
  </div>`;
}
