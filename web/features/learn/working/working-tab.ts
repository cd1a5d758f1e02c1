import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { WorkingPart } from "../../../domain/scene/settings.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import { setBasis } from "../../../state/actions.js";
import type { Opener } from "../../../state/opening.js";
import type { Parts } from "../../../state/state.js";
import { copyButton } from "../../../ui/copy-button.js";
import { button } from "../../../ui/fields.js";
import { inViewFirst } from "../../../ui/in-view.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { curveWorking } from "./curve.js";
import type { Block } from "./latex.js";
import { lineWorking } from "./line.js";
import { matrixWorking } from "./matrix.js";
import { originWorking } from "./origin.js";
import { penaltyWorking } from "./penalty.js";
import { hasThreePoints, projectionSection } from "./projection.js";
import { scaleWorking } from "./scale.js";
import { stepWorking } from "./step.js";
import { sumsInLatex, sumsTable } from "./sums.js";
import { typeset, typesetStyles } from "./typeset.js";
import { workingWords } from "./words.js";
import ownStyles from "./working.css?inline";

export const styles = [typesetStyles, ownStyles];

function section(
  { heading, text, formulas }: Block,
  inMotion: boolean,
  kind = "",
  extra: unknown = nothing,
) {
  const formula = (source: string) =>
    html`<div class="formula scrolls" tabindex="0">${inViewFirst(inMotion, () => typeset(source))}</div>`;
  return html`<section class=${kind}><h3>${heading}</h3><p>${text}</p>${formulas.map(formula)}${extra}</section>`;
}

/** The working of a straight line, or undefined where the matrix form is needed. */
function formOf({ fit, model }: JobResult<"working">) {
  if (fit.structure.kind !== "line") return undefined;
  if (model.fitIntercept) return lineWorking;
  return model.penalty === "none" ? originWorking : undefined;
}

const inLatex = (blocks: Block[]) =>
  blocks
    .map(
      ({ heading, formulas }) =>
        `% ${heading}\n${formulas.map((formula) => `\\[\n${formula}\n\\]`).join("\n")}`,
    )
    .join("\n\n");

function scaleBlocks({ results, t }: Parts<"results" | "t">): Block[] {
  const { args, result, sample } = results.outcomes.overview ?? {};
  if (!args || !result) return [];
  const weighted = sample?.weights !== undefined;
  return scaleWorking(workingWords(t), args.descent.lossScale, result, weighted);
}

/** Where the descent is a topic of its own, its step is worked out there, beside its playback. */
function stepLink({ view, t }: Parts<"view" | "t">) {
  const go = () => {
    view.show({ showsStep: true });
    view.setDisplay({ tab: "descent" });
  };
  const isElsewhere = view.hasTopics && !view.display.working && !view.showsResamples;
  return isElsewhere ? button(workingWords(t).toStep, go, "link") : nothing;
}

export function stepSection(state: Parts<"doc" | "view" | "results" | "t">) {
  const { view, results, t } = state;
  const shown = view.worksOutStep;
  const words = workingWords(t);
  const step = results.of("descentStep");
  return guard([step, words, results.inMotion, shown], () => {
    if (!step || !shown) return nothing;
    const label = step.structure.kind === "formula" ? words.useParameters : words.useRaw;
    const toRaw =
      step.basis !== "raw" && !results.overview?.model.standardize
        ? button(label, () => setBasis(state, "raw"), "link")
        : nothing;
    return section(stepWorking(words, step), results.inMotion, "current", toRaw);
  });
}

/** A formula or a robust loss, which has no normal equations to write out. */
function curvePanel(state: Parts<"doc" | "view" | "results" | "t">, overview: Overview) {
  const { view, results, t } = state;
  const { working: chosen } = view.display;
  const blocks = () =>
    [
      ...curveWorking(t, overview, results.sample.weights !== undefined),
      ...scaleBlocks(state),
    ].filter(({ parts }) => !chosen || parts.some((part) => chosen.includes(part)));
  const words = workingWords(t);
  const hasStep = view.worksOutStep;
  const step = hasStep && results.of("descentStep");
  if (chosen && !hasStep && blocks().length === 0)
    return html`<p class="note">${words.noSuchPart}</p>`;
  const asLatex = () => inLatex([...blocks(), ...(step ? [stepWorking(words, step)] : [])]);
  return html`<div class="tools working-tools">${copyButton(state, words.copyLatex, asLatex)}</div>
    <div class="working">
      ${guard([overview.fit, overview.lowestLoss, t, results.inMotion, chosen], () => blocks().map((block) => section(block, results.inMotion)))}
      ${stepSection(state)}${stepLink(state)}
    </div>`;
}

function algebra(state: Parts<"doc" | "view" | "results" | "t">) {
  const { doc, view, results, t } = state;
  if (results.overview?.fit.structure.supports.derivation === false)
    return curvePanel(state, results.overview);
  const words = workingWords(t);
  const { inMotion } = results;
  const result = results.of("working");
  const step = results.of("descentStep");
  if (!result) return placeholderFor(state, "working");
  const { derivation: work, weighted, model, fit } = result;
  const form = formOf(result);
  const { working: chosen } = view.display;
  const wants = (part: WorkingPart) => chosen?.includes(part) ?? true;
  const hasSums = form !== undefined && wants("data");
  const blocks = () =>
    [
      ...(form?.(words, work, weighted) ?? matrixWorking(words, work, weighted, fit)),
      ...(model.penalty === "none" ? [] : [penaltyWorking(words, result)]),
      ...scaleBlocks(state),
    ].filter(({ parts }) => parts.some(wants));
  const hasStep = view.worksOutStep;
  const asLatex = () =>
    inLatex([
      ...(hasSums ? [sumsInLatex(words, work, weighted)] : []),
      ...blocks(),
      ...(step && hasStep ? [stepWorking(words, step)] : []),
    ]);
  return html`<div class="tools working-tools">${copyButton(state, words.copyLatex, asLatex)}</div>
    <div class="working ${work.terms.length > 3 || chosen?.length === 1 ? "matrices" : ""}">
      ${guard([result, results.overview?.lowestLoss, words, inMotion, chosen], () => [hasSums ? sumsTable(words, work, weighted, doc.dataset.roles.deviations) : nothing, blocks().map((block) => section(block, inMotion))])}
      ${stepSection(state)}${stepLink(state)}
      ${chosen && !hasSums && !hasStep && blocks().length === 0 ? html`<p class="note">${words.noSuchPart}</p>` : nothing}
    </div>`;
}

/** The picture goes first where there is one, and otherwise the way to it goes last. */
export function panel(state: Opener & Parts<"results" | "t">) {
  const { view, results } = state;
  const { working: chosen } = view.display;
  const isWanted = results.overview && (chosen?.includes("projection") ?? true);
  const picture = isWanted ? projectionSection(state) : nothing;
  const rest = chosen?.every((part) => part === "projection") ? nothing : algebra(state);
  return hasThreePoints(state) ? [picture, rest] : [nothing, rest, picture];
}
