// A canvas saves a PNG with no size on paper, so a document would show it several times too large.

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** Where the signature and the header chunk end. */
const afterHeader = 33;

/** Adds the chunk pHYs, which gives the pixels per metre across and down. */
export function withResolution(png: Blob, pixelsPerCm: number): Blob {
  const bytes = new Uint8Array(21);
  const chunk = new DataView(bytes.buffer);
  chunk.setUint32(0, 9);
  bytes.set(new TextEncoder().encode("pHYs"), 4);
  for (const at of [8, 12]) chunk.setUint32(at, Math.round(100 * pixelsPerCm));
  chunk.setUint8(16, 1);
  chunk.setInt32(17, crc32(bytes.subarray(4, 17)));
  return new Blob([png.slice(0, afterHeader), bytes, png.slice(afterHeader)], { type: png.type });
}
