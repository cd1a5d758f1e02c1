// Keeps the page and the browser's history in step. A lesson or a shared scene is named in the URL.
// The reader's own piece of work is named in `history.state`.

import { onDemand } from "../domain/failure.js";
import { type ExampleName, isExample, loadExample } from "../domain/scene/examples.js";
import type { Piece } from "../domain/scene/piece.js";
import type { Scene } from "../domain/scene/scene.js";
import { type Display, defaults, displayPart } from "../domain/scene/settings.js";
import { fromPoints } from "../domain/table/dataset.js";
import { loadLessons } from "../element/preload.js";
import type { Load } from "../state/loader.js";
import { openScene, sceneOf } from "../state/scenes.js";
import type { State } from "../state/state.js";
import { recall, remember } from "../ui/web-storage.js";
import type { Keeper } from "./storage/keeper.js";
import { upgradeStorage } from "./storage/upgrade.js";

/** Names a stored piece or an unedited example. With neither, it stands for a blank plot. */
interface Place {
  id?: string;
  example?: ExampleName;
}

/** Gets the editor ready for a stored lesson, and gives the function that shows it. */
type FetchDraft = (load: Load, piece: Piece, lesson: object) => Promise<() => void>;

const urlOf = (fragment: string) => fragment || location.pathname + location.search;

/** What each view shows until the reader has data of their own, or picks or edits an example. */
const firstExamples = { learn: "line", fit: "elisa" } as const;

const rememberedMode = () => (recall("localStorage", "mode") === "fit" ? "fit" : "learn");

export class Address {
  private readonly state: State;
  private readonly keeper: Keeper;
  private readonly fetchDraft: FetchDraft;
  /** Where leaving a lesson or a shared scene leads. Null leads to the newest piece. */
  private own: Place | null = null;
  /** The mode in which the reader's own work is shown. A link or a lesson has its own. */
  private mode: Display["mode"] = rememberedMode();
  /** What this tab last wrote to the history. */
  private written?: { entry: string; piece: Piece; fragment: string };

  constructor(state: State, keeper: Keeper, fetchDraft: FetchDraft) {
    this.fetchDraft = fetchDraft;
    this.state = state;
    this.keeper = keeper;
    addEventListener("popstate", () => this.open());
    addEventListener("pagehide", () => this.rememberView());
  }

  async start(): Promise<void> {
    const failures: unknown[] = [];
    const fail = (error: unknown) => void failures.push(error);
    const link = new URLSearchParams(location.hash.slice(1)).get("scene");
    const id = await upgradeStorage(this.keeper, link, fail).catch(fail);
    if (id) history.replaceState({ id }, "", link ? this.urlFor("") : location.href);
    await this.open();
    for (const failure of failures) this.state.view.report(failure);
  }

  go(fragment: string, place = this.own): Promise<void> {
    history.pushState(place, "", this.urlFor(fragment));
    return this.open();
  }

  /** Stops pointing at a deleted piece or, without an id, at any piece. */
  async forget(id: string | undefined, onShow: boolean): Promise<void> {
    if (!id || this.own?.id === id) this.own = { example: firstExamples[this.mode] };
    if (!onShow) return;
    history.replaceState(this.own, "", this.urlFor(""));
    await this.open();
  }

  /** Writes the address only when what is on show changes, so as never to undo a navigation. */
  follow(): void {
    const { doc, view, loader } = this.state;
    if (loader.busy) return;
    const { piece } = view.editor ?? doc.work;
    const listing = this.keeper.listingOf(piece);
    // Until an edited link has been stored, the address is its only copy.
    if (piece.link && listing && !listing.revision && !this.keeper.failing) return;
    const id = listing?.id;
    const { lesson } = view;
    let fragment = "";
    if (lesson && !view.editor) fragment = `#lesson=${lesson.name}&step=${lesson.step + 1}`;
    else if (piece.link && !id) fragment = `#scene=${piece.link}`;
    else this.own = id ? { id } : { example: isExample(piece.name) ? piece.name : undefined };
    const left = this.mode;
    if (!fragment) this.mode = view.display.mode;
    const isUntouched = this.own?.example === firstExamples[left] && !doc.canUndo && !doc.canRedo;
    if (this.mode !== left && isUntouched) {
      history.replaceState({ example: firstExamples[this.mode] }, "", this.urlFor(""));
      this.open();
      return;
    }
    const entry = JSON.stringify([fragment, this.own, this.mode]);
    const { written } = this;
    if (entry === written?.entry) return;
    if (!fragment && this.mode !== rememberedMode()) remember("localStorage", "mode", this.mode);
    // Back returns to the lesson or the link that the reader left for data of their own.
    const leaves = written?.fragment && !fragment && written.piece !== piece;
    history[leaves ? "pushState" : "replaceState"](this.own, "", this.urlFor(fragment));
    this.written = { entry, piece, fragment };
  }

