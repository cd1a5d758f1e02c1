// What a reader of the page meets, measured in Chromium.
import { chromium } from "@playwright/test";
import { findChrome } from "../../scripts/browser.mjs";
import { Driver } from "../browser/support/driver.js";
import { serveSite } from "../browser/support/servers.js";
import { benchActions } from "./actions.mjs";
import { benchLoading } from "./loading.mjs";
import { quantile } from "./timing.mjs";

/** A noisy curve, pasted as text. It resolves when the fit has been drawn. */
function pasteCurve(app, rows) {
  return app.element.evaluate(async (element, count) => {
    const lines = Array.from({ length: count }, (_, i) => {
      const x = (10 * i) / count;
      return `${x.toFixed(5)}\t${(x + 2 * Math.sin(x) + Math.sin(i * 12.9898) + Math.sin(i * 78.233)).toFixed(4)}`;
    });
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `x\ty\n${lines.join("\n")}`);
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const started = performance.now();
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    let [last, longestFrame, progress] = [started, 0, false];
    for (let drawn = 0; drawn < 2; drawn += Number(element.fit?.rows === count)) {
      await frame();
      longestFrame = Math.max(longestFrame, performance.now() - last);
      last = performance.now();
      progress ||= element.shadowRoot.querySelector("progress")?.value > 0;
    }
    return { seconds: (last - started) / 1000, longestFrame, progress };
  }, rows);
}

function framesPerSecond(app) {
  return app.element.evaluate(async (element) => {
    element.epoch = 0;
    element.play();
    const started = await new Promise(requestAnimationFrame);
    let frames = 1;
    while ((await new Promise(requestAnimationFrame)) < started + 3000) frames++;
    return frames / 3;
  });
}

/** For each move of a dragged point, the frames and the time until every view has painted its result. */
async function dragFrames(app, across = 6) {
  await app.click(0.3, 0.08);
  const [x, y] = await app.spot(0.3, 0.08);
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  const counts = [];
  for (let move = 1; move <= 40; move++) {
    await app.plot.evaluate((canvas) => {
      const root = canvas.getRootNode();
      const equation = () =>
        root.querySelector('[part="exact-equation"]').parentElement.textContent;
      const before = equation();
      const drawn = () => equation() !== before && !root.querySelector("[data-busy]");
      // The next frame is asked for at once, so that none goes uncounted during the check.
      window.counted = new Promise((resolve) => {
        let done = false;
        const count = (frames, since) =>
          requestAnimationFrame(() => {
            if (done) return;
            count(frames + 1, since);
            setTimeout(() => {
              done ||= drawn();
              if (done) resolve([frames, performance.now() - since]);
            });
          });
        addEventListener("pointermove", () => count(1, performance.now()), {
          once: true,
          capture: true,
        });
      });
    });
    // A drag begins once the pointer is over 4 pixels from where it was pressed.
    await app.page.mouse.move(x + across * move, y + 3 + 2 * move);
    counts.push(await app.page.evaluate(() => window.counted));
  }
  await app.page.mouse.up();
  const [frames, times] = [0, 1].map((k) => counts.map((count) => count[k]));
  const at = (share) => `${quantile(frames, share)} (${quantile(times, share).toFixed(0)} ms)`;
  return `median ${at(0.5)}, 90% within ${at(0.9)}`;
}

async function heapMegabytes(app) {
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}

export async function benchPage() {
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: findChrome() });
  const report = (name, value) => console.log(`${name.padEnd(58)} ${value}`);
  const inPage = async (work) => {
    const app = new Driver(await browser.newPage({ viewport: { width: 1366, height: 768 } }));
    await app.open(site.url);
    const result = await work(app);
    await app.page.close();
    return result;
  };
  console.log(`\nThe page, in Chromium ${browser.version()}`);

  await benchLoading(browser, report);

  const rates = [];
  for (const rows of [100, 100_000])
    rates.push(await inPage((app) => pasteCurve(app, rows).then(() => framesPerSecond(app))));
  report(
    "Frames a second at 100 and 100,000 points (at least 0.8)",
    `${rates.map((rate) => rate.toFixed(0)).join(" and ")}: ${(rates[1] / rates[0]).toFixed(2)}`,
  );

  const tabs = ["Descent", "The working", "Statistics", "Choose the model", "Table", "Code"];
  for (const [tab, penalty = "none"] of [...tabs.map((name) => [name]), [tabs[3], "ridge"]]) {
    const frames = await inPage(async (app) => {
      await pasteCurve(app, 1000);
      await app.set({ degree: 9, window: "0 10 -4 18", penalty, standardize: penalty !== "none" });
      await app.seek();
      await app.tab(tab);
      return dragFrames(app);
    });
    report(
      `Frames to follow a drag, 1,000 points, degree 9, ${tab}${penalty === "none" ? "" : `, ${penalty}`}`.padEnd(
        76,
      ),
      frames,
    );
  }

  const figures = [
    { overlay: "explained" },
    { overlay: "influence", "residual-chart": "leverage" },
    { "residual-chart": "qq" },
    { coverage: 1 },
    { knots: 8, "show-basis": "", tab: "validation" },
    { fold: 1, tab: "validation" },
  ];
  for (const shown of figures) {
    const frames = await inPage(async (app) => {
      await pasteCurve(app, 1000);
      await app.set({ degree: 2, window: "0 10 -4 18", tab: "statistics", ...shown });
      // A spline's equation has no numbers. Straight down, every move changes the loss beside it.
      return dragFrames(app, shown.knots ? 0 : undefined);
    });
    const name = Object.entries(shown)[0].join("=");
    report(
      `Frames to follow a drag, 1,000 points, degree 2, ${shown.tab ?? "statistics"}, ${name}`.padEnd(
        76,
      ),
      frames,
    );
  }

  for (const rows of [13, 100, 1000]) {
    const frames = await inPage(async (app) => {
      const point = (i) =>
        `${(10 * i) / rows}\t${15 * Math.exp((-4 * i) / rows) + 2 + Math.sin(i * 12.9898) / 2}`;
      await app.paste(`x\ty\n${Array.from({ length: rows }, (_, i) => point(i)).join("\n")}`);
      await app.set({ formula: "exponential", window: "0 10 0 20" });
      await app.seek();
      return dragFrames(app);
    });
    report(
      `Frames to follow a drag, an exponential, ${rows.toLocaleString("en-US")} points (at most 3)`.padEnd(
        76,
      ),
      frames,
    );
  }

  for (const rows of [100_000, 1_000_000]) {
    const { seconds, longestFrame, progress, megabytes } = await inPage(async (app) => {
      await app.seek();
      const before = await heapMegabytes(app);
      const timing = await pasteCurve(app, rows);
      // The copy that is on its way to storage is not kept.
      await app.settle();
      return { ...timing, megabytes: (await heapMegabytes(app)) - before };
    });
    report(
      `Paste of ${rows.toLocaleString("en-US")} rows to a fitted picture`,
      `${seconds.toFixed(2)} s, longest frame ${longestFrame.toFixed(0)} ms, ${megabytes.toFixed(1)} MB kept${progress ? ", progress shown" : ""}`,
    );
  }
  await benchActions(inPage);
  await browser.close();
  site.close();
}
