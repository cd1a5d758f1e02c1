// Places where a reader could get stuck, without a browser.
import { afterEach, describe, expect, test, vi } from "vitest";
import { packScene } from "../../web/domain/scene/link.ts";
import { addPoint } from "../../web/domain/table/edits.ts";
import { Pane, Pen } from "../../web/plot/pen.ts";
import { titleLines } from "../../web/plot/text-lines.ts";
import { chooseClassic, setOverlay } from "../../web/state/actions.ts";
import { clear, openExample, openText } from "../../web/state/opening.ts";
import { changeSettings, settingsOf } from "../../web/state/scenes.ts";
import { loadSource } from "../../web/state/sources.ts";
import { synchronizer } from "../../web/state/synchronize.ts";
import { logRange } from "../../web/ui/fields.ts";
import { fitOf, newState, soon } from "../support/state.js";

afterEach(() => vi.unstubAllGlobals());

describe("Clear is as fresh as a paste", () => {
  const befores = {
    Guess: (state) => setOverlay(state, "guess"),
    "a degree of the reader's": (state) => changeSettings(state, { degree: 9, penalty: "lasso" }),
    "the classic descent": chooseClassic,
    "other settings": (state) =>
      changeSettings(state, { showDescent: false, fitIntercept: false, method: "adam" }),
  };
  test.each(Object.entries(befores))("after %s", async (_, change) => {
    const [cleared, pasted] = [newState(), newState()];
    for (const state of [cleared, pasted]) {
      await openExample(state, "diabetes");
      change(state);
    }
    await clear(cleared);
    await openText(pasted, "1,3\n2,5\n4,9");
    expect(settingsOf(cleared)).toEqual(settingsOf(pasted));
    for (const x of [1, 2, 4]) cleared.doc.edit(addPoint(cleared.doc.dataset, x, 2 * x + 1));
    await fitOf(cleared);
    const line = [expect.closeTo(1, 5), expect.closeTo(2, 5)];
    expect(cleared.results.run.frames.at(-1).coefficients).toEqual(line);
  });
});

test("Guess takes over the plot only once there is a line to guess", async () => {
  const state = newState();
  setOverlay(state, "guess");
  for (const x of [1, 2]) {
    expect(state.view.answerHidden).toBe(false);
    state.doc.edit(addPoint(state.doc.dataset, x, x));
  }
  expect(state.view.answerHidden).toBe(true);
});

test("every step of a log slider leads to a place of its own", () => {
  const at = (value, change) => logRange("", [1e-12, 1e12], value, "", change);
  const { min, max } = at(1);
  for (let place = min; place <= max; place++)
    at(1, (value) => expect(at(value).value + 0).toBe(place)).change(place);
});

test.each(["en-US@posix", "C", "en_US", ""])(
  "a paste works in the language %j",
  async (language) => {
    vi.stubGlobal("navigator", { language });
    const state = newState();
    await openText(state, "1,3\n2,5\n4,9");
    expect([...state.doc.sample.y.values]).toEqual([3, 5, 9]);
  },
);

test("x and y name the axes of the data property, or choose among its columns", async () => {
  const namesOf = async (source, data) => {
    const { columns, roles } = (await loadSource({}, source, data)).dataset;
    return [...roles.inputs, roles.y, roles.weights].map((index) => columns[index]?.name);
  };
  const [a, b, y] = [
    [1, 2, 3],
    [2, 0, 7],
    [3, 5, 8],
  ];
  const weighted = { x: a, y, weights: a };
  expect(await namesOf({ x: "time", y: "height" }, weighted)).toEqual([
    "time",
    "height",
    "weights",
  ]);
  const named = { x: { a, b }, y };
  expect(await namesOf({ x: "b", y: "price" }, named)).toEqual(["b", "price", undefined]);
  expect(await namesOf({}, named)).toEqual(["a", "b", "y", undefined]);
  await expect(namesOf({ x: "c" }, named)).rejects.toMatchObject({ code: "badAttribute" });
});

test("columns are named in a scene too, and one that the data lack is refused", async () => {
  const scene = await packScene(await loadSource({}, { example: "diabetes" }));
  const { columns, roles } = (await loadSource({}, { scene, x: "bp" })).dataset;
  expect([columns[roles.inputs[0]].name, columns[roles.y].name]).toEqual(["bp", "progression"]);
  await expect(loadSource({}, { points: "1,2 3,4", weights: "w" })).rejects.toMatchObject({
    code: "badAttribute",
  });
});

