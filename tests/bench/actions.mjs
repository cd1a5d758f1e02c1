// What each action of both views costs on a table of 100,000 rows.
import { milliseconds, printTable } from "./timing.mjs";

/** Decays with a peak on each, whose rows take turns among so many groups. */
function pasteGroups(element, groups) {
  const lines = Array.from({ length: 100_000 }, (_, i) => {
    const [x, group] = [i / 10_000, i % groups];
    const y = (5 + (group % 3)) * Math.exp(-x / 3) + Math.exp(-4 * (x - 6) ** 2);
    return `${x.toFixed(4)}\t${(y + Math.sin(i * 12.9898) / 5).toFixed(4)}\tS${group}`;
  });
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", `t\tv\tsample\n${lines.join("\n")}`);
  element.ownerDocument.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}

async function paste(app, groups) {
  await app.element.evaluate(pasteGroups, groups);
  await app.page.waitForFunction(
    (element) => element.fit?.rows === 100_000,
    await app.element.elementHandle(),
    { timeout: 90_000 },
  );
  await app.settle();
}

async function exportFile(app, name) {
  await app.share("Export");
  await app.download(app.element.getByRole("button", { name }));
  await app.page.keyboard.press("Escape");
}

const set = (attributes) => (app) => app.set(attributes);
const copyAs = (name) => async (app) => {
  await app.element.locator("dialog[open]").getByText(name, { exact: true }).first().click();
  await app.settle();
};
const topics = ["Descent", "The working", "Statistics", "Choose the model", "Table", "Code"];
const withSeries = (groups) => ({
  [`Paste, with ${groups.toLocaleString("en-US")} groups`]: (app) => paste(app, groups),
  "A line for each": (app) => app.press("Fit each group of “sample”"),
  "A decay for each": set({ formula: "exponential" }),
  "A shared time constant": set({ shared: "tau" }),
  "A logarithmic axis": set({ "log-x": "" }),
  "Intervals in place of errors": set({ uncertainty: "interval" }),
  "An x read back from each": set({ "read-y": 2 }),
  "Copy the result": (app) => app.press("Copy the result"),
  ...Object.fromEntries(["LaTeX", "Table", "Code"].map((name) => [`As ${name}`, copyAs(name)])),
  "Close the dialog": (app) => app.page.keyboard.press("Escape").then(app.settle),
  "The series in Learn": set({ mode: "learn" }),
  "Their statistics": set({ tab: "statistics", overlay: "influence" }),
});

/** Each list starts from a new page in Fit my data, and its actions build on one another. */
const visits = [
  {
    Paste: (app) => paste(app, 3),
    "A decay, with its intervals": set({ formula: "exponential" }),
    "A range of x": set({ range: "4 9" }),
    "An x read back": set({ "read-y": 1 }),
    "A peak, with its intervals": set({ peaks: "1" }),
    "A line in Learn": set({ mode: "learn", peaks: "none", formula: "", range: "0 10" }),
    ...Object.fromEntries(topics.map((topic) => [topic, (app) => app.tab(topic)])),
    "A point's influence": set({ tab: "statistics", overlay: "influence" }),
    "A Q–Q plot": set({ "residual-chart": "qq" }),
    "Export the figure": (app) => exportFile(app, /^Figure/),
    "Export the data": (app) => exportFile(app, /^Data with the fit/),
  },
  withSeries(3),
  withSeries(2000),
];

/** The driver's own wait reads the whole page at each poll, which would count as the page's time. */
function waitLightly(app) {
  const settle = app.settle.bind(app);
  app.settle = async () => {
    await app.element.evaluate(async ({ shadowRoot }) => {
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
      while (shadowRoot.querySelector(".stage[data-busy]"));
    });
    await settle();
  };
}

/** The processor time of the longest task on the page's thread, which is how long Cancel may wait. */
async function longestTask(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel"] });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  return traceEvents
    .filter((event) => threads.includes(threadOf(event)))
    .reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

/** While the worker is busy, the page shows progress and Cancel, provided that its own thread is free. */
export async function benchActions(inPage) {
  const rows = [];
  for (const actions of visits) {
    await inPage(async (app) => {
      const session = await app.page.context().newCDPSession(app.page);
      await session.send("Performance.enable", { timeDomain: "threadTicks" });
      const threadTime = async () => {
        const { metrics } = await session.send("Performance.getMetrics");
        return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
      };
      waitLightly(app);
      await app.set({ mode: "fit" });
      for (const [name, act] of Object.entries(actions)) {
        const times = [];
        const longest = await longestTask(app.page, async () => {
          const [before, started] = [await threadTime(), performance.now()];
          await act(app);
          times.push(performance.now() - started, (await threadTime()) - before);
        });
        rows.push([name, ...[...times, longest].map((time) => milliseconds(time))]);
      }
    });
  }
  printTable(
    ["On 100,000 rows", "Until all is done", "On the page's thread", "Its longest task"],
    rows,
  );
}
