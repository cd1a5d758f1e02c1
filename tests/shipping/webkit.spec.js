// Safari's engine, as Debian builds it.
import { test as base, expect } from "@playwright/test";
import { serveHost, strictPolicy } from "../browser/support/host.js";
import { serveSite } from "../browser/support/servers.js";
import { launchWebKit } from "./support/webkit.js";

const test = base.extend({
  variables: [{}, { option: true }],
  async webkit({ variables }, use) {
    const webkit = await launchWebKit(variables);
    await use(webkit);
    await webkit.close();
  },
});

let site, host;

test.beforeAll(async () => {
  site = await serveSite();
  host = await serveHost(site);
});

test.afterAll(() => {
  host.close();
  site.close();
});

const sales = '<lsq-playground example="sales">Five points</lsq-playground>';
const inSandbox = () =>
  host.page(
    `<iframe sandbox="allow-scripts" width="800" height="600" src="${site.url}embed.html#example=sales"></iframe>`,
  );

const textOf = (webkit, selector) =>
  webkit.evaluate(
    (wanted) =>
      document.querySelector("lsq-playground")?.shadowRoot?.querySelector(wanted)?.textContent ??
      "",
    selector,
  );

const shown = (webkit) =>
  webkit.evaluate(async () => {
    await customElements.whenDefined("lsq-playground");
    // The site adds its element only when the rest of its code has come.
    while (!document.querySelector("lsq-playground")) await new Promise(requestAnimationFrame);
    const figure = document.querySelector("lsq-playground");
    await figure.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return { y: figure.data.y, slope: figure.fit?.coefficients[1] };
  });

async function click(webkit, selector, shares = [0.5, 0.5]) {
  const spot = (wanted, [across, down]) => {
    const target = document.querySelector("lsq-playground").shadowRoot.querySelector(wanted);
    target.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { left, top, width, height } = target.getBoundingClientRect();
    return [left + width * across, top + height * down];
  };
  await webkit.click(await webkit.evaluate(spot, selector, shares));
}

async function clickThenPaste(webkit) {
  const before = await shown(webkit);
  await click(webkit, '[part="fit-plot"]', [0.8, 0.7]);
  await expect.poll(async () => (await shown(webkit)).y.length).toBe(before.y.length + 1);
  expect((await shown(webkit)).slope).toBeLessThan(before.slope);
  await webkit.paste("staff\tsold\n1\t14\n2\t24\n2\t18\n1\t17\n3\t27");
  await expect
    .poll(() => shown(webkit))
    .toEqual({ y: [14, 24, 18, 17, 27], slope: expect.closeTo(40 / 7, 12) });
}

test("on the site, a click adds a point, a paste replaces the data, and every tab opens", async ({
  webkit,
}) => {
  await webkit.goto(site.url);
  await webkit.evaluate(() => {
    window.errors = [];
    for (const type of ["error", "unhandledrejection", "lsq-error"])
      addEventListener(type, (event) =>
        window.errors.push(`${event.message ?? event.reason ?? event.detail}`),
      );
  });
  await clickThenPaste(webkit);
  // The slope's standard error is 1.639, and the line gives 68/7 + 40/7 = 15.429 at x = 1.
  const tabs = {
    working: "Which sums",
    statistics: "1.639",
    validation: "Use degree",
    table: "15.429",
    code: "numpy",
  };
  for (const [tab, text] of Object.entries(tabs)) {
    // The page may still be gliding to the panel that was opened before.
    await expect(async () => {
      await click(webkit, `#tab-${tab}`);
      await expect.poll(() => textOf(webkit, "#panel"), { timeout: 3000 }).toContain(text);
    }).toPass({ timeout: 60_000 });
  }
  expect(await webkit.evaluate(() => window.errors)).toEqual([]);
});

test("an embed works under the strict policy, and in a sandboxed frame", async ({ webkit }) => {
  await webkit.goto(host.page(sales, { policy: strictPolicy(site) }));
  await clickThenPaste(webkit);
  await webkit.goto(inSandbox());
  await webkit.enterFrame();
  expect((await shown(webkit)).slope).toBeCloseTo(40 / 7, 12);
});

for (const lacking of ["WasmSIMD", "Wasm"]) {
  test.describe(`without ${lacking}`, () => {
    test.use({ variables: { [`JSC_use${lacking}`]: "false" } });

    test("the site and each kind of embed say so in one sentence", async ({ webkit }) => {
      const said = () => expect.poll(() => textOf(webkit, ".frame"));
      const english = "The playground needs a newer browser, with WebAssembly turned on.";
      await webkit.goto(site.url);
      await said().toBe(english);
      await webkit.goto(host.page(sales, { lang: "zh-CN" }));
      await said().toBe("实验场需要更新的浏览器，并开启 WebAssembly。");
      await webkit.goto(inSandbox());
      await webkit.enterFrame();
      await said().toBe(english);
    });
  });
}
