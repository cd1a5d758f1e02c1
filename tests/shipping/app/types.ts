import { type Fit, load } from "lsq-playground";
import type { PlaygroundElement } from "lsq-playground/element";

const lsq = await load();
const fit: Fit = lsq.fit({ x: [1, 2, 3], y: [2, 4, 7] }, { degree: 1 });
// @ts-expect-error A degree is a number.
lsq.fit({ x: [1, 2, 3], y: [2, 4, 7] }, { degree: "one" });

const element: PlaygroundElement = document.createElement("lsq-playground");
element.addEventListener("lsq-fit", ({ detail }) => detail.rank - fit.rank);
// @ts-expect-error A frame has no R².
element.addEventListener("lsq-epoch", ({ detail }) => detail.rSquared);
