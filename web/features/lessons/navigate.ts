import { onDemand, pageError, toFailure } from "../../domain/failure.js";
import type { LessonPlace } from "../../domain/scene/lesson.js";
import type { Load } from "../../state/loader.js";
import type { Opener } from "../../state/opening.js";
import { changeSettings, openScene, sceneOf } from "../../state/scenes.js";
import { fetchFile, loadSource } from "../../state/sources.js";
import type { Parts } from "../../state/state.js";
import { momentOf, restore } from "./caption.js";
import { isBuiltIn, type LessonName, lessonNames, loadBuiltIn } from "./catalogue.js";
import { attributesAt, readAttributes } from "./scenes.js";
import { jobsFor } from "./values.js";

type Stage = Opener & Parts<"results" | "t">;

interface Page extends Pick<LessonPlace, "lesson" | "name" | "step" | "revealed"> {
  /** A description of every mistake in an author's lesson. */
  mistakes?: { part: string; list: string };
}

/** Fetches what a page of a lesson needs, and gives the function that shows it. */
async function fetchPage(state: Stage, load: Load, page: Page): Promise<() => void> {
  const { view, playback, host } = state;
  const { lesson, revealed } = page;
  const moment = momentOf(page);
  const whole = readAttributes(attributesAt(page));
  const change = readAttributes(moment.scene ?? {});
  const keepsWork = revealed && Object.keys(change.source).length === 0;
  const scene = keepsWork ? undefined : await loadSource(load, whole.source);

  return () => {
    if (scene) {
      const settings = { ...scene.settings, ...whole.settings };
      openScene(state, { origin: "author" }, { dataset: scene.dataset, settings });
    } else {
      if (view.lesson) restore(state, { ...view.lesson, revealed });
      changeSettings(state, change.settings, false);
    }
    const jobs = jobsFor(JSON.stringify([moment.text, moment.changed ?? lesson.changed]));
    const turn = (by: number) => turnPage(state, page, by);
    const described = sceneOf(state);
    view.show({ lesson: { ...page, panels: whole.panels, described, jobs, numbers: {}, turn } });
    const epoch = revealed ? change.epoch : whole.epoch;
    const still = !host.animates && matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (epoch === undefined && whole.panels.controls.includes("playback") && !still)
      playback.restart();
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

/** The built-in lesson after this one. Only the site's own page runs on from one to the next. */
export function followingLesson({ host }: Parts<"host">, { name }: Page): LessonName | undefined {
  return host.site && isBuiltIn(name) ? lessonNames[lessonNames.indexOf(name) + 1] : undefined;
}

function pageAfter(page: Page): Page | undefined {
  const { lesson, step, revealed } = page;
  if (lesson.steps[step].reveal && !revealed) return { ...page, revealed: true };
  return step + 1 < lesson.steps.length ? { ...page, step: step + 1, revealed: false } : undefined;
}

function pageBefore(page: Page): Page | undefined {
  if (page.revealed) return { ...page, revealed: false };
  return page.step > 0 ? { ...page, step: page.step - 1 } : undefined;
}

function turnPage(state: Stage, page: Page, by: number): void {
  const next = by < 0 ? pageBefore(page) : pageAfter(page);
  const following = by > 0 && followingLesson(state, page);
  const go = (fetch: (load: Load) => Promise<() => void>) =>
    state.loader.load(fetch, (show) => show());
  if (next) go((load) => fetchOrRefuse(state, load, next));
  else if (following) go((load) => fetchLesson(state, load, following, 0));
  else if (by > 0) state.host.site?.leaveLesson();
}

async function fetchOwn({ t }: Parts<"t">, load: Load, source: string | object) {
  if (typeof source === "string" && !/[./]/.test(source))
    throw pageError("badAttribute", {
      name: "lesson",
      value: source.slice(0, 40),
      accepts: lessonNames.join(", "),
    });
  const [{ checkLesson }, given] = await Promise.all([
    onDemand(import("./check.js")),
    typeof source === "string"
      ? fetchFile(source, load.signal).then((file) => file.text())
      : source,
  ]);
  return checkLesson(t, load, given);
}

/** `source` is a built-in lesson's name, a lesson file's URL, or a lesson. Steps count from 0. */
export async function fetchLesson(
  state: Stage,
  load: Load,
  source: string | object,
  wanted: number,
): Promise<() => void> {
  const name = isBuiltIn(source) ? source : undefined;
  const { lesson, mistakes }: Pick<Page, "lesson" | "mistakes"> = name
    ? { lesson: await loadBuiltIn(name) }
    : await fetchOwn(state, load, source);
  const step = Math.max(0, Math.min(lesson.steps.length - 1, Math.floor(wanted) || 0));
  const show = await fetchOrRefuse(state, load, { lesson, name, step, revealed: false, mistakes });
  return () => {
    show();
    if (mistakes) state.view.report(pageError("lessonMistakes", mistakes));
  };
}
