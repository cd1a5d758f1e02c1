// One update of the descent with its numbers filled in, so that it can be checked by hand.
import type { Method } from "../../../wasm/library/methods.js";
import type { JobResult } from "../../engine/jobs/index.js";
import { count } from "../../format/numbers.js";
import type { Strings } from "../../locales/en.js";
import { aligned, type Block, bracketed, decimal, sum, tex } from "./latex.js";

type Step = JobResult<"descentStep">;
type Coordinate = Step["coordinates"][number];

const mostShown = 3;
const n = (value: number) => decimal(value, 6);
const factor = (value: number) => bracketed(n(value));

/** What a rule does between the gradient and the move. `j` is the coordinate's subscript. */
const ruleLines: Partial<Record<Method, (step: Step, each: Coordinate, j: string) => string[]>> = {
  momentum: ({ momentum }, { move, gradient }, j) => [
    tex`m_{${j}} &\approx ${n(momentum)} \cdot ${factor(move.mean)} + ${factor(gradient)} \approx ${n(move.direction)}`,
  ],
  nesterov: ({ momentum }, { move, gradient }, j) => [
    tex`m_{${j}} &\approx ${n(gradient)} + ${n(momentum)} \left(${n(momentum)} \cdot ${factor(move.mean)} + ${factor(gradient)}\right) \approx ${n(move.direction)}`,
  ],
  adam: ({ update, learningRate }, { move, gradient }, j) => [
    tex`\hat m_{${j}} &\approx \frac{0.9 \cdot ${factor(move.mean)} + 0.1 \cdot ${factor(gradient)}}{1 - 0.9^{${update}}} \approx ${n(move.direction)}`,
    tex`\eta_{${j}} &\approx \frac{${n(learningRate)}}{\sqrt{\frac{0.999 \cdot ${n(move.square)} + 0.001 \cdot \left(${n(gradient)}\right)^2}{1 - 0.999^{${update}}}} + 10^{-8}} \approx ${n(move.rate)}`,
  ],
  coordinate: (step, each, j) => {
    const curvature = each.slopes[step.coordinates.indexOf(each)];
    return curvature > 0
      ? [tex`\eta_{${j}} &\approx 1 / ${n(curvature)} \approx ${n(each.move.rate)}`]
      : [];
  },
};

function gradientOf(step: Step, j: number): string {
  const { coordinates } = step;
  const each = coordinates[j];
  if (step.row !== null && step.exact)
    return tex`-2\, r\, ${step.terms[j] === "1" ? "" : "x"} &\approx -2 \cdot ${factor(each.residual)}${step.terms[j] === "1" ? "" : tex` \cdot ${factor(each.feature)}`} \approx`;
  const sequential = step.sequential || step.method === "coordinate";
  const seen = coordinates.map((other, k) => (sequential && k > j ? other.after : other.before));
  const products = each.slopes
    .flatMap((slope, k) =>
      Math.abs(slope) > 1e-14 * Math.abs(each.slopes[j])
        ? [tex`${n(slope)} \cdot ${factor(seen[k])}`]
        : [],
    )
    .reverse();
  const listed =
    products.length > 4
      ? [...products.slice(0, 2), tex`\cdots`, products[products.length - 1]]
      : products;
  return tex`&\approx ${sum([...listed, n(-each.pull)])} \approx`;
}

export function stepWorking(words: Strings["working"], step: Step): Block {
  const isLine = step.terms.join() === "1,x" && step.basis === "raw";
  const subscript = (j: number) => (isLine ? "ba"[j] : `${j}`);
  const symbol = (j: number) =>
    isLine ? subscript(j) : `${step.basis === "raw" ? "w" : "v"}_{${j}}`;
  const order = [...step.coordinates.keys()].reverse();
  const lines = order.slice(0, mostShown).flatMap((j) => {
    const each = step.coordinates[j];
    const gradient = gradientOf(step, j);
    const moved = tex`${n(each.before)} - ${n(each.move.rate)} \cdot ${factor(each.move.direction)}`;
    return [
      `g_{${subscript(j)}} ${gradient.startsWith("&") ? "" : "= "}${gradient} ${n(each.gradient)}`,
      ...(ruleLines[step.method]?.(step, each, subscript(j)) ?? []),
      tex`${symbol(j)} &\leftarrow ${each.threshold > 0 ? tex`\operatorname{soft}\left(${moved},\ ${n(each.threshold)}\right)` : moved} \approx ${n(each.after)}`,
    ];
  });
  const source = step.fullBatch
    ? words.stepAll
    : step.row === null
      ? words.stepBatch(step.batchSize)
      : words.stepPoint(step.row + 1);
  const text = [
    source,
    step.sequential || step.method === "coordinate" ? words.stepSequential : "",
    words.stepBasis[step.basis],
    step.coordinates.some(({ threshold }) => threshold > 0) ? words.stepSoft : "",
    order.length > mostShown ? words.stepMore : "",
  ];
  return {
    heading: words.step(count(step.epoch)),
    text: text.join(""),
    formulas: [aligned(lines)],
  };
}
