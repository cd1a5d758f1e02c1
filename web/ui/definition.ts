// The popover that defines a glossary term. It stays open for as long as the term has the focus.
import type { Strings } from "../locales/en.js";
import { glossaryOf, type TermName } from "../locales/en-glossary.js";

const margin = 8;

/** Puts the note under the word, or over it where there is no room, and within the window. */
function place(note: HTMLElement, word: HTMLElement): void {
  const at = word.getBoundingClientRect();
  // A card that fills the screen is magnified, and so is its note.
  note.style.fontSize = `${Math.max(1, at.width / word.offsetWidth) * 13.5}px`;
  note.style.translate = "";
  const own = note.getBoundingClientRect();
  const room = document.documentElement.clientWidth - own.width - margin;
  const left = Math.max(margin, Math.min(at.left - 12, room));
  const fitsUnder = at.bottom + own.height + 2 * margin < innerHeight;
  const top = fitsUnder ? at.bottom + 6 : at.top - own.height - 6;
  note.style.translate = `${left - own.left}px ${top - own.top}px`;
}

export function define(t: Strings, name: TermName, word: HTMLElement): void {
  if ((word.getRootNode() as ShadowRoot).activeElement !== word) return;
  // A click follows the focus, which has already opened the note.
  if (word.hasAttribute("aria-describedby")) return;
  const closing = new AbortController();
  const { signal } = closing;
  const close = () => closing.abort();

  const note = document.createElement("div");
  note.className = "definition";
  note.id = "definition";
  note.textContent = glossaryOf(t)[name];
  note.setAttribute("role", "tooltip");
  note.setAttribute("popover", "manual");
  word.closest("dialog, .app")?.append(note);
  note.showPopover?.();
  word.setAttribute("aria-describedby", note.id);
  signal.addEventListener("abort", () => {
    note.remove();
    word.removeAttribute("aria-describedby");
  });

  // The note follows the word on every frame, since anything may scroll or redraw it.
  const follow = () => {
    if (!word.isConnected || word.offsetWidth === 0) close();
    if (signal.aborted) return;
    place(note, word);
    requestAnimationFrame(follow);
  };
  follow();
  const key = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  word.addEventListener("blur", close, { signal });
  word.addEventListener("keydown", key, { signal });
  // On a phone, a tap on plain text leaves the focus where it was.
  addEventListener("pointerdown", (event) => event.composedPath().includes(word) || close(), {
    signal,
  });
}
