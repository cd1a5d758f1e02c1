export const groupColors = ([0, 1, 2, 3, 4, 5, 6, 7] as const).map((k) => `group${k}` as const);

const names = [
  "ink",
  "muted",
  "grid",
  "card",
  "descent",
  "exact",
  "guess",
  "truth",
  "danger",
  "low",
  "high",
  "rival1",
  "rival2",
  "rival3",
  ...groupColors,
  "font",
] as const;

export type Palette = Record<(typeof names)[number], string>;
export type Color = Exclude<keyof Palette, "font">;

/** The theme's colours, after the host page's custom properties have had their say. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  return Object.fromEntries(
    names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
  ) as Palette;
}

/** The colours for paper, whatever the theme. `within` is any element inside the playground. */
export function lightPalette(within: Element): Palette {
  const probe = within.appendChild(document.createElement("div"));
  probe.dataset.theme = "light";
  const palette = readPalette(probe);
  probe.remove();
  return palette;
}

/** The reader's run is orange, and each rival has a colour and a dash of its own. */
export const runColors: Color[] = ["descent", "rival1", "rival2", "rival3"];
export const runDashes = [[], [2, 4], [9, 3, 2, 3], [12, 4]];
