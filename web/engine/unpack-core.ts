import { XzReadableStream } from "xz-decompress";

/** The site sends the core packed with xz (see scripts/steps.mjs). It is unpacked as it arrives. */
export async function unpackCore({ body }: Response): Promise<WebAssembly.Module> {
  const unpacked = new Response(new XzReadableStream(body as ReadableStream<Uint8Array>));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}
