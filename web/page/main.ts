// The site's own page: the element with every view on, a header, and the URL.
import "../element/lsq-playground.js";
// The element would import this later. Here it is among the files that index.html preloads.
import "../element/runtime.js";
import type { Shell } from "../element/shell.js";
import { adoptStyles } from "../element/styles.js";
import { recall, remember } from "../ui/web-storage.js";
import { header } from "./header.js";
import { Page } from "./page.js";
import styles from "./site.css?inline";

const root = document.documentElement;
const element = document.createElement("lsq-playground") as Shell;
let page: Page;

function prefer(name: "lang" | "theme", value: string): void {
  element.setAttribute(name, value);
  remember("localStorage", name, value);
}

element.site = {
  start(state) {
    adoptStyles(element, styles);
    page = new Page(state);
    return page.address.start();
  },
  changed() {
    page.follow();
    const { t } = page.state;
    const theme = element.getAttribute("theme") ?? "auto";
    if (root.lang !== t.language) [root.lang, document.title] = [t.language, t.title];
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
  },
  header: () => header(page, prefer),
  saving: () => page.keeper.saving,
  leaveLesson() {
    const { editor } = page.state.view;
    if (editor) editor.resume();
    else page.address.go("");
  },
  openClasswork: (files) => page.teach(({ openClasswork }) => openClasswork(page, files)),
  restore: (pieces) => page.restore(pieces),
  showRecent: () => page.showDialog("recent"),
};

const attributes = {
  views: "all",
  controls: "all",
  autoplay: "",
  lang: recall("localStorage", "lang") ?? navigator.language,
  theme: recall("localStorage", "theme") ?? "auto",
};
for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
document.querySelector("main")?.replaceChildren(element);
// Reading `ready` starts the element without waiting to learn that it is in view.
element.ready;
