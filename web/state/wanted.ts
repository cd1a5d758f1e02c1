import { frameAt } from "../domain/fit/frames.js";
import type { ModelSpec } from "../domain/fit/model-spec.js";
import type { AcrossAxis } from "../domain/fit/report-axes.js";
import { acrossAxis } from "../domain/fit/report-axes.js";
import { modelToFit, reportedModel } from "../domain/fit/series-model.js";
import { descentPart } from "../domain/scene/settings.js";
import { toAxis } from "../domain/table/dataset.js";
import type { LandscapeArgs } from "../engine/jobs/landscape/landscape.js";
import type { ReportArgs } from "../engine/jobs/report.js";
import type { WorkDocument } from "./document.js";
import type { Wanted } from "./results.js";
import type { Parts } from "./state.js";
import type { View } from "./view.js";
import { statisticsJobs } from "./wanted-statistics.js";

/** Whether one of the descent's figures is on the screen. */
const shows = (view: View, figure: "landscape" | "loss") =>
  view.followsDescent && view.panels.views.includes(figure);

function landscapeArgs({ doc, view, results }: Parts<"doc" | "view" | "results">): LandscapeArgs {
  const { landscape, axes, grid } = view.display;
  const descent = results.overview?.descent;
  const box = (descent?.landscape ?? descent?.section)?.box;
  const dragging = doc.gesture !== null && doc.gesture !== "slider";
  const frozen = dragging && box && results.run ? { box, basis: results.run.basis } : null;
  return { view: landscape, axes, grid, frozen, rough: doc.gesture === "point" };
}

/** Each typed row's inputs in the units of the fit, or null if one is missing. */
function predictionPlaces({ doc, view }: Parts<"doc" | "view">): (number[] | null)[] {
  return view.predictAt.map((typed) => {
    const at = doc.sample.inputs.map((input, j) => toAxis(input, typed[j]?.value ?? Number.NaN));
    return at.every(Number.isFinite) ? at : null;
  });
}

/** Leverage costs a pass over the rows, so past this many it waits for the table to be opened. */
const mostRowsFlagged = 2000;

/** Past this many rows, comparing the shapes would hold up the next edit, so it waits to be asked for. */
const mostRowsCompared = 300;

function reportArgs(doc: WorkDocument, model: ModelSpec, across: AcrossAxis | null): ReportArgs {
  const { readX, readY, unknowns, extremeLines } = doc.settings;
  return { model, across, quantities: doc.quantities, readX, readY, unknowns, extremeLines };
}

/**
 * The jobs that follow a result: its profile intervals and, given starting values, the search for
 * another minimum.
 */
function followUpJobs({ doc, results }: Parts<"doc" | "results">, report?: ReportArgs): Wanted {
  const { model } = doc;
  const hasStart =
    model.kind === "formula" &&
    !model.peaks &&
    !results.overview?.fit.series &&
    model.parameters.some(({ start }) => start !== undefined);
  const needsProfiles = report && results.of("report")?.inference.profileSkipped;
  return {
    ...(needsProfiles && { intervals: report }),
    ...(hasStart && !doc.gesture && { otherMinimum: { model } }),
  };
}

/**
 * The jobs of "Fit my data". It shows no descent, but the overview still gives the element its fit.
 */
function reportJobs(state: Parts<"doc" | "view" | "results">): Wanted {
  const { doc, view } = state;
  const { settings, sample } = doc;
  const [model, descent] = [reportedModel(doc), descentPart(settings)];
  const bare = { bands: false, residuals: false, guess: null, landscape: null, exactOnly: true };
  const across = acrossAxis(sample, doc.model, settings);
  const report = reportArgs(doc, model, across);
  const { length } = sample.rows;
  const compares = view.form === "comparison" || (length > 3 && length <= mostRowsCompared);
  return {
    overview: { model: modelToFit(doc), descent, span: view.box.x, ...bare },
    ...(sample.rows.length > 1 && { report, ...followUpJobs(state, report) }),
    ...(view.form === "code" && {
      code: { model, descent, withDescent: false },
    }),
    ...(view.exporting && { fittedValues: { model } }),
    ...(sample.x && compares && { comparison: { model: doc.model } }),
  };
}

