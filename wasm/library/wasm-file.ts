import { refuse } from "./messages.js";

/** The bytes of the compiled core, from a URL or, in Node, a file. */
export async function fetchWasm(url: URL | string): Promise<ArrayBuffer | Uint8Array> {
  try {
    if (String(url).startsWith("file:")) {
      // This is not an import, which a bundler for the browser would try to follow.
      return await process.getBuiltinModule("node:fs/promises").readFile(new URL(url));
    }
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${response.status} ${url}`);
    return await response.arrayBuffer();
  } catch (error) {
    return refuse("loadFailed", { value: (error as Error).message });
  }
}
