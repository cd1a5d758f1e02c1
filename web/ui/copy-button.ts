import { html } from "lit/html.js";
import type { Parts } from "../state/state.js";

/** Plain text, or the same thing in several forms, by their media types. */
type Copied = string | Record<string, string>;

/** Where the clipboard API is refused, as in a sandboxed frame, the older command still works. */
async function copy(copied: Copied): Promise<void> {
  const forms = Object.entries(typeof copied === "string" ? { "text/plain": copied } : copied);
  const files = () => forms.map(([type, text]) => [type, new Blob([text], { type })]);
  try {
    if (typeof copied === "string") await navigator.clipboard.writeText(copied);
    else await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(files()))]);
  } catch (error) {
    const fill = (event: ClipboardEvent) => {
      for (const [type, text] of forms) event.clipboardData?.setData(type, text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const done = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    if (!done) throw error;
  }
}

/** `copied` may be asynchronous, and returns undefined if there is nothing to copy. */
export function copyButton(
  state: Parts<"view" | "t">,
  label: string,
  copied: () => Copied | undefined | Promise<Copied | undefined>,
  kind = "",
) {
  const action = async () => {
    const what = await copied();
    return what !== undefined && copy(what);
  };
  return copyingButton(state, label, action, kind);
}

/** A button that says "Copied" after `action`, unless that returns false. */
export function copyingButton(
  { view, t }: Parts<"view" | "t">,
  label: string,
  action: (event: Event) => Promise<unknown>,
  kind = "",
) {
  const click = (event: Event) =>
    view.attempt(async () => {
      const { currentTarget } = event;
      if ((await action(event)) === false) return;
      (currentTarget as Element).toggleAttribute("data-copied", true);
      setTimeout(() => (currentTarget as Element).removeAttribute("data-copied"), 1500);
    });
  return html`<button type="button" class="copy ${kind}" aria-live="polite" @click=${click}><span class="label">${label}</span><span class="done">✓ ${t.copied}</span></button>`;
}
