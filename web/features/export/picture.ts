// The main plot with its equations and caveats, on white, as a PNG or as the frames of a recording.

import type { SeriesFit } from "../../../wasm/library/series.js";
import { isIntercept } from "../../domain/fit/polynomial.js";
import { splitEquation } from "../../format/equation.js";
import { plainText, upright } from "../../format/phrase.js";
import { CanvasSurface, newContext } from "../../plot/canvas-surface.js";
import { layOut } from "../../plot/layout.js";
import { lightPalette } from "../../plot/palette.js";
import type { Picture } from "../../plot/picture.js";
import { paintPicture, TextColumn } from "../../plot/picture.js";
import type { Ruler, Text } from "../../plot/surface.js";
import { caveatSentences } from "../../report/caveats.js";
import { coefficientText, fittedPhrase, termSymbol } from "../../report/term-names.js";
import type { Parts } from "../../state/state.js";
import { pngOf } from "../../ui/download.js";
import { fitFigure } from "../learn/plot/figure.js";
import { type Readout, readouts } from "../learn/plot/readouts.js";
import { surfaceFigure } from "../learn/plot/surface.js";

const margin = 24;
const equationFont = { size: 20, serif: true };

type Shown = Parts<"doc" | "view" | "results" | "playback" | "host" | "t">;

/** With several inputs the page lists the terms, and a picture has to write them out. */
function equationOf({ results }: Parts<"results">, { kind, equation }: Readout): string {
  const { fit, formula } = results.overview ?? {};
  if (equation || kind !== "exact" || !fit) return equation;
  if (formula) {
    const write = (series?: SeriesFit) =>
      `${series ? `${series.name}: ` : ""}y = ${plainText(fittedPhrase(formula, fit.coefficients, formula.inputs, series))}`;
    const found = fit.series?.filter(({ outcome }) => outcome === "found");
    return found?.slice(0, 8).map(write).join("; ") ?? write();
  }
  const terms = fit.structure.terms
    .slice(0, 24)
    .map(
      (_, j) =>
        `${fit.coefficients[j] < 0 ? "−" : "+"} ${coefficientText(results.sample, fit, j, Math.abs(fit.coefficients[j]))}${isIntercept(fit.structure, j) ? "" : ` ${termSymbol(fit, j)}`}`,
    );
  return `y = ${terms.join(" ").replace(/^\+ /, "")}${fit.terms.length > terms.length ? " + …" : ""}`;
}

/** Each equation under its label. The descent's is there only in a recording. */
function writeEquations(state: Shown, column: TextColumn, moving: boolean): void {
  for (const readout of readouts(state, false, moving)) {
    column.write([upright(readout.label)], { size: 13, color: "muted" });
    const equations = readout.list?.map(({ name, equation }) => `${name}: ${equation}`) ?? [
      equationOf(state, readout),
    ];
    for (const equation of equations) {
      const terms = splitEquation(equation).map((term) => [{ text: `${term} `, italic: true }]);
      column.write(terms, { ...equationFont, color: readout.kind });
      column.y -= 5;
    }
    column.y += 11;
  }
}

/** Lays out the fit's caveats at the foot of the picture, and returns them with their top edge. */
function caveatTexts({ results, t }: Shown, [width, height]: number[], ruler: Ruler) {
  const { overview, sample } = results;
  const sentences = overview ? caveatSentences(t, sample, overview) : [];
  const column = new TextColumn([margin, width - margin], 0, ruler);
  column.write([upright(t.sentences(sentences))], { size: 13 });
  const top = height - margin / 2 - column.y;
  const texts = column.texts.map((text): Text => ({ ...text, at: [margin, top + text.at[1]] }));
  return { top, texts };
}

interface PictureOptions {
  /** The width and the height. */
  size: number[];
  /** Whether it is a frame of a recording, which shows the descent. */
  moving: boolean;
  /** The plot starts no higher than this, so that it holds still while equations change length. */
  plotTop?: number;
}

export function learnPicture(state: Shown, ruler: Ruler, options: PictureOptions): Picture {
  const { size, moving, plotTop = 0 } = options;
  const [width, height] = size;
  const column = new TextColumn([margin, width - margin], margin - 8, ruler);
  writeEquations(state, column, moving);
  const caveats = caveatTexts(state, size, ruler);
  const figureOf = state.view.showsSurface ? surfaceFigure : fitFigure;
  const figure = figureOf(state, { descent: moving, annotations: false });
  const top = Math.max(plotTop, column.y + 4);
  const area = { left: margin, right: width - margin, top, bottom: caveats.top };
  const layout = layOut(figure, area, ruler);
  const texts = [...column.texts, ...caveats.texts];
  return { width, height, figure, layout, texts, formal: false, ruler };
}

/** `draw` paints the picture on `canvas`. `within` is any element of the playground, for its colours. */
export function pictureCanvas(
  state: Shown,
  within: Element,
  [width, height, scale]: number[],
  moving: boolean,
) {
  const surface = new CanvasSurface(newContext(), lightPalette(within));
  const canvas = Object.assign(surface.context.canvas, {
    width: width * scale,
    height: height * scale,
  });
  let plotTop = 0;
  const draw = () => {
    const picture = learnPicture(state, surface.measure, {
      size: [width, height],
      moving,
      plotTop,
    });
    plotTop = picture.layout.area.top;
    paintPicture(surface, picture, scale);
  };
  return { canvas, draw };
}

export function figurePng(state: Shown, within: Element): Promise<Blob> {
  const { canvas, draw } = pictureCanvas(state, within, [960, 640, 3], false);
  draw();
  return pngOf(canvas);
}
