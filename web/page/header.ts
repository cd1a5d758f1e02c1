import { html, nothing } from "lit/html.js";
import { languages } from "../locales/index.js";
import { button } from "../ui/fields.js";
import { iconButton, iconSvg } from "../ui/icons.js";
import { modeSwitch } from "../ui/mode-switch.js";
import type { Page } from "./page.js";

const loadDialogs = () => import("./dialogs/index.js");

/** Says whether a scene from a link is the sender's or the reader's copy, and leads to the other. */
function provenance(page: Page) {
  const { state, keeper, address, own } = page;
  const words = state.t.site;
  const { link } = state.doc.work.piece;
  if (!link) return nothing;
  if (!page.sharedScene)
    return html`<p class="status">${words.yourCopy}${button(words.openOriginal, () => address.go(`#scene=${link}`), "link")}</p>`;
  const copy = own.find(({ piece }) => piece.link === link);
  return html`<p class="status">${words.visiting}
    ${copy ? button(words.openCopy, () => address.go("", { id: copy.id }), "link") : button(words.keep, () => keeper.adopt(state), "link")}
    ${own.some((each) => each !== copy) ? button(words.goBack, () => address.go(""), "link") : nothing}
  </p>`;
}

function unsavedSign(page: Page) {
  const { state, keeper } = page;
  const words = state.t.site;
  const onShow = keeper.isUnsaved(
    keeper.listingOf((state.view.editor ?? state.doc.work).piece)?.id,
  );
  return html`<p class="status unsaved" role="alert"><b>${onShow ? words.unsaved : words.otherUnsaved}</b>
    ${onShow ? button(state.t.site.saveFile, () => page.showDialog("share"), "link") : button(words.recent, () => page.showDialog("recent"), "link")}
    ${button(state.t.busy.retry, () => keeper.save(), "link")}
  </p>`;
}

export function header(page: Page, prefer: (name: "lang" | "theme", value: string) => void) {
  const { t, host } = page.state;
  const lessons = button(t.site.lessons, () => page.showDialog("lessons"), "primary");
  const share = button(t.site.share, () =>
    page.showDialog(page.state.view.step ? "give" : "share"),
  );
  const others = languages.filter(({ tag }) => tag !== t.language);
  const toggleMenu = () => {
    page.menuOpen = !page.menuOpen;
    host.redraw();
  };
  return html`<header class="masthead">
      <h1>${t.title}</h1>
      ${page.state.view.step ? nothing : modeSwitch(page.state)}
      <button type="button" class="icon menu" aria-label=${t.site.menu} aria-expanded=${page.menuOpen} @click=${toggleMenu}>${iconSvg("menu")}</button>
      ${page.keeper.failing ? unsavedSign(page) : provenance(page)}
      <nav aria-label=${t.title}>
        ${lessons} ${share}
        <a href="manual/index.html" target="_blank">${t.site.help}</a>
        ${iconButton("theme", t.site.theme, () => prefer("theme", host.dark ? "light" : "dark"))}
        ${others.map(({ tag, name }) => html`<button type="button" lang=${tag} @click=${() => prefer("lang", tag)}>${name}</button>`)}
      </nav>
    </header>
    ${page.dialog ? host.lazy(loadDialogs)?.dialog(page, page.dialog) : nothing}`;
}
