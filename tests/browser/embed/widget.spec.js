// widget.js against a stand-in for a notebook's model.
import { Driver } from "../support/driver.js";
import { expect, salesLine, test } from "../support/embedding.js";

const sales = { x: [1, 2, 2, 1, 3], y: [14, 24, 18, 17, 27] };

/** `kernel` holds what Python would: only what was saved, and only as JSON. */
async function display([url, given]) {
  const traits = { ...given };
  const changes = new EventTarget();
  window.kernel = given;
  window.model = {
    get: (name) => traits[name],
    set(name, value) {
      traits[name] = value;
      changes.dispatchEvent(new Event(`change:${name}`));
    },
    on: (type, listener) => changes.addEventListener(type, listener),
    save_changes() {
      window.kernel = JSON.parse(JSON.stringify(traits));
    },
  };
  const { default: widget } = await import(url);
  // MyST gives a widget a place in a shadow root.
  const el = document.body
    .attachShadow({ mode: "open" })
    .appendChild(document.createElement("div"));
  window.closeView = widget.render({ model: window.model, el });
}

test("arrays go in, and the fit and clicked points come back", async ({ page, host, site }) => {
  const kernel = () => page.evaluate(() => window.kernel);
  const coefficients = async () => (await kernel()).fit?.coefficients;
  const assign = (...trait) => page.evaluate((each) => window.model.set(...each), trait);
  const data = { x: { price: sales.x }, y: sales.y };
  await page.goto(host.page("", { head: "" }));
  await page.evaluate(display, [`${site.url}widget.js`, { data, attributes: { views: ["fit"] } }]);
  const figure = new Driver(page);
  await expect.poll(coefficients).toEqual(salesLine);

  // Fitting fewer rows takes none from the kernel. The means of y at x = 1 and 2 are 15.5 and 21.
  await assign("attributes", { views: "fit", range: [1, 2] });
  await expect.poll(coefficients).toEqual([expect.closeTo(10, 12), expect.closeTo(5.5, 12)]);
  expect((await kernel()).data).toEqual(data);

  // Through the origin, the slope is Σxy / Σx².
  await assign("attributes", { views: "fit", fit_intercept: false });
  await expect.poll(coefficients).toEqual([expect.closeTo(196 / 19, 12)]);

  await figure.settle();
  await figure.click(0.5, 0.8);
  await expect.poll(async () => (await kernel()).data.y).toEqual([...sales.y, expect.any(Number)]);
  const { x, y } = (await kernel()).data;
  const [newX, newY] = [x.price[5], y[5]];
  expect(await coefficients()).toEqual([
    expect.closeTo((196 + newX * newY) / (19 + newX ** 2), 10),
  ]);

  await assign("data", { x: [1, 2], y: [3] });
  await expect.poll(async () => (await kernel()).fit).toBeNull();
  await assign("data", { x: [1, 3], y: [3, 9] });
  await expect.poll(coefficients).toEqual([expect.closeTo(3, 12)]);

  await figure.settle();
  await figure.plot.focus();
  for (const left of [1, 0]) {
    await page.keyboard.press("n");
    await page.keyboard.press("Delete");
    await expect.poll(async () => (await kernel()).data.y).toHaveLength(left);
  }
  expect((await kernel()).fit).toBeNull();

  await page.evaluate(() => window.closeView());
  await expect(figure.element).toHaveCount(0);
});
