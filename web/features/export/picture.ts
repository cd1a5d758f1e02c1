// The main plot with its equations, on white, as a PNG or as the frames of a recording.

import { isIntercept } from "../../domain/fit/polynomial.js";
import { splitEquation } from "../../format/equation.js";
import { plainText } from "../../format/phrase.js";
import { lightPalette } from "../../plot/palette.js";
import { Plot } from "../../plot/plot.js";
import { coefficientText, fittedPhrase, termSymbol } from "../../report/term-names.js";
import type { Parts } from "../../state/state.js";
import { pngOf } from "../../ui/download.js";
import { fitFigure } from "../learn/plot/figure.js";
import { type Readout, readouts } from "../learn/plot/readouts.js";
import { surfaceFigure } from "../learn/plot/surface.js";

const margin = 24;
const serif = 'italic 20px "Times New Roman", "Liberation Serif", serif';

function wrap(context: CanvasRenderingContext2D, equation: string, width: number): string[] {
  context.font = serif;
  const lines = [""];
  for (const term of splitEquation(equation)) {
    const longer = `${lines.at(-1)} ${term}`.trim();
    if (context.measureText(longer).width > width - 2 * margin) lines.push(term);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** With several inputs the page lists the terms, and a picture has to write them out. */
function equationOf({ results }: Parts<"results">, { kind, equation }: Readout): string {
  const { fit, formula } = results.overview ?? {};
  if (equation || kind !== "exact" || !fit) return equation;
  if (formula) return `y = ${plainText(fittedPhrase(formula, fit.coefficients, formula.inputs))}`;
  const terms = fit.structure.terms
    .slice(0, 24)
    .map(
      (_, j) =>
        `${fit.coefficients[j] < 0 ? "−" : "+"} ${coefficientText(results.sample, fit, j, Math.abs(fit.coefficients[j]))}${isIntercept(fit.structure, j) ? "" : ` ${termSymbol(fit, j)}`}`,
    );
  return `y = ${terms.join(" ").replace(/^\+ /, "")}${fit.terms.length > terms.length ? " + …" : ""}`;
}

/** `within` is any element inside the playground, for its colours. */
export function pictureCanvas(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
  within: Element,
  [width, height, scale]: number[],
  moving: boolean,
) {
  const palette = lightPalette(within);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * scale,
    height: height * scale,
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const layer = document.createElement("canvas");
  const plot = new Plot(layer, scale);
  let plotTop = 0;
  context.scale(scale, scale);

  const draw = () => {
    context.fillStyle = palette.card;
    context.fillRect(0, 0, width, height);
    let top = margin - 8;
    for (const readout of readouts(state).filter(({ kind }) => moving || kind !== "descent")) {
      context.font = `13px ${palette.font}`;
      context.fillStyle = palette.muted;
      top += 18;
      context.fillText(readout.label, margin, top);
      context.fillStyle = palette[readout.kind];
      const equations = readout.list?.map(({ name, equation }) => `${name}: ${equation}`) ?? [
        equationOf(state, readout),
      ];
      for (const line of equations.flatMap((equation) => wrap(context, equation, width))) {
        top += 24;
        context.fillText(line, margin, top);
      }
      top += 6;
    }
    plotTop = Math.max(plotTop, top + 4);
    plot.show(
      (state.view.showsSurface ? surfaceFigure : fitFigure)(state, {
        descent: moving,
        marks: false,
      }),
      width - 2 * margin,
      height - plotTop - margin / 2,
      palette,
    );
    context.drawImage(layer, margin, plotTop, width - 2 * margin, height - plotTop - margin / 2);
  };
  return { canvas, draw, close: () => plot.destroy() };
}

export function figurePng(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
  within: Element,
): Promise<Blob> {
  const { canvas, draw, close } = pictureCanvas(state, within, [960, 640, 3], false);
  draw();
  close();
  return pngOf(canvas);
}
