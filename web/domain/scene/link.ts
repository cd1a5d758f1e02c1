// A scene packed for a URL's fragment: "v", its version, "." and then its JSON, deflated, in URL-safe base 64.

import { pageError } from "../failure.js";
import { rowCount } from "../table/dataset.js";
import { readScene } from "./read-scene.js";
import { type Scene, writeScene } from "./scene.js";
import { refuseNewer } from "./upgrade.js";

const mostUnpackedBytes = 5_000_000;

/** Browsers take far more, but mail and chat programs cut long links short. */
export const longestLink = 16_000;

/** Gives undefined for a scene that is too large for `unpackScene` to accept. */
export async function packScene(scene: Scene): Promise<string | undefined> {
  const { dataset } = scene;
  if (2 * rowCount(dataset) * dataset.columns.length > mostUnpackedBytes) return undefined;
  const written = writeScene(scene);
  const json = new Blob([JSON.stringify(written)]);
  if (json.size > mostUnpackedBytes) return undefined;
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const text = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `v${written.version}.${text.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "")}`;
}

export async function unpackScene(packed: string): Promise<Scene> {
  const [, version, text] = /^v(\d+)\.(.*)$/.exec(packed) ?? [];
  refuseNewer(Number(version));
  let size = 0;
  // The size is counted while it unpacks, so that a small link cannot fill the memory.
  const guard = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > mostUnpackedBytes) stream.error();
      else stream.enqueue(chunk);
    },
  });
  let scene: unknown;
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
    // The stream ends in a checksum, so a link that was cut short cannot open as less data.
    scene = await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(guard),
    ).json();
  } catch {
    throw size > mostUnpackedBytes
      ? pageError("linkTooLarge", { megabytes: mostUnpackedBytes / 1e6 })
      : pageError("linkDamaged", {});
  }
  return readScene(scene);
}