  private urlFor(fragment: string): string {
    return urlOf(fragment || (this.mode === "fit" ? "#fit" : ""));
  }

  private open(): Promise<void> {
    this.rememberView();
    this.own = history.state ?? this.own;
    this.written = undefined;
    // A link that ended a sentence may have taken the full stop along.
    const hash = location.hash.slice(1).replace(/(%\w\w|[^\w-])+$/, "");
    const fragment = new URLSearchParams(hash);
    // This page marks its entries for "Fit my data" with #fit. An unmarked entry of its own therefore
    // means Learn, whichever mode another tab has stored since.
    if (fragment.has("fit")) this.mode = "fit";
    else if (fragment.has("learn") || (history.state && !location.hash)) this.mode = "learn";
    // The first of these that opens is shown, along with the first failure before it.
    const attempts = [
      (load: Load) => this.fetchFragment(fragment, load),
      (load: Load) => this.own && this.fetchPlace(this.own, load),
      async (load: Load) => {
        const [newest] = await this.keeper.list();
        return newest && this.fetchPlace({ id: newest.id }, load);
      },
      (load: Load) => this.fetchPlace({ example: firstExamples[this.mode] }, load),
    ];
    const failures: unknown[] = [];
    const firstThatOpens = async (load: Load) => {
      for (const attempt of attempts) {
        const show = await Promise.resolve(attempt(load)).catch(
          (error) => void failures.push(error),
        );
        if (show) return show;
      }
    };
    return this.state.loader.load(firstThatOpens, (show) => {
      const { view, host } = this.state;
      view.show({ editor: null });
      show?.();
      if (failures.length > 0) view.report(failures[0]);
      if (fragment.has("hand-in")) host.site?.openClasswork([new Blob([hash])]);
    });
  }

  private async fetchFragment(fragment: URLSearchParams, load: Load) {
    const [link, lesson] = [fragment.get("scene"), fragment.get("lesson")];
    if (lesson !== null) {
      const { fetchLesson } = await onDemand(loadLessons());
      return fetchLesson(this.state, load, lesson, { step: fragment.get("step"), fromLink: true });
    }
    if (link === null) return undefined;
    const scene = await (await onDemand(import("../domain/scene/link.js"))).unpackScene(link);
    return () => this.show({ origin: "link", link }, scene);
  }

  private async fetchPlace({ id, example }: Place, load: Load) {
    const blank = { dataset: fromPoints([], []), settings: defaults };
    const [piece, scene]: [Piece, Scene] = id
      ? await this.keeper.open(id)
      : example
        ? [{ origin: "example", name: example }, await loadExample(example)]
        : [{ origin: "blank" }, blank];
    if (scene.lesson) return this.fetchDraft(load, piece, scene.lesson);
    return () => {
      this.show(piece, { ...scene, epoch: scene.epoch || undefined });
      this.state.view.setDisplay({ mode: this.mode });
    };
  }

  private show(piece: Piece, scene: Scene): void {
    const key = this.viewKey(piece);
    const remembered = JSON.parse((key && recall("sessionStorage", key)) ?? "{}");
    const { display, predictAt, epoch = scene.epoch } = remembered;
    const settings = { ...scene.settings, ...display };
    this.state.view.show({ lesson: null });
    openScene(this.state, piece, { ...scene, settings, epoch: epoch && Number(epoch) });
    if (predictAt) this.state.view.show({ predictAt });
  }

  /**
   * The key under which this tab remembers its view of a piece. It includes the revision, since the
   * view of an older revision may not suit. A link has none, because it must open as it was sent.
   */
  private viewKey(piece: Piece): string | undefined {
    const kept = this.keeper.listingOf(piece);
    if (kept) return `view.${kept.id}${kept.revision}`;
    return ["link", "author"].includes(piece.origin) ? undefined : `view.${piece.name}`;
  }

  /** A change of view is not an edit, so it is stored for this tab alone, to survive a reload. */
  private rememberView(): void {
    const key = this.viewKey(this.state.doc.work.piece);
    if (!this.written || !key) return;
    const { settings, epoch } = sceneOf(this.state);
    const { predictAt } = this.state.view;
    const seen = { display: displayPart(settings), predictAt, epoch: epoch?.toString() };
    remember("sessionStorage", key, JSON.stringify(seen));
  }
}
