// The lesson format. Its versions differ in meaning (see upgrade.ts) and not in shape. See docs/lessons.md.
import { closest, distance } from "fastest-levenshtein";
import * as v from "valibot";
import { toRefusal } from "../../domain/failure.js";
import { settingAttributes, sourceAttributes } from "../../domain/scene/attributes.js";
import { allExampleNames } from "../../domain/scene/examples.js";
import type { Lesson } from "../../domain/scene/lesson.js";
import { controlNames, viewNames, wordsOf } from "../../domain/scene/panels.js";
import { kebab, type Setting, settingNames, settingTable } from "../../domain/scene/settings.js";
import { fromPairs } from "../../domain/table/given-points.js";
import { lessonVersion } from "./upgrade.js";
import { placeholder, valueNames } from "./values.js";
import type { lessonWords } from "./words.js";

export type Words = ReturnType<typeof lessonWords>["lessonMistakes"];

/** Returns a message for each thing that is wrong with a value. */
export type Rule = (value: string) => string[];

const versions = Array.from({ length: lessonVersion }, (_, index) => index + 1);

const followable = ["points", "moves", ...settingAttributes];

/** The known name that this may be a misspelling of. */
function nearest(given: string, known: readonly string[]): string | undefined {
  const name = given.slice(0, 40).toLowerCase();
  const best = closest(name, known);
  const allowed = Math.min(name.length - 1, Math.max(2, name.length / 4));
  return distance(name, best.toLowerCase()) <= allowed ? best : undefined;
}

const quoted = (value: unknown) =>
  typeof value === "string" ? `"${value.slice(0, 40)}"` : String(value);

