import { html } from "lit/html.js";
import type { Tab } from "../domain/scene/settings.js";
import { loadDescent } from "../features/learn/load.js";
import type { Parts, State } from "../state/state.js";
import { inViewFirst } from "../ui/in-view.js";

/** Each tab loads when it is first shown. */
const modules: Record<Tab, () => Promise<{ panel(state: State): unknown }>> = {
  descent: loadDescent,
  working: () => import("../features/learn/working/working-tab.js"),
  statistics: () => import("../features/learn/statistics/statistics-tab.js"),
  validation: () => import("../features/learn/validation/validation-tab.js"),
  table: () => import("../features/sheet/index.js"),
  code: () => import("../features/export/code-tab.js"),
};

export function tabList({ view, host, t }: Parts<"view" | "host" | "t">) {
  const shown = view.tabs;
  const active = view.tab;
  const choose = (tab: Tab, list: Element | null) => {
    host.retry();
    view.show({ showsStep: false });
    view.setDisplay({ tab });
    list?.querySelector<HTMLElement>(`#tab-${tab}`)?.focus({ preventScroll: true });
    const panel = list?.nextElementSibling;
    panel?.scrollTo(0, 0);
    // Under a pinned plot the page is what scrolls. An embed leaves scrolling to its host.
    if (list?.closest(".page")) list.scrollIntoView({ block: "nearest" });
  };
  const onKey = (event: KeyboardEvent) => {
    const index = shown.indexOf(active as Tab);
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || shown.length === 1) return;
    event.preventDefault();
    choose(shown.at(next % shown.length) as Tab, event.currentTarget as Element);
  };
  const tabButton = (tab: Tab) => html`<button
    type="button"
    role="tab"
    id="tab-${tab}"
    aria-controls="panel"
    aria-selected=${tab === active}
    tabindex=${tab === active ? 0 : -1}
    @click=${(event: Event) => choose(tab, (event.currentTarget as Element).parentElement)}
  >${t.tabs[tab === "descent" && view.showsResamples ? "samples" : tab]}</button>`;
  return html`<div class="tab-list" role="tablist" part="tabs" @keydown=${onKey}>
    ${shown.map(tabButton)}
  </div>`;
}

export function tabPanel(state: State) {
  const { doc, view, results, loader, host, t } = state;
  const tab = view.tab as Tab;
  const whyEmpty =
    tab === "table" || tab === "descent"
      ? ""
      : doc.sample.rows.length === 0
        ? t.tabs.needPoints
        : view.answerHidden
          ? t.tabs.afterGuess
          : "";
  const content = () =>
    whyEmpty ? html`<p class="note">${whyEmpty}</p>` : host.lazy(modules[tab])?.panel(state);
  return html`<div
    class="card panel"
    id="panel"
    role="tabpanel"
    part="card panel"
    tabindex="0"
    aria-labelledby="tab-${tab}"
    data-tab=${tab}
    aria-busy=${tab !== "descent" && (results.overdue || loader.importing !== undefined)}
  >
    ${inViewFirst(doc.gesture !== null, content)}
  </div>`;
}
