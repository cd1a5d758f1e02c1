// Bundles dist/site, and dist/element, which is the package's entry to it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, minifySync, transformWithOxc } from "vite";
import { chineseWordsApart } from "./bundle/chinese-words.mjs";
import { chunkPlugins, withImports } from "./bundle/chunks.mjs";
import { writeElementEntry } from "./bundle/element-entry.mjs";
import { writeLessonSchema } from "./bundle/lesson-schema.mjs";
import { writeLicences } from "./bundle/licences.mjs";
import { packedFiles } from "./bundle/pack.mjs";
import { checkSizes } from "./bundle/sizes.mjs";
import { trimChart } from "./bundle/trim-chart.mjs";
import { csvPlugin } from "./csv-plugin.mjs";
import { root } from "./shell.mjs";

const web = join(root, "web");
const site = join(root, "dist/site");

/**
 * The page hands the core to Emscripten's glue, whose own reference to it would bundle a second copy.
 * @returns {import("vite").Plugin}
 */
const withoutWasmUrl = () => ({
  name: "without-wasm-url",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("generated/lsq.js")
      ? code.replace(/new URL\("lsq.wasm",\s*import.meta.url\).href|import.meta.url/g, '""')
      : undefined,
});

/**
 * Vite wraps each import() in a helper that fires `vite:preloadError` on failure. A host page that
 * is built with Vite may reload on that event, and webpack would write the path of the author's
 * folder into each call. Vite has no setting for this, so the plugin that does it is taken out.
 * @returns {import("vite").Plugin}
 */
const withoutPreloadHelper = () => ({
  name: "without-preload-helper",
  configResolved(config) {
    const plugins = /** @type {import("vite").Plugin[]} */ (config.plugins);
    const index = plugins.findIndex(({ name }) => name === "native:import-analysis-build");
    if (index < 0) throw new Error("Vite's plugin for preloading has another name.");
    plugins.splice(index, 1);
  },
});

/** @type {(plugins?: import("vite").Plugin[]) => import("vite").InlineConfig} */
const shared = (plugins = []) => ({
  configFile: false,
  root: web,
  base: "./",
  logLevel: "warn",
  // xz-decompress falls back on Node's streams, which a browser never needs.
  resolve: { alias: [{ find: "stream/web", replacement: "data:text/javascript,export {}" }] },
  plugins: [csvPlugin(), withoutWasmUrl(), withoutPreloadHelper(), trimChart(), ...plugins],
  worker: { format: "iife", plugins: () => [withoutWasmUrl()] },
});

/**
 * Only an entry, or a copy that chinese-words.mjs makes, does anything by being imported. Any other
 * module is dropped if its exports go unused.
 */
const treeshake = {
  moduleSideEffects: (/** @type {string} */ id) =>
    /node_modules|\?zh$|web\/(page\/\w+|element\/(lsq-playground|runtime))\.ts/.test(id),
};

/** The oldest browsers that the playground runs in. */
const target = ["chrome110", "firefox115", "safari16.4"];
/** What loads first has to parse in far older ones, to tell their readers so. */
const shellTarget = "es2019";

/** @param {string} name a script of the site, which is rewritten in place */
async function lowerSyntax(name) {
  const path = join(site, name);
  const { code } = await transformWithOxc(readFileSync(path, "utf8"), name, {
    target: shellTarget,
  });
  writeFileSync(path, minifySync(name, code, { compress: false, module: true }).code);
}

/** @param {string} entry @returns {Promise<string>} the script of a classic worker */
async function bundleWorker(entry) {
  const result = await build({
    ...shared(),
    plugins: [withoutWasmUrl()],
    publicDir: false,
    build: {
      write: false,
      target,
      rolldownOptions: {
        checks: { pluginTimings: false },
        input: entry,
        treeshake,
        output: { format: "iife" },
      },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output[0].code;
}

async function buildModules() {
  const result = await build({
    ...shared([packedFiles(bundleWorker), chineseWordsApart(), ...chunkPlugins()]),
    build: {
      outDir: site,
      emptyOutDir: true,
      target,
      modulePreload: false,
      license: { fileName: "THIRD-PARTY-LICENSES.md" },
      rolldownOptions: {
        checks: { pluginTimings: false },
        treeshake,
        input: {
          index: join(web, "index.html"),
          "lsq-playground": join(web, "element/lsq-playground.ts"),
          embed: join(web, "page/embed.ts"),
        },
        output: {
          entryFileNames: ({ name }) =>
            name === "index" ? "assets/[name]-[hash].js" : "[name].js",
        },
      },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output;
}

/** From file:// and in a sandboxed frame, modules do not load. This is one classic script that does. */
async function buildClassic() {
  /** @type {(prefix: string) => string} */
  const asset = (prefix) => {
    const name = readdirSync(join(site, "assets")).find((file) => new RegExp(prefix).test(file));
    return readFileSync(join(site, "assets", name ?? prefix), "utf8");
  };
  const inlined = {
    engine: await bundleWorker(join(web, "engine/analysis.worker.ts")),
    reader: asset("^reader.worker"),
    workbook: asset("^workbook.worker"),
    wasm: readFileSync(join(root, "wasm/generated/lsq.wasm"), "base64"),
  };
  // It travels alone, inside an offline page, so it carries the licences with it.
  const licences = ["LICENSE.txt", "THIRD-PARTY-LICENSES.md"]
    .map((file) => readFileSync(join(site, file), "utf8").replaceAll("*/", "* /"))
    .join("\n");
  await build({
    ...shared(),
    publicDir: false,
    define: { INLINED: JSON.stringify(inlined), "process.env.NODE_ENV": '"production"' },
    resolve: {
      alias: [
        { find: /^.*\/locations\.js$/, replacement: join(web, "engine/locations-inline.ts") },
      ],
    },
    build: {
      outDir: site,
      emptyOutDir: false,
      // Here the shell parses only if all of it does, and the core's glue needs BigInt.
      target: ["es2020", "safari14"],
      cssTarget: target,
      lib: {
        entry: join(web, "page/embed.ts"),
        formats: ["iife"],
        name: "lsq",
        fileName: () => "lsq-playground.classic.js",
      },
      // The byte order mark makes it UTF-8 whatever the page or the server says.
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: { postBanner: "\ufeff", postFooter: `/*!\n${licences}*/` },
      },
    },
  });
}

/** Bundled on its own, so that it imports the element as any page does. */
async function buildWidget() {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      outDir: site,
      emptyOutDir: false,
      lib: { entry: join(web, "element/widget.ts"), formats: ["es"], fileName: "widget" },
      rolldownOptions: { external: ["./lsq-playground.js"] },
    },
  });
}

export async function buildSite() {
  const files = await buildModules();
  const shells = ["lsq-playground.js", "embed.js"].flatMap((name) => withImports(files, name));
  for (const name of new Set(shells)) await lowerSyntax(name);
  writeLicences(site);
  await writeLessonSchema(site);
  await buildClassic();
  await buildWidget();
  await writeElementEntry();
  checkSizes(site, files);
}
