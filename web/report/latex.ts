// The result in LaTeX that needs no package. Whatever the reader typed stays text.

import { tex } from "../features/learn/working/latex.js";
import { byHeight, type Phrase } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import { type Entry, numberOf } from "./entry.js";
import { notesOf, qualityText, type Statement } from "./statement.js";
import { reportWords } from "./words.js";

const commands = (characters: string, names: string) =>
  names.split(" ").map((name, i): [string, string] => [characters[i], `\\${name}`]);

/** The characters that pdfLaTeX has only in mathematics. */
const symbols = new Map([
  ...commands(
    "αβγδεζηθικλμνξπρστυφχψω",
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon varphi chi psi omega",
  ),
  ...commands("ΓΔΘΛΞΠΣΦΨΩ", "Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"),
  ...commands(
    "\u00b5\u2126±×·√…≈≤≥\\~",
    "mu Omega pm times cdot surd ldots approx le ge backslash sim",
  ),
  ...Object.entries({
    "−": "-",
    "°": tex`{}^\circ`,
    "^": tex`\hat{\ }`,
    "<": "<",
    ">": ">",
    "|": "|",
  }),
]);

const script = /[⁰¹²³⁴-⁹⁻]+|[₀-₉]+/;

/** A symbol or a script in mathematics, and undefined for what can stay as text. */
function mathOf(token: string): string | undefined {
  if (!script.test(token)) return symbols.get(token);
  return `{}${/[₀-₉]/.test(token) ? "_" : "^"}{${token.normalize("NFKC").replace("−", "-")}}`;
}

const tokensOf = (text: string) => text.match(new RegExp(`${script.source}|[^]`, "gu")) ?? [];
const escaped = (token: string) => token.replace(/[#$%&_{}]/, "\\$&").replace(/[\s\p{Cc}]/u, " ");

function asText(text: string): string {
  const written = tokensOf(text).map((token) =>
    mathOf(token) ? `$${mathOf(token)}$` : escaped(token),
  );
  // Two dollars in a row would open a display.
  return written
    .join("")
    .replace(/(?<!\\)\$\$/g, " ")
    .replace(/^\[/, "{[}");
}

/** Words go in `font`, and a lone letter that is a name is left to LaTeX's own italic. */
function asMath(text: string, italic = false): string {
  const parts =
    text.match(new RegExp(`[A-Za-z](?:[A-Za-z ]*[A-Za-z])?|\\p{Lo}+|${script.source}|[^]`, "gu")) ??
    [];
  const write = (part: string) => {
    const symbol = mathOf(part);
    if (symbol) return symbol.replace(/^\\\w+$/, "$& ");
    if (/^[\d.=+\-*/()[\],! ]$/.test(part) || (italic && /^[A-Za-z]$/.test(part))) return part;
    if (part === "\u00a0") return tex`\,`;
    return `${italic ? "\\textit" : "\\textrm"}{${escaped(part)}}`;
  };
  // An empty base is needed only where a script follows another or nothing.
  return parts
    .map(write)
    .join("")
    .replace(/(?<=[\w)])\{\}(?=[_^]\{)/g, "");
}

function phraseOf(phrase: Phrase): string {
  const write = (group: Phrase) => {
    const written = group
      .map(({ text, italic }) => asMath(text.replace(/(?<=[+−])\u00a0/, " "), italic))
      .join("");
    return group[0].raised ? `{}^{${written}}` : written;
  };
  return byHeight(phrase)
    .map(write)
    .join("")
    .replace(/(?<=[\w)])\{\}(?=[_^]\{)/g, "")
    .replace(/ +/g, " ");
}

function rowOf(entry: Entry): string {
  const number = entry.date
    ? asText(numberOf(entry))
    : `$${asMath(numberOf(entry)).replace(/ +/g, " ")}$`;
  return tex`  $${phraseOf(entry.symbol)}$ & ${number} & ${asText(entry.unit)} & ${asText(entry.meaning)} \\`;
}

export function resultLatex(t: Strings, statement: Statement): string {
  const { symbolic, entries } = statement;
  const words = reportWords(t);
  const quality = qualityText(statement);
  const [quantity, value, , unit, meaning] = words.headings;
  const equations = [
    ...(symbolic ? [phraseOf(symbolic)] : []),
    ...statement.equations.map(
      ({ series, phrase }) =>
        (series ? tex`\textrm{${asText(series.name)}:}\quad ` : "") + phraseOf(phrase),
    ),
  ];
  return [
    ...equations.map((equation) => tex`\[ ${equation} \]`),
    tex`\begin{center}`,
    tex`\begin{tabular}{llll}`,
    tex`  ${quantity} & ${value} & ${unit} & ${meaning} \\ \hline`,
    ...entries.map(rowOf),
    tex`\end{tabular}`,
    tex`\end{center}`,
    ...(quality ? [asText(words.sentence([quality]))] : []),
    ...notesOf(t, statement).map(asText),
  ].join("\n");
}
