// What the page shows, by its place in the browser's history: a lesson or a shared scene in the
// URL, and otherwise the piece of work that the history's entry names.

import { onDemand } from "../domain/failure.js";
import { type ExampleName, isExample, loadExample } from "../domain/scene/examples.js";
import type { Piece } from "../domain/scene/piece.js";
import type { Scene } from "../domain/scene/scene.js";
import { type Display, defaults, displayPart } from "../domain/scene/settings.js";
import { fromPoints } from "../domain/table/dataset.js";
import type { Load } from "../state/loader.js";
import { openScene, sceneOf } from "../state/scenes.js";
import type { State } from "../state/state.js";
import type { Keeper } from "./storage/keeper.js";
import { earlierSlots, recall, remember } from "./storage/web-storage.js";

/** A piece that is kept, an untouched example or, with neither, a blank plot. */
interface Place {
  id?: string;
  example?: ExampleName;
}

const urlOf = (fragment: string) => fragment || location.pathname + location.search;

const rememberedMode = () => (recall("localStorage", "mode") === "fit" ? "fit" : "learn");

export class Address {
  private readonly state: State;
  private readonly keeper: Keeper;
  /** Where leaving a lesson or a shared scene leads. Null is the newest piece. */
  private own: Place | null = null;
  /** The mode in which the reader's own work is shown. A link and a lesson bring theirs. */
  private mode: Display["mode"] = rememberedMode();
  private written?: { entry: string; piece: Piece; fragment: string };

  constructor(state: State, keeper: Keeper) {
    this.state = state;
    this.keeper = keeper;
    addEventListener("popstate", () => this.open());
    addEventListener("pagehide", () => this.rememberView());
  }

  async start(): Promise<void> {
    const { view } = this.state;
    if (earlierSlots.some((slot) => recall(...slot))) {
      const failures: unknown[] = [];
      await view.attempt(async () => {
        const { moveEarlierWork } = await onDemand(import("./storage/earlier.js"));
        const link = new URLSearchParams(location.hash.slice(1)).get("scene");
        const id = await moveEarlierWork(this.keeper, link, (error) => failures.push(error));
        if (id) history.replaceState({ id }, "", link ? this.urlFor("") : location.href);
      });
      await this.open();
      for (const failure of failures) view.report(failure);
    } else {
      await this.open();
    }
  }

  go(fragment: string, place = this.own): Promise<void> {
    history.pushState(place, "", this.urlFor(fragment));
    return this.open();
  }

  /** Leads away from a deleted piece or, without an id, from all of them. */
  async forget(id: string | undefined, onShow: boolean): Promise<void> {
    if (!id || this.own?.id === id) this.own = { example: "line" };
    if (!onShow) return;
    history.replaceState(this.own, "", this.urlFor(""));
    await this.open();
  }

  /** Writes the address only when what is on show changes, so as never to undo a navigation. */
  follow(): void {
    const { doc, view, loader } = this.state;
    if (loader.busy) return;
    const { piece } = doc.work;
    const id = this.keeper.listingOf(piece)?.id;
    const { lesson } = view;
    let fragment = "";
    if (lesson) fragment = `#lesson=${lesson.name}&step=${lesson.step + 1}`;
    else if (piece.link && !id) fragment = `#scene=${piece.link}`;
    else this.own = id ? { id } : { example: isExample(piece.name) ? piece.name : undefined };
    if (!fragment) this.mode = view.display.mode;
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
    const fragment = new URLSearchParams(location.hash.slice(1));
    // An entry that this page wrote for "Fit my data" would say so, whatever another tab has chosen.
    if (fragment.has("fit")) this.mode = "fit";
    else if (fragment.has("learn") || (history.state && !location.hash)) this.mode = "learn";
    // A place that does not open is reported over the next best one.
    const attempts = [
      (load: Load) => this.fetchFragment(fragment, load),
      () => this.own && this.fetchPlace(this.own),
      async () => {
        const [newest] = await this.keeper.list();
        return newest && this.fetchPlace({ id: newest.id });
      },
      () => this.fetchPlace({ example: "line" }),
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
      show?.();
      if (failures.length > 0) this.state.view.report(failures[0]);
    });
  }

  private async fetchFragment(fragment: URLSearchParams, load: Load) {
    const [link, lesson] = [fragment.get("scene"), fragment.get("lesson")];
    if (lesson !== null) {
      const { fetchLesson } = await onDemand(import("../features/lessons/navigate.js"));
      const step = Number(fragment.get("step") ?? 1) - 1;
      return fetchLesson(this.state, load, lesson.replace(/[./]/g, ""), step);
    }
    if (link === null) return undefined;
    const scene = await (await onDemand(import("../domain/scene/link.js"))).unpackScene(link);
    return () => this.show({ origin: "link", link }, scene);
  }

  private async fetchPlace({ id, example }: Place) {
    const blank = { dataset: fromPoints([], []), settings: defaults };
    const [piece, scene]: [Piece, Scene] = id
      ? await this.keeper.open(id)
      : example
        ? [{ origin: "example", name: example }, await loadExample(example)]
        : [{ origin: "blank" }, blank];
    return () => {
      this.show(piece, { ...scene, epoch: scene.epoch || undefined });
      this.state.view.look({ mode: this.mode });
    };
  }

  private show(piece: Piece, scene: Scene): void {
    const {
      display,
      predictAt,
      epoch = scene.epoch,
    } = JSON.parse(recall("sessionStorage", this.viewKey(piece)) ?? "{}");
    const settings = { ...scene.settings, ...display };
    this.state.view.show({ lesson: null });
    openScene(this.state, piece, { ...scene, settings, epoch: epoch && Number(epoch) });
    if (predictAt) this.state.view.show({ predictAt });
  }

  /** It names the revision, since a view of an older one may not suit the piece. */
  private viewKey(piece: Piece): string {
    const kept = this.keeper.listingOf(piece);
    return `view.${kept ? kept.id + kept.revision : (piece.link?.slice(-24) ?? piece.name)}`;
  }

  /** Looking is no edit, so it is kept for this tab alone, where a reload finds it. */
  private rememberView(): void {
    const { piece } = this.state.doc.work;
    if (!this.written || piece.origin === "author") return;
    const { settings, epoch } = sceneOf(this.state);
    const { predictAt } = this.state.view;
    const seen = { display: displayPart(settings), predictAt, epoch: epoch?.toString() };
    remember("sessionStorage", this.viewKey(piece), JSON.stringify(seen));
  }
}
