// How long a first screen takes over a link of 1.6 Mbit/s and 150 ms, with a cold cache.
import { Driver } from "../browser/support/driver.js";
import { longProse, tag } from "../browser/support/embedding.js";
import { serveHost } from "../browser/support/host.js";
import { serveOverSlowLink } from "../browser/support/slow-link.js";

const viewport = { width: 1366, height: 768 };
const repeats = 3;

/** Notes the first frames in which the plot has been painted, and in which it has its numbers. */
function watchFirstScreen() {
  window.firstScreen = new Promise((resolve) => {
    let points;
    const check = () => {
      const root = document.querySelector("lsq-playground")?.shadowRoot;
      // A canvas has a width of its own once it has been drawn on.
      if (root?.querySelector("canvas[width]")) points ??= performance.now();
      const numbers = root?.querySelector('[part="exact-equation"], [part="numbers"]');
      if (points && /\d/.test(numbers?.textContent)) resolve({ points, fit: performance.now() });
      else requestAnimationFrame(check);
    };
    check();
  });
}

/** Leaves an exponential fit in the browser's storage, and gives a link to it. */
async function storeWork(context, site) {
  const app = new Driver(await context.newPage());
  await app.open(`${site.url}#fit`);
  const row = (i) => `${i}\t${(15 * Math.exp(-i / 4) + 2 + Math.sin(i * 12.9898) / 4).toFixed(2)}`;
  await app.paste(`t (s)\tV (mV)\n${Array.from({ length: 15 }, (_, i) => row(i)).join("\n")}`);
  await app.set({ formula: "exponential" });
  await app.press("Share");
  const link = await app.page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await app.page.close();
  return link;
}

async function visit(context, site, url) {
  const page = await context.newPage();
  await page.addInitScript(watchFirstScreen);
  site.requests.length = 0;
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.firstScreen);
  const requests = [...site.requests];
  await page.close();
  return { ...times, requests };
}

function describeDownloads(requests) {
  const kilobytes = requests.reduce((total, { bytes }) => total + bytes / 1000, 0);
  return `${kilobytes.toFixed(1)} KB gzipped, requests: ${requests.length}`;
}

/** `report` takes a row's name and its value. */
export async function benchLoading(browser, report) {
  const site = await serveOverSlowLink();
  const host = await serveHost(site);
  const returning = await browser.newContext({ viewport });
  const link = await storeWork(returning, site);
  const embed = (attributes) => host.page(tag(attributes));
  const visits = [
    ["Learn (at most 2.4 s and 360 KB)", site.url],
    ["Fit my data, with stored work (at most 3 s)", site.url, returning],
    ["Fit my data, from a link (at most 3 s)", link],
    ["A lesson", `${site.url}#lesson=descent`],
    ["An embed", embed("")],
    ["An embed of Fit my data", embed('mode="fit" example="sales"')],
  ];
  for (const [name, url, stored] of visits) {
    const runs = [];
    while (runs.length < repeats) {
      const context = stored ?? (await browser.newContext({ viewport }));
      runs.push(await visit(context, site, url));
      if (!stored) await context.close();
    }
    const { points, fit, requests } = runs.sort((a, b) => a.fit - b.fit)[repeats >> 1];
    const seconds = (time) => `${(time / 1000).toFixed(2)} s`;
    report(name, `points ${seconds(points)}, fit ${seconds(fit)}, ${describeDownloads(requests)}`);
  }
  const page = await returning.newPage();
  site.requests.length = 0;
  await page.goto(host.page(longProse + tag()), { waitUntil: "networkidle" });
  report("An embed out of view (at most 10 KB)", describeDownloads(site.requests));
  await returning.close();
  site.close();
  host.close();
}
