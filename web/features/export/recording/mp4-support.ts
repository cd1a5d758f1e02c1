/** The width, the height and the pixels to a unit. */
export const mp4Size = [720, 480, 2];

/** Only H.264 will do, since that is what slides and phones play. */
export async function canEncodeMp4(): Promise<boolean> {
  const [width, height, scale] = mp4Size;
  const config = { codec: "avc1.640028", width: width * scale, height: height * scale };
  return (await globalThis.VideoEncoder?.isConfigSupported(config))?.supported === true;
}
