// An embed's height is settled before anything loads, so that the host page never shifts.
// The figures then take whatever the controls leave.
import { type Panels, stripOf, tabsBeside, tabsOf } from "../state/panels.js";

export const frameStyles = `
:host{display:block;container:lsq/inline-size}
:host([hidden]){display:none}
.frame{height:var(--lsq-height,var(--narrow));overflow:auto}
.frame.whole{height:auto;overflow:visible}
@container lsq (min-width:640px){.frame{height:var(--lsq-height,var(--medium))}}
@container lsq (min-width:1000px){.frame{height:var(--lsq-height,var(--wide))}}
@media print{.frame{break-inside:avoid}}`;

/** `columns` is 2, 3 or 4 for a narrow, medium or wide element. */
export function heightOf(panels: Panels, lesson: boolean, columns: number): number {
  const has = (name: string) => Number(panels.views.includes(name));
  const shows = (name: string) => Number(panels.controls.includes(name));
  const narrow = columns === 2;
  const tabs = Number(tabsOf(panels).length > 0);
  const strip = Math.ceil(stripOf(panels).length / columns);
  const stacked = has("fit") * 400 + has("landscape") * 320 + has("loss") * 170 + tabs * 460;
  const row =
    has("fit") + has("landscape") > 0
      ? 420 + has("landscape") * has("loss") * 60
      : has("loss") * 240;
  const beside = tabsBeside(panels) ? 480 : row + tabs * 460;
  const settings = panels.sidebar
    ? [740, 480, 70][columns - 2]
    : shows("data") * (narrow ? 250 : 150);
  return (
    (narrow ? stacked : beside) +
    shows("playback") * (narrow ? 200 : 125) +
    (strip > 0 ? 28 + strip * 68 : 0) +
    settings +
    (lesson ? (narrow ? 280 : 170) : 0)
  );
}

export function reserve(frame: HTMLElement, panels: Panels, lesson: boolean): void {
  ["narrow", "medium", "wide"].forEach((width, i) => {
    frame.style.setProperty(`--${width}`, `${heightOf(panels, lesson, i + 2)}px`);
  });
}
