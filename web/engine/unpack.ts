// The site sends the engine packed with xz: see scripts/bundle/pack.mjs.
import { XzReadableStream } from "xz-decompress";
import { joinStreams } from "./streams.js";

/** It takes a whole file, since the decoder does one at a time and a slow one would hold up the next. */
export const decompress = (packed: Blob) => new Response(new XzReadableStream(packed.stream()));

export const unpackCore = async (packed: Blob) =>
  WebAssembly.compile(joinStreams(await decompress(packed).arrayBuffer()));
