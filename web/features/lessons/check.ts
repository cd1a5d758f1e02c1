// Checks an author's lesson whole, and says where each mistake is and what to write.

import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import * as v from "valibot";
import { onDemand, pageError, toRefusal } from "../../domain/failure.js";
import { isPreset } from "../../domain/fit/shapes.js";
import { symbolsOf } from "../../domain/formula/column-symbols.js";
import { inputsOf } from "../../domain/formula/input-names.js";
import { markNames, readMarkup } from "../../domain/markup.js";
import type { Ask, Lesson } from "../../domain/scene/lesson.js";
import type { Dataset } from "../../domain/table/dataset.js";
import { termNames } from "../../locales/en-glossary.js";
import { wordFailure } from "../../locales/index.js";
import type { Load } from "../../state/loader.js";
import { loadSource } from "../../state/sources.js";
import type { Parts } from "../../state/state.js";
import { formulasOf, namesIn, questionsOf } from "./homework/questions.js";
import { jobRunner } from "./run-job.js";
import { attributesAt, type Position, scenesIn, sourceOf } from "./scenes.js";
import { type Rule, refusal, runnableSchema, strictSchema, type Words } from "./schema.js";
import { upgradeLesson } from "./upgrade.js";
import { lessonWords } from "./words.js";

export { unpack } from "../../domain/scene/packing.js";

type Checker = Parts<"results" | "t">;

interface Mistake {
  /** The keys that lead to it, such as steps, 0, scene, views. */
  path: unknown[];
  problem: string;
}

const mostListed = 50;

/** `JSON.parse` words its errors differently in each browser, and Safari gives no place. */
function syntaxMistake(words: Words, text: string): string {
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true });
  const { error, offset } = errors[0];
  const at = (place: number, problem: string) => {
    const lines = text.slice(0, place).split(/\r\n?|\n/);
    return words.atPlace(lines.length, lines[lines.length - 1].length + 1, problem);
  };
  const before = text.slice(0, offset).trimEnd();
  if (before.endsWith(",") && /[}\]]/.test(text.charAt(offset)))
    return at(before.length - 1, words.trailingComma);
  const problems: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
    CommaExpected: words.expected('","'),
    ColonExpected: words.expected('":"'),
    CloseBraceExpected: words.expected('"}"'),
    CloseBracketExpected: words.expected('"]"'),
    EndOfFileExpected: words.pastEnd,
    InvalidCommentToken: words.comment,
    UnexpectedEndOfString: words.badText,
    InvalidEscapeCharacter: words.badText,
    InvalidUnicode: words.badText,
    InvalidCharacter: words.badText,
  };
  return at(offset, problems[printParseErrorCode(error)] ?? words.notJson);
}

function parseJson(words: Words, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const mistakes = { part: "JSON", list: syntaxMistake(words, text) };
    throw pageError("lessonInvalid", mistakes);
  }
}

/** The path of an attribute, in the uppermost scene that gives it. */
function pathOf({ lesson, step, revealed }: Position, name: string): unknown[] {
  const { scene = {}, reveal } = lesson.steps[step];
  if (revealed && name in (reveal?.scene ?? {})) return ["steps", step, "reveal", "scene", name];
  return name in scene ? ["steps", step, "scene", name] : ["scene", name];
}

/** Says where and why a formula cannot be read, in the reader's language. */
const unreadable = ({ t }: Checker, text: unknown, error: unknown) =>
  lessonWords(t).lessonMistakes.bad(
    `"${String(text).slice(0, 40)}"`,
    wordFailure(t, toRefusal(error)),
  );

/** Without the data, the names of the inputs are unknown, and only the syntax can be checked. */
async function formulaMistakes(state: Checker, page: Position, dataset?: Dataset) {
  const attributes = attributesAt(page);
  const mistakes: Mistake[] = [];
  for (const name of ["formula", "truth"]) {
    const text = String(attributes[name] ?? "");
    if (!text || (name === "formula" && isPreset(text))) continue;
    const inputs = name === "formula" && dataset && symbolsOf(inputsOf(dataset));
    await jobRunner(state)("checkFormula", { text, symbols: inputs || ["x"] }).catch((error) => {
      if (inputs || toRefusal(error).code === "formulaSyntax")
        mistakes.push({ path: pathOf(page, name), problem: unreadable(state, text, error) });
    });
  }
  return mistakes;
}

/** Loads a page's data, except from a `src`, to check its columns, its packed scene and its formulas. */
async function pageMistakes(state: Checker, load: Load, page: Position): Promise<Mistake[]> {
  const words = lessonWords(state.t).lessonMistakes;
  const source = sourceOf(attributesAt(page));
  if (source.src !== undefined && source.points === undefined) return formulaMistakes(state, page);
  try {
    return await formulaMistakes(state, page, (await loadSource(load, source)).dataset);
  } catch (error) {
    const { code, details } = toRefusal(error);
    const { name, value, accepts } = details;
    // The schema has named a bad example or bad points already.
    if (code === "badAttribute" && name !== "example" && name !== "points") {
      const problem = refusal(words, String(value), String(accepts));
      return [{ path: pathOf(page, String(name)), problem }];
    }
    const problem = words.bad(`"${source.scene?.slice(0, 20)}…"`, words.repack);
    return /^(link|scene)/.test(code) ? [{ path: pathOf(page, "scene"), problem }] : [];
  }
}

