// What Chart.js draws: the tooltip, and curves that must line up with the marks drawn beside them.
import { expect, test } from "./support/fixtures.js";

/** Notes the text in each canvas's latest frame. */
function watchText() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, clearRect } = prototype;
  prototype.clearRect = function (x, y, ...size) {
    if (x === 0 && y === 0) this.canvas.texts = [];
    clearRect.call(this, x, y, ...size);
  };
  prototype.fillText = function (text, ...place) {
    this.canvas.texts?.push(text);
    fillText.call(this, text, ...place);
  };
}

const tooltipOf = (app) =>
  app.plot.evaluate(({ texts }) => {
    const title = texts.findIndex((text) => text.startsWith("Row "));
    return title < 0 ? [] : texts.slice(title);
  });

/** The centres of the dark dots, and the heights of the blue lines in each column of pixels. */
function marksOn(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const at = (x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4);
  const isDark = (x, y) => at(x, y)[3] > 250 && at(x, y)[2] < 70;
  const dots = [];
  const blue = Array.from({ length: width }, () => []);
  for (let x = 1; x < width - 1; x++) {
    for (let y = 1; y < height - 1; y++) {
      const [red, , ofBlue, alpha] = at(x, y);
      if (alpha > 120 && ofBlue > red + 100) blue[x].push(y + 0.5);
      if (!(isDark(x, y) && isDark(x - 1, y - 1) && isDark(x + 1, y + 1))) continue;
      const dot = dots.find(([first]) => Math.hypot(first[0] - x, first[1] - y) < 12);
      if (dot) dot.push([x + 0.5, y + 0.5]);
      else dots.push([[x + 0.5, y + 0.5]]);
    }
  }
  const mean = (pixels, k) => pixels.reduce((sum, pixel) => sum + pixel[k], 0) / pixels.length;
  return { dots: dots.map((pixels) => [mean(pixels, 0), mean(pixels, 1)]), blue };
}

const line = "x,<i>y</i>\n1,3\n2,5\n4,9";

for (const mode of ["learn", "fit"]) {
  test(`a tooltip follows the mouse and the keys in ${mode}, but no drag`, async ({
    app,
    page,
  }) => {
    await page.evaluate(watchText);
    await app.openFile("line.csv", line);
    await app.set({ mode, overlay: "points" });
    await app.seek();
    const { dots } = await app.plot.evaluate(marksOn);
    const box = await app.plot.boundingBox();
    const [x, y] = [box.x + dots[0][0], box.y + dots[0][1]];
    const expectTooltip = (texts) => expect.poll(() => tooltipOf(app)).toEqual(texts);

    await page.mouse.move(x + 3, y - 3);
    await expectTooltip(["Row 1", "x: 1", "<i>y</i>: 3"]);
    await page.mouse.move(x + 3, y - 40);
    await expectTooltip([]);
    await app.plot.press(mode === "fit" ? "End" : "p");
    await expectTooltip(["Row 3", "x: 4", "<i>y</i>: 9"]);
    await page.mouse.move(x, y);
    await expectTooltip(["Row 1", "x: 1", "<i>y</i>: 3"]);
    await page.mouse.down();
    await page.mouse.move(x + 6, y - 6);
    await expectTooltip([]);
    await page.mouse.up();
  });
}

test("an exact line passes through its points, and zero through its residuals", async ({ app }) => {
  await app.openFile("line.csv", line);
  await app.set({ mode: "fit" });
  const { dots, blue } = await app.plot.evaluate(marksOn);
  const byHeight = dots.toSorted((a, b) => a[1] - b[1]);
  expect(byHeight).toHaveLength(6);
  const [points, residuals] = [byHeight.slice(0, 3), byHeight.slice(3)];
  for (const [[fromX, fromY], , [toX, toY]] of [
    points,
    residuals.toSorted((a, b) => a[0] - b[0]),
  ]) {
    for (const share of [0.1, 0.9]) {
      const column = Math.floor(fromX + share * (toX - fromX));
      const expected = fromY + ((column + 0.5 - fromX) / (toX - fromX)) * (toY - fromY);
      const near = blue[column].filter((y) => Math.abs(y - expected) < 20);
      const middle = near.reduce((sum, y) => sum + y, 0) / near.length;
      expect(Math.abs(middle - expected)).toBeLessThan(1);
    }
  }
});
