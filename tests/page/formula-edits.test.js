// A typed formula through changes of its inputs, and the page's readings of a formula's text.
import "../support/dom.js";
import { describe, expect, test } from "vitest";
import { readQuantities } from "../../web/domain/formula/quantities.ts";
import { typedQuantity, writeQuantity } from "../../web/domain/formula/typed-quantity.ts";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { lexemes } from "../../web/engine/jobs/formula/text.ts";
import { readouts } from "../../web/features/learn/plot/readouts.ts";
import { statementOf } from "../../web/report/statement.ts";
import { changeModel } from "../../web/state/actions.ts";
import { openText } from "../../web/state/opening.ts";
import { setRoles } from "../../web/state/roles.ts";
import { sceneOf } from "../../web/state/scenes.ts";
import { expectDigits, lsq } from "../support/engine.js";
import { times } from "../support/numbers.js";
import { newPage } from "../support/page.js";

const columns = {
  "t (s)": (i) => i,
  "dose rate": (i) => (i * i) % 7,
  b: (i) => (i * 5) % 3,
  "N (m)": (i) => 2 * i + 3 * ((i * i) % 7) + 1,
};

async function pageOf(formula, inputs = [0], table = columns) {
  const page = newPage();
  const rows = times(12, (i) =>
    Object.values(table)
      .map((cell) => cell(i))
      .join(","),
  );
  await openText(page, [Object.keys(table).join(","), ...rows].join("\n"));
  setRoles(page, { inputs, y: Object.keys(table).length - 1 });
  changeModel(page, { formula });
  return page.settle();
}

describe("when the inputs change, a typed formula", () => {
  test.each([
    ["a*x + c", [0], [0, 1], "a*t + c"],
    ["2X + c", [0], [0, 1], "2 t + c"],
    ["A*sin(ωx)", [1], [0, 1], 'A*sin(ω "dose rate")'],
    ["a*x + c", [0], [1], "a*x + c"],
    ["a*t + b", [0], [2], "a*x + b"],
    ['a*t + c*"dose rate"', [0, 1], [0, 1, 2], 'a*t + c*"dose rate"'],
    ['a*t + b*"dose rate" + b_', [0, 1], [0, 1, 2], 'a*t + b__*"dose rate" + b_'],
    ['a*t + c*"dose rate"', [0, 1], [1, 2], 'a*b + c*"dose rate"'],
    ["a*t + x", [0, 1], [0], "a*t + x_"],
  ])("%s for %j becomes, for %j, %s", async (formula, before, after, followed) => {
    const page = await pageOf(formula, before);
    const { doc, results } = page;
    setRoles(page, { inputs: after });
    await page.settle();
    expect([doc.settings.formula, results.failure]).toEqual([followed, undefined]);
    doc.undo();
    await page.settle();
    expect([doc.settings.formula, doc.dataset.roles.inputs]).toEqual([formula, before]);
    doc.redo();
    expect(doc.settings.formula).toBe(followed);
  });

  test("says which input it has lost, and is fitted again when that is back", async () => {
    const page = await pageOf('a*t + k*"dose rate" + c', [0, 1]);
    setRoles(page, { inputs: [1] });
    expect((await page.words()).join(" ")).toMatch(/"t" at position 3 is not known/);
    setRoles(page, { inputs: [0, 1] });
    expectDigits((await page.settle()).results.overview.fit.coefficients, [2, 3, 1], 10);
  });

  test("follows edits that come faster than the engine, and keeps a parameter's settings", async () => {
    const page = await pageOf('a*t + k*"dose rate" + c', [0, 1]);
    const { doc } = page;
    doc.set({ fixed: { k: 3 }, bounds: { k: [0, 9] }, startValues: { k: 3 }, shared: ["k"] });
    doc.edit(renameColumn(doc.dataset, 0, "time"));
    doc.edit(renameColumn(doc.dataset, 1, "k"));
    await page.settle();
    expect(doc.settings).toMatchObject({
      formula: "a*time + k_*k + c",
      fixed: { k_: 3 },
      bounds: { k_: [0, 9] },
      startValues: { k_: 3 },
      shared: ["k_"],
    });
    doc.undo();
    await page.settle();
    expect(doc.settings.formula).toBe('a*time + k*"dose rate" + c');
  });
});

test.each([
  ["A e^(-t/tau) + c", "exponential", 0],
  ["y = (A*exp(k*(x - 5)))", "exponential", 5],
  ["A·sin(omega·(X + 2) + phi)", "wave", -2],
  ["a*x**n", "power", 0],
  ["A*exp(-(x - 5)/tau)*sin(omega*x + phi) + c", undefined, 0],
  ["a*(x + 1)^n", undefined, 0],
])("%s is recognised as the shape %s, with x measured from %d", async (text, shape, origin) => {
  const { formula } = (await pageOf(text)).results.overview;
  expect([formula.preset?.shape, formula.origin]).toEqual([shape, origin]);
});

