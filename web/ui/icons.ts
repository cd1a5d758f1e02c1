import { html } from "lit/html.js";

const paths = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  restart: "M5 5v5h5M5.5 10a7 7 0 1 1 .3 4.5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  close: "m6 6 12 12M18 6 6 18",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  corners: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  locked: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  more: "M5.5 12h1M11.5 12h1M17.5 12h1",
  pencil: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  enlarge: "M14 5h5v5M19 5l-5.5 5.5M10 19H5v-5M5 19l5.5-5.5",
  shrink: "M19 10h-5V5M14 10l6-6M5 14h5v5M10 14l-6 6",
  menu: "M5 7h14M5 12h14M5 17h14",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
};

export type Icon = keyof typeof paths;

export const iconSvg = (icon: Icon) =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[icon]} /></svg>`;

export function iconButton(
  icon: Icon,
  label: string,
  action: (event: Event) => void,
  disabled = false,
) {
  // This uses aria-disabled, since a disabled button would lose the keyboard's focus.
  return html`<button type="button" class="icon ${icon}" aria-label=${label} title=${label} aria-disabled=${disabled} @click=${(event: Event) => disabled || action(event)}>
    ${iconSvg(icon)}
  </button>`;
}
