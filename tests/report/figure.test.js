// The marks that both views and every saved picture are drawn from.
import { expect, test } from "vitest";
import { toggleExcluded } from "../../web/domain/table/edits.ts";
import { rowStatus } from "../../web/domain/table/series.ts";
import { learnPicture } from "../../web/features/export/picture.ts";
import { fitFigure } from "../../web/features/learn/plot/figure.ts";
import { myDataFigure } from "../../web/features/my-data/figure.ts";
import { plainText } from "../../web/format/phrase.ts";
import { bandPolygons } from "../../web/plot/curve.ts";
import { pointSetsIn } from "../../web/plot/figure.ts";
import { nearestPoint, pointBeside } from "../../web/plot/find-point.ts";
import { Pane } from "../../web/plot/pen.ts";
import { changedStrips } from "../../web/plot/points.ts";
import { caveatWords } from "../../web/report/caveat-words.ts";
import { openText } from "../../web/state/opening.ts";
import { setRoles } from "../../web/state/roles.ts";
import { drawn } from "../support/drawn.js";
import { fitOf, newState } from "../support/state.js";

const ruler = (phrase, { size }) => 0.6 * size * plainText(phrase).length;
const area = { left: 0, right: 100, top: 0, bottom: 100 };
/** One unit is ten pixels. */
const pane = new Pane(area, { x: [0, 10], y: [0, 10] });
const logPane = new Pane(area, { x: [1, 100], y: [1, 100] }, [true, true]);

const pointsAt = (xs, ys, rest) => ({
  ...{ style: null, points: [...xs.keys()], status: xs.map(() => rowStatus.fitted), xs, ys },
  ...rest,
});

function drawnIn(only, marks) {
  const layout = { bare: true, panes: [only], keyNames: [] };
  return drawn({ figure: { marks }, layout, texts: [], ruler });
}

async function opened(text, mode) {
  const state = newState();
  state.view.setDisplay({ mode });
  await openText(state, text);
  await fitOf(state);
  return state;
}

const figureOf = (state) =>
  state.view.showsMyData ? myDataFigure(state, true) : fitFigure(state, { descent: false });

test.each(["learn", "fit"])("a tooltip in %s gives the row, series and errors", async (mode) => {
  const rows = [1, 2, 3, 4, 5, 6].map(
    (i) => `2024-03-0${i},${i * i}.5,0.25,${["<b>", "B"][i % 2]}`,
  );
  const state = await opened(`day,L (cm),L error,kind\n${rows.join("\n")}`, mode);
  setRoles(state, { ...state.doc.dataset.roles, group: 3 });
  state.doc.edit(toggleExcluded(state.doc.dataset, 4));
  await fitOf(state);
  const figure = figureOf(state);
  expect(figure.tooltip(1)).toEqual({
    title: "Row 2 · <b>",
    lines: ["day: 2024-03-02", "L: (4.5 ± 0.25) cm"],
  });
  expect(figure.tooltip(4)).toEqual({
    title: "Row 5 · B · left out",
    lines: ["day: 2024-03-05", "L: 25.5 cm"],
  });
  expect(pointSetsIn(figure.marks).map(({ points }) => [...points])).toEqual([
    [0, 2, 4],
    [1, 3, 5],
  ]);
});

test("series are built once for a table, and take the bars of a fit that has its own", async () => {
  const { doc, results } = await opened("x,y,y error\n1,2,1\n2,5,1\n3,5,1", "learn");
  const seriesWith = (fit) => results.series.of(doc.dataset, doc.sample, fit)[0];
  const plain = seriesWith({ heldOut: new Uint8Array() });
  expect(seriesWith({ heldOut: new Uint8Array() })).toBe(plain);
  expect([...plain.deviations]).toEqual([1, 1, 1]);
  const own = seriesWith({ heldOut: Uint8Array.of(0, 1, 0), deviations: Float64Array.of(2, 3, 4) });
  expect([...own.deviations]).toEqual([2, 3, 4]);
  expect([...own.status]).toEqual([rowStatus.fitted, rowStatus.heldOut, rowStatus.fitted]);
});

