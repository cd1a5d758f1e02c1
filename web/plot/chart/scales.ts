// A layout as the options of Chart.js's scales.
import type { ChartOptions, Scale, ScaleOptions } from "chart.js";
import { type AxisLayout, type Layout, lineHeight, tickPadding } from "../layout.js";
import type { Palette } from "../palette.js";

type Options = ScaleOptions<"linear">;

export const yScaleId = (pane: number) => `y${pane}`;

/** `size` is its width or its height, which Chart.js would otherwise work out for itself. */
function scaleOf(
  { axis, ticks, titleLines }: AxisLayout,
  size: { width: number } | { height: number },
  { bare, fontSize }: Layout,
  palette: Palette,
): Options {
  const font = { family: palette.font, size: fontSize, lineHeight };
  const noPadding = { paddingLeft: 0, paddingRight: 0, paddingTop: 0, paddingBottom: 0 };
  return {
    type: axis.log ? "logarithmic" : "linear",
    display: !bare,
    min: axis.span[0],
    max: axis.span[1],
    afterBuildTicks(scale: Scale) {
      scale.ticks = ticks.map(({ value }) => ({ value }));
    },
    afterFit(scale: Scale) {
      Object.assign(scale, size, noPadding);
    },
    ticks: {
      color: palette.muted,
      font,
      maxRotation: 0,
      autoSkip: false,
      padding: tickPadding,
      callback: (_, index) => ticks[index]?.label,
    },
    grid: { display: axis.grid !== false, color: palette.grid, drawTicks: false },
    border: { display: false },
    title: {
      display: titleLines.length > 0,
      text: titleLines,
      color: palette.muted,
      font,
      padding: 0,
    },
  } as Options;
}

/** The y scales are stacked, each with a share of the height, and a hidden one keeps them apart. */
export function scalesOf(layout: Layout, palette: Palette): Record<string, Options> {
  const { area, panes, x, ys } = layout;
  const width = panes[0].area.left - area.left;
  const height = area.bottom - panes[panes.length - 1].area.bottom;
  const scales: Record<string, Options> = { x: scaleOf(x, { height }, layout, palette) };
  // Of the scales at the left, the heaviest is at the top.
  const stacked = (place: number, stackWeight: number) =>
    ({ axis: "y", position: "left", stack: "panes", stackWeight, weight: -place }) as const;
  panes.forEach((pane, k) => {
    const scale = scaleOf(ys[k], { width }, layout, palette);
    scales[yScaleId(k)] = { ...scale, ...stacked(2 * k, pane.height) };
    if (k === 0) return;
    const gap = pane.area.top - panes[k - 1].area.bottom;
    scales[`gap${k}`] = { ...scale, ...stacked(2 * k - 1, gap), display: false };
  });
  return scales;
}

export function paddingOf({ area, panes: [pane] }: Layout): ChartOptions["layout"] {
  const padding = { top: pane.area.top - area.top, right: area.right - pane.area.right };
  return { autoPadding: false, padding };
}
