// The lesson format. One shape serves every version, and upgrade.ts knows how their meanings differ.
// See docs/lesson-files.md.
import { closest, distance } from "fastest-levenshtein";
import * as v from "valibot";
import { toRefusal } from "../../domain/failure.js";
import { settingAttributes, sourceAttributes } from "../../domain/scene/attributes.js";
import { allExampleNames } from "../../domain/scene/examples.js";
import type { Ask, Lesson } from "../../domain/scene/lesson.js";
import { controlNames, viewNames, wordsOf } from "../../domain/scene/panels.js";
import { kebab, type Setting, settingNames, settingTable } from "../../domain/scene/settings.js";
import { fromPairs } from "../../domain/table/given-points.js";
import { valueName } from "./homework/questions.js";
import { myDataView } from "./scenes.js";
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
const askTexts = { text: v.optional(anyText), hint: v.optional(anyText) };
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const anyAsk: v.GenericSchema<unknown, Ask> = v.union([
  v.object({ number: v.union([v.string(), v.number()]), within: v.optional(share), ...askTexts }),
  v.object({ choices: v.array(anyText), correct: v.number(), ...askTexts }),
  v.object({ goal: v.string(), ...askTexts }),
]);
const anyStep = v.object({
  ...anyMoment.entries,
  ask: v.fallback(v.optional(anyAsk), undefined),
  reveal: v.optional(anyMoment),
});

/** The loosest schema of a lesson that can be run. It ignores everything else. */
export const runnableSchema: v.GenericSchema<unknown, Lesson> = v.object({
  version: v.picklist(versions),
  title: anyText,
  summary: v.fallback(v.optional(anyText), undefined),
  vary: v.fallback(v.optional(v.boolean()), undefined),
  ...anyScope,
  steps: v.pipe(v.array(anyStep), v.nonEmpty()),
});

/** Other usual names of the figure's numbers, which no count of changed letters would find. */
const synonyms: Record<string, string> = {
  r2: "fit.rSquared",
  r: "statistics.correlation",
  mse: "fit.error",
  rss: "fit.loss",
  sse: "fit.loss",
  gradient: "fit.slope",
  m: "fit.slope",
};

const isValue = (name: string) => valueNames.includes(name.replace(/\.w\d+$/, ".w0"));

/** What to write for a number's name. `written` puts the name that was meant in its setting. */
function valueAdvice(words: Words, name: string, written = (meant: string) => meant): string {
  const [source, own] = name.toLowerCase().split(".");
  const synonym = source === "fit" && Object.hasOwn(synonyms, own) && synonyms[own];
  // A name of two letters is within two changes of w0, whatever it means.
  const guess = () => (own.length > 2 || own[0] === "w" ? nearest(name, valueNames) : undefined);
  const meant = isValue(name) ? name : synonym || guess();
  const siblings = valueNames.filter((each) => each.startsWith(`${source}.`));
  return meant
    ? words.write(written(meant))
    : words.choose((siblings.length > 0 ? siblings : valueNames).join(", "));
}

function placeholderRule(words: Words): Rule {
  const whole = new RegExp(`^${placeholder.source}$`);
  // Braces with no dotted name in them are the author's own, as in a set or in LaTeX.
  const attempts = /{\s*(?:([a-z]+)\s+)?([a-z]+\.[a-z]\w*)\s*(?::\s*(\d*))?[^{}]*}/gi;
  return (text) =>
    [...text.matchAll(attempts)].flatMap(([written, live, name, decimals]) => {
      if (isValue(name) && whole.test(written)) return [];
      const places = decimals ? `:${Math.min(9, Number(decimals))}` : "";
      const advice = valueAdvice(
        words,
        name,
        (meant) => `{${live ? "live " : ""}${meant}${places}}`,
      );
      return [words.bad(written.slice(0, 40), advice)];
    });
}

const expressionRule =
  (words: Words): Rule =>
  (text) =>
    (text.match(valueName) ?? [])
      .filter((name) => !isValue(name))
      .map((name) => words.bad(name.slice(0, 40), valueAdvice(words, name)));

/**
 * A rule for each attribute of a scene. Columns and packed scenes are checked later, with their
 * data.
 */
