import { html, nothing, render } from "lit/html.js";
import { loadStrings } from "../locales/index.js";

/**
 * A browser inside an app may silently drop a download, so it can be detected only by its user
 * agent: Android's says "wv", iOS's lacks "Safari", and WeChat's says "MicroMessenger".
 */
const isWebView = (agent: string) =>
  /; wv\)|MicroMessenger/.test(agent) || (/iPhone|iPad/.test(agent) && !agent.includes("Safari/"));

/** A browser inside an app can save a picture only from a data URL. */
export function dataUrl(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) =>
    reader.addEventListener("load", () => resolve(reader.result as string)),
  );
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("toBlob")))),
  );
}

async function showToSave(name: string, contents: Blob): Promise<void> {
  const t = await loadStrings(document.documentElement.lang || navigator.language);
  const words = t.webView;
  const picture = contents.type.startsWith("image/") && (await dataUrl(contents));
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.style.font = "16px/1.5 system-ui, sans-serif";
  dialog.ariaLabel = name;
  dialog.onclose = () => dialog.remove();
  render(
    html`<p>${picture ? words.press : words.elsewhere}</p>
    ${picture ? html`<img src=${picture} alt=${name} .style=${"max-width:100%;max-height:60vh"} />` : nothing}
    <p>
      <button type="button" @click=${() => dialog.close()}>${t.close}</button>
      <button type="button" @click=${() => save(name, contents)}>${words.tryAnyway}</button>
    </p>`,
    dialog,
  );
  dialog.showModal();
}

function save(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(contents),
    download: name,
  });
  link.click();
  // Some browsers read the blob only after the click has been handled.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function download(name: string, contents: Blob): void {
  if (isWebView(navigator.userAgent)) showToSave(name, contents);
  else save(name, contents);
}
