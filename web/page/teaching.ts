// Joins a teacher's tools to the page: drafts to its storage, and lessons and hand-ins to its address.
import { onDemand, pageError } from "../domain/failure.js";
import type { Lesson } from "../domain/scene/lesson.js";
import { mostUnpackedBytes, pack } from "../domain/scene/packing.js";
import type { Piece } from "../domain/scene/piece.js";
import { defaults } from "../domain/scene/settings.js";
import { fromPoints } from "../domain/table/dataset.js";
import {
  isBuiltIn,
  type LessonName,
  loadBuiltIn,
  loadCatalogue,
} from "../features/lessons/catalogue.js";
import { checkLesson } from "../features/lessons/check.js";
import { draftOf, followsOf, lessonOf } from "../features/teaching/editor/draft.js";
import { Editor } from "../features/teaching/editor/editor.js";
import { firstScene } from "../features/teaching/editor/figure.js";
import type { Given } from "../features/teaching/give/index.js";
import type { Load } from "../state/loader.js";
import type { State } from "../state/state.js";
import type { Address } from "./address.js";
import { readPiece } from "./storage/database.js";
import type { Keeper } from "./storage/keeper.js";

/** The parts of the page that these tools use. */
interface Page {
  state: State;
  keeper: Keeper;
  address: Address;
  showDialog(name: "give" | "marks", files?: Blob[]): void;
}

const loadPanel = () => import("../features/teaching/editor/index.js");

/** A draft is stored as an empty scene that holds the lesson. The figure on show gives its picture. */
function keepDraft({ state, keeper }: Page, piece: Piece, lesson: Lesson): void {
  keeper.keep(piece, { dataset: fromPoints([], []), settings: defaults, lesson }, state.doc.sample);
  state.host.redraw();
}

export async function fetchEditor(page: Page, load: Load, piece: Piece, stored: object) {
  const { state, keeper, address } = page;
  const [{ lesson }] = await Promise.all([checkLesson(state, load, stored), onDemand(loadPanel())]);
  const editor = new Editor(state, piece, lesson, {
    draw: (shown) => state.host.lazy(loadPanel)?.panel(state, shown),
    save: (edited) => keepDraft(page, piece, edited),
    isSaved: () => !keeper.failing,
    give: () => page.showDialog("give"),
    async close() {
      const own = (await keeper.list()).find((listing) => listing.piece.origin !== "lesson");
      address.go("", own ? { id: own.id } : { example: "line" });
    },
  });
  return editor.fetchStep(load);
}

/** The lesson that is being made or taken. */
export function lessonOnShow({ state: { view } }: Page): Given | undefined {
  if (view.editor instanceof Editor) return { lesson: lessonOf(view.editor.draft) };
  if (!view.lesson) return undefined;
  const { lesson, name, step } = view.lesson;
  return {
    lesson,
    name: isBuiltIn(name) ? name : undefined,
    step: step > 0 ? step + 1 : undefined,
  };
}

/** Starts a draft from a built-in lesson, from the lesson on show, or else from the figure on show. */
export async function makeLesson(page: Page, from?: LessonName | "shown"): Promise<void> {
  const { state, keeper, address } = page;
  const fromFigure = async () => {
    const step = { id: 0, text: "", scene: await firstScene(state) };
    return { title: "", steps: [{ ...step, follows: followsOf(step) }] };
  };
  const copied = from === "shown" ? lessonOnShow(page)?.lesson : from && (await loadBuiltIn(from));
  const piece: Piece = { origin: "lesson" };
  keepDraft(page, piece, lessonOf(copied ? draftOf(copied) : await fromFigure()));
  await keeper.save();
  await address.go("", { id: keeper.listingOf(piece)?.id });
}

/** The lessons that hand-ins are compared with: the one on show, the drafts and the built-in ones. */
export async function ownLessons(page: Page): Promise<Lesson[]> {
  const drafts = (await page.keeper.list()).filter(({ piece }) => piece.origin === "lesson");
  const stored = await Promise.all(drafts.map(async ({ id }) => (await readPiece(id))?.[1].lesson));
  const all = [lessonOnShow(page)?.lesson, ...stored, ...Object.values(await loadCatalogue())];
  return all.filter((lesson) => lesson !== undefined) as Lesson[];
}

/** One lesson's file opens as its link would. Anything else goes to the table of marks. */
export async function openClasswork(page: Page, files: Blob[]): Promise<void> {
  const { state, address } = page;
  const text = files.length === 1 ? await files[0].slice(0, mostUnpackedBytes + 1).text() : "";
  if (!/^\s*{(?!\s*"handIn")/.test(text)) return page.showDialog("marks", files);
  const tooLarge = pageError("fileTooLarge", { megabytes: mostUnpackedBytes / 1e6 });
  if (files[0].size > mostUnpackedBytes) throw tooLarge;
  const load = { signal: new AbortController().signal, progress() {} };
  const { lesson } = await checkLesson(state, load, text, { mayFetch: false });
  // It is packed as it was written, so that its mistakes are listed when it is shown.
  const packed = await pack(lesson.version, JSON.parse(text));
  if (!packed) throw tooLarge;
  await address.go(`#lesson=${packed}`);
}
