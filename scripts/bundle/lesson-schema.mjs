// Publishes the lesson format as a JSON Schema, made from the schema that the page checks with.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { toJsonSchema } from "@valibot/to-json-schema";
import { runnerImport } from "vite";
import { csvPlugin } from "../csv-plugin.mjs";
import { root } from "../shell.mjs";

/** @template Module @param {string} path @returns {Promise<Module>} */
async function importSource(path) {
  const file = join(root, "web/features/lessons", path);
  return /** @type {Module} */ ((await runnerImport(file, { plugins: [csvPlugin()] })).module);
}

/** @param {string} site */
export async function writeLessonSchema(site) {
  /** @type {typeof import("../../web/features/lessons/schema.js")} */
  const { strictSchema } = await importSource("schema.ts");
  /** @type {typeof import("../../web/features/lessons/words.js")} */
  const { lessonWords } = await importSource("words.ts");
  const checked = strictSchema(lessonWords({ language: "en" }).lessonMistakes, () => []);
  const schema = toJsonSchema(checked, {
    typeMode: "output",
    // A check that is a function has no JSON Schema, and says what it can in its metadata.
    errorMode: "ignore",
    overrideAction: ({ valibotAction: action, jsonSchema }) =>
      "metadata" in action ? Object.assign({}, jsonSchema, action.metadata) : undefined,
  });
  const title = "A lesson of Least Squares Playground";
  writeFileSync(join(site, "lesson.schema.json"), JSON.stringify({ title, ...schema }));
}
