// One card on the whole screen, magnified to be read from the back of a room.
import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import { type Card, figureNames, tabsOf } from "../domain/scene/panels.js";
import type { State } from "../state/state.js";
import { iconButton } from "../ui/icons.js";

export { default as styles } from "./styles/enlarged.css?inline";

/** The card is laid out as on a small screen, and that is scaled up to the real one. */
function open({ view, host }: State, dialog: HTMLDialogElement): void {
  const screen = dialog.firstElementChild as HTMLElement;
  const magnify = () => {
    const factor = Math.min(
      screen.clientWidth / 860,
      screen.clientHeight / (view.lesson ? 600 : 560),
    );
    screen.style.setProperty("--magnified", `${Math.max(1, factor)}`);
    host.redraw();
  };
  const observer = new ResizeObserver(magnify);
  observer.observe(screen);
  dialog.addEventListener("close", () => observer.disconnect());
  screen.addEventListener(
    "fullscreenchange",
    () => screen.matches(":fullscreen") || dialog.close(),
  );
  dialog.showModal();
  // A phone or a frame may refuse, and the dialog then fills the window.
  screen.requestFullscreen?.().catch(() => undefined);
}

export function enlarged(state: State, wanted: Card, content: (card: Card) => unknown) {
  const { view, t } = state;
  const { panels } = view;
  const shown: Card[] = figureNames.filter((name) => panels.views.includes(name));
  if (tabsOf(panels).length > 0) shown.push("panel");
  // A lesson's next step may not have the card.
  const card = view.showsMyData || shown.includes(wanted) ? wanted : shown[0];
  const show = (dialog?: Element) => {
    // This runs on every render, and the dialog is opened only after the first.
    if (!dialog || dialog.hasAttribute("data-shown")) return;
    dialog.toggleAttribute("data-shown");
    queueMicrotask(() => dialog.isConnected && open(state, dialog as HTMLDialogElement));
  };
  const closed = ({ currentTarget }: Event) => {
    const app = (currentTarget as Element).closest(".app");
    view.show({ enlarged: null });
    const opener = () => app?.querySelector<HTMLElement>(`[data-enlarges="${card}"] button`);
    // The button is drawn anew in the next frame.
    requestAnimationFrame(() => requestAnimationFrame(() => opener()?.focus()));
  };
  const close = ({ currentTarget }: Event) => (currentTarget as Element).closest("dialog")?.close();
  return html`<dialog class="enlarged" aria-label=${t.enlarge} @close=${closed} ${ref(show)}><div>
    <div class="magnified" data-only=${card}>
      <span class="leave">${iconButton("shrink", t.shrink, close)}</span>
      ${content(card)}
    </div>
  </div></dialog>`;
}
