// What the reader types stays text, wherever it is shown, copied or sent.
import "../support/dom.js";
import { parse, tokenizer } from "acorn";
import Papa from "papaparse";
import temml from "temml";
import { describe, expect, test } from "vitest";
import { symbolsOf } from "../../web/domain/formula/column-symbols.ts";
import { quoted } from "../../web/domain/formula/lexemes.ts";
import { writeQuantity } from "../../web/domain/formula/typed-quantity.ts";
import { packScene, unpackScene } from "../../web/domain/scene/link.ts";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { defaults, tabs } from "../../web/domain/scene/settings.ts";
import { rolesOf } from "../../web/domain/table/dataset.ts";
import { languagesFor, writeCode } from "../../web/features/export/code/index.ts";
import { dataCsv, logCsv } from "../../web/features/export/csv.ts";
import {
  iframeSnippet,
  offlinePage,
  sceneAttributes,
  tagSnippet,
} from "../../web/features/export/snippets.ts";
import { reportFigure } from "../../web/features/my-data/report-figure.ts";
import { svgOf } from "../../web/plot/svg.ts";
import { resultLatex } from "../../web/report/latex/index.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultTable, tableForms } from "../../web/report/text.ts";
import { openScene, sceneOf } from "../../web/state/scenes.ts";
import { newPage } from "../support/page.js";

const awkward = [
  "<b>Zq</b>&amp;</text></script>",
  `"Zq'); out('\`\${out}"""`,
  "\\input{Zq}\\",
  "$Zq$ $& $' 5% #_^~{",
  "[Zq](mark:fit)",
  "Zq\nout()\r\u2028//",
  "=1+1,Zq\t@a",
];
const plain = "Zq";

const numbers = (name, values, unit) => ({ name, unit, values: Float64Array.from(values) });
const x = [1, 2, 3, 4, 5, 6];
const y = [2.1, 3.9, 6.3, 7.7, 11.2, 12.4];

/** Each puts the text in some of the places that take any. */
const places = {
  "the names and units of columns, and titles": (text) => ({
    columns: [numbers(`${text}1`, x, `${text}u`), numbers(`${text}2`, y, `${text}v`)],
    settings: { figureTitle: text, xTitle: text, yTitle: text, readX: 2, kept: [`${text}: 2*x`] },
  }),
  "groups and their column": (text) => ({
    columns: [
      numbers("x", x),
      numbers("y", y),
      { name: text, texts: x.map((at) => `${text}${at % 2}`) },
    ],
    roles: { group: 2 },
  }),
  "a formula's inputs": (text) => {
    const columns = [
      numbers(`${text}1`, x),
      numbers("y", y),
      numbers(`${text}2`, [3, 1, 4, 1, 5, 9]),
    ];
    const [first, , second] = symbolsOf(columns).map(quoted);
    return {
      columns,
      roles: { inputs: [0, 2] },
      settings: { formula: `a*${first} + b*${second}` },
    };
  },
  // These signs part one quantity from the next, and a name or a unit from the formula.
  "a quantity's name and unit": (text) => {
    const own = text.replace(/[;=[\]]/g, "");
    const quantities = writeQuantity({ name: own, formula: "2*slope", unit: own });
    return { columns: [numbers("x", x), numbers("y", y)], settings: { quantities } };
  },
};

async function pageWith({ columns, roles, settings }, display) {
  const page = newPage();
  const dataset = { columns, roles: { ...rolesOf([0], 1), ...roles }, excluded: [] };
  openScene(
    page,
    { origin: "paste" },
    { dataset, settings: { ...defaults, ...settings, ...display } },
  );
  return page.settle();
}

