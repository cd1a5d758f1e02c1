import { expect, test } from "../support/fixtures.js";

const rows = (count, row) => Array.from({ length: count }, (_, i) => row(i)).join("\n");
const dates = `Date of the observation at the summit,Mean concentration in dry air (micromol per mol)
${rows(14, (i) => `2024-03-${10 + i} 12:30,${421234.5 + i * 312.7 + ((i * 7) % 5) * 90}`)}`;

/** Notes the text of each canvas's latest picture, and whether it was drawn whole. */
function watchText() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, clearRect } = prototype;
  prototype.clearRect = function (x, y, ...size) {
    if (x === 0 && y === 0) this.canvas.texts = [];
    clearRect.call(this, x, y, ...size);
  };
  prototype.fillText = function (text, x, y, widest = Number.POSITIVE_INFINITY) {
    const {
      width,
      actualBoundingBoxLeft: left,
      actualBoundingBoxRight: right,
    } = this.measureText(text);
    const ends = [x - left, x + right].map((at) =>
      this.getTransform().transformPoint({ x: at, y }),
    );
    const within = (at, size) => at > -1 && at < size + 1;
    const inside = ends.every(
      (end) => within(end.x, this.canvas.width) && within(end.y, this.canvas.height),
    );
    this.canvas.texts?.push({
      text,
      whole: inside && width < widest * 1.15 && !text.includes("…"),
    });
    fillText.call(this, text, x, y);
  };
}

function faultsIn({ shadowRoot }) {
  const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
  const spills = (each) =>
    each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
  return [
    ...all(".readout, .readout > *, .fit, .plot-side, .landscape, .loss, .sheet td input")
      .filter(spills)
      .map(
        (each) =>
          each.value ?? `${each.className}: ${each.textContent.replace(/\s+/g, " ").slice(0, 60)}`,
      ),
    ...all("canvas").flatMap(({ texts }) =>
      texts.filter(({ whole }) => !whole).map(({ text }) => text),
    ),
    ...all(".fit canvas, .landscape canvas")
      .filter(({ height }) => height < 160)
      .map(({ part, height }) => `${part}: ${height} px`),
  ];
}

const scenes = {
  "long names and dates": async (app) => {
    await app.openFile("dates.csv", dates);
    await app.tab("Table");
  },
  "a long equation": async (app) => {
    await app.example("Overfit");
    await app.set({ "hold-out": "0.25", penalty: "ridge" });
  },
  "six groups": async (app) => {
    const point = (i) =>
      `${i},${3 * (i % 6) + i / 4 + (i % 5) / 10},Treatment group ${"ABCDEF"[i % 6]}`;
    await app.openFile("groups.csv", `x,y,kind\n${rows(30, point)}`);
    await app.choose("Groups", "kind");
  },
  "a run that diverges": async (app) => {
    await app.set({ "learning-rate": "5" });
    await app.seek();
  },
  "a race on a curve": async (app) => {
    await app.example("Diabetes");
    await app.set({ degree: "2", race: "momentum adam nesterov" });
  },
};

test.beforeEach(({ context }) => context.addInitScript(watchText));

for (const [name, arrange] of Object.entries(scenes)) {
  test(`with ${name}, nothing is cut or squeezed`, async ({ app, page }) => {
    await arrange(app);
    for (const [width, height] of [
      [1280, 720],
      [1024, 600],
      [390, 720],
      [740, 340],
    ]) {
      await page.setViewportSize({ width, height });
      await app.settle();
      await expect.poll(() => app.element.evaluate(faultsIn), `at ${width} px`).toEqual([]);
    }
  });
}