async function askMistakes(state: Checker, ask: Ask, step: number): Promise<Mistake[]> {
  const [kind, text] =
    "goal" in ask ? ["goal", ask.goal] : ["number", "number" in ask && ask.number];
  if (text === false || (kind === "goal" && !/[<>=≤≥≠]/.test(`${text}`))) return [];
  const values = Object.fromEntries(namesIn(ask).map((name) => [name, 1]));
  return jobRunner(state)("calculate", { formulas: formulasOf(ask), values }).then(
    () => [],
    (error) => {
      const words = lessonWords(state.t).lessonMistakes;
      const sample = kind === "goal" ? "guess.loss <= 1.1*fit.loss" : "2*fit.slope";
      toRefusal(error);
      const problem = words.bad(`"${String(text).slice(0, 40)}"`, words.arithmetic(sample));
      return [{ path: ["steps", step, "ask", kind], problem }];
    },
  );
}

/** JSON reads the start of \times or \frac as a control character, and drops the backslash. */
const escapes: Record<string, string> = { "\t": "t", "\f": "f", "\b": "b", "\r": "r", "\n": "n" };

function lostCommand(formula: string): string | undefined {
  const at = [...formula].findIndex((letter) => letter in escapes);
  const rest = /^[a-zA-Z]+/.exec([...formula].slice(at + 1).join(""));
  return at >= 0 && rest ? escapes[[...formula][at]] + rest[0] : undefined;
}

/**
 * The rule that checks markup. Version 1 has none, and the typesetter loads only if there is a
 * formula.
 */
async function markupRule(words: Words, given: unknown): Promise<Rule> {
  if ((given as Partial<Lesson> | null)?.version === 1) return () => [];
  const latex = JSON.stringify(given).includes("$")
    ? await onDemand(import("./formula.js"))
    : undefined;
  return (text) =>
    readMarkup(text).flatMap(({ kind, name, words: source }) => {
      // A formula that starts with such a character has not been taken for one.
      const formula = kind === "formula" ? source : /\$(\s[^$]*)\$/.exec(source)?.[1];
      const command = formula && lostCommand(formula);
      if (command) return [words.doubleBackslash(command)];
      if (kind === "text") return [];
      if (kind === "formula") {
        const mistake = latex?.mistakeIn(source);
        return mistake ? [words.bad(`$${source.slice(0, 40)}$`, mistake)] : [];
      }
      const known = kind === "mark" ? markNames : termNames;
      return known.includes(name) ? [] : [refusal(words, name, known.join(", "))];
    });
}

/** Writes a path as in steps[0].scene.views. */
const keyOf = (path: unknown[]) =>
  path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 40)}`))
    .join("")
    .slice(1) || "JSON";

/** A mistake's step, counted from 1, or 0 for the lesson's own keys. */
const stepOf = ({ path }: Mistake) => (typeof path[1] === "number" ? path[1] + 1 : 0);

function inWords(words: Words, mistakes: Mistake[]) {
  const sorted = mistakes.toSorted((a, b) => stepOf(a) - stepOf(b));
  const lines = new Set(
    sorted.map((mistake) => {
      const [step, key] = [stepOf(mistake), keyOf(mistake.path)];
      return step ? words.inStep(step, key, mistake.problem) : words.at(key, mistake.problem);
    }),
  );
  const more = lines.size > mostListed ? [words.more(lines.size - mostListed)] : [];
  const list = [...[...lines].slice(0, mostListed), ...more].join("\n");
  return { part: keyOf(sorted[0].path), list };
}

/**
 * Takes a file's text or its JSON. Throws only if there is no lesson to run, or if it would fetch
 * data where it may not.
 */
export async function checkLesson(
  state: Checker,
  load: Load,
  source: unknown,
  { mayFetch = true } = {},
) {
  const words = lessonWords(state.t).lessonMistakes;
  const given = typeof source === "string" ? parseJson(words, source) : source;
  const { issues = [] } = v.safeParse(strictSchema(words, await markupRule(words, given)), given);
  const mistakes = issues.map(
    ({ path = [], message }): Mistake => ({ path: path.map(({ key }) => key), problem: message }),
  );
  const read = v.safeParse(runnableSchema, given);
  if (!read.success) throw pageError("lessonInvalid", inWords(words, mistakes));
  const lesson = read.output;
  const src = !mayFetch && scenesIn(lesson).find((scene) => "src" in scene)?.src;
  if (src !== undefined && src !== false) {
    const problem = words.fetches(String(src).slice(0, 200));
    throw pageError("lessonInvalid", inWords(words, [{ path: ["src"], problem }]));
  }
  for (const [step, { reveal }] of lesson.steps.entries())
    for (const revealed of reveal?.scene ? [false, true] : [false])
      mistakes.push(...(await pageMistakes(state, load, { lesson, step, revealed })));
  for (const { ask, step } of questionsOf(lesson))
    mistakes.push(...(await askMistakes(state, ask, step)));
  return {
    lesson: await upgradeLesson(lesson, load),
    mistakes: mistakes.length > 0 ? inWords(words, mistakes) : undefined,
  };
}
