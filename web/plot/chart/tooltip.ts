// Chart.js's tooltip, for points that are on a cached layer and so belong to no dataset.
import { type Chart, type ChartOptions, Tooltip, type TooltipPositionerFunction } from "chart.js";
import type { TooltipText } from "../figure.js";
import type { Palette } from "../palette.js";
import type { Pixel } from "../surface.js";
import type { Dataset } from "./datasets.js";
import { yScaleId } from "./scales.js";

declare module "chart.js" {
  interface TooltipPositionerMap {
    givenPixel: TooltipPositionerFunction<"line">;
  }
}

Tooltip.positioners.givenPixel = (_, position) => position ?? false;

/** A tooltip has to be about an element of some dataset. This one comes last, and is never seen. */
export const anchorDataset = (): Dataset => ({
  data: [{ x: 1, y: 1 }],
  yAxisID: yScaleId(0),
  pointRadius: 0,
  showLine: false,
});

/** Follows the pointer and the keyboard over a canvas, to know which point the tooltip is for. */
export class PointTooltip {
  /** Where the pointer hovers. There is none during a drag, or for a touch. */
  pointer?: Pixel;
  /** Whether the keyboard was the last to be used on the canvas. */
  byKeyboard = false;
  private text: TooltipText = { title: "", lines: [] };
  private shown = "";

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal, changed: () => void) {
    const follow = (pointer: Pixel | undefined, byKeyboard: boolean) => {
      const isIdle = !pointer && !this.pointer && byKeyboard === this.byKeyboard;
      Object.assign(this, { pointer, byKeyboard });
      if (!isIdle) changed();
    };
    const move = ({ buttons, pointerType, offsetX, offsetY }: PointerEvent) =>
      follow(buttons === 0 && pointerType !== "touch" ? [offsetX, offsetY] : undefined, false);
    canvas.addEventListener("pointermove", move, { signal });
    canvas.addEventListener("keydown", () => follow(undefined, true), { signal });
    canvas.addEventListener("pointerleave", () => follow(undefined, this.byKeyboard), { signal });
    for (const type of ["pointerdown", "blur"])
      canvas.addEventListener(type, () => follow(undefined, false), { signal });
  }

  options(palette: Palette): NonNullable<ChartOptions<"line">["plugins"]>["tooltip"] {
    const font = { family: palette.font, size: 12 };
    return {
      position: "givenPixel",
      caretPadding: 10,
      displayColors: false,
      backgroundColor: palette.ink,
      titleColor: palette.card,
      bodyColor: palette.card,
      titleFont: font,
      bodyFont: font,
      titleMarginBottom: 3,
      callbacks: { title: () => this.text.title, label: () => this.text.lines },
    };
  }

  /** Shows the tooltip at a point, or hides it. True if the chart has to be drawn again for that. */
  show(chart: Chart<"line", unknown>, target?: { pixel: Pixel; text: TooltipText }): boolean {
    const shown = target ? JSON.stringify(target) : "";
    if (shown === this.shown) return false;
    this.shown = shown;
    const [x, y] = target?.pixel ?? [0, 0];
    // Chart.js reads the text again only when the active element changes.
    chart.tooltip?.setActiveElements([], { x, y });
    if (target) {
      this.text = target.text;
      const anchor = { datasetIndex: chart.data.datasets.length - 1, index: 0 };
      chart.tooltip?.setActiveElements([anchor], { x, y });
    }
    return true;
  }
}