/** The jobs for the true curve, the kept curves and the fits to other samples. */
function referenceCurveJobs({ doc, view }: Parts<"doc" | "view">): Wanted {
  const { truth, kept, noise, sampleSeed: seed, resamples: count } = doc.settings;
  const [model, span] = [doc.model, view.box.x];
  const samples = { truth, noise, seed, count };
  const showsTradeoff = view.step || shows(view, "loss");
  return {
    ...(doc.sample.x && (truth || kept.length > 0) && { guides: { model, span, truth, kept } }),
    ...(view.showsResamples && { resampledFits: { model, samples, span } }),
    ...(view.showsResamples && showsTradeoff && { tradeoff: { model, samples } }),
  };
}

/** The jobs that the visible panels need, the most urgent first. */
export function wantedJobs(state: Parts<"doc" | "view" | "results" | "playback">): Wanted {
  const { doc, view, results, playback } = state;
  const { settings, sample } = doc;
  if (sample.rows.length === 0) return {};
  if (view.showsMyData) return reportJobs(state);
  const model = modelToFit(doc);
  const descent = descentPart(settings);
  const { overview, run } = results;
  const answered = results.outcomes.overview;
  // A map that has been worked out is kept, so that leaving the Descent topic asks nothing new.
  const keptLandscape =
    !view.followsDescent && answered?.sample === sample && answered.args.model === model
      ? answered.args.landscape
      : null;
  const args = {
    model,
    descent,
    span: view.box.x,
    bands: view.display.bands,
    residuals: view.display.overlay !== "points" || settings.everyUpdate,
    surface: view.showsSurface,
    basisFunctions: view.showsBasis,
    guess: view.guessing ? view.guess : null,
    landscape: shows(view, "landscape") ? landscapeArgs(state) : keptLandscape,
  };
  // A drag does not wait at every step for a descent that is known to be slow.
  const deferAfterMs = doc.gesture && overview?.descentIsSlow ? 10 : 300;
  const wanted: Wanted = {
    overview: { ...args, deferAfterMs, exactOnly: view.showsResamples },
    ...referenceCurveJobs(state),
  };
  if (!overview) return wanted;

  const tab = view.answerHidden ? undefined : view.tab;
  const places = predictionPlaces(state);
  if (tab === "working" && overview.fit.structure.supports.derivation) wanted.working = { model };
  if (tab && view.worksOutStep && run) {
    // The end is requested as Infinity, since a run's length keeps changing during a drag.
    const { epoch } = Number.isFinite(playback.epoch) ? frameAt(run, playback.epoch) : playback;
    wanted.descentStep = { model, descent, epoch };
  }
  // A program that descends has the descent's terms, unless a quantity needs each series' own.
  const reported = tab === "code" && doc.quantities.length === 0 ? model : reportedModel(doc);
  if (tab === "statistics" || tab === "code" || view.exporting)
    wanted.report = reportArgs(doc, reported, null);
  Object.assign(wanted, statisticsJobs(state, model), followUpJobs(state, wanted.report));
  if (tab === "statistics" && places.some(Boolean)) wanted.predictions = { model, places };
  if (tab === "validation" && view.comparesShapes) wanted.comparison = { model: doc.model };
  if (tab === "validation" && overview.fit.rows > 2 && model.kind !== "formula")
    wanted.validation = { model };
  if (view.showsFold && overview.fit.rows > 2)
    wanted.fold = { model, span: view.box.x, fold: view.display.fold };
  if (tab === "code")
    wanted.code = {
      model: reported,
      descent,
      withDescent: run !== undefined && reported.kind === model.kind,
    };
  const flagsSelected = view.selected !== null && sample.rows.length <= mostRowsFlagged;
  if (tab === "table" || flagsSelected || view.exporting) wanted.fittedValues = { model };
  const needsRemedy =
    run &&
    run.diagnosis !== "converged" &&
    view.followsDescent &&
    view.panels.controls.includes("playback");
  if (needsRemedy && !doc.gesture && !view.answerHidden) wanted.remedies = { model, descent };
  for (const name of view.step?.jobs ?? []) wanted[name] = { model };
  if (overview.descentIsSlow) {
    // A cancelled descent restarts when its settings change, but not when only the display does.
    const { slowDescent } = results.outcomes;
    const ended = slowDescent?.sample === sample ? slowDescent.args : undefined;
    const isSame =
      JSON.stringify([ended?.model, ended?.descent]) === JSON.stringify([model, descent]);
    wanted.slowDescent = isSame ? ended : args;
  }
  return wanted;
}
