// WALK_SEEDS=1,2,3 takes other walks.
import { load } from "../../../dist/library/library/index.js";
import { generator } from "../support/chance.js";
import { Driver } from "../support/driver.js";
import { expect, test, withMotion } from "../support/fixtures.js";
import { learnActions, workActions } from "../support/walk-actions.js";
import { linkOf } from "../support/work.js";

const lsq = await load();
const seeds = process.env.WALK_SEEDS?.split(",").map(Number) ?? [20_261_231];

/** The page's splines have a degree from 1 to 5, and both kinds of basis always have an intercept. */
function basisOf({ knots, bumps, degree }) {
  if (bumps) return { bumps, degree: 1, fitIntercept: true };
  return knots ? { knots, degree: Math.min(Math.max(degree, 1), 5), fitIntercept: true } : {};
}

/** The library's model for the page's settings. A shape's formula is taken from the page's own fit. */
function modelOf(given, fit, data) {
  const { degree, fitIntercept, interactionOnly, standardize, penalty, l1Ratio } = given;
  const robust = (loss) => ({ loss, delta: (loss === "huber" && given.delta) || undefined });
  const categories = Object.keys(data.x).filter((name) => typeof data.x[name]?.[0] === "string");
  const heldAmong = (names) =>
    Object.fromEntries(Object.entries(given.fixed).filter(([name]) => names.includes(name)));
  if (given.peaks) {
    const loss = given.loss === "squared" ? "squared" : "huber";
    return { peaks: given.peaks, fixed: heldAmong(fit.terms), ...robust(loss) };
  }
  if (given.formula || fit?.series) {
    const { formula, loss } = fit.curve.model;
    const parameters = fit.terms.map((term) => term.split("[")[0]);
    const series = fit.series && {
      categories,
      shared: fit.terms.filter((term) => parameters.includes(term)),
    };
    // Huber's loss stands in for the absolute where a formula is not linear.
    const used = given.loss === "absolute" && loss === "huber" ? loss : given.loss;
    return { formula: formula.text, fixed: heldAmong(parameters), ...series, ...robust(used) };
  }
  const alpha = given.alpha ?? fit?.curve.model.alpha ?? 1;
  const parallel = given.shared ? !fit?.terms.some((term) => term.includes(" ")) : given.parallel;
  return {
    degree,
    fitIntercept,
    interactionOnly,
    ...basisOf(given),
    ...(given.loss === "squared" ? { standardize, penalty, alpha, l1Ratio } : robust(given.loss)),
    ...(categories.length > 0 && { categories, parallel: parallel && fitIntercept }),
  };
}

/** As the library weighs known errors. In the browser, whose powers differ from Node's in the last digit. */
const knownWeightsOf = ({ runtime: { state } }) => {
  const { deviations } = state.doc.sample;
  if (!deviations || state.doc.settings.errorBars !== "absolute") return undefined;
  const fitted = [...deviations].filter((_, row) => !state.results.overview?.heldOut[row]);
  return fitted.map((sigma) => sigma ** -2);
};

/** A formula calls a lone input x, and needs the groups only if it is fitted to each. */
function forFormula(x, fit) {
  if (Array.isArray(x)) return x;
  const isNumeric = ([, cells]) => typeof cells[0] !== "string";
  const inputs = Object.entries(x).filter(isNumeric);
  const groups = Object.entries(x).filter((column) => fit.series && !isNumeric(column));
  return Object.fromEntries([...(inputs.length === 1 ? [["x", inputs[0][1]]] : inputs), ...groups]);
}

/** The library's answer for the page's data and settings, worked out apart from the page. */
async function expectedFit(app) {
  const given = await app.element.evaluate(({ runtime }) => runtime.state.doc.settings);
  const [data, fit] = [await app.get("data"), await app.get("fit")];
  if (data.y.length === 0 || ((given.formula || given.peaks) && !fit)) return null;
  if (!data.deviations) data.weights = (await app.element.evaluate(knownWeightsOf)) ?? data.weights;
  if (given.formula || given.peaks || fit?.series) data.x = forFormula(data.x, fit);
  try {
    return lsq.fit(data, modelOf(given, fit, data)).coefficients;
  } catch {
    return null;
  }
}

