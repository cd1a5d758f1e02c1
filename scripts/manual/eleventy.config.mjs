// Every page lies in one folder and every link is relative, so the manual works under any path.
import { filesIn, render, sectionsOf } from "./markdown.mjs";
import { contents, pages, textOf, titleOf } from "./pages.mjs";

/**
 * Eleventy publishes no types, so these are the methods in use.
 * @param {Record<"addTemplate" | "addGlobalData" | "addPassthroughCopy" | "setLibrary", (...args: unknown[]) => void>} eleventy
 */
export default function configure(eleventy) {
  eleventy.setLibrary("md", {
    render: (/** @type {string} */ text, /** @type {{ source: string }} */ { source }) =>
      render(text, source),
  });
  eleventy.addGlobalData("contents", contents());
  eleventy.addPassthroughCopy({ "scripts/manual/theme/manual.*": ".", "docs/*.png": "." });
  for (const [source, file] of pages) {
    const text = textOf(source);
    const [title, sections] = [titleOf(source), sectionsOf(text)];
    const data = { source, permalink: file, title, sections, layout: "page.njk" };
    eleventy.addTemplate(`${file}.md`, text, data);
    for (const [name, content] of filesIn(text))
      eleventy.addTemplate(`${name}.html`, content, { permalink: name });
  }
  return {
    dir: { input: "scripts/manual", includes: "theme" },
    // Braces in the pages are text, not template tags.
    markdownTemplateEngine: false,
    htmlTemplateEngine: false,
  };
}
