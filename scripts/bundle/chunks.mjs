// How the site's modules are divided into files, and how those are fetched without chains.
import { basename } from "node:path";

/** @typedef {import("vite").Rolldown.RolldownOutput["output"]} Files */
/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */

/**
 * Each chunk holds the modules that match its pattern and all that those import, apart from what an
 * earlier chunk holds. So a chunk imports only from earlier ones, and a view downloads no later one.
 * Modules that no pattern reaches, such as the examples and the recorders, get chunks of their own.
 * @type {[name: string, pattern: RegExp][]}
 */
const chunks = [
  ["runtime", /web\/(element\/runtime|engine\/unpack)\.ts/],
  ["learn", /web\/features\/learn\/index\.ts/],
  ["page", /web\/page\/main\.ts/],
  ["scene", /web\/domain\/scene\/(link|read-scene|scene-file)\.ts/],
  ["messages", /wasm\/(library\/messages|table\/(messages|notes))\.ts/],
  ["controls", /web\/features\/learn\/controls\//],
  ["descent", /web\/features\/learn\/(descent\/index|figures\/index)\.ts/],
  ["common", /web\/(ui|format|domain\/(fit|formula))\/|simulated-values|not-readable/],
  ["figures", /web\/features\/learn\/(descent|landscape|plot)\//],
  ["columns", /web\/(state|domain\/(table|units))\//],
  ["shapes", /web\/features\/shapes\//],
  ["simulation", /web\/features\/learn\/simulation\//],
  ["report", /web\/(report\/|features\/sheet\/histogram)/],
  ["sheet", /web\/features\/sheet\//],
  ["import", /web\/features\/import\//],
  ["my-data", /web\/features\/my-data\//],
  ["lessons", /web\/features\/lessons\/index\.ts/],
  ["overlays", /web\/features\/learn\/overlays\//],
  ["statistics", /web\/features\/learn\/statistics\//],
  ["validation", /web\/features\/learn\/validation\//],
  ["typeset", /\/typeset\.ts/],
  ["working", /web\/features\/learn\/working\//],
  ["code", /web\/features\/export\/code-tab\.ts/],
  ["papaparse", /node_modules\/papaparse\//],
  ["check", /web\/features\/lessons\/check\.ts/],
  ["dialogs", /web\/page\/dialogs\//],
  ["answering", /web\/features\/lessons\/homework\/(marking|hand-in)\.ts/],
  ["teaching", /web\/(page\/teaching|features\/teaching\/\w+\/index)\.ts/],
];

/** The entry scripts must stay small, so what they import is left in them. */
const entries = /web\/element\/lsq-playground\.ts|web\/page\/(index|embed)\.ts/;

/** @param {import("vite").Rolldown.PluginContext} graph @returns {Map<string, string | null>} */
function assignChunks(graph) {
  const ids = [...graph.getModuleIds()];
  /** @param {RegExp} pattern */
  const reachedFrom = (pattern) => {
    const reached = new Set(ids.filter((id) => pattern.test(id) && !id.endsWith("?zh")));
    for (const id of reached)
      for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) reached.add(imported);
    return reached;
  };
  const names = new Map();
  /** @type {(modules: Iterable<string>, name: string | null) => void} */
  const claim = (modules, name) => {
    for (const id of modules) if (!names.has(id)) names.set(id, name);
  };
  claim(reachedFrom(entries), null);
  // What both views use, such as Chart.js, goes with the runtime, so that neither needs the other.
  const ofMyData = reachedFrom(/web\/features\/my-data\/index\.ts/);
  const ofLearn = reachedFrom(/web\/features\/learn\/index\.ts/);
  claim(
    [...ofLearn].filter((id) => ofMyData.has(id)),
    "runtime",
  );
  for (const [name, pattern] of chunks) claim(reachedFrom(pattern), name);
  // What Learn's controls share with other features is set apart, so that those need no more of Learn.
  for (const [id, name] of names)
    if (["controls", "descent"].includes(name) && !id.includes("web/features/learn/"))
      names.set(id, "fields");
  // The first result of "Fit my data" needs only a part of these chunks.
  for (const [id, name] of names)
    if (["common", "columns", "report", "my-data"].includes(name) && !ofMyData.has(id))
      names.set(id, `${name}-rest`);
  // An embed may use a module that the page uses too, and must never run the page's own code.
  for (const [id, name] of names)
    if (name === "page" && !/web\/page\/|idb-keyval/.test(id)) names.set(id, "runtime");
  return names;
}

/**
 * A file, and those that it imports directly or not.
 * @param {{ fileName: string, imports?: string[] }[]} files @param {string} name
 */
export function withImports(files, name) {
  const names = new Set([name]);
  for (const each of names)
    for (const imported of files.find(({ fileName }) => fileName === each)?.imports ?? [])
      names.add(imported);
  return [...names];
}

/**
 * The script that holds a module, and those that load with it.
 * @param {Files[number][]} files @param {string} path the end of the module's path
 */
export function scriptsFor(files, path) {
  const holders = files.filter(
    (file) =>
      file.type === "chunk" &&
      [file.facadeModuleId, ...file.moduleIds].some((id) => id?.endsWith(path)),
  );
  if (holders.length === 0) throw new Error(`No chunk holds ${path}.`);
  return [...new Set(holders.flatMap(({ fileName }) => withImports(files, fileName)))];
}

/** @param {Files[number][]} files @param {"core" | "engine.worker" | "analysis.worker"} name */
export function packedFile(files, name) {
  const file = files.find(({ fileName }) => fileName.startsWith(`assets/${name}-`));
  if (!file) throw new Error(`The site has no ${name}.`);
  return file.fileName;
}

/** @returns {import("vite").Plugin} */
const fewChunks = () => {
  /** @type {ReturnType<typeof assignChunks>} */
  let names;
  return {
    name: "few-chunks",
    buildEnd() {
      names = assignChunks(this);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: (id) => names.get(id) }],
      },
    }),
  };
};

/**
 * A browser learns what a chunk imports only when it has arrived, so each import() is made to ask
 * for those chunks too. Vite's own preloading would add links to a host's page, with names that the
 * host's bundler cannot follow.
 * @returns {import("vite").Plugin}
 */
const parallelImports = () => ({
  name: "parallel-imports",
  enforce: "post",
  renderChunk(code, chunk, _, meta) {
    const files = Object.values(meta.chunks);
    const loaded = withImports(files, chunk.fileName);
    return code.replace(/\bimport\("(\.[^"]*\/)([^"/]+)"\)/g, (call, folder, target) => {
      const file = files.find(({ fileName }) => basename(fileName) === target);
      const others = withImports(files, file?.fileName ?? target)
        .slice(1)
        .filter((name) => name.startsWith("assets/") && !loaded.includes(name))
        .map((name) => `import("${folder}${basename(name)}")`);
      return others.length > 0 ? `Promise.all([${call}, ${others}]).then((all) => all[0])` : call;
    });
  },
});

/**
 * Names in index.html what every visit needs, so that it downloads along with the first script.
 * @returns {import("vite").Plugin}
 */
const preloadLinks = () => ({
  name: "preload-links",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const files = Object.values(bundle);
      /** @type {(name: string, attrs: object) => import("vite").HtmlTagDescriptor} */
      const link = (name, attrs) => ({
        tag: "link",
        attrs: { ...attrs, crossorigin: true, href: `./${name}` },
        injectTo: "head",
      });
      const scripts = ["web/page/index.ts", "web/page/main.ts"]
        .flatMap((path) => scriptsFor(files, path))
        .filter((name) => !html.includes(name));
      // The core has a low priority, since the points can be drawn without it.
      const core = { rel: "preload", as: "fetch", fetchpriority: "low" };
      return [
        ...[...new Set(scripts)].map((name) => link(name, { rel: "modulepreload" })),
        link(packedFile(files, "core"), core),
      ];
    },
  },
});

export const chunkPlugins = () => [fewChunks(), parallelImports(), preloadLinks()];
