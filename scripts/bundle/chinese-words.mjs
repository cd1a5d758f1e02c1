// A feature keeps its English and Chinese words in one file. For the files of the first screen, this
// moves the Chinese to that language's own chunk, so that other readers do not wait for it.
import { join } from "node:path";
import { root } from "../shell.mjs";

const files = ["features/learn/plot/words.ts", "report/caveat-words.ts"].map((path) =>
  join(root, "web", path).replaceAll("\\", "/"),
);

/** A module that holds each file's Chinese words, once the language has loaded. */
const tablesId = "\0chinese-words";
const bothLanguages = "translated({ en, zh })";

/**
 * Each file is bundled twice, and tree shaking leaves each copy one language. The copy named
 * `FILE?zh` is imported by locales/zh.ts, and stores its words where the original looks for them.
 * @returns {import("vite").Plugin}
 */
export const chineseWordsApart = () => ({
  name: "chinese-words-apart",
  enforce: "pre",
  resolveId: (id) => (id === tablesId ? id : undefined),
  load: (id) => (id === tablesId ? "export const chineseTables = [];" : undefined),
  transform(code, id) {
    if (id.endsWith("web/locales/zh.ts"))
      return code + files.map((file) => `import ${JSON.stringify(`${file}?zh`)};`).join("\n");
    const index = files.indexOf(id.replace(/\?zh$/, ""));
    if (index < 0) return undefined;
    if (!code.includes(bothLanguages)) this.error(`Expected ${bothLanguages} in ${id}.`);
    const table = `chineseTables[${index}]`;
    const oneLanguage = id.endsWith("?zh")
      ? `(${table} = zh)`
      : `translated({ en, get zh() { return ${table}; } })`;
    const tables = `import { chineseTables } from ${JSON.stringify(tablesId)};`;
    return code.replace(bothLanguages, oneLanguage) + tables;
  },
});
