// Applies the element's attributes to its state.

import { badAttribute, onDemand, pageError } from "../domain/failure.js";
import { type Source, settingAttributes, sourceAttributes } from "../domain/scene/attributes.js";
import { controlNames, readPanels, viewNames, wordsOf } from "../domain/scene/panels.js";
import { readSettings } from "../domain/scene/read-settings.js";
import { defaults, kebab, type Settings, settingNames } from "../domain/scene/settings.js";
import { loadStrings } from "../locales/index.js";
import { changeSettings, openScene } from "../state/scenes.js";
import { loadSource } from "../state/sources.js";
import type { State } from "../state/state.js";
import { loadLessons } from "./preload.js";
import { isOn, languageOf, type Tag } from "./tag.js";

export class Configuration {
  private readonly tag: Tag;
  private readonly state: State;
  /** The settings that came with the data. An attribute overrides one, until it is removed. */
  private base: Settings = defaults;

  constructor(tag: Tag, state: State) {
    this.tag = tag;
    this.state = state;
  }

  async apply(changed: Set<string>, first: boolean): Promise<void> {
    const { tag, state } = this;
    const { view, playback, host } = state;
    const touched = (names: readonly string[]) => first || names.some((name) => changed.has(name));
    const refused = view.notice && "failure" in view.notice ? view.notice.failure : undefined;
    if (changed.has(String(refused?.details.name))) view.show({ notice: null });
    host.panels = readPanels(tag.getAttribute("views"), tag.getAttribute("controls"));
    if (touched(["autoplay"]))
      host.animates =
        isOn(tag, "autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (changed.has("autoplay")) playback[host.animates ? "play" : "pause"]();

    const language = touched(["lang"]) ? view.attempt(() => this.applyLanguage()) : undefined;
    const newData =
      touched([...sourceAttributes, "data", "truth"]) || (changed.has("lesson") && !tag.lesson);
    // An embed waits for its language, in which its errors are worded.
    if (!tag.site) await language;
    else if (first) await tag.site.start(state);
    if (tag.lesson && touched(["lesson", "step"])) {
      await this.loadLesson(tag.lesson);
    } else if (newData && !tag.site) {
      await this.loadData(first);
    } else if (!first && touched(settingAttributes)) {
      const given = { ...this.base, ...this.readAuthored() };
      const names = settingNames.filter((name) => changed.has(kebab(name)));
      changeSettings(state, Object.fromEntries(names.map((name) => [name, given[name]])), false);
    }
    if (touched(["views"])) this.checkWords("views", viewNames);
    if (touched(["controls"])) this.checkWords("controls", controlNames);
    if (touched(["theme"])) this.checkWords("theme", ["auto", "light", "dark"]);
    const epoch = tag.getAttribute("epoch");
    if (epoch !== null && (newData || changed.has("epoch"))) this.seek(epoch);
    else if (changed.has("epoch")) playback.reset(host.animates, view.firstEpoch);
    await language;
  }

  seek(value: string): void {
    const { view, playback } = this.state;
    const epoch = value === "end" ? Number.POSITIVE_INFINITY : Number(value);
    if (epoch >= 0) playback.pauseAt(epoch);
    else view.report(pageError("badAttribute", { name: "epoch", value, accepts: "0, 1, … end" }));
  }

  private async applyLanguage(): Promise<void> {
    const language = languageOf(this.tag);
    const strings = await loadStrings(language);
    if (language === languageOf(this.tag)) this.state.t = strings;
  }

  /** Reports the first word of an attribute that is not among those it accepts. */
  private checkWords(name: string, known: string[]): void {
    const given = this.tag.getAttribute(name) ?? "";
    const value = wordsOf(given).find((word) => !known.includes(word));
    if (value === undefined || (given === "all" && name !== "theme")) return;
    this.state.view.report(badAttribute(name, value, known.join(", ")));
  }

  /** A bad attribute is reported and ignored, so that the rest of the figure still works. */
  private readAuthored(): Partial<Settings> {
    const { view, host } = this.state;
    host.authored = {};
    for (const name of settingAttributes.filter((each) => this.tag.hasAttribute(each)))
      view.attempt(() =>
        Object.assign(host.authored, readSettings({ [name]: this.tag.getAttribute(name) })),
      );
    return host.authored;
  }

  private loadLesson(lesson: string | object): Promise<void> {
    const { tag, state } = this;
    const options = { step: tag.getAttribute("step"), scorm: isOn(tag, "scorm") };
    return state.loader.load(
      async (load) => (await onDemand(loadLessons())).fetchLesson(state, load, lesson, options),
      (show) => show(),
    );
  }

  private loadData(isFirst: boolean): Promise<void> {
    const { tag, state } = this;
    const source: Source = {};
    for (const name of [...sourceAttributes, "truth"] as const)
      source[name] = tag.getAttribute(name) ?? undefined;
    state.view.show({ lesson: null });
    return state.loader.load(
      (load) => loadSource(load, source, tag.givenData),
      (scene) => {
        this.base = scene.settings;
        const epoch = isOn(tag, "autoplay") ? undefined : scene.epoch;
        openScene(state, { origin: "author" }, { ...scene, epoch });
        if (scene.dataset.imported) state.view.show({ notice: { imported: true } });
        changeSettings(state, this.readAuthored(), false);
        // An author's data are there for their result, if only one card has room.
        if (isFirst && state.doc.sample.rows.length > 1) state.view.show({ card: "result" });
      },
    );
  }
}
