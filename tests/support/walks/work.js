// What the random walks in Node do to a figure, and what they check of it.
import { render } from "lit/html.js";
import { expect } from "vitest";
import { peakShapes, peakSigns } from "../../../wasm/library/defaults.ts";
import { toRefusal } from "../../../web/domain/failure.ts";
import { symbolsOf } from "../../../web/domain/formula/column-symbols.ts";
import { quoted } from "../../../web/domain/formula/lexemes.ts";
import { allExampleNames } from "../../../web/domain/scene/examples.ts";
import { tabs } from "../../../web/domain/scene/settings.ts";
import { roleOf, withErrors, withRole } from "../../../web/domain/table/column-roles.ts";
import {
  addColumn,
  changeColumn,
  removeColumn,
  sourcesOf,
} from "../../../web/domain/table/columns.ts";
import { isComputed, isNumeric, rowCount } from "../../../web/domain/table/dataset.ts";
import { removeRow, toggleExcluded } from "../../../web/domain/table/edits.ts";
import { groupingOf } from "../../../web/domain/table/groups.ts";
import { renameColumn } from "../../../web/domain/table/rename.ts";
import { keep } from "../../../web/features/learn/simulation/kept.ts";
import { entries } from "../../../web/features/shapes/sketches.ts";
import { editCells, typeInto } from "../../../web/features/sheet/edit-cells.ts";
import { histogramButton } from "../../../web/features/sheet/histogram.ts";
import { rowChoice } from "../../../web/features/sheet/row-choice.ts";
import { en } from "../../../web/locales/en.ts";
import { zh } from "../../../web/locales/zh.ts";
import { changeModel, constrain } from "../../../web/state/actions.ts";
import { changeTable } from "../../../web/state/change-table.ts";
import { clear, openExample, openSimulation, openText } from "../../../web/state/opening.ts";
import { addPeak, changePeaks, removePeak } from "../../../web/state/peak-actions.ts";
import { chooseShape, useShape } from "../../../web/state/shape-actions.ts";
import { enterFormula, tryFormula } from "../../../web/state/typed-formula.ts";
import { formulas, names, oddTables, roles, tables } from "../../data/walk.js";
import { randomFrom } from "../numbers.js";

