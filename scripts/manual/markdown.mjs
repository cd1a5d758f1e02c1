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
}).use(anchor, { slugify: slug, permalink: anchor.permalink.headerLink() });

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
    <div class="sample" data-pagefind-ignore>${code}<button type="button" aria-live="polite">Copy</button></div>`;
};

// A wide table scrolls by itself, and takes the focus so that the keyboard can scroll it.
rules.table_open = () => '<div class="table" tabindex="0"><table>';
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

/** @param {string} text @param {string} source its path in the repository */
export const render = (text, source) => markdown.render(text, { source, files: filesIn(text) });
