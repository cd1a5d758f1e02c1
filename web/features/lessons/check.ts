// Checks an author's lesson whole, and says where each mistake is and what to write.

import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import * as v from "valibot";
import { onDemand, pageError, toRefusal } from "../../domain/failure.js";
import { markNames, readMarkup } from "../../domain/markup.js";
import type { Lesson } from "../../domain/scene/lesson.js";
import type { Strings } from "../../locales/en.js";
import { termNames } from "../../locales/en-glossary.js";
import type { Load } from "../../state/loader.js";
import { loadSource } from "../../state/sources.js";
import { attributesAt, type Position, sourceOf } from "./scenes.js";
import { type Rule, refusal, runnableSchema, strictSchema, type Words } from "./schema.js";
import { upgradeLesson } from "./upgrade.js";
import { lessonWords } from "./words.js";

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

/** Loads each page's data, except from a `src`, to check its column names or its packed scene. */
async function dataMistakes(words: Words, load: Load, lesson: Lesson): Promise<Mistake[]> {
  const mistakes: Mistake[] = [];
  const pages = lesson.steps.flatMap((_, step) =>
    [false, true].map((revealed) => ({ lesson, step, revealed })),
  );
  for (const page of pages) {
    const source = sourceOf(attributesAt(page));
    if (source.points !== undefined || source.src !== undefined) continue;
    await loadSource(load, source).catch((error) => {
      const { code, details } = toRefusal(error);
      const { name, value, accepts } = details;
      if (code === "badAttribute" && name !== "example") {
        const problem = refusal(words, String(value), String(accepts));
        mistakes.push({ path: pathOf(page, String(name)), problem });
      } else if (/^(link|scene)/.test(code)) {
        const problem = words.bad(`"${source.scene?.slice(0, 20)}…"`, words.repack);
        mistakes.push({ path: pathOf(page, "scene"), problem });
      }
    });
  }
  return mistakes;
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

/** Takes a file's text or an object. Throws only if there is no lesson to run. */
export async function checkLesson(t: Strings, load: Load, source: string | object) {
  const words = lessonWords(t).lessonMistakes;
  const given = typeof source === "string" ? parseJson(words, source) : source;
  const { issues = [] } = v.safeParse(strictSchema(words, await markupRule(words, given)), given);
  const mistakes = issues.map(
    ({ path = [], message }): Mistake => ({ path: path.map(({ key }) => key), problem: message }),
  );
  const read = v.safeParse(runnableSchema, given);
  if (!read.success) throw pageError("lessonInvalid", inWords(words, mistakes));
  const lesson = read.output;
  mistakes.push(...(await dataMistakes(words, load, lesson)));
  return {
    lesson: await upgradeLesson(lesson, load),
    mistakes: mistakes.length > 0 ? inWords(words, mistakes) : undefined,
  };
}
