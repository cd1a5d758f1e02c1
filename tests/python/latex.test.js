// The LaTeX copy is compiled with pdfLaTeX, in an article with no packages.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installTex } from "../../scripts/tex.mjs";
import { withRole } from "../../web/domain/table/column-roles.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { zh } from "../../web/locales/zh.ts";
import { boxesForMissingGlyphs } from "../../web/report/latex/characters.ts";
import { resultLatex } from "../../web/report/latex/index.ts";
import { asMath, asText } from "../../web/report/latex/lines.ts";
import { statementOf } from "../../web/report/statement.ts";
import { openText } from "../../web/state/opening.ts";
import { lab, tableOf } from "../data/lab.js";
import { fitOf, newState } from "../support/state.js";

beforeAll(installTex);

/** The log's errors, its boxes that stick out, and the characters that it dropped. */
function complaintsAbout(body, size = "10pt") {
  const cwd = mkdtempSync(join(tmpdir(), "lsq-latex-"));
  try {
    const document = `\\documentclass[${size}]{article}\n\\begin{document}\n${body}\n\\end{document}\n`;
    writeFileSync(join(cwd, "result.tex"), document);
    const options = ["-interaction=batchmode", "-no-shell-escape", "result.tex"];
    const { status } = spawnSync("pdflatex", options, { cwd });
    const log = readFileSync(join(cwd, "result.log"), "utf8");
    const complaints = log.match(/^(?:!|Overfull|Missing character).*\n.*\n.*/gm) ?? [];
    return [...complaints.slice(0, 5), ...(status === 0 ? [] : [`exit ${status}`])];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

async function latexOf(table, settings = {}, { names = [], language, group } = {}) {
  const state = newState();
  state.view.setDisplay({ mode: "fit" });
  await openText(state, tableOf(table));
  if (group !== undefined) state.doc.edit(withRole(state.doc.dataset, group, "group", true));
  for (const [k, name] of names.entries()) state.doc.edit(renameColumn(state.doc.dataset, k, name));
  state.doc.set(settings);
  await fitOf(state);
  const t = language ?? state.t;
  return resultLatex(t, statementOf({ ...state, t }));
}

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: this is LaTeX
test.each([
  ["[Ca²⁺]", "{[}Ca${}^{2+}$]"],
  ["∆T", "$\\Delta$T"],
  ["N⋅m", "N$\\cdot$m"],
  ["ϕ", "$\\phi$"],
  ["x′", "x${}^{\\prime}$"],
  ["Kₐ", "K${}_{\\mathrm{a}}$"],
  ["℃", "${}^{\\circ}$C"],
  ["Größe", 'Gr\\"{o}\\ss{}e'],
  ["x̄", "\\={x}"],
  ["长度", "长度"],
])("%s is written as %s", (text, latex) => {
  expect(asText(text)).toBe(latex);
});
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: this is LaTeX

test("every character compiles, in text, in a name and in an exponent", () => {
  const ranges = [
    [0, 0x52f],
    [0xe00, 0xe5b],
    [0x1d00, 0x2bff],
    [0x3000, 0x33ff],
    [0x4e00, 0x4e20],
    [0xd7ff, 0xd801],
    [0xfb00, 0xfb06],
    [0xfe00, 0xffff],
    [0x1d400, 0x1d7ff],
    [0x1f600, 0x1f610],
  ];
  const characters = ranges.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i)),
  );
  const signs = [..."%\\{}$#&^_~ατ²₁′°"];
  const pairs = signs.flatMap((a) => [...signs, "\u0301", "\u20d7"].map((b) => `x${a}${b}`));
  const texts = [...characters.map((character) => `a${character}${character}`), ...pairs];
  const lines = texts.map((text) => {
    const phrase = [
      { text, italic: true },
      { text, raised: true },
    ];
    return `${asText(text, 20)} $${asMath(phrase, 20)}$\\par`;
  });
  const body = [...boxesForMissingGlyphs, "\\raggedright", ...lines].join("\n");
  expect(complaintsAbout(body)).toEqual([]);
});

