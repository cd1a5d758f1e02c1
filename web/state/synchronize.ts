import { onDemand } from "../domain/failure.js";
import { lastFrame } from "../domain/fit/frames.js";
import { descentPart } from "../domain/scene/settings.js";
import { needsSimulating } from "../domain/scene/simulation.js";
import { type Dataset, isComputed } from "../domain/table/dataset.js";
import type { Gesture } from "./document.js";
import type { State } from "./state.js";
import { wantedJobs } from "./wanted.js";

/** Returns a function that recomputes the formula columns if they may be out of date. */
function formulaFollower(state: State): () => void {
  const { doc, view, results } = state;
  let current: Dataset | undefined;
  let working = false;
  return () => {
    const { dataset } = doc;
    const isCurrent = dataset.columns === current?.columns && dataset.roles === current.roles;
    if (working || isCurrent || !dataset.columns.some(isComputed)) return;
    working = true;
    results.first(async (runJob) => {
      await view.attempt(async () => {
        const { refreshFormulas } = await onDemand(import("./formula-columns.js"));
        let isDone = false;
        while (!isDone) isDone = await refreshFormulas(state, runJob);
      });
      current = doc.dataset;
      working = false;
    });
  };
}

/** Returns a function that rewrites a typed formula if its inputs have changed. */
function inputFollower(state: State): () => void {
  const { doc, view, results } = state;
  let tried: unknown;
  return () => {
    if (!doc.work.formulaInputs || tried === doc.work) return;
    tried = doc.work;
    results.first(async (runJob) => {
      await view.attempt(async () =>
        (await onDemand(import("./model-formula.js"))).followInputs(state, runJob),
      );
      // Undo may come back to this work before the formula has been rewritten in it.
      if (tried !== doc.work) tried = undefined;
    });
  };
}

/** Returns a function that simulates the sample again if its settings have changed. */
function sampleFollower(state: State): () => void {
  const { doc, view, results } = state;
  let tried: unknown;
  let working = false;
  return () => {
    if (working || tried === doc.work) return;
    tried = doc.work;
    if (!needsSimulating(doc.work)) return;
    working = true;
    results.first(async (runJob) => {
      await view.attempt(async () =>
        (await onDemand(import("./simulated-sample.js"))).simulateRows(state, runJob),
      );
      working = false;
    });
  };
}

/** Returns a function that counts a histogram's bins again if they may be out of date. */
function histogramFollower(state: State): () => void {
  const { doc, view, results } = state;
  let tried: unknown[] = [];
  return () => {
    const { histogram, binWidth } = doc.settings;
    const asked = [doc.dataset.columns, histogram, binWidth];
    if (asked.every((part, k) => part === tried[k])) return;
    tried = asked;
    if (!histogram) return;
    results.first(async (runJob) => {
      const { work } = doc;
      await view.attempt(async () =>
        (await onDemand(import("./histogram.js"))).countBins(state, runJob),
      );
      if (doc.work !== work) tried = [];
    });
  };
}

/** Returns a function that brings the results and the playback up to date after any change. */
export function synchronizer(state: State): () => void {
  const { doc, view, results, playback, host } = state;
  let played: { sample: unknown; settings: string } | undefined;
  let dragged: Gesture | null = null;
  const followFormulas = formulaFollower(state);
  const followInputs = inputFollower(state);
  const followHistogram = histogramFollower(state);
  const followSample = sampleFollower(state);

  // A new descent plays from its start, unless the reader has paused or is moving a point.
  const replayIfNew = () => {
    const { sample } = doc;
    const settings = JSON.stringify([doc.model, descentPart(doc.settings)]);
    const isNew = played?.sample !== sample || played.settings !== settings;
    if (isNew && !playback.pausedByReader && dragged !== "point") {
      if (host.animates) playback.restart();
      else if (!playback.playing)
        playback.epoch = played ? Number.POSITIVE_INFINITY : view.firstEpoch;
    }
    played = { sample, settings };
    dragged = null;
  };

  return () => {
    playback.run = results.overview?.descent?.runs.reduce((a, b) =>
      lastFrame(b).epoch > lastFrame(a).epoch ? b : a,
    );
    followSample();
    followFormulas();
    followHistogram();
    followInputs();
    results.dragging = doc.gesture !== null;
    results.want(doc.sample, wantedJobs(state));
    results.inMotion =
      results.dragging || (playback.playing && view.followsDescent && results.complete);
    if (doc.gesture) dragged = doc.gesture;
    else if (results.complete) replayIfNew();
  };
}
