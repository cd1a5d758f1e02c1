// Writes dist/element: the package's entry to the element, its types and its custom-elements manifest.
// The attributes and their values come from the code's table, and their descriptions from the manual.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { root } from "../shell.mjs";

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/** Node 20 cannot import TypeScript itself. @param {string} name */
const sceneModule = async (name) =>
  (await runnerImport(join(root, "web/domain/scene", name))).module;

/**
 * Each name in the first column of the manual's tables with that heading, and what its row says.
 * @param {string} heading
 */
function documented(heading) {
  const tables = read("docs/embedding.md").split(/\n\n+/);
  const rows = tables
    .filter((table) => table.startsWith(`| ${heading} |`))
    .flatMap((table) => table.trim().split("\n").slice(2));
  return rows.flatMap((row) => {
    const [, names, text] = row.split(/(?<!\\)\|/).map((cell) => cell.trim());
    const description = text.replace(/\[([^\]]+)\]\([^)]+\)/g, "$1").replaceAll("\\|", "|");
    const listed = names.startsWith("`") ? [...names.matchAll(/`([\w-]+)(\([^`]*)?`/g)] : [];
    return listed.map(([, name, call]) => ({ name, description, isMethod: Boolean(call) }));
  });
}

async function describeAttributes() {
  const { attributes, flagAttributes } =
    /** @type {typeof import("../../web/domain/scene/attributes.js")} */ (
      await sceneModule("attributes.ts")
    );
  const { kebab, settingNames, settingTable } =
    /** @type {typeof import("../../web/domain/scene/settings.js")} */ (
      await sceneModule("settings.ts")
    );
  const settings = new Map(settingNames.map((name) => [kebab(name), settingTable[name]]));
  const rows = documented("Attribute");
  return attributes.map((name) => {
    const setting = settings.get(name);
    const isFlag = flagAttributes.includes(name);
    const isChoice = typeof setting?.default === "string" && /^[\w, -]+$/.test(setting.accepts);
    const choices = isChoice
      ? setting.accepts.split(", ").flatMap((word) => [kebab(word), word])
      : [];
    const words = [...new Set(choices)].map((word) => `"${word}"`).join(" | ");
    return {
      name,
      description: rows.find((row) => row.name === name)?.description,
      type: { text: isFlag ? 'boolean | "" | "true" | "false"' : words || "string | number" },
      default: setting?.write(setting.default),
    };
  });
}

/** @typedef {Awaited<ReturnType<typeof describeAttributes>>} Attributes */

/** @param {Attributes} attributes */
function attributeTypes(attributes) {
  const members = attributes.map(
    ({ name, description = "", type }) =>
      `  /** ${description.replaceAll("*/", "*\\/")} */\n  "${name}"?: ${type.text};\n`,
  );
  const on = attributes.filter((each) => each.default === "true").map(({ name }) => `"${name}"`);
  return `
/** The tag's attributes, as a template or JSX writes them. */
export interface PlaygroundAttributes {
${members.join("")}}

/** The boolean attributes that are on when they are left out. */
export type FlagOnByDefault = ${on.join(" | ")};
`;
}

/** @param {Attributes} attributes @param {string} api the source of the element's types */
function manifestOf(attributes, api) {
  /** @param {string} heading */
  const listed = (heading) =>
    documented(heading).map(({ name, description }) => ({ name, description }));
  const events = [...api.matchAll(/"(lsq-[\w-]+)": (CustomEvent<.*>);/g)].map(([, name, text]) => ({
    name,
    ...listed("Event").find((event) => event.name === name),
    type: { text },
  }));
  const [path, name, tagName] = ["dist/element/index.js", "PlaygroundElement", "lsq-playground"];
  const declaration = {
    kind: "class",
    name,
    tagName,
    customElement: true,
    description: "A live figure of a least-squares fit.",
    attributes,
    members: documented("Member").map(({ isMethod, ...member }) => ({
      kind: isMethod ? "method" : "field",
      ...member,
    })),
    events,
    slots: [{ name: "", description: "Shown until the figure is ready, and if it cannot load." }],
    cssParts: listed("Part"),
    cssProperties: listed("Custom property"),
  };
  const definition = { kind: "custom-element-definition", name: tagName, declaration: { name } };
  return {
    schemaVersion: "2.1.0",
    modules: [
      { kind: "javascript-module", path, declarations: [declaration], exports: [definition] },
    ],
  };
}

export async function writeElementEntry() {
  const folder = join(root, "dist/element");
  const api = read("web/element/api.ts").replaceAll("../../wasm/", "../library/");
  const attributes = await describeAttributes();
  const files = {
    "index.js": 'import "../site/lsq-playground.js";\n',
    "index.d.ts": api + attributeTypes(attributes),
    "custom-elements.json": `${JSON.stringify(manifestOf(attributes, api), null, 2)}\n`,
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}