const longName =
  "Mean concentration of dissolved oxygen at the outflow of the second settling tank, corrected";
const names = [
  "[Ca²⁺] (µM)",
  "∆T (N⋅m)",
  "ϕ x′ Kₐ",
  "Prędkość ŷ «é» (Å)",
  "温度（℃）",
  "Скорость 🚀 👩‍🔬",
  "\\input{a}_$#^~<b>%&",
  "*[1]",
  longName,
  `${longName} (micromoles of oxygen per kilogram of dry sediment)`,
  "W".repeat(90),
  "长".repeat(80),
  "ΩΣ²".repeat(30),
];

const range = (length) => Array.from({ length }, (_, i) => i);
const wiggle = { x: range(60), y: range(60).map((i) => Math.sin(i / 7) + ((i * i) % 7) / 50) };

test.each(["10pt", "12pt"])("whatever the reader names, it fits a page of %s", async (size) => {
  const copies = [];
  for (const name of names) {
    const renamed = { names: [name, `${name} ′`] };
    const quantities = `${name.replace(/[[\]]/g, "")} = 3.7*slope [${name.replace(/[[\]]/g, "")}]`;
    copies.push(await latexOf(lab.spring, { quantities, readY: 30 }, renamed));
    copies.push(await latexOf(lab.decay, { formula: "peak" }, renamed));
    const group = range(12).map((i) => `${name} ${"ab"[i % 2]}`);
    const table = { group, x: range(12), y: range(12).map((i) => i + ((i * i) % 5)) };
    copies.push(await latexOf(table, { parallel: false }));
  }
  copies.push(await latexOf(lab.decay, { formula: "exponential" }, { language: zh }));
  expect(complaintsAbout(copies.join("\n\n"), size)).toEqual([]);
});

test("five series, and a plate of forty, fit the page", async () => {
  const copies = [];
  for (const count of [5, 40]) {
    const rows = range(6 * count);
    const table = {
      group: rows.map((i) => `well ${i % count}`),
      x: rows,
      y: rows.map((i) => 1e-7 * (i + ((i * i) % 7))),
    };
    const settings = { degree: 2, parallel: false, uncertainty: "interval" };
    copies.push(await latexOf(table, settings, { group: 0 }));
  }
  expect(copies.map((copy) => copy.includes("Series & "))).toEqual([false, true]);
  expect(complaintsAbout(copies.join("\n\n"), "10pt")).toEqual([]);
});

test("long equations and long tables fit the page", async () => {
  const waves = range(16).map((k) => `a${k}*cos(${k}*x/20)`);
  const many = { y: range(90).map((i) => (i * i) % 17) };
  for (const k of range(60))
    many[`input ${k}`] = range(90).map((i) => Math.sin((i + 1) * (k + 1.3) ** 1.5));
  const state = newState();
  state.view.setDisplay({ mode: "fit" });
  await openText(state, tableOf(many));
  const { dataset } = state.doc;
  const roles = { inputs: range(60).map((k) => k + 1), y: 0, weights: null, deviations: false };
  state.doc.edit({ ...dataset, roles });
  await fitOf(state);
  const copies = [
    resultLatex(state.t, statementOf(state)),
    await latexOf(wiggle, { degree: 15 }),
    await latexOf(wiggle, { formula: waves.join(" + ") }),
    await latexOf(wiggle, { formula: `A*exp(${Array(30).fill("x/9876.5").join(" - ")})` }),
    await latexOf(wiggle, { quantities: `q = ${Array(60).fill("slope").join("+")}` }),
  ];
  expect(copies[0].match(/ & /g).length).toBeGreaterThan(3 * 60);
  expect(complaintsAbout(copies.join("\n\n"))).toEqual([]);
});
