// embed.html: the element in an iframe. Its attributes are in the URL's fragment.
import "../element/lsq-playground.js";
import { attributes } from "../domain/scene/attributes.js";

const holder = document.getElementById("lsq-embed");

if (holder) {
  const element = document.createElement("lsq-playground");
  const configure = () => {
    const given = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
    for (const name of attributes) {
      const value = given.get(name) ?? (name === "lang" ? navigator.language : null);
      if (value === null) element.removeAttribute(name);
      else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
    }
    // Behind a frame whose scheme is not its host's, a browser paints that scheme's backdrop.
    const theme = given.get("theme");
    document.documentElement.style.colorScheme = theme === "light" || theme === "dark" ? theme : "";
  };
  configure();
  addEventListener("hashchange", configure);
  holder.append(element);
  new ResizeObserver(() => {
    const height = Math.ceil(element.getBoundingClientRect().height);
    parent.postMessage({ type: "lsq-height", height }, "*");
    // Canvas and other course platforms resize a frame themselves when they get this message.
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(element);
}
