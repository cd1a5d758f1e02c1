// The core and the engine's scripts as the site sends them. The page fetches these itself, so they
// can be packed with xz, which is smaller than a server's gzip. web/engine/unpack.ts undoes this.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { runnerImport } from "vite";
import { root, run } from "../shell.mjs";
import { cppEnvironment } from "../toolchain.mjs";

const folder = join(root, "build/packed");

/** The toolchain's Python has the encoder. */
const encoder = `import lzma, pathlib, sys
source, target = map(pathlib.Path, sys.argv[1:])
filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 20,
            "pb": 0, "lc": 4, "nice_len": 64}]
target.write_bytes(lzma.compress(source.read_bytes(), check=lzma.CHECK_CRC32, filters=filters))`;

/**
 * @param {string} name @param {Uint8Array} bytes
 * @returns {string} the packed file, whose name ends in .bin, which every static host serves as it is
 */
function pack(name, bytes) {
  const [source, target] = [join(folder, name), join(folder, `${name}.bin`)];
  if (existsSync(target) && readFileSync(source).equals(bytes)) return target;
  mkdirSync(folder, { recursive: true });
  rmSync(target, { force: true });
  writeFileSync(source, bytes);
  run("python3", ["-c", encoder, source, target], { env: cppEnvironment() });
  return target;
}

/** @param {string} path */
async function packCore(path) {
  // Node 20 cannot import TypeScript itself.
  /** @type {{ module: typeof import("../../web/engine/streams.js") }} */
  const { module } = await runnerImport(join(root, "web/engine/streams.ts"));
  return pack("core", module.splitStreams(readFileSync(path)));
}

/**
 * Makes an import that ends in `?url&packed` give the address of the packed core or worker.
 * @param {(entry: string) => Promise<string>} bundleWorker @returns {import("vite").Plugin}
 */
export const packedFiles = (bundleWorker) => ({
  name: "packed-files",
  enforce: "pre",
  async resolveId(id, importer = "") {
    if (!id.endsWith("?url&packed")) return undefined;
    const path = join(importer, "..", id.split("?")[0]);
    const packed = path.endsWith(".wasm")
      ? await packCore(path)
      : pack(basename(path, ".ts"), Buffer.from(await bundleWorker(path)));
    return `${packed}?url&no-inline`;
  },
});
