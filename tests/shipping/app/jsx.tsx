import type { PlaygroundElement } from "lsq-playground/element";
import { Playground } from "lsq-playground/react";
import { createRef } from "react";

const ref = createRef<PlaygroundElement>();
const data = { x: [1, 2, 3], y: [2, 4, 7] };

export const right = [
  <Playground
    key={1}
    ref={ref}
    data={data}
    show-fit={false}
    onlsq-fit={({ detail }) => detail.rank}
  />,
  <lsq-playground key={2} ref={ref} penalty="elastic-net" degree={2} show-fit="false" autoplay />,
  <lsq-playground key={3} lesson="ridge" scorm onlsq-answer={({ detail }) => detail.correct} />,
];

// @ts-expect-error There is no such penalty.
export const penalty = <Playground penalty="rigde" />;
// @ts-expect-error A frame has no R².
export const frame = <Playground onlsq-epoch={({ detail }) => detail.rSquared} />;
// @ts-expect-error A server would drop it.
export const dropped = <lsq-playground show-fit={false} />;
// @ts-expect-error There is no such attribute.
export const misspelt = <lsq-playground degre={2} />;
