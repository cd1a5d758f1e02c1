// The axes' limits, a zero on a log axis, and the size and text of the saved figure.
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { withResolution } from "../../web/features/my-data/plot/png-size.ts";
import { svgOf } from "../../web/plot/svg.ts";
import { useShape } from "../../web/state/shape-actions.ts";
import { drawn } from "../support/drawn.js";
import { figureText, opened, savedFigure } from "../support/my-data.js";
import { fitOf } from "../support/state.js";

const doses = "dose,response\n0,101\n1,97\n3,93\n10,76\n30,51\n100,22\n300,10\n1000,2";
const parabola = `x,y\n${Array.from({ length: 30 }, (_, x) => `${x},${x * x}`).join("\n")}`;

test("a dose–response over decades gets a log axis, on which the zero dose has a place", async () => {
  const state = await opened(doses);
  useShape(state, { formula: "dose-response" });
  expect((await fitOf(state)).rows).toBe(8);
  const picture = savedFigure(state);
  const [pane] = picture.layout.panes;
  const [zero, one] = picture.layout.x.ticks;
  expect([zero.label, one.label]).toEqual(["0", "1"]);
  const atZero = [pane.xPixel(zero.value), pane.yPixel(101)];
  expect(pane.contains(atZero)).toBe(true);
  expect(drawn(picture).dots).toContainEqual(atZero);
  expect(figureText(state)).not.toContain("cannot show");
  state.doc.undo();
  expect(state.doc.settings).toMatchObject({ formula: "", logX: false });
});

test("doses in even steps keep a linear axis", async () => {
  const state = await opened(parabola);
  useShape(state, { formula: "dose-response" });
  expect(state.doc.settings.logX).toBe(false);
});

test("limits set the axes, y follows the points in view, and hidden points are counted", async () => {
  const state = await opened(parabola, { "x-limits": "2 10", degree: "2" });
  const { x, y } = savedFigure(state).figure;
  expect(x.span).toEqual([2, 10]);
  expect(y.span[1]).toBeLessThan(130);
  expect(figureText(state)).toContain("21 fitted points lie beyond the limits of the axes.");
  state.doc.set(readSettings({ "y-limits": "5000 auto" }));
  const [low, high] = savedFigure(state).figure.y.span;
  expect(low).toBe(5000);
  expect(high).toBeGreaterThan(low);
});

test("the figure has the size that is asked for, and keeps its caveats without its text", async () => {
  const state = await opened(parabola, { "figure-size": "12 10", "figure-text": "" });
  expect(svgOf(savedFigure(state), {}, "")).toContain('width="12cm" height="10cm"');
  expect(figureText(state)).toMatch(/pattern/);
  expect(figureText(state)).not.toMatch(/slope|least squares/);
  state.doc.set(readSettings({ "figure-size": "6 6", "figure-text": "numbers method" }));
  expect(savedFigure(state).isTaller).toBe(true);
  expect(figureText(state)).toMatch(/slope.*least squares/);
});

test("a PNG is told its size on paper", async () => {
  const file = withResolution(new Blob([new Uint8Array(40)]), 135);
  const chunk = Buffer.from(await file.arrayBuffer()).subarray(33, 54);
  expect(chunk.toString("hex", 0, 17)).toBe("0000000970485973000034bc000034bc01");
  expect(chunk.readUInt32BE(17)).toBe(crc32(chunk.subarray(4, 17)));
});
