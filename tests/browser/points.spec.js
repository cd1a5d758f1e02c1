import { Driver } from "./support/driver.js";
import { expect, test, withMotion } from "./support/fixtures.js";
import { lineThrough } from "./support/line.js";

test.describe("with animation", () => {
  test.use(withMotion);

  test("opens with points in place and the descent moving towards the exact line", async ({
    app,
    page,
  }) => {
    await expect(app.part("exact-equation")).toHaveText("y = 1.487x + 1.392");
    await expect.poll(() => app.get("epoch")).toBeGreaterThan(2);
    await app.seek();
    await expect(app.part("lead")).toContainText("The descent has reached it.");
    await expect(app.part("descent-equation")).toHaveCount(0);
    await expect(page.getByRole("tab", { name: "Code" })).toBeInViewport({ ratio: 1 });
    expect(page.workers()).toHaveLength(1);
  });

  test("playback steps either way, scrubs, restarts and changes speed", async ({ app }) => {
    await app.element.getByRole("slider", { name: "Epoch" }).fill("10");
    await app.press("Step forward");
    expect(await app.get("epoch")).toBe(11);
    await app.press("Step back");
    await app.press("Step back");
    expect(await app.get("epoch")).toBe(9);
    await app.unfold("More settings");
    await app.press("Speed 1×");
    await expect(app.button("Speed 2×")).toBeVisible();
    await app.seek();
    const last = await app.get("epoch");
    await app.press("Restart");
    await app.press("Pause");
    expect(await app.get("epoch")).toBeLessThan(last);
  });

  test("a paste is fitted at once, and a reload loses nothing", async ({ app }) => {
    await app.paste("staff\tsold\n1\t14\n2\t24\n2\t18\n1\t17\n3\t27");
    await expect(app.part("exact-equation")).toHaveText("y = 5.714x + 9.714");
    await expect(app.plot).toHaveAccessibleName(/Plot of sold against staff, 5 points/);
    await app.type("Learning rate", "0.05");
    await app.element.getByRole("slider", { name: "Epoch" }).fill("17");
    await app.settle();
    const descent = await app.part("descent-equation").textContent();
    await app.reload();
    expect(await app.get("data")).toEqual({ x: [1, 2, 2, 1, 3], y: [14, 24, 18, 17, 27] });
    expect(await app.get("epoch")).toBe(17);
    await expect(app.part("descent-equation")).toHaveText(descent);
  });

  test("nothing runs while the page is idle", async ({ app, page }) => {
    await app.seek();
    const frames = await page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 200));
      let asked = 0;
      for (const name of ["requestAnimationFrame", "setInterval", "queueMicrotask"])
        window[name] = () => asked++;
      Worker.prototype.postMessage = () => asked++;
      await new Promise((resolve) => setTimeout(resolve, 500));
      return asked;
    });
    expect(frames).toBe(0);
  });
});

test("holds still for a reader who prefers reduced motion", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const app = new Driver(page);
  await app.open(site.url);
  await expect(app.button("Play")).toBeVisible();
  expect(await app.get("epoch")).toBe(0);
});

test("clicks add points, the fit follows a drag, and undo takes back each in one step", async ({
  app,
}) => {
  await app.press("Clear");
  for (const place of [
    [0.2, 0.7],
    [0.5, 0.55],
    [0.8, 0.2],
  ])
    await app.click(...place);
  const clicked = await app.get("data");
  expect(clicked.x).toHaveLength(3);
  expect((await app.get("fit")).coefficients).toEqual(lineThrough(clicked));

  const during = () =>
    expect.poll(async () => (await app.get("fit")).coefficients[1]).toBeLessThan(0);
  await app.drag([0.8, 0.2], [0.8, 0.85], { during });
  const dragged = await app.get("data");
  expect(dragged.x).toEqual(clicked.x);
  expect((await app.get("fit")).coefficients).toEqual(lineThrough(dragged));

  await app.press("Undo");
  expect(await app.get("data")).toEqual(clicked);
  await app.page.keyboard.press("ControlOrMeta+Shift+z");
  await app.settle();
  expect(await app.get("data")).toEqual(dragged);
});