/** Each keeps to what its control offers. */
export function actionsOf(page, pick) {
  const { doc, view, results } = page;
  const column = (suits = () => true) =>
    pick([...doc.dataset.columns.keys()].filter((j) => suits(doc.dataset.columns[j], j)));
  const row = (more = 0) => pick([...Array(rowCount(doc.dataset) + more).keys()]);
  const unlessRefused = (work) => results.first((ask) => work(ask).catch(toRefusal));
  const oneOf = (choices) => {
    const name = pick(Object.keys(choices));
    return { [name]: pick(choices[name]) };
  };
  return {
    open: () =>
      pick([
        () => openText(page, pick(tables)),
        () => openText(page, pick(tables)),
        () => openText(page, pick(tables)),
        () => openText(page, pick(oddTables)),
        () => openExample(page, pick(allExampleNames.filter((name) => name !== "diabetes"))),
        () => openSimulation(page),
        () => clear(page),
      ])(),
    shape: () =>
      chooseShape(page, pick(doc.sample.x ? entries : ["line", "polynomial", "formula"])),
    formula: () =>
      unlessRefused(async (ask) => {
        const symbols = symbolsOf(doc.sample.inputs);
        const text = pick(formulas).replace(/\bx\b/, () => quoted(pick([...symbols, "x"])));
        await ask("checkFormula", { text, symbols });
        useShape(page, { formula: text.replace(/^.*= /, "") });
      }),
    basis: () => doc.sample.x && chooseShape(page, pick(["spline", "bumps"])),
    peaks() {
      if (!doc.settings.peaks) return doc.sample.x && chooseShape(page, "peaks");
      const [low, high] = doc.sample.inputs[0].range;
      pick([
        () => addPeak(page, low + (high - low) * pick([0, 0.3, 0.6])),
        () => removePeak(page, 0),
        () => changePeaks(page, oneOf({ shape: peakShapes, sign: peakSigns, baseline: [0, 2] })),
      ])();
    },
    histogram() {
      const menu = document.createElement("div");
      render(histogramButton(page, column()), menu);
      menu.querySelector("button")?.click();
    },
    where() {
      const menu = document.body.appendChild(document.createElement("div"));
      render(
        [...doc.dataset.columns.keys()].map((index) => rowChoice(page, index)),
        menu,
      );
      pick([...menu.querySelectorAll("input")])?.click();
      menu.remove();
    },
    constrain() {
      const { parameterNames = [], fit } = results.overview ?? {};
      const index = pick([...parameterNames.keys()]);
      if (index === undefined || doc.sample.groups) return;
      const near = Number((fit.coefficients[index] * pick([0.5, 2])).toPrecision(3));
      const change = oneOf({
        fixed: [near],
        start: [near],
        bounds: [
          [near, null],
          [null, near],
        ],
      });
      constrain(page, { name: parameterNames[index], ...change });
    },
    model: () =>
      changeModel(
        page,
        oneOf({
          loss: ["squared", "absolute", "huber"],
          degree: [1, 2, 3],
          penalty: ["none", "ridge", "lasso"],
          fitIntercept: [true, false],
          parallel: [true, false],
          shared: [null, [], ["intercept", "c", "Vmax"], ["*"]],
          holdOut: [0, 0.3],
          errorBars: ["absolute", "relative"],
          fixed: [{}, { c: 0 }, { a: 2 }],
        }),
      ),
    report: () =>
      doc.set(
        oneOf({
          quantities: ["g = 4*pi^2/slope", "ln(a); 1/tau [Hz]", "w0"],
          readX: [0, 2.5, null],
          readY: [-1, 3, null],
          unknowns: ["", "1 2", "a: 3 4; what"],
          range: [
            [null, null],
            [1, 3],
            [2, null],
            [1e9, null],
          ],
          xLimits: [
            [null, null],
            [2, null],
          ],
          repeats: ["points", "sd", "sem"],
          uncertainty: ["error", "interval"],
          binWidth: [null, 0.5],
          figureSize: ["slide", [12, 9]],
          extremeLines: [true, false],
          logX: [true, false],
          logY: [true, false],
          figureTitle: names,
        }),
      ),
    made: () =>
      doc.settings.truth &&
      doc.set(
        oneOf({
          truth: ["2x + 1", "exp(3*x)"],
          noise: [0, 1],
          sampleSize: [2, 9],
          sampleSeed: [2, 3],
          resamples: [0, 5],
        }),
      ),
    keep: () => doc.sample.x && !doc.sample.groups && results.overview && keep(page),
    role() {
      const role = pick(roles);
      const index = column(
        (each, j) =>
          roleOf(doc.dataset, j) !== role &&
          (role === "group" ? !groupingOf(each).refusal : role === "unused" || isNumeric(each)),
      );
      const changed = index !== undefined && withRole(doc.dataset, index, role, true);
      if (changed) changeTable(page, changed);
    },
    errors() {
      const has = (j, roles) =>
        isNumeric(doc.dataset.columns[j]) && roles.includes(roleOf(doc.dataset, j));
      const index = column((_, j) => has(j, ["x", "y", "unused"]));
      const taken = [index, ...sourcesOf(doc.dataset.columns[index])];
      const other = column((_, j) => has(j, ["errors", "unused"]) && !taken.includes(j));
      const source = pick([
        undefined,
        { kind: "constant", size: 0.1 },
        { kind: "percent", size: 5 },
        { kind: "counts" },
        other === undefined ? undefined : { kind: "column", column: other },
      ]);
      changeTable(page, withErrors(doc.dataset, index, source));
    },
    column: () =>
      unlessRefused(async (ask) => {
        const { dataset } = doc;
        const [a, b] = [0, 1].map(() => quoted(symbolsOf(dataset.columns)[column(isNumeric)]));
        const text = pick([`${a}^2`, `ln(${a})`, `q = ${a}/${b}`, `${a} - ${b}`]);
        const index = dataset.columns.length;
        const role = pick(["x", "y", "errors", "unused"]);
        enterFormula(page, index, await tryFormula(ask, dataset, index, text), role);
      }),
    addColumn: () => doc.edit(addColumn(doc.dataset)),
    removeColumn() {
      const index = column();
      const free = withRole(doc.dataset, index, "unused", false);
      changeTable(page, free && removeColumn(free, index));
    },
    rename() {
      const index = column();
      const renamed = renameColumn(doc.dataset, index, pick(names));
      const { name } = renamed.columns[index];
      if (doc.dataset.columns.some((each) => each.name === name)) return;
      const isNamed = isComputed(renamed.columns[index]);
      doc.edit(isNamed ? changeColumn(renamed, index, { autoNamed: undefined }) : renamed);
    },
    cell() {
      const index = column((each) => !isComputed(each) && !each.calendar);
      if (index === undefined) return;
      const isText = !isNumeric(doc.dataset.columns[index]);
      typeInto(page, row(1), index, pick(isText ? ["A", "", "C"] : [0, 1, -3, 7.25, Number.NaN]));
    },
    row() {
      const change = pick([removeRow, toggleExcluded]);
      if (rowCount(doc.dataset) > 0) editCells(page, change(doc.dataset, row()));
    },
    look() {
      view.setDisplay({
        tab: pick(tabs),
        overlay: pick(["points", "squares", "guess", "explained", "influence"]),
        residualChart: pick(["fitted", "x", "order", "leverage", "qq", "histogram"]),
        coverage: pick([0, 0, 1]),
        without: pick([null, 1, 3]),
        fold: pick([0, 1, 5]),
        showBasis: pick([true, false]),
        revealed: true,
      });
      page.t = pick([en, zh]);
    },
  };
}

/** The rows as the fit sees them, what they are called, and the answer. */
export function resultOf({ doc, results }) {
  const { inputs, y, weights, groups } = doc.sample;
  const { fit } = results.overview ?? {};
  return {
    // A name that is made from a formula avoids those of the other columns, which a link leaves out.
    variables: [...inputs, y].map(({ autoNamed, name, unit, values }) => [
      autoNamed || name,
      unit || "",
      [...values],
    ]),
    weights: weights && [...weights],
    groups: groups?.names,
    settings: doc.settings,
    fit: fit ? [fit.coefficients, fit.loss] : results.failure?.code,
  };
}

export async function expectSound(page) {
  const nonsense = /.{0,60}(NaN|Infinity|undefined|\[object [A-Z]).{0,60}/;
  expect((await page.words()).join("\n").match(nonsense)?.[0]).toBeUndefined();
  const failures = Object.values(page.results.outcomes).map(({ failure }) => failure);
  expect([...failures, ...page.errors].filter((each) => each?.code === "unexpected")).toEqual([]);
}

/** Picks from lists, in an order that the seed replays. */
export function pickerOf(seed) {
  const { uniform } = randomFrom(seed);
  return (items) => items[Math.floor(uniform() * items.length)];
}

/** WALK_SEEDS=1,2,3 takes other walks than the usual ones. */
export const seedsOr = (usual) => process.env.WALK_SEEDS?.split(",").map(Number) ?? usual;
