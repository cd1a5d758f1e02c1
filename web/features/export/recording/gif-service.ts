import { Encoder } from "modern-gif";
import type { Service } from "../../../engine/channel.js";

/** A frame to add, or null for the finished file. */
export type GifRequest = { image: ImageData; milliseconds: number } | null;

export function gifService(): Service<GifRequest, Blob | undefined> {
  let encoder: Encoder | undefined;
  return async (frame) => {
    if (!frame) return encoder?.flush("blob");
    const { width, height, data } = frame.image;
    encoder ??= new Encoder({ width, height });
    await encoder.encode({ data, delay: frame.milliseconds });
  };
}
