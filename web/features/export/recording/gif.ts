import { scriptLoading } from "../../../engine/locations.js";
import { Remote } from "../../../engine/remote.js";
import { type Recording, renderFrames } from "./frames.js";
import workerPath from "./gif.worker.ts?worker&url";

/** A GIF counts in hundredths of a second, and this many frames a second divides them evenly. */
const perSecond = 12.5;

export async function recordGif(recording: Recording): Promise<Blob> {
  // The encoder holds every frame until the end, so it gets a worker that ends with the job.
  const encoder = new Remote({
    script: () => scriptLoading(workerPath),
    inline: async () => (await import("./gif-service.js")).gifService(),
  });
  recording.signal.addEventListener("abort", () => encoder.stop());
  const { canvas, frames } = renderFrames(recording, [720, 480, 1], perSecond);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  try {
    for await (const seconds of frames) {
      const image = context.getImageData(0, 0, canvas.width, canvas.height);
      await encoder.call({ image, milliseconds: Math.round(100 * seconds) * 10 }, () => {}, true);
    }
    return (await encoder.call(null, () => {})) as Blob;
  } finally {
    encoder.stop();
  }
}