describe("a slow descent", () => {
  /** By this clock every look at the time takes a second, so any descent that reports is slow. */
  async function slowState() {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    const state = newState(() => synchronize());
    const synchronize = synchronizer(state);
    const { connection } = state.results;
    const asked = [];
    const slow = {};
    state.results.connection = {
      ...connection,
      ask(questions, ...rest) {
        asked.push(questions.map(({ job }) => job).join());
        if (asked.at(-1) !== "slowDescent") return connection.ask(questions, ...rest);
        return new Promise((resolve) => {
          slow.finish = () => resolve(connection.ask(questions, ...rest));
          slow.cancel = () => resolve([{ failure: { code: "cancelled" } }]);
        });
      },
      interrupt: () => slow.cancel(),
    };
    await openExample(state, "diabetes");
    changeSettings(state, { batchSize: 1, epochs: 200, tolerance: 0 });
    await vi.waitFor(() => expect(asked.at(-1)).toBe("slowDescent"));
    return { ...state, asked, slow };
  }
  afterEach(() => vi.restoreAllMocks());
  const exact = [expect.closeTo(152.133484, 5), expect.closeTo(949.43526, 5)];

  test("comes after the exact fit, and only then are the results complete", async () => {
    const { results, slow } = await slowState();
    expect(results.overview.fit.coefficients).toEqual(exact);
    expect([results.run, results.complete]).toEqual([undefined, false]);
    slow.finish();
    await vi.waitFor(() => expect(results.complete).toBe(true));
    expect(results.run.frames.at(-1).epoch).toBe(200);
  });

  test("leaves the exact fit when cancelled, and looking around does not restart it", async () => {
    const { results, view, asked } = await slowState();
    results.cancel();
    await soon();
    asked.length = 0;
    view.setDisplay({ window: [0, 1, 0, 500] });
    await vi.waitFor(() => expect(results.overview.xs.at(-1)).toBe(1));
    await soon();
    expect(asked).toEqual(["overview"]);
    expect(results.overview.fit.coefficients).toEqual(exact);
    expect([results.failure.code, results.complete]).toEqual(["cancelled", true]);
  });

  test("gives way to a tab, and to a drag", async () => {
    const { doc, results, view, asked } = await slowState();
    asked.length = 0;
    view.setDisplay({ tab: "statistics" });
    await vi.waitFor(() =>
      expect(asked).toEqual(["report", "variation", "residualChart", "slowDescent"]),
    );
    doc.begin("point");
    doc.edit(addPoint(doc.dataset, 0, 0));
    await vi.waitFor(() => expect(results.overview.fit.rows).toBe(443));
    expect([results.busy, results.failure]).toEqual([false, undefined]);
    doc.end();
    await vi.waitFor(() => expect(asked.at(-1)).toBe("slowDescent"));
  });
});

test("a title breaks into lines that fit, and a very long one keeps its unit", () => {
  const lines = (text) => titleLines(text, (line) => line.length <= 16);
  expect(lines("Mean height of the plants (cm)")).toEqual(["Mean height of", "the plants (cm)"]);
  expect(lines("高".repeat(20))).toEqual(["高".repeat(16), "高".repeat(4)]);
  const long = lines(`${"word ".repeat(99)}(kg)`);
  expect([long.length, long[0].at(-1), long.at(-1).slice(-4)]).toEqual([4, "…", "(kg)"]);
});

test("a label keeps off the points and inside the plot", () => {
  const written = [];
  const surface = {
    measure: () => 60,
    // The baseline is 4.2 pixels below the middle of the label.
    text: ({ at: [left, baseline] }) => written.push([left, baseline - 4.2]),
  };
  const pen = new Pen(surface, new Pane({ left: 0, right: 200, top: 0, bottom: 100 }, {}));
  const points = [
    [130, 50],
    [70, 50],
    [195, 5],
  ];
  pen.keepClear(points);
  pen.label("", [100, 50], "ink");
  pen.label("", [195, 5], "ink");
  expect(written).toHaveLength(2);
  for (const [left, middle] of written) {
    expect(left >= 0 && left <= 140 && middle >= 7 && middle <= 93).toBe(true);
    expect(
      points.filter(([x, y]) => x > left && x < left + 60 && Math.abs(y - middle) < 7),
    ).toEqual([]);
  }
});
