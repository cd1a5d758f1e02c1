import {
  coefficientsOf,
  excuse,
  expect,
  heard,
  salesLine,
  tag,
  test,
} from "../support/embedding.js";

const codesOf = async (page) => (await heard(page, "lsq-error")).map(({ code }) => code);

test("a bad attribute is named in place and in lsq-error, until it is mended", async ({
  embed,
  page,
}) => {
  const figure = await embed(tag('example="sales"'));
  const attributes = [
    ["degree", "many", "1"],
    ["views", "fit pie", "fit"],
    ["controls", "wheel", "none"],
    ["theme", "pink", "dark"],
    ["epoch", "-1", "end"],
    ["example", "cars", "sales"],
    ["points", "1,2 <b>x</b>", "1,14 2,24 2,18 1,17 3,27"],
  ];
  for (const [name, bad, good] of attributes) {
    await figure.set({ [name]: bad });
    await expect(figure.alert).toContainText(`${name} cannot be`);
    expect((await heard(page, "lsq-error")).at(-1).message).toBe(await figure.alert.textContent());
    expect(await coefficientsOf(figure)).toEqual(salesLine);
    await figure.set({ [name]: good });
    await expect(figure.alert).toHaveCount(0);
  }
  expect(await codesOf(page)).toEqual(attributes.map(() => "badAttribute"));
});

test("bad data name their row", async ({ embed, page }) => {
  const figure = await embed(tag());
  await figure.element.evaluate((element) => {
    element.data = { x: [1, 2, 3], y: [1, Number.NaN, 3] };
  });
  await expect(figure.alert).toContainText(/row 2/i);
  expect(await codesOf(page)).toHaveLength(1);
});

test("a table that is not there is reported, unless another has taken its place", async ({
  embed,
  page,
  problems,
}) => {
  const figure = await embed(tag('src="missing.csv"'));
  await expect(figure.alert).toHaveText("missing.csv could not be fetched (HTTP 404).");

  const asked = new Promise((resolve) => page.route("**/slow.csv", resolve));
  await figure.element.evaluate((element) => element.setAttribute("src", "slow.csv"));
  const slow = await asked;
  await figure.element.evaluate((element) => element.setAttribute("points", "0,0 1,2"));
  await expect.poll(async () => (await figure.get("data")).y).toEqual([0, 2]);
  await slow.fulfill({ status: 404 });
  await figure.settle();
  await expect(figure.alert).toHaveCount(0);
  expect(await codesOf(page)).toEqual(["notFetched"]);
  excuse(problems, /status of 404/);
});

test("child content shows until the figure can take its place", async ({
  visit,
  page,
  context,
  host,
}) => {
  host.file("child.csv", "x,y\n1,2\n2,4\n3,7\n");
  const asked = new Promise((resolve) => context.route("**/core-*.bin", resolve));
  const figure = await visit(tag('src="child.csv"', "<p>Three points</p>"));
  const wasm = await asked;
  await expect(page.getByText("Three points")).toBeVisible();
  await wasm.continue();
  await expect(figure.plot).toBeVisible();
  await expect(page.getByText("Three points")).toBeHidden();
});

for (const chunk of ["runtime", "learn"])
  test(`if the code of its ${chunk} does not load, it says so above the child content`, async ({
    visit,
    page,
    problems,
  }) => {
    await page.route(`**/assets/${chunk}-*`, (route) => route.abort());
    const figure = await visit(tag("", "<p>Twelve points</p>"));
    await figure.get("ready");
    await expect(figure.alert).toContainText("could not be loaded");
    await expect(page.getByText("Twelve points")).toBeVisible();
    expect(await codesOf(page)).toEqual(["loadFailed"]);
    excuse(problems, /ERR_FAILED/);
  });

test("if a tab does not load, it says so and the plot stays", async ({ embed, page, problems }) => {
  await page.route("**/assets/statistics-*", (route) => route.abort());
  const figure = await embed(tag('example="sales" views="fit statistics"'));
  await expect(figure.alert).toContainText("could not be loaded");
  expect(await codesOf(page)).toHaveLength(1);
  expect(await coefficientsOf(figure)).toEqual(salesLine);
  excuse(problems, /ERR_FAILED/);
});

