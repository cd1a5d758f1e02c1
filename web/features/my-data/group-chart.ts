// Groups in the drawing of "Fit my data".

import type { Groups } from "../../domain/table/groups.js";
import type { Report } from "../../engine/jobs/report.js";
import { upright } from "../../format/phrase.js";
import type { Pane } from "../../plot/axes.js";
import { type Mark, pathThrough, type Ruler } from "../../plot/drawing.js";
import type { Pixel } from "../../plot/pen.js";
import { looksOf, outlineOf, shortName } from "../../plot/series-styles.js";

const type = { size: 13, bold: true };
const lineHeight = 16;
/** From the plot's edge to a name, with the group's mark in between. */
const indent = 21;

export interface Dot {
  pixel: Pixel;
  code: number;
  hollow: boolean;
}

const shape = (look: number, at: Pixel, radius: number) =>
  `${pathThrough(outlineOf(look, at, radius))}Z`;

export function groupDots(groups: Groups, dots: Dot[], radius: number, alpha?: number): Mark[] {
  return looksOf(groups).flatMap(({ look, color }, k) =>
    [false, true].map((isHollow): Mark => {
      const pixels = dots.flatMap(({ pixel, code, hollow }) =>
        code === k && hollow === isHollow ? [pixel] : [],
      );
      const ink = isHollow ? ({ fill: "card", stroke: color } as const) : { fill: color, alpha };
      // A shape so small cannot be told from a circle.
      return look === 0 || radius < 1.5
        ? { dots: pixels, radius, ink }
        : { path: pixels.map((pixel) => shape(look, pixel, radius)).join(""), ink };
    }),
  );
}

/** The groups' names go in a margin at the right of the plot, which is `width` wide without them. */
export function groupKey(groups: Groups, width: number, ruler: Ruler) {
  const looks = looksOf(groups);
  const phrases = looks.map((look) => {
    let most = 30;
    while (most > 4 && ruler(upright(shortName(look, most)), type) > width / 5) most--;
    return upright(shortName(look, most));
  });

  /** Each is level with the end of its curve, or as near as the others allow. */
  const marks = ({ at, area }: Pane, { xs = [], curves = [] }: Partial<Report> = {}): Mark[] => {
    const ends = looks.map((_, k) => {
      const curve = curves.length === looks.length ? curves[k].ys : [];
      return { k, y: at(xs.at(-1) ?? Number.NaN, curve.at(-1) ?? Number.NaN)[1] || area.top };
    });
    ends.sort((a, b) => a.y - b.y);
    let above = area.top - lineHeight / 2;
    return ends.flatMap(({ k, y }, place): Mark[] => {
      above = Math.min(
        Math.max(y, above + lineHeight),
        area.bottom - lineHeight * (ends.length - place - 0.5),
      );
      const { look, color } = looks[k];
      return [
        { path: shape(look, [area.right + 11, above], 4), ink: { fill: color } },
        { phrase: phrases[k], at: [area.right + indent, above + 4.5], color, ...type },
      ];
    });
  };
  return { room: indent + Math.max(0, ...phrases.map((phrase) => ruler(phrase, type))), marks };
}
