import { badAttribute, onDemand, pageError, toFailure } from "../../domain/failure.js";
import { isPacked, type Lesson, type LessonPlace } from "../../domain/scene/lesson.js";
import type { Load } from "../../state/loader.js";
import type { Opener } from "../../state/opening.js";
import { changeSettings, openScene, sceneOf } from "../../state/scenes.js";
import { fetchFile, loadSource } from "../../state/sources.js";
import type { Parts } from "../../state/state.js";
import { momentOf, restore } from "./caption.js";
import { isBuiltIn, type LessonName, lessonNames, loadBuiltIn } from "./catalogue.js";
import { browserStore, Homework, Progress, type Store } from "./homework/progress.js";
import { questionsOf } from "./homework/questions.js";
import { variedScene } from "./homework/vary.js";
import { jobRunner } from "./run-job.js";
import { attributesAt, readAttributes } from "./scenes.js";
import { jobsFor } from "./values.js";

export type Stage = Opener & Parts<"results" | "t">;

type Place = Pick<LessonPlace, "lesson" | "name" | "step" | "revealed" | "atSummary">;

interface Page extends Place {
  progress: Progress;
  /** A description of every mistake in an author's lesson. */
  mistakes?: { part: string; list: string };
}

/** A step's data and settings, with the learner's own points if the lesson varies them. */
async function fetchScene(state: Stage, load: Load, page: Page) {
  const { source, settings } = readAttributes(attributesAt(page));
  const loaded = await loadSource(load, source);
  const scene = { dataset: loaded.dataset, settings: { ...loaded.settings, ...settings } };
  const { name } = page.progress.saved;
  return page.lesson.vary && name ? variedScene(jobRunner(state), scene, name) : scene;
}

/** Fetches what a page of a lesson needs, and gives the function that shows it. */
export async function fetchPage(state: Stage, load: Load, page: Page): Promise<() => void> {
  const { view, playback, host } = state;
  const { lesson, step, revealed, progress } = page;
  const moment = momentOf(page);
  const { panels, readonly, ...whole } = readAttributes(attributesAt(page));
  const change = readAttributes(moment.scene ?? {});
  const keepsWork = revealed && Object.keys(change.source).length === 0;
  const scene = keepsWork ? undefined : await fetchScene(state, load, page);

  return () => {
    if (scene) {
      openScene(state, { origin: "author" }, scene);
    } else {
      if (view.lesson) restore(state, { ...view.lesson, revealed });
      changeSettings(state, change.settings, false);
    }
    Object.assign(view.stateOf(Homework), { progress, problem: undefined, checkTyped: undefined });
    progress.moveTo(page, pageAfter(page) === undefined);
    view.show({
      lesson: {
        ...{ ...page, panels, readonly, described: sceneOf(state), numbers: {} },
        jobs: jobsFor(moment.text, moment.changed ?? lesson.changed, lesson.steps[step].ask),
        turn: (by) => turnPage(state, page, by),
        goTo: (to) => showPage(state, { ...page, step: to, revealed: false, atSummary: false }),
      },
    });
    const epoch = revealed ? change.epoch : whole.epoch;
    const still = !host.animates && matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (epoch === undefined && panels.controls.includes("playback") && !still) playback.restart();
    else playback.pauseAt(epoch ?? Number.POSITIVE_INFINITY);
  };
}

/** If a page has a bad setting or bad data, this throws the list of the lesson's mistakes. */
function fetchOrRefuse(state: Stage, load: Load, page: Page): Promise<() => void> {
  return fetchPage(state, load, page).catch((error) => {
    const isAuthors = ["unknownSetting", "badAttribute"].includes(toFailure(error).code);
    throw isAuthors && page.mistakes ? pageError("lessonInvalid", page.mistakes) : error;
  });
}

const showPage = (state: Stage, page: Page) =>
  state.loader.load(
    (load) => fetchOrRefuse(state, load, page),
    (show) => show(),
  );