function attributeRules(words: Words): Record<string, Rule> {
  const unless = (holds: (value: string) => boolean, accepts: string): Rule => {
    return (value) => (holds(value) ? [] : [refusal(words, value, accepts)]);
  };
  const isFlag = unless((value) => ["true", "false", ""].includes(value), "true, false");
  const setting = ({ default: fallback, parse, accepts }: Setting<unknown>) =>
    typeof fallback === "boolean" ? isFlag : unless((value) => parse(value) !== undefined, accepts);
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
    views: (list) => (list === myDataView ? [] : listRule(words, viewNames)(list)),
    readonly: isFlag,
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

/** What the published JSON Schema says of a value whose check is a function. */
const described = <Value>(jsonSchema: Record<string, unknown>) =>
  v.metadata<Value, typeof jsonSchema>(jsonSchema);

const textJson = {
  anyOf: [
    { type: "string" },
    { type: "object", minProperties: 1, additionalProperties: { type: "string" } },
  ],
};

const askKinds = ["number", "choices", "goal"];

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
    version: `${lessonVersion}`,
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
      described({ additionalProperties: false }),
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
    described(textJson),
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
  // A list is written as one text, and a pair within it with a comma.
  const scalarFor = (input: unknown) =>
    Array.isArray(input) ? `"${input.join(" ").slice(0, 80)}"` : '"…" / 1 / true';
  const attribute = (rule: Rule) =>
    v.exactOptional(
      v.pipe(
        v.custom<unknown>(isScalar, (issue) => shape(scalarFor(issue.input))(issue)),
        obeys((value: unknown) => rule(String(value))),
        described({ type: ["string", "number", "boolean"] }),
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
  const expression = (value: string | number) => expressionRule(words)(String(value));
  const hasComparison = (goal: string) =>
    /[<>=≤≥≠]/.test(goal) ? [] : [words.bad(quoted(goal), words.needsComparison)];
  const isWhole = ({ choices, correct, ...others }: Record<string, unknown>) => {
    const kinds = askKinds.filter((kind) => ({ choices, ...others })[kind] !== undefined);
    if (kinds.length !== 1) return [words.oneKind];
    if (!Array.isArray(choices) || choices.length < 2 || `${correct}` in choices) return [];
    const indexes = words.takes([...choices.keys()].join(", "));
    const problem =
      correct === undefined ? words.missing(indexes) : words.bad(`${correct}`, indexes);
    return [words.at("correct", problem)];
  };
  const fraction = shape("0.02 (0 … 1)");
  const someChoices = shape('["…", "…"]');
  const askEntries = {
    number: v.optional(
      v.pipe(v.union([v.string(), v.number()], shape('"fit.slope"')), obeys(expression)),
    ),
    within: v.optional(
      v.pipe(v.number(fraction), v.minValue(0, fraction), v.maxValue(1, fraction)),
    ),
    choices: v.optional(v.pipe(v.array(caption, someChoices), v.minLength(2, someChoices))),
    correct: v.optional(v.number(shape("0"))),
    goal: v.optional(
      v.pipe(
        v.string(shape('"guess.loss <= 1.1*fit.loss"')),
        obeys<string>(expression),
        obeys(hasComparison),
      ),
    ),
    text: v.optional(caption),
    hint: v.optional(caption),
  };
  const ask = v.pipe(
    object(askEntries, '{"number": "fit.slope"}'),
    obeys(isWhole),
    described({
      oneOf: askKinds.map((kind) => ({ required: [kind] })),
      dependencies: { choices: ["correct"] },
    }),
  );
  const reveal = v.optional(object(moment, sample));
  const step = object({ ...moment, ask: v.optional(ask), reveal }, sample);
  // The author of "2" meant version 2, whose meaning differs from the newest's.
  const versionFor = (input: unknown) =>
    `${versions.find((each) => each === Number(input)) ?? lessonVersion}`;
  return object(
    {
      $schema: v.optional(v.string()),
      version: v.picklist(versions, (issue) => shape(versionFor(issue.input))(issue)),
      title: text,
      summary: v.optional(text),
      vary: v.optional(v.boolean(shape("true"))),
      ...scope,
      steps: v.pipe(v.array(step, shape(samples.steps)), v.nonEmpty(shape(samples.steps))),
    },
    `{"version": ${lessonVersion}, "title": "…", "steps": ${samples.steps}}`,
  );
}
