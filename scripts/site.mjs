// Bundles dist/site, and dist/element, which is the package's way in to it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { csvPlugin } from "./csv-plugin.mjs";
import { writeLicences } from "./licences.mjs";
import { root } from "./shell.mjs";
import { checkSizes } from "./sizes.mjs";

const web = join(root, "web");
const site = join(root, "dist/site");

/**
 * The page hands the engine its bytes, so the glue's own reference to them would be a second copy.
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
 * Drops the indentation of multi-line `html` templates, which a minifier has to leave alone.
 * @returns {import("vite").Plugin}
 */
const withoutIndentation = () => ({
  name: "without-indentation",
  transform: (code, id) =>
    id.startsWith(web) && code.includes("html`") ? code.replace(/^[ \t]+/gm, "") : undefined,
});

/** @type {() => import("vite").InlineConfig} */
const shared = () => ({
  configFile: false,
  root: web,
  base: "./",
  logLevel: "warn",
  plugins: [csvPlugin(), withoutWasmUrl(), withoutIndentation()],
  worker: { format: "iife", plugins: () => [withoutWasmUrl()] },
});

/** Native CSS nesting, container queries and light-dark() are all kept as written. */
const target = ["chrome123", "firefox120", "safari17.5"];

async function buildModules() {
  const result = await build({
    ...shared(),
    build: {
      outDir: site,
      emptyOutDir: true,
      target,
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
      },
      license: { fileName: "THIRD-PARTY-LICENSES.md" },
      rolldownOptions: {
        checks: { pluginTimings: false },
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
  /** @type {(prefix: string, encoding?: BufferEncoding) => string} */
  const asset = (prefix, encoding = "utf8") => {
    const name = readdirSync(join(site, "assets")).find((file) => new RegExp(prefix).test(file));
    return readFileSync(join(site, "assets", name ?? prefix), encoding);
  };
  const inlined = {
    engine: asset("^engine.worker"),
    reader: asset("^reader.worker"),
    workbook: asset("^workbook.worker"),
    wasm: asset("wasm$", "base64"),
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
      target,
      lib: {
        entry: join(web, "page/embed.ts"),
        formats: ["iife"],
        name: "lsq",
        fileName: () => "lsq-playground.classic.js",
      },
      // The mark makes it UTF-8 whatever the page or the server says.
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: { postBanner: "\ufeff", postFooter: `/*!\n${licences}*/` },
      },
    },
  });
}

function writeElementEntry() {
  const folder = join(root, "dist/element");
  const types = readFileSync(join(web, "element/api.ts"), "utf8").replace(
    "../../wasm/",
    "../library/",
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.js"), 'import "../site/lsq-playground.js";\n');
  writeFileSync(join(folder, "index.d.ts"), types);
}

export async function buildSite() {
  const files = await buildModules();
  writeLicences(site);
  await buildClassic();
  writeElementEntry();
  checkSizes(site, files);
}