/** The built-in lesson after this one. Only the site's own page runs on from one to the next. */
export function followingLesson({ host }: Parts<"host">, { name }: Place): LessonName | undefined {
  return host.site && isBuiltIn(name) ? lessonNames[lessonNames.indexOf(name) + 1] : undefined;
}

export function pageAfter<Kind extends Place>(page: Kind): Kind | undefined {
  const { lesson, step, revealed, atSummary } = page;
  if (lesson.steps[step].reveal && !revealed) return { ...page, revealed: true };
  if (step + 1 < lesson.steps.length) return { ...page, step: step + 1, revealed: false };
  return atSummary || questionsOf(lesson).length === 0 ? undefined : { ...page, atSummary: true };
}

function pageBefore(page: Page): Page | undefined {
  if (page.revealed || page.atSummary) return { ...page, revealed: false, atSummary: false };
  return page.step > 0 ? { ...page, step: page.step - 1 } : undefined;
}

function turnPage(state: Stage, page: Page, by: number): void {
  if (page.progress.needsName) return;
  const { checkTyped } = state.view.stateOf(Homework);
  const next = by < 0 ? pageBefore(page) : pageAfter(page);
  const following = by > 0 && followingLesson(state, page);
  if (by > 0 && checkTyped) checkTyped();
  else if (next) showPage(state, next);
  else if (following)
    state.loader.load(
      (load) => fetchLesson(state, load, following, { step: 1 }),
      (show) => show(),
    );
  else if (by > 0) state.host.site?.leaveLesson();
}

export interface LessonOptions {
  /** Counted from 1. Without one, the learner goes on where they stopped. */
  step?: string | number | null;
  /** Whether the lesson came in an address, and so may name nothing to fetch. */
  fromLink?: boolean;
  /** Whether to look for a course platform. */
  scorm?: boolean;
  /** Where progress goes, if not to the browser or a platform. */
  store?: Store;
}

async function fetchOwn(state: Stage, load: Load, source: string | object, fromLink = false) {
  const isFile = typeof source === "string" && !isPacked(source);
  if (isFile && (fromLink || !/[./]/.test(source)))
    throw badAttribute("lesson", source, lessonNames.join(", "));
  const [{ checkLesson, unpack }, text] = await Promise.all([
    onDemand(import("./check.js")),
    isFile && fetchFile(source, load.signal).then((file) => file.text()),
  ]);
  const given = isFile ? text : typeof source === "string" ? await unpack(source) : source;
  return checkLesson(state, load, given, { mayFetch: !fromLink });
}

async function storeFor(lesson: Lesson, { store, scorm }: LessonOptions): Promise<Store> {
  const platform = scorm && (await onDemand(import("./homework/scorm.js"))).scormStore(lesson);
  return store ?? (platform || browserStore(lesson));
}

/** `source` is a built-in lesson's name, a lesson file's URL, a packed lesson, or a lesson. */
export async function fetchLesson(
  state: Stage,
  load: Load,
  source: string | object,
  options: LessonOptions = {},
): Promise<() => void> {
  const { lesson, mistakes }: Pick<Page, "lesson" | "mistakes"> = isBuiltIn(source)
    ? { lesson: await loadBuiltIn(source) }
    : await fetchOwn(state, load, source, options.fromLink);
  const progress = new Progress(lesson, await storeFor(lesson, options));
  const wanted = Math.floor(Number(options.step ?? progress.saved.step + 1)) || 1;
  const show = await fetchOrRefuse(state, load, {
    ...{ lesson, mistakes, progress, revealed: false },
    name: typeof source === "string" ? source : undefined,
    step: Math.max(1, Math.min(lesson.steps.length, wanted)) - 1,
  });
  return () => {
    show();
    if (mistakes) state.view.report(pageError("lessonMistakes", mistakes));
  };
}
