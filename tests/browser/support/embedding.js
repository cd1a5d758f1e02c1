import { Driver } from "./driver.js";
import { test as base, expect } from "./fixtures.js";
import { serveHost } from "./host.js";

export { expect };

export const tag = (attributes = "", content = "") =>
  `<lsq-playground ${attributes}>${content}</lsq-playground>`;

/** Enough of the host's own page to put what follows far out of sight. */
export const longProse = '<div style="height:4000px"></div>';

/** The exact line of the sales example, worked by hand. */
export const salesLine = [expect.closeTo(68 / 7, 12), expect.closeTo(40 / 7, 12)];

export const coefficientsOf = async (figure) => (await figure.get("fit"))?.coefficients;

/** The details of the events of one type that have reached the host's window. */
export const heard = (page, type) => page.evaluate((name) => window.heard[name], type);

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    for (let i = 0; i < left; i++) await new Promise(requestAnimationFrame);
  }, count);

/** Takes away the console errors that a test brings about on purpose. Any other still fails it. */
export function excuse(problems, pattern) {
  problems.splice(0, problems.length, ...problems.filter((problem) => !pattern.test(problem)));
}

function record() {
  window.heard = { "lsq-fit": [], "lsq-epoch": [], "lsq-error": [] };
  for (const [type, details] of Object.entries(window.heard)) {
    addEventListener(type, ({ detail }) =>
      details.push(
        detail instanceof Error ? { code: detail.code, message: detail.message } : detail,
      ),
    );
  }
}

export const test = base.extend({
  host: [
    async ({ site }, use) => {
      const host = await serveHost(site);
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],

  /** Opens a host page, and gives its first element without asking anything of it. */
  visit: async ({ page, host }, use) => {
    await page.addInitScript(record);
    await use(async (body, options) => {
      await page.goto(host.page(body, options));
      return new Driver(page);
    });
  },

  /** The same, once that element is ready. */
  embed: async ({ visit }, use) => {
    await use(async (body, options) => {
      const figure = await visit(body, options);
      await figure.settle();
      return figure;
    });
  },
});