/** The message for a value that is not in `accepts`, a comma-separated list. */
export function refusal(words: Words, value: string, accepts: string): string {
  const names = accepts.split(", ").filter((each) => /^\p{L}/u.test(each));
  const meant = names.length > 0 && nearest(value, names);
  return words.bad(quoted(value), meant ? words.write(quoted(meant)) : words.takes(accepts));
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isScalar = (value: unknown) => ["string", "number", "boolean"].includes(typeof value);

const isText = (value: unknown): value is Lesson["title"] =>
  typeof value === "string" ||
  (isRecord(value) &&
    Object.keys(value).length > 0 &&
    Object.values(value).every((each) => typeof each === "string"));

const isFollowable = (names: string) =>
  names === "all" || wordsOf(names).every((name) => followable.includes(name));

const anyText = v.custom<Lesson["title"]>(isText);
const anyScope = {
  follows: v.fallback(v.optional(v.pipe(v.string(), v.check(isFollowable))), undefined),
  changed: v.fallback(v.optional(anyText), undefined),
  scene: v.optional(
    v.custom<Lesson["scene"]>((scene) => isRecord(scene) && Object.values(scene).every(isScalar)),
  ),
};
const anyMoment = v.object({ text: anyText, ...anyScope });

/** The loosest schema of a lesson that can be run. It ignores everything else. */
export const runnableSchema: v.GenericSchema<unknown, Lesson> = v.object({
  version: v.picklist(versions),
  title: anyText,
  ...anyScope,
  steps: v.pipe(
    v.array(v.object({ ...anyMoment.entries, reveal: v.optional(anyMoment) })),
    v.nonEmpty(),
  ),
});

function placeholderRule(words: Words): Rule {
  const whole = new RegExp(`^${placeholder.source}$`);
  // Braces with no dotted name in them are the author's own, as in a set or in LaTeX.
  const attempts = /{\s*(?:([a-z]+)\s+)?([a-z]+\.[a-z]\w*)\s*(?::\s*(\d*))?[^{}]*}/gi;
  return (text) =>
    [...text.matchAll(attempts)].flatMap(([written, live, name, decimals]) => {
      const known = valueNames.includes(name.replace(/\.w\d+$/, ".w0"));
      if (known && whole.test(written)) return [];
      const meant = known ? name : nearest(name, valueNames);
      const siblings = valueNames.filter((each) => each.split(".")[0] === name.split(".")[0]);
      const places = decimals ? `:${Math.min(9, Number(decimals))}` : "";
      const advice = meant
        ? words.write(`{${live ? "live " : ""}${meant}${places}}`)
        : words.choose((siblings.length > 0 ? siblings : valueNames).join(", "));
      return [words.bad(written.slice(0, 40), advice)];
    });
}

/**
 * A rule for each attribute of a scene. Columns and packed scenes are checked later, with their
 * data.
 */
function attributeRules(words: Words): Record<string, Rule> {
  const unless = (holds: (value: string) => boolean, accepts: string): Rule => {
    return (value) => (holds(value) ? [] : [refusal(words, value, accepts)]);
  };
  const setting = ({ default: fallback, parse, accepts }: Setting<unknown>) =>
    typeof fallback === "boolean"
      ? unless((value) => ["true", "false", ""].includes(value), accepts)
      : unless((value) => parse(value) !== undefined, accepts);
  const points: Rule = (value) => {
    try {
      fromPairs(value, ["x", "y"]);
      return [];
    } catch (error) {
      const { details } = toRefusal(error);
      return [refusal(words, String(details.value), String(details.accepts))];
    }
  };
  return {
    ...Object.fromEntries(sourceAttributes.map((name) => [name, () => []])),
    points,
    example: unless(
      (name) => allExampleNames.some((each) => each === name),
      allExampleNames.join(", "),
    ),
    views: listRule(words, viewNames),
    controls: listRule(words, controlNames),
    epoch: unless((value) => value === "end" || Number(value) >= 0, "0, 1, …, end"),
    ...Object.fromEntries(settingNames.map((name) => [kebab(name), setting(settingTable[name])])),
  };
}

function listRule(words: Words, known: string[]): Rule {
  return (list) =>
    wordsOf(list === "all" ? "" : list)
      .filter((word) => !known.includes(word))
      .map((word) => refusal(words, word, known.join(", ")));
}

/** The schema of a lesson with no mistakes. Each issue's message says what to write. */
export function strictSchema(words: Words, markup: Rule) {
  const shape = (sample: string) => (issue: v.BaseIssue<unknown>) => {
    const { input } = issue;
    if (input === undefined) return words.missing(words.write(sample));
    const shown = Array.isArray(input) ? `[${input.length > 0 ? "…" : ""}]` : quoted(input);
    return words.bad(isRecord(input) ? "{…}" : shown, words.write(sample));
  };
  const obeys = <Value>(rule: (value: Value) => string[]) =>
    v.rawCheck<Value>(({ dataset, addIssue }) => {
      if (dataset.typed) for (const message of rule(dataset.value)) addIssue({ message });
    });
  const samples: Record<string, string> = {
    version: "1",
    title: '"…"',
    text: '"…"',
    steps: '[{"text": "…"}]',
  };
  const keyOf = (issue: v.BaseIssue<unknown>) => String(issue.path?.at(-1)?.key);
  // A strict object would stop at its first unknown key.
  const object = (entries: v.ObjectEntries, sample: string) => {
    const known = Object.keys(entries);
    const unknownKeys = v.rawCheck<Record<string, unknown>>(({ dataset, addIssue }) => {
      const input = dataset.value;
      if (!isRecord(input)) return;
      for (const key of Object.keys(input).filter((each) => !known.includes(each))) {
        const meant = nearest(key, known);
        const advice = meant ? words.write(quoted(meant)) : words.choose(known.join(", "));
        const at = { type: "object", origin: "key", input, key, value: input[key] } as const;
        addIssue({ message: words.unknownKey(advice), path: [at] });
      }
    });
    return v.pipe(
      v.custom<Record<string, unknown>>(isRecord, shape(sample)),
      v.looseObject(entries, (issue) => shape(samples[keyOf(issue)])(issue)),
      unknownKeys,
    );
  };

  const placeholders = placeholderRule(words);
  // Other languages are ignored by design, but a tag such as "en-US" or "cn" was meant to be shown.
  const languages = (text: Lesson["title"]) =>
    Object.keys(typeof text === "string" ? {} : text)
      .filter((key) => /^(en|zh|cn)/i.test(key) && !["en", "zh", "zh-Hans"].includes(key))
      .map((key) => words.bad(quoted(key), words.write(/^en/i.test(key) ? '"en"' : '"zh"')));
  const text = v.pipe(
    v.custom<Lesson["title"]>(isText, shape('"…" / {"en": "…", "zh": "…"}')),
    obeys(languages),
  );
  const caption = v.pipe(
    text,
    obeys((given: Lesson["title"]) => [
      ...new Set(
        (typeof given === "string" ? [given] : Object.values(given)).flatMap((each) => [
          ...placeholders(each),
          ...markup(each),
        ]),
      ),
    ]),
  );
  const attribute = (rule: Rule) =>
    v.exactOptional(
      v.pipe(
        v.custom<unknown>(isScalar, shape('"…" / 1 / true')),
        obeys((value: unknown) => rule(String(value))),
      ),
    );
  const attributes = Object.entries(attributeRules(words)).map(([name, rule]) => [
    name,
    attribute(rule),
  ]);
  const scope = {
    follows: v.optional(v.pipe(v.string(shape('"points"')), obeys(listRule(words, followable)))),
    changed: v.optional(caption),
    scene: v.optional(object(Object.fromEntries(attributes), '{"example": "sales"}')),
  };
  const moment = { text: caption, ...scope };
  const sample = '{"text": "…"}';
  const step = object({ ...moment, reveal: v.optional(object(moment, sample)) }, sample);
  return object(
    {
      version: v.picklist(versions, shape(samples.version)),
      title: text,
      summary: v.optional(text),
      ...scope,
      steps: v.pipe(v.array(step, shape(samples.steps)), v.nonEmpty(shape(samples.steps))),
    },
    `{"version": 1, "title": "…", "steps": ${samples.steps}}`,
  );
}