test("error bars reach one error each way in x and in y, and off a log axis at zero", () => {
  const bars = (only, set) =>
    drawnIn(only, [{ kind: "errorBars", sets: [set], size: "small" }]).paths.at(-1).pixels;
  const both = bars(pane, pointsAt([4], [7], { xErrors: [1], yErrors: [2] }));
  for (const end of [
    [40, 50],
    [40, 10],
    [30, 30],
    [50, 30],
  ])
    expect(both).toContainEqual(end.map((pixel) => expect.closeTo(pixel, 9)));
  const [low, high] = bars(logPane, pointsAt([10], [10], { yErrors: [90] }));
  expect(low[1]).toBeGreaterThan(100);
  expect(high).toEqual([50, 0].map((pixel) => expect.closeTo(pixel, 9)));
});

test("a band is not filled across a stretch where the curve has no value", () => {
  const lows = [1, 1, Number.NaN, 1, 1];
  const band = { xs: [0, 1, 2, 3, 4], lows, highs: lows.map((low) => low + 1) };
  expect(bandPolygons(pane, band).map((polygon) => polygon.map(([x]) => x))).toEqual([
    [0, 10, 10, 0],
    [30, 40, 40, 30],
  ]);
});

test("very many points are thinned to what can be seen, and a lone one is kept", () => {
  const xs = Array.from({ length: 50_000 }, (_, i) => 2 + (i % 100) / 100);
  const sets = [pointsAt([...xs, 9], [...xs, 1])];
  const { dots } = drawnIn(pane, [{ kind: "points", sets, size: "small" }]);
  expect(dots.length).toBeLessThan(40);
  expect(dots).toContainEqual([90, 90]);
});

test("the nearest point is the nearest in pixels, on log axes too", () => {
  // 30 is nearer to 10 than to 60 in number, but is 24 and 15 pixels from them.
  const sets = [pointsAt([10, 60, -1], [10, 10, 10])];
  const near = (reach) => nearestPoint(logPane, sets, logPane.at(30, 10), reach)?.point;
  expect([near(14), near(30), near(Infinity)]).toEqual([undefined, 1, 1]);
});

test("the arrows visit every point in view from left to right, and stop at the ends", () => {
  const sets = [pointsAt([5, 2, 5, 20, 1], [1, 1, 2, 1, 1])];
  const walk = (step) => {
    const rows = [null];
    for (let k = 0; k < 5; k++) rows.push(pointBeside(pane, sets, rows.at(-1), step));
    return rows.slice(1);
  };
  expect(walk(1)).toEqual([4, 1, 0, 2, 2]);
  expect(walk(-1)).toEqual([2, 0, 1, 4, 4]);
});

test("a layer repaints nothing, the strips of one moved point, or else everything", () => {
  const since = (xs, ys) =>
    changedStrips(pane, [pointsAt([1, 5, 9], [1, 1, 1])], [pointsAt(xs, ys)]);
  expect(since([1, 5, 9], [1, 1, 1])).toEqual([]);
  expect(since([1, 7, 9], [1, 3, 1])).toEqual([
    [40, 60],
    [60, 80],
  ]);
  expect(since([2, 7, 9], [1, 1, 1])).toBeNull();
  expect(since([1, 5], [1, 1])).toBeNull();
});

test("Learn's saved picture says the fit's caveats, under the plot", async () => {
  const state = await opened("x,y\n1,2\n2,\n3,5\n4,9", "learn");
  const { texts, layout } = learnPicture(state, ruler, { size: [960, 640], moving: false });
  const caveat = texts.find(({ phrase }) => plainText(phrase).includes("left out"));
  expect(plainText(caveat.phrase)).toBe(caveatWords(state.t).incomplete(1, false));
  expect(caveat.at[1] - caveat.size).toBeGreaterThan(layout.area.bottom);
  expect(caveat.at[1]).toBeLessThan(640);
});