test("if a tab's jobs do not load, the plot still follows, and the tab fills once online", async ({
  embed,
  page,
  context,
  problems,
}) => {
  await context.route("**/assets/analysis.worker-*", (route) => route.abort());
  const figure = await embed(tag('example="sales" views="fit statistics"'));
  const panel = figure.element.getByRole("tabpanel");
  await expect(panel).toContainText("could not be loaded");
  await figure.element.evaluate((element) => element.setAttribute("points", "0,1 1,3 2,5"));
  await figure.settle();
  expect(await figure.get("fit")).toMatchObject({ coefficients: [1, 2] });
  await context.unroute("**/assets/analysis.worker-*");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(panel.getByRole("table").first()).toBeVisible();
  excuse(problems, /ERR_FAILED/);
});

test("if the WebAssembly does not load, it says so and can try again", async ({
  embed,
  page,
  context,
  problems,
}) => {
  await context.route("**/core-*.bin", (route) => route.abort());
  const figure = await embed(tag('example="sales"'));
  await expect(figure.alert).toBeVisible();
  expect(await codesOf(page)).toEqual(["loadFailed"]);
  await context.unroute("**/core-*.bin");
  await figure.press("Try again");
  expect(await coefficientsOf(figure)).toEqual(salesLine);
  excuse(problems, /ERR_FAILED/);
});

const deaths = {
  crashes: () =>
    setTimeout(() => {
      throw new Error("crash");
    }),
  "is killed": () => setTimeout(() => close()),
};

for (const [death, die] of Object.entries(deaths)) {
  test(`when the worker ${death}, another takes over with the reader's data`, async ({
    embed,
    page,
    problems,
  }) => {
    const figure = await embed(tag('example="sales"'));
    await figure.click(0.8, 0.7);
    const data = await figure.get("data");
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent("close"), worker.evaluate(die)]);
    await figure.set({ degree: "0" });
    const mean = data.y.reduce((sum, y) => sum + y) / 6;
    expect(await coefficientsOf(figure)).toEqual([expect.closeTo(mean, 10)]);
    expect(await figure.get("data")).toEqual(data);
    expect(await codesOf(page)).toEqual([]);
    excuse(problems, /Error: crash/);
  });
}

test("when the worker is killed in the middle of a job, another does the job", async ({
  visit,
  page,
}) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        window.firstWorker ??= this;
        this.addEventListener("message", ({ data }) => {
          if (this === window.firstWorker && data.progress > 0) this.terminate();
        });
      }
    };
  });
  const started = [];
  page.on("worker", (worker) => started.push(worker));
  const figure = await visit(
    tag('example="diabetes" batch-size="1" epochs="200000" tolerance="0"'),
  );
  await figure.settle();
  expect(await coefficientsOf(figure)).toEqual([
    expect.closeTo(152.133484, 5),
    expect.closeTo(949.43526, 5),
  ]);
  expect(started).toHaveLength(2);
  expect(await codesOf(page)).toEqual([]);
});

test("Cancel ends long work, even the first, and every figure works afterwards", async ({
  visit,
  page,
}) => {
  const endless = 'example="diabetes" degree="8" batch-size="1" epochs="1000000" tolerance="0"';
  const figure = await visit(tag(endless) + tag('id="other" example="sales"'));
  await expect(figure.element.getByRole("progressbar")).toHaveAttribute("value", /0\.\d/);
  await Promise.all([page.workers()[0].waitForEvent("close"), figure.button("Cancel").click()]);
  await expect(figure.alert).toContainText("Cancelled");
  await expect(page.locator('#other [part="exact-equation"]')).toContainText("5.71");
  await figure.set({ epochs: "3" });
  expect((await figure.get("fit")).rows).toBe(442);
  await expect(figure.alert).toHaveCount(0);
});
