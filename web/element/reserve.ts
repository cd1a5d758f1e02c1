// An embed's height is settled before anything loads, so that the host page never shifts.
// The figures then take whatever height the controls leave.
import { hasTopics, type Panels, stripOf, tabsBeside, tabsOf } from "../domain/scene/panels.js";

// A container's content gives it no width, so ::before offers one to a parent that shrinks to fit.
export const frameStyles = `
:host{display:block;box-sizing:border-box;width:100%}
:host::before{content:"";display:grid;grid-template-columns:minmax(0,720px)}
:host>div{container:lsq/inline-size}
:host([hidden]){display:none}
.frame{height:var(--lsq-height,var(--tiny));overflow:auto}
.frame.whole{height:auto;overflow:visible}
@container lsq (min-width:330px){.frame{height:var(--lsq-height,var(--narrow))}}
@container lsq (min-width:640px){.frame{height:var(--lsq-height,var(--medium))}}
@container lsq (min-width:1000px){.frame{height:var(--lsq-height,var(--wide))}}
@media print{.frame{height:auto;overflow:visible}}`;

/** The columns that the strip of settings has at each width of the element. */
const columnsAt = { tiny: 1, narrow: 1, medium: 3, wide: 4 };

export type Width = keyof typeof columnsAt;

/** In pixels. Each number is the height that a card or a row of controls needs at that width. */
export function heightOf(panels: Panels, lesson: boolean, width: Width): number {
  if (hasTopics(panels, lesson)) return width === "wide" ? 700 : 1080;
  const has = (name: string) => Number(panels.views.includes(name));
  const shows = (name: string) => Number(panels.controls.includes(name));
  const narrow = width === "narrow" || width === "tiny";
  const tabs = Number(tabsOf(panels).length > 0);
  const strip = Math.ceil(stripOf(panels).length / columnsAt[width]);
  const row =
    has("fit") + has("landscape") > 0
      ? 440 + has("fit") * has("landscape") * has("loss") * 60
      : has("loss") * 240;
  const switches = shows("overlay") * 40 + shows("landscape") * 60;
  const column = has("fit") * 425 + has("landscape") * 320 + has("loss") * 200 + switches;
  const stacked = Math.max(column, row) + tabs * 460;
  const beside = tabsBeside(panels) ? 480 : row + tabs * 460;
  if (width === "narrow" && !panels.everyControl) {
    // On a phone, the figures and their controls have to fit on one screen.
    const side = Math.max(has("landscape") * 225, has("loss") * 165);
    const alone = has("landscape") * 320 + has("loss") * 180;
    const figures = has("fit") ? (side || tabs ? 310 : 390) + side : alone;
    const controls = shows("playback") * 115 + (strip > 0 ? 24 + strip * 58 : 0) + switches;
    return lesson ? 700 : figures + tabs * 340 + controls + shows("data") * 190;
  }
  const settings = panels.everyControl
    ? { tiny: 260, narrow: 260, medium: 200, wide: 200 }[width]
    : shows("data") * (narrow ? 190 : width === "medium" ? 190 : 150);
  return (
    (narrow ? stacked : beside) +
    shows("playback") * (narrow ? 180 : 125) +
    (strip > 0 ? 38 + strip * 58 : 0) +
    settings +
    (lesson ? (narrow ? 280 : 170) : 0)
  );
}

/** "Fit my data" has the same cards whatever the panels. */
export const heightsOfMyData = { tiny: 860, narrow: 860, medium: 700, wide: 700 };

/** Sets the height for every width, and the style sheet picks among them. */
export function reserve(
  frame: HTMLElement,
  panels: Panels,
  lesson: boolean,
  mode: string | null,
): void {
  for (const width of Object.keys(columnsAt) as Width[]) {
    const ofMyData = mode === "fit" && !lesson ? heightsOfMyData[width] : undefined;
    frame.style.setProperty(`--${width}`, `${ofMyData ?? heightOf(panels, lesson, width)}px`);
  }
}
