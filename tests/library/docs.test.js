// Runs the samples in the manual. Where a line reads `expression; // value`, the value is checked.
// In a value, 5.714… stands for any number that begins with those digits or rounds to them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../../", import.meta.url);
const pages = [
  ...readdirSync(root).filter((name) => name === "README.md"),
  ...readdirSync(new URL("docs", root)).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));

const samples = pages.flatMap((page) =>
  [...readFileSync(new URL(page, root), "utf8").matchAll(/^```js\n(.*?)^```/gms)]
    .map(([, code], i) => ({ name: `${page}, sample ${i + 1}`, code }))
    .filter(({ code }) => code.includes('from "lsq-playground"')),
);

/** The value that a comment begins with, or undefined if it is prose. */
function valueIn(comment) {
  const json = comment
    .split(/: (?=[a-z])/i)[0]
    .replaceAll("−", "-")
    .replace(/-?\d+\.\d+…/g, (number) => `{"about":"${number.slice(0, -1)}"}`);
  const asMatcher = (_, value) =>
    value?.about === undefined
      ? value
      : expect.closeTo(Number(value.about), value.about.split(".")[1].length - Math.log10(2));
  try {
    return JSON.parse(json, asMatcher);
  } catch {
    return undefined;
  }
}

test("the manual has samples", () => expect(samples.length).toBeGreaterThan(0));

test.each(samples)("$name", ({ code }) => {
  const expected = [];
  const checked = code.replace(
    /^(?!const |let |import |[\s})\]])(.+?);\s*\/\/ (.+)$/gm,
    (line, expression, comment) => {
      const value = valueIn(comment);
      if (value === undefined) return line;
      expected.push([expression, value]);
      return `shown.push([${JSON.stringify(expression)}, ${expression}]);`;
    },
  );
  const script = `const shown = [];\n${checked}\nconsole.log(JSON.stringify(shown));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: root,
  });
  expect(JSON.parse(String(output).trim().split("\n").at(-1))).toEqual(expected);
});
