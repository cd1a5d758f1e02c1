import { expect, test, withMotion } from "./support/fixtures.js";

const wave = Array.from({ length: 400 }, (_, i) => `${i / 40}\t${(3 * Math.sin(i)).toFixed(3)}`);

/** Many points, and one more above them to drag. */
async function addOutlier(app) {
  await app.paste(`x\ty\n${wave.join("\n")}`);
  await app.set({ window: "0 10 -4 12" });
  await app.click(0.3, 0.1);
  await app.seek();
}

test.use(withMotion);

test.describe("with a tab in view", () => {
  test("in every frame of an unbroken drag, the tab and the plot show one fit", async ({
    app,
    page,
  }) => {
    await addOutlier(app);
    await app.tab("Statistics");
    const [x, y] = await app.spot(0.3, 0.1);
    await page.mouse.move(x, y);
    await page.mouse.down();
    const slopes = await app.plot.evaluate(
      async (canvas, [clientX, clientY]) => {
        const root = canvas.getRootNode();
        const read = (text) => Number(text.replace(/−\s*/, "-").match(/-?[\d.]+/)[0]);
        const seen = [];
        for (let move = 1; new Set(seen.map(String)).size < 15; move++) {
          const place = { clientX: clientX + 10 + 9 * (move % 40), clientY, pointerId: 1 };
          canvas.dispatchEvent(new PointerEvent("pointermove", { ...place, buttons: 1 }));
          await new Promise(requestAnimationFrame);
          seen.push(
            ['[part="exact-equation"]', ".statistics .fold tr:last-child td"].map((selector) =>
              read(root.querySelector(selector).textContent),
            ),
          );
        }
        return seen;
      },
      [x, y],
    );
    for (const [inEquation, inTable] of slopes) expect(inEquation).toBeCloseTo(inTable, 3);
  });
});

test("views that were out of sight during a drag catch up when they are scrolled to", async ({
  app,
  page,
}) => {
  await addOutlier(app);
  await app.tab("The working");
  const before = await app.panel.textContent();
  let scrolledTo;
  await app.drag([0.3, 0.1], [0.8, 0.2], {
    async during() {
      await app.settle();
      const inPart = await app.panel.textContent();
      expect(inPart).not.toBe(before);
      await page.setViewportSize({ width: 1366, height: 3000 });
      await app.panel.evaluate(({ style }) => style.setProperty("flex", "none"));
      await expect.poll(() => app.panel.textContent()).not.toBe(inPart);
      await app.settle();
      scrolledTo = await app.panel.textContent();
    },
  });
  expect(await app.panel.textContent()).toBe(scrolledTo);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 } });

  test("the pinned plot follows the animation while the topic is scrolled", async ({ app }) => {
    await app.set({ speed: "0.1" });
    await app.example("Sales");
    await app.element.getByText("More settings").scrollIntoViewIfNeeded();
    for (let frame = 0; frame < 3; frame++) {
      const picture = await app.picture("fit-plot");
      await expect.poll(() => app.picture("fit-plot")).not.toBe(picture);
    }
    await expect(app.button("Pause")).toBeAttached();
  });
});

for (const deviceScaleFactor of [1, 1.25]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("a point dragged through the others leaves the picture that a fresh drawing gives", async ({
      app,
    }) => {
      await addOutlier(app);
      await app.set({ "hold-out": "0.3", theme: "light" });
      await app.drag([0.3, 0.1], [0.8, 0.7]);
      await app.seek();
      const pixels = () =>
        app.plot.evaluateHandle(
          (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data,
        );
      const dragged = await pixels();
      await app.set({ theme: "dark" });
      await app.set({ theme: "light" });
      // A dot has an opacity of 191 or more. Where a strip cuts one, its rim is smoothed differently.
      const wrong = await dragged.evaluate(
        (a, b) => a.filter((value, i) => i % 4 === 3 && Math.abs(value - b[i]) > 128).length,
        await pixels(),
      );
      expect(wrong).toBe(0);
    });
  });
}
