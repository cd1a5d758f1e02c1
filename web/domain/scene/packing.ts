// JSON packed for a URL's fragment: "v", its version, "." and then the JSON, deflated, in URL-safe base 64.

import { pageError } from "../failure.js";

export const mostUnpackedBytes = 5_000_000;

/** Browsers take far more, but mail and chat programs cut long links short. */
export const longestLink = 16_000;

/** Gives undefined for a value that is too large for `unpack` to accept. */
export async function pack(version: number, value: unknown): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > mostUnpackedBytes) return undefined;
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const text = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `v${version}.${text.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "")}`;
}

export const versionOf = (packed: string) => Number(/^v(\d+)\./.exec(packed)?.[1]);

/** What follows the packed text is ignored, such as the full stop of the sentence that held the link. */
export async function unpack(packed: string): Promise<unknown> {
  const [, text] = /^v\d+\.([\w-]*)/.exec(packed) ?? [];
  let size = 0;
  // The size is counted while it unpacks, so that a small link cannot fill the memory.
  const guard = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > mostUnpackedBytes) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
    // The stream ends in a checksum, so a link that was cut short cannot open as less data.
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(guard),
    ).json();
  } catch {
    throw size > mostUnpackedBytes
      ? pageError("linkTooLarge", { megabytes: mostUnpackedBytes / 1e6 })
      : pageError("linkDamaged", {});
  }
}
