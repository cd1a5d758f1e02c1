// Renders a page as GitHub would, but with links between the built pages and with live examples.
import { posix } from "node:path";
import { slug } from "github-slugger";
import highlighter from "highlight.js/lib/common";
import markdownIt from "markdown-it";
import anchor from "markdown-it-anchor";
import { pages } from "./pages.mjs";

const markdown = markdownIt({
  html: true,
  highlight: (code, language) =>
    highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : "",
}).use(anchor, { level: 2, slugify: slug, permalink: anchor.permalink.headerLink() });

/**
 * The files that a page prints in full: a block of JSON or CSV after a paragraph that names one.
 * @param {string} text
 * @returns {Map<string, string>} each file's content, by its name
 */
export function filesIn(text) {
  const blocks = text.matchAll(/`([\w-]+\.(json|csv))`(?:.|\n(?!\n))*\n\n```\2\n([^`]*)```/g);
  return new Map(Array.from(blocks, ([, name, , content]) => [name, content]));
}

/**
 * The tags in a block of HTML that can run here, which is all but those that need a missing file.
 * @param {string} code @param {Map<string, string>} files
 */
function figuresIn(code, files) {
  const tags = code.match(/<lsq-playground\b.*?<\/lsq-playground>/gs) ?? [];
  return tags.filter((tag) => {
    const named = tag.matchAll(/\s(?:src|lesson)="(?:\.\/)?([^"]*\.[^"]*)"/g);
    return [...named].every(([, name]) => files.has(name));
  });
}

const { rules } = markdown.renderer;
const plainFence = rules.fence;

rules.fence = (tokens, index, options, page, renderer) => {
  const { info, content } = tokens[index];
  const files = /** @type {Map<string, string>} */ (page?.files);
  const figures = info === "html" ? figuresIn(content, files) : [];
  const code = plainFence(tokens, index, options, page, renderer);
  return `${figures.map((tag) => `<figure>${tag}</figure>`).join("")}
    <div class="sample" data-pagefind-ignore><button type="button" aria-live="polite">Copy</button>${code}</div>`;
};

// A wide table scrolls by itself, and takes the focus so that the keyboard can scroll it.
// On a phone, one that holds sentences is stacked instead, with its column's name before each cell.
rules.table_open = (tokens, index) => {
  const end = tokens.findIndex(({ type }, at) => at > index && type === "table_close");
  const table = tokens.slice(index, end);
  const textAfter = (/** @type {number} */ at) =>
    (table[at + 1].children ?? []).map(({ content }) => content).join("");
  const placesOf = (/** @type {string} */ type) =>
    table.flatMap((token, at) => (token.type === type ? [at] : []));
  const names = placesOf("th_open").map(textAfter);
  const cells = placesOf("td_open");
  for (const [cell, at] of cells.entries())
    table[at].attrSet("data-column", names[cell % names.length]);
  const hasSentences = cells.some((at) => textAfter(at).length > 48);
  return `<div class="table${hasSentences ? " sentences" : ""}" tabindex="0"><table>`;
};
rules.table_close = () => "</table></div>";

rules.link_open = (tokens, index, options, page, renderer) => {
  const link = tokens[index];
  const [path, ...hash] = `${link.attrGet("href")}`.split("#");
  const file = pages.get(posix.join(`${page?.source}`, "..", path));
  if (file) link.attrSet("href", [file, ...hash].join("#"));
  // The site does not hold the source code, so a link to it stays as plain text.
  else if (path && !/:|\.md$/.test(path)) link.attrs = null;
  return renderer.renderToken(tokens, index, options);
};

/** A page's second-level headings, as HTML, each with its anchor. @param {string} text */
export const sectionsOf = (text) =>
  markdown.parse(text, {}).flatMap((token, at, tokens) => {
    if (token.type !== "heading_open" || token.tag !== "h2") return [];
    return [{ id: token.attrGet("id"), html: markdown.renderInline(tokens[at + 1].content) }];
  });

/** @param {string} text @param {string} source its path in the repository */
export const render = (text, source) => markdown.render(text, { source, files: filesIn(text) });
