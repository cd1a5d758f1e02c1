import { html, nothing } from "lit/html.js";
import { descentDefaults } from "../../../../wasm/library/defaults.js";
import type { Run } from "../../../../wasm/library/descent/run.js";
import { lastFrame } from "../../../domain/fit/frames.js";
import { count, short } from "../../../format/numbers.js";
import { wordFailure } from "../../../locales/index.js";
import type { Parts } from "../../../state/state.js";
import { withTerm } from "../../../ui/glossary-term.js";
import { endsOnEquivalentParameters, endsOnTheFit } from "../plot/arrival.js";
import { descentWords } from "./words.js";

const loadTrouble = () => import("./trouble.js");

function convergedText(
  state: Parts<"doc" | "results" | "playback" | "t">,
  run: Run,
): [string, string] {
  const { doc, results, playback, t } = state;
  const words = descentWords(t).diagnosis;
  const last = lastFrame(run);
  const epoch = count(last.epoch);
  const heading = playback.epoch < last.epoch ? words.onItsWay : words.converged;
  if (doc.settings.tolerance > descentDefaults.tolerance)
    return [heading, words.closeEnough(epoch, short(last.gap, 2))];
  if (last.epoch === 0) return [heading, words.startsThere];
  if (playback.epoch < last.epoch) return [heading, words.willArrive(epoch)];
  if (run.structure.kind === "formula" && results.overview?.fit.outcome !== "found")
    return [heading, words.asLow(epoch)];
  if (endsOnEquivalentParameters(run)) return [heading, words.equivalentMinimum(epoch)];
  if (!endsOnTheFit(state, run)) return [heading, words.asLow(epoch)];
  if (run.curve.model.loss === "absolute") return [heading, words.atCorner(epoch)];
  return [heading, words.arrived(epoch, run.surface.thresholds.some(Boolean))];
}

/** What the run is doing and why, as a heading and a sentence. */
export function diagnosisText(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
): [string, string] {
  const { doc, view, results, t } = state;
  const words = descentWords(t).diagnosis;
  const { run, overview } = results;
  const { settings } = doc;
  if (view.answerHidden) return ["", words.guessFirst];
  if (overview?.descentFailure) return [words.noDescent, wordFailure(t, overview.descentFailure)];
  if (!run) return ["", doc.sample.rows.length === 0 ? words.waiting : ""];
  const [heading, reason] =
    run.diagnosis === "converged"
      ? convergedText(state, run)
      : [words[run.diagnosis], state.host.lazy(loadTrouble)?.trouble(state, run) ?? ""];
  const own = overview?.model.standardize ? "standardized" : "raw";
  const changedBasis = settings.basis === "auto" && run.basis !== own && run.basis !== "raw";
  if (!changedBasis) return [heading, reason];
  // Raw terms are known to be slow only for plain steps on a quadratic loss.
  if (run.method === "lm" || !run.structure.supports.contours)
    return [heading, run.diagnosis === "stuck" ? reason : reason + words.rescaled];
  return [heading, reason + words.changedBasis[run.basis as "standardized" | "orthogonal"]];
}

export function diagnosis(state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">) {
  const { doc, results, host, t } = state;
  const [heading, reason] = diagnosisText(state);
  const remedies =
    results.overview?.descentFailure && !results.overview.fit.series && doc.settings.start
      ? [{ kind: "usualStart" as const, patch: { start: null, startInBasis: false } }]
      : results.isCurrent("remedies") && results.of("remedies");
  return html`<div class="diagnosis" part="diagnosis" data-diagnosis=${results.run?.diagnosis ?? ""}>
    <p><b>${heading}</b> ${withTerm(t, "standardize", t.landscape.inBasis.standardized, reason)}</p>
    ${remedies ? host.lazy(loadTrouble)?.remedyButtons(state, remedies) : nothing}
  </div>`;
}