test("a point is removed by right-click, by its button or by Delete", async ({ app }) => {
  await app.press("Clear");
  for (const across of [0.2, 0.4, 0.6, 0.8]) await app.click(across, 0.5);
  const { x } = await app.get("data");
  await app.click(0.2, 0.5, { button: "right" });
  await app.click(0.4, 0.5);
  await app.press("Remove");
  await app.click(0.8, 0.5);
  await app.page.keyboard.press("Delete");
  await app.settle();
  expect((await app.get("data")).x).toEqual([x[2]]);
});

test("points are added, moved and removed by keyboard alone", async ({ app, page }) => {
  await app.press("Clear");
  await app.element.locator(".menu-show > button").focus();
  await page.keyboard.press("Tab");
  await expect(app.plot).toBeFocused();
  const type = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await app.settle();
    }
    return app.get("data");
  };
  const added = await type("Enter", "Shift+ArrowRight", "Shift+ArrowUp", "Enter");
  expect([added.x[0], added.y[0]]).toEqual([5, 5]);
  expect(Math.min(added.x[1], added.y[1])).toBeGreaterThan(5);
  const moved = await type("n", "Shift+ArrowDown");
  expect(moved.x).toEqual(added.x);
  expect(moved.y[0]).toBeLessThan(5);
  await expect(app.element.getByRole("status").last()).toContainText("Row 1 (5,");
  expect((await type("Delete")).x).toEqual([added.x[1]]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("taps add and remove, a finger drags a point, and a swipe elsewhere scrolls", async ({
    app,
    page,
    context,
  }) => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await app.press("Clear");
    const touch = await context.newCDPSession(page);
    const swipe = async ([x, y], by) => {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      for (let k = 1; k <= 6; k++)
        await touch.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x, y: y + (by * k) / 6 }],
        });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await app.settle();
    };
    for (const across of [0.3, 0.8]) {
      await page.touchscreen.tap(...(await app.spot(across, 0.6)));
      await app.settle();
    }
    const tapped = await app.get("data");
    await swipe(await app.spot(0.8, 0.6), -60);
    expect((await app.get("data")).y[1]).toBeGreaterThan(tapped.y[1] + 1);
    await page.touchscreen.tap(...(await app.spot(0.3, 0.6)));
    await app.button("Remove").tap();
    await app.settle();
    const left = await app.get("data");
    expect(left.x).toEqual([tapped.x[1]]);

    const from = await app.spot(0.3, 0.7);
    const before = await page.evaluate(() => scrollY);
    await swipe(from, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 40);
    expect(await app.get("data")).toEqual(left);
  });
});

test("awkward data each get a plain sentence", async ({ app }) => {
  const caption = app.part("caption");
  await app.press("Clear");
  await expect(caption).toContainText("No points yet");
  await app.click(0.5, 0.5);
  await expect(caption).toContainText("one point");
  await app.paste("2\t1\n2\t5\n2\t6");
  await expect(caption).toContainText("same x");
  await expect(app.part("exact-equation")).toHaveText("y = 4");
  await app.paste("1\t7\n2\t7\n4\t7");
  await expect(caption).toContainText("Every y is the same");
  await app.paste("Dear all, no numbers here.");
  await expect(app.alert).toContainText("No column of numbers");
  expect((await app.get("data")).x).toEqual([1, 2, 4]);
  await app.paste("0\t1\n1e9\t4\n2e9\t7");
  await expect(app.part("exact-equation")).toHaveText("y = 3×10⁻⁹ x + 1");
});

test("years and prices arrive at any degree, and the page says how", async ({ app }) => {
  await app.paste(
    Array.from(
      { length: 24 },
      (_, i) => `${2000 + i}\t${250_000 + 9000 * i + 20_000 * Math.sin(i)}`,
    ).join("\n"),
  );
  await expect(app.diagnosis).toContainText("standardized terms");
  await expect(app.part("exact-equation")).toContainText("(x − 2010)");
  await app.shape("polynomial");
  await app.element.getByRole("slider", { name: "Degree" }).fill("12");
  await app.seek();
  await expect(app.diagnosis).toContainText(/Converged.*orthogonal basis/);
});