test.each(["a*sin(b*x)/x", "if(x > 0, a*ln(x), b)", "a*max(0, x - 3)^n + c"])(
  "%s is fitted with the row at x = 0",
  async (formula) => {
    const { results } = await pageOf(formula);
    expect([results.failure, results.overview.fit.rows]).toEqual([undefined, 12]);
  },
);

test("a name that is written like a call is said to be a factor", async () => {
  const page = await pageOf("W(x + c)");
  expect((await page.words()).join(" ")).toContain("not as a function: W × (…)");
});

test("every function is typeset, in the equation and in The working", async () => {
  const page = await pageOf(
    "if(1 < x <= 6, a*erf(x/w), if(x > 8, sinc(x/w), gamma(w))) + min(b, erfc(x)) + max(sech(x), coth(x + 1)) + step(x - 4)*log2(x + 1) + sign(x)",
  );
  page.doc.set({ fixed: { b: 9 } });
  page.view.setDisplay({ tab: "working" });
  const typeset = await page.formulas();
  for (const part of ["erf(", "erfc(", "sinc(", "Γ(", "ψ(", "min", "sech(", "coth", "step(", "≤6"])
    expect(typeset.replace(/[\u2061\u2062]/g, "")).toContain(part);
  const shown = readouts(page).at(-1).equation.replace(/\s/g, "");
  expect(shown).toMatch(/if\(1<t≤6,.*erf\(.*sinc\(.*Γ\(.*min\(9,erfc\(t\)\).*log₂\(t\+1\)/);
});

test("a kept curve may have commas in its formula, and a limit", async () => {
  const page = await pageOf("a*x");
  page.view.setDisplay({ window: [-120, 120, 0, 1] });
  page.doc.set({ kept: ["Hinge: max(a, x); a=2", "Slit: sin(b*x)/x; b=3", "Line: 0,1 1,3"] });
  const { xs, kept } = (await page.settle()).results.of("guides");
  expectDigits(
    kept.map(({ values }) => values[xs.indexOf(0)]),
    [2, 3, 1],
    12,
  );
});

test("a formula of 100 parameters travels in a scene, with all of them fixed and kept", async () => {
  const names = times(100, (k) => `amplitude${k}`);
  const formula = names.map((name, k) => `${name}*cos(${k}*x)`).join(" + ");
  const fixed = Object.fromEntries(names.map((name, k) => [name, -1e-7 / (k + 3)]));
  const values = names.map((name) => `${name}=${fixed[name]}`).join(" ");
  const kept = ["A", "B"].map((label) => `${label}: ${formula}; ${values}`);
  const page = await pageOf("");
  page.doc.set({ formula, fixed, kept });
  const scene = await readScene(JSON.parse(JSON.stringify(writeScene(sceneOf(page)))));
  expect(scene.settings).toMatchObject({ formula, fixed, kept });
});

test("parameters get their units through branches", async () => {
  const page = await pageOf("if(x < t0, a, max(k*x, c)) + h*step(x - t1)");
  page.doc.set({ fixed: { t0: 2, t1: 7, c: 9 } });
  page.view.setDisplay({ mode: "fit" });
  const { entries } = statementOf(await page.settle());
  expect(entries.slice(0, 6).map(({ unit }) => unit)).toEqual(["s", "m", "m/s", "m", "m", "s"]);
});

describe("a quantity", () => {
  test.each([
    ["slope**3", "slope³"],
    ["slope**1.5 * pi", "slope^1.5·π"],
    ["2^2^w1 - 1e-3*log10(w0)", "2^2^w₁ − 1e−3·log10(w₀)"],
    ["if(slope >= 0, 1, 2)", "if(slope >= 0, 1, 2)"],
  ])("%s is shown as %s", async (quantities, shown) => {
    const page = await pageOf("");
    page.doc.set({ quantities });
    page.view.setDisplay({ mode: "fit" });
    expect(statementOf(await page.settle()).quantities[0][0].symbol).toEqual([{ text: shown }]);
  });

  test.each([
    ["g = 2斜率 [m/s²]", { name: "g", formula: "2 slope", unit: "m/s²" }],
    ["if(斜率 = 1, 斜率2, 0)", { name: "", formula: "if(slope = 1, 斜率2, 0)", unit: "" }],
    ['5" pipe = 2*w0', { name: '5" pipe', formula: "2*w0", unit: "" }],
  ])("typed as %s is stored and read back", (text, expected) => {
    const typed = typedQuantity(lexemes({ lsq }, { text }), new Map([["斜率", "slope"]]));
    expect(readQuantities(writeQuantity(typed))).toEqual([expected]);
  });
});