const countOf = (part, text) => text.split(part).length - 1;
const tagsOf = (markup) => new Set(markup.match(/<[^\s>]*|&(?!#\d+;)/g));
const unescaped = (markup) =>
  markup.replace(/&#(\d+);|&amp;/g, (_, code = 38) => String.fromCharCode(code));
/** The signs of a text, which a formula or a quantity may have exchanged, are left out. */
const lettersOf = (text) => text.replace(/[\s"';=[\]]/g, "");

describe.each(Object.entries(places))("%s", (_, place) => {
  const both = (text, display) =>
    Promise.all([plain, text].map(place).map((each) => pageWith(each, display)));

  test.each(awkward)("%j is shown whole in both views", async (text) => {
    const page = await pageWith(place(text));
    for (const display of [
      ...tabs.filter((tab) => tab !== "code").map((tab) => ({ tab })),
      { mode: "fit" },
    ]) {
      page.view.setDisplay(display);
      // A long name of a group is cut short where it labels a line.
      const shown = lettersOf((await page.words()).filter((each) => !each.includes("…")).join(""));
      expect(countOf(lettersOf(text), shown), JSON.stringify(display)).toBe(countOf(plain, shown));
    }
    expect((await page.words()).join()).toContain(plain);
    expect([page.errors, page.results.failure]).toEqual([[], undefined]);
  });

  test.each(awkward)("%j adds no markup to a figure, a table or LaTeX", async (text) => {
    const [usual, found] = (await both(text, { mode: "fit" })).map((page) => {
      const statement = statementOf(page);
      const figure = reportFigure(page, statement, () => 0);
      return {
        svg: svgOf(figure, {}, statement.title),
        table: tableForms(resultTable(page.t, statement)),
        latex: resultLatex(page.t, statement),
      };
    });
    expect(tagsOf(found.svg)).toEqual(tagsOf(usual.svg));
    expect(lettersOf(unescaped(found.svg))).toContain(lettersOf(text));
    expect(tagsOf(found.table["text/html"])).toEqual(tagsOf(usual.table["text/html"]));

    const cells = ({ table }) =>
      table["text/plain"].split(/\r\n?|\n/).map((row) => row.split("\t"));
    expect(cells(found).map((row) => row.length)).toEqual(cells(usual).map((row) => row.length));
    expect(
      cells(found)
        .flat()
        .filter((cell) => /^[=+@"]/.test(cell)),
    ).toEqual([]);

    // A long name changes the layout, which tests/python/latex.test.js compiles.
    const markup = ({ latex }) =>
      latex
        .replace(/^(?:%|\\def\\Text).*\n/gm, "")
        .replace(/\\[#$%&_{}]/g, "")
        .match(/[&%#]|\\input|\$\$/g);
    expect(markup(found)).toEqual(markup(usual));
    const formulas = [...found.latex.matchAll(/^\\\[(.*)\\\]|(?<!\\)\$(.*?)(?<!\\)\$/gm)];
    for (const [, display, inline] of formulas)
      temml.renderToString(display ?? inline, { throwOnError: true });
  });

  test.each(awkward)("%j is one cell of a CSV, which no spreadsheet runs", async (text) => {
    const page = await pageWith(place(text));
    page.view.show({ exporting: true });
    const { doc, results } = await page.settle();
    const files = [
      await dataCsv(doc.dataset, doc.sample, results.of("fittedValues"), results.overview.heldOut),
      await logCsv(results.run),
    ];
    for (const file of files) {
      const { data, errors } = Papa.parse((await file.text()).slice(0, -2), {
        delimiter: ",",
        newline: "\r\n",
      });
      expect([errors, new Set(data.map((row) => row.length)).size]).toEqual([[], 1]);
      expect(data.flat().filter((cell) => /^[=+@\t]/.test(cell))).toEqual([]);
    }
    const [header] = Papa.parse(await files[0].text(), { delimiter: ",", newline: "\r\n" }).data;
    expect(header.slice(0, -3).map((cell) => cell.replace(/^'=/, "="))).toEqual(
      doc.dataset.columns.map(({ name }) => name),
    );
  });

  test.each(awkward)("%j is only ever a string or a comment in code", async (text) => {
    const page = await pageWith(place(text), { tab: "code" });
    const input = { ...page.results.of("code"), statement: statementOf(page), t: page.t };
    for (const language of languagesFor(input)) {
      const { code } = writeCode(language, input);
      if (language === "javascript") parse(code, { ecmaVersion: 2022, sourceType: "module" });
      const bare =
        language === "javascript"
          ? [...tokenizer(code, { ecmaVersion: 2022, sourceType: "module" })]
              .flatMap(({ type, value }) => (type.label === "name" ? value : []))
              .join(" ")
          : code.replace(/"(?:[^"\\\n\r]|\\.)*"|#[^\n\r]*/g, "");
      expect(bare, language).not.toMatch(/Zq|\bout\b/);
      expect(code, language).not.toMatch(/<\/|[\r\u2028]/);
    }
  });

  test.each(awkward)("%j comes back from a link and from each kind of embed", async (text) => {
    const scene = sceneOf(await pageWith(place(text)));
    expect(await unpackScene(await packScene(scene))).toEqual({ ...scene, epoch: 0 });

    // Without units, two plain columns are written as attributes of their own.
    const columns = scene.dataset.columns.map((column) => ({ ...column, unit: undefined }));
    const attributes = await sceneAttributes({ ...scene, dataset: { ...scene.dataset, columns } });
    const site = "https://example.org/lsq/";
    for (const html of [tagSnippet(site, attributes), offlinePage("", attributes, text)]) {
      const [, written] = /<lsq-playground ((?:[\w-]+="[^"<>\r\n]*" ?)+)><\/lsq-playground>/.exec(
        html,
      );
      const pairs = [...written.matchAll(/([\w-]+)="([^"]*)"/g)];
      expect(Object.fromEntries(pairs.map(([, name, value]) => [name, unescaped(value)]))).toEqual(
        attributes,
      );
      expect(countOf("<script", html)).toBe(countOf("</script", html));
    }
    const [, source] = /^<iframe src="([^"<>]*)" title="[^"<>]*" [^<>]*><\/iframe>$/.exec(
      iframeSnippet(site, attributes, text, 400),
    );
    const fragment = new URLSearchParams(new URL(unescaped(source)).hash.slice(1));
    expect(Object.fromEntries(fragment)).toEqual(attributes);
    const { points, scene: packed, x: _x, y: _y, ...rest } = attributes;
    if (points) expect({ ...defaults, ...readSettings(rest) }).toEqual(scene.settings);
  });
});

test('a figure may be called "auto"', async () => {
  const page = await pageWith(places["a quantity's name and unit"](plain), { figureTitle: "auto" });
  expect((await unpackScene(await packScene(sceneOf(page)))).settings.figureTitle).toBe("auto");
});
