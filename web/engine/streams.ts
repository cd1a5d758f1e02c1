// WebAssembly packs 6% smaller when its operands are set apart from its instructions, since each
// kind of byte then lies among its like. The build splits the core so, and the page joins it again.

const [instructions, locals, constants, offsets] = [0, 1, 2, 3];
/** The lengths of the first three streams come first, in 32 bits each. */
const headerBytes = 12;

/**
 * Gives a function that is told each byte in turn, and names the stream of the next. It does not
 * parse the module: a wrong guess is made alike when splitting and joining, so it only costs size.
 */
function streamChooser(): (byte: number) => number {
  let stream = instructions;
  let previous = 0;
  return (byte) => {
    if (stream !== instructions) {
      // A number goes on for as long as its bytes have their top bit set.
      if (byte < 0x80) stream = instructions;
      return stream;
    }
    const isLocalAccess = byte >= 0x20 && byte <= 0x22;
    const isConstant = byte === 0x41;
    // A load or a store is followed by its alignment, and then by its offset.
    const isAlignment = previous >= 0x28 && previous <= 0x3e && byte < 4;
    if (isLocalAccess) stream = locals;
    if (isConstant) stream = constants;
    if (isAlignment) stream = offsets;
    previous = byte;
    return stream;
  };
}

export function splitStreams(wasm: Uint8Array): Uint8Array {
  const streams: number[][] = [[], [], [], []];
  const next = streamChooser();
  let stream = instructions;
  for (const byte of wasm) {
    streams[stream].push(byte);
    stream = next(byte);
  }
  const header = new DataView(new ArrayBuffer(headerBytes));
  for (const each of [instructions, locals, constants])
    header.setUint32(4 * each, streams[each].length);
  return Uint8Array.from([[...new Uint8Array(header.buffer)], ...streams].flat());
}

export function joinStreams(split: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const header = new DataView(split);
  const places = [0];
  for (const each of [instructions, locals, constants])
    places.push(places[each] + header.getUint32(4 * each));
  const bytes = new Uint8Array(split, headerBytes);
  const wasm = new Uint8Array(bytes.length);
  const next = streamChooser();
  for (let i = 0, stream = instructions; i < wasm.length; i++) {
    wasm[i] = bytes[places[stream]++];
    stream = next(wasm[i]);
  }
  return wasm;
}