async function expectSound(app, where) {
  const nonsense = /.{0,60}(NaN|Infinity|undefined|\[object [A-Z]|Something went wrong).{0,60}/;
  expect((await app.words()).match(nonsense)?.[0], where).toBeUndefined();
  expect((await app.get("fit"))?.coefficients ?? null, where).toEqual(await expectedFit(app));
}

/** All that has to come back after an undo, a reload or a link. */
const resultOf = (app) =>
  app.element.evaluate(({ data, fit, runtime }) => ({
    data,
    fit: fit && [fit.terms, fit.coefficients, fit.loss],
    settings: runtime.state.doc.settings,
  }));

/** The result in words, in "Fit my data". */
const statedIn = (app) =>
  app.element.locator('[part~="equation"], [part~="numbers"], [part~="verdict"]').allTextContents();

const stepsOfUndo = (app) => app.element.evaluate(({ runtime }) => runtime.state.doc.past.length);

const isFitting = (app) => app.element.evaluate(({ runtime }) => runtime.state.view.showsMyData);

const switchView = async (app) => app.press((await isFitting(app)) ? "Learn" : "Fit my data");

/** Closes any dialog, and gives up any text that was refused. */
async function backOut(app) {
  await app.page.keyboard.press("Escape");
  await app.settle();
}

for (const seed of seeds) {
  test.describe(() => {
    test.use(withMotion);

    test(`300 random actions from seed ${seed} never show NaN or a stale fit`, async ({ app }) => {
      test.setTimeout(600_000);
      const chance = generator(seed);
      const actions = learnActions(app, chance);
      await app.element.getByText("More settings").click();
      const names = [...Object.keys(actions), "click", "click", "control", "control", "slider"];
      for (let step = 1; step <= 300; step++) {
        const name = chance.pick(names);
        await actions[name]();
        await app.settle();
        await expectSound(app, `step ${step}, ${name}`);
      }
    });
  });

  test(`random work from seed ${seed} is the same in both views, and after undo, a reload and a link`, async ({
    app,
    context,
  }) => {
    test.setTimeout(900_000);
    const chance = generator(seed);
    const actions = workActions(app, chance);
    const visitor = new Driver(await context.newPage());
    await app.page.bringToFront();
    const shownIn = async (tab) => [await resultOf(tab), await statedIn(tab)];
    const ways = {
      reload: () => app.reload().then(() => shownIn(app)),
      async link() {
        await visitor.open(await linkOf(app));
        const shown = await shownIn(visitor);
        await visitor.page.goto("about:blank");
        return shown;
      },
    };

    const taken = [];
    for (let step = 1; step <= 88; step++) {
      const offered = actions[(await isFitting(app)) ? "fit" : "learn"];
      const name = chance.pick(Object.keys(offered));
      const where = `step ${step}, after ${taken.slice(-8).join(", ")}: ${name}`;
      taken.push(name);
      const [before, depth] = [await resultOf(app), await stepsOfUndo(app)];
      await offered[name]();
      await app.settle();
      await expectSound(app, where);
      await backOut(app);
      const after = await resultOf(app);

      if (name !== "undo" && name !== "recent") {
        const edits = (await stepsOfUndo(app)) - depth;
        for (const [way, expected] of Object.entries({ Undo: before, Redo: after })) {
          for (let edit = 0; edit < edits; edit++) await app.press(way);
          expect(await resultOf(app), `${where}, ${way}`).toEqual(expected);
        }
      }
      if (step % 8 === 0) {
        const way = step % 16 === 0 ? "reload" : "link";
        const shown = await shownIn(app);
        expect(await ways[way](), `${where}, ${way}`).toEqual(shown);
      }
      if (chance.random() < 0.15) {
        await switchView(app);
        await expectSound(app, `${where}, the other view`);
        expect(await resultOf(app), `${where}, the other view`).toEqual(after);
      }
    }
  });
}
