import { BufferTarget, CanvasSource, Mp4OutputFormat, Output, QUALITY_HIGH } from "mediabunny";
import { type Recording, renderFrames } from "./frames.js";
import { mp4Size } from "./mp4-support.js";

const perSecond = 30;

export async function recordMp4(recording: Recording): Promise<Blob> {
  const { canvas, frames } = renderFrames(recording, mp4Size, perSecond);
  const target = new BufferTarget();
  const output = new Output({ format: new Mp4OutputFormat(), target });
  const source = new CanvasSource(canvas, { codec: "avc", quality: QUALITY_HIGH });
  output.addVideoTrack(source);
  try {
    await output.start();
    let time = 0;
    for await (const seconds of frames) {
      await source.add(time, seconds);
      time += seconds;
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([target.buffer as ArrayBuffer], { type: "video/mp4" });
}
