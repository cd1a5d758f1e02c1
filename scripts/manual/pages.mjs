// Which Markdown files make the manual, and the order of its contents.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../shell.mjs";

/** Each page's file in the built manual, by its source. A new file in docs/ needs no entry here. */
export const pages = new Map([
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => /** @type {const} */ ([`docs/${name}`, `${basename(name, ".md")}.html`])),
  ["docs/gallery.md", "index.html"],
  ["CHANGELOG.md", "changelog.html"],
  ["core/README.md", "core.html"],
]);

/** @param {string} source */
export const textOf = (source) => readFileSync(join(root, source), "utf8");

/** @param {string} source */
export const titleOf = (source) => /^# (.+)/m.exec(textOf(source))?.[1] ?? source;

/**
 * The README's table of what a reader wants to do, followed by any page that it leaves out.
 * @returns {{ heading: string, entries: { text: string, file?: string }[] }[]}
 */
export function contents() {
  const rows = textOf("README.md").matchAll(
    /^\|([^|\n]*)\| ([^|[\n]+) \| \[.+\]\((.+\.md)\) \|$/gm,
  );
  const unlisted = new Set(pages.keys());
  /** @type {ReturnType<typeof contents>} */
  const groups = [];
  for (const [, heading, text, source] of rows) {
    if (heading.trim()) groups.push({ heading: heading.trim(), entries: [] });
    groups.at(-1)?.entries.push({ text, file: pages.get(source) });
    unlisted.delete(source);
  }
  const others = [...unlisted].map((source) => ({
    text: titleOf(source),
    file: pages.get(source),
  }));
  return others.length > 0 ? [...groups, { heading: "More", entries: others }] : groups;
}
