import { drawPicture } from "../../web/plot/picture.ts";

/** What a picture puts on a surface: its texts, the centres of its dots, and its paths' pixels. */
export function drawn(picture) {
  const [texts, dots, paths] = [[], [], []];
  const surface = {
    measure: picture.ruler,
    text: (text) => texts.push(text),
    dots: (pixels) => dots.push(...pixels),
    path(outline, ink) {
      const pixels = [];
      const add = (x, y) => pixels.push([x, y]);
      outline({ moveTo: add, lineTo: add, rect: add, closePath() {} });
      paths.push({ pixels, ink });
    },
    clipped: (_, draw) => draw(),
    layer: (layer) => layer.paint(surface),
    remember: (_, compute) => compute(),
  };
  drawPicture(surface, picture);
  return { texts, dots, paths };
}
