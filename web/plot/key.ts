// The names of the series, in the margin at the right of a figure.
import { upright } from "../format/phrase.js";
import type { KeyEntry } from "./figure.js";
import { keyFont, keyIndent, type Layout } from "./layout.js";
import type { Pen } from "./pen.js";
import { colorOf, drawMarkers } from "./series-styles.js";
import { baselineDrop } from "./surface.js";

const rowHeight = 16;

/** Each name is level with its own height, or as near to that as the others allow. */
export function drawKey(pen: Pen, entries: KeyEntry[], { keyNames }: Layout): void {
  const { top, bottom, right } = pen.area;
  const rows = entries
    .map(({ style, y }, k) => ({ style, name: keyNames[k], wanted: pen.yPixel(y) || top }))
    .sort((a, b) => a.wanted - b.wanted);
  let y = top - rowHeight / 2;
  rows.forEach(({ style, name, wanted }, place) => {
    const lowest = bottom - rowHeight * (rows.length - place - 0.5);
    y = Math.min(Math.max(wanted, y + rowHeight), lowest);
    const color = colorOf(style);
    drawMarkers(pen, style, [[right + 11, y]], 4, { fill: color });
    const baseline = y + baselineDrop * keyFont.size;
    pen.surface.text({
      phrase: upright(name),
      at: [right + keyIndent, baseline],
      color,
      ...keyFont,
    });
  });
}
