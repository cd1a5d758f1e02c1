// A lesson in Node: opening it, turning its pages and reading its caption.

import { readMarkup } from "../../web/domain/markup.ts";
import { captionOf } from "../../web/features/lessons/caption.ts";
import { loadCatalogue } from "../../web/features/lessons/catalogue.ts";
import { fetchLesson } from "../../web/features/lessons/navigate.ts";
import { fillIn } from "../../web/features/lessons/values.ts";
import { en } from "../../web/locales/en.ts";
import { fitOf, newState, soon } from "./state.js";

globalThis.matchMedia = () => ({ matches: true });

export const lessons = await loadCatalogue();

const unmarked = (text) =>
  readMarkup(text)
    .map(({ words }) => words)
    .join("");

/** The words at the even places, and the numbers at the odd ones. */
export const captionParts = (state) =>
  fillIn(state, state.view.lesson, unmarked(captionOf(state, state.view.lesson)));

export const caption = (state) => captionParts(state).join("");

/** Reads the caption as the page would, which fixes its numbers. */
export async function settle(state) {
  while (state.loader.busy) await soon();
  await fitOf(state);
  if (state.view.lesson) caption(state);
  return state;
}

/** Steps count from 1. */
export function openLesson(source, step = 1, t = en, store = undefined) {
  const state = Object.assign(newState(), { t });
  state.loader.load(
    (load) => fetchLesson(state, load, source, { step, store }),
    (show) => show(),
  );
  return settle(state);
}

export function turn(state, by = 1) {
  state.view.lesson.turn(by);
  return settle(state);
}
