// The ways of giving a lesson to others: a link, a file, a tag, an offline page or a SCORM package.
import { html, nothing } from "lit/html.js";
import { type Failure, onDemand, toFailure } from "../../../domain/failure.js";
import { type Lesson, textIn } from "../../../domain/scene/lesson.js";
import { longestLink, pack } from "../../../domain/scene/packing.js";
import { fileNameOf } from "../../../format/file-name.js";
import { wordFailure } from "../../../locales/index.js";
import type { State } from "../../../state/state.js";
import { copyButton } from "../../../ui/copy-button.js";
import { download } from "../../../ui/download.js";
import { fetchClassicScript, offlineFile, tagSnippet } from "../../export/snippets.js";
import { checkLesson } from "../../lessons/check.js";
import { hashOf, questionsOf, signatureOf } from "../../lessons/homework/questions.js";
import { homeworkWords } from "../../lessons/homework/words.js";
import { gapsIn } from "../editor/draft.js";
import { giveWords } from "./words.js";

export interface Given {
  lesson: Lesson;
  /** The name of a built-in lesson, which is shorter than the lesson. */
  name?: string;
  /** The step that the link opens at, counted from 1. */
  step?: number;
}

/** Sets the dialog up, and gives the function that draws it. */
export function giveDialog(state: State, { lesson, name, step }: Given, closed: AbortSignal) {
  const { view } = state;
  const gaps = gapsIn(lesson);
  let ready: { source?: string; mistakes?: string } | undefined;
  let failure: Failure | undefined;
  /** An error is shown in the dialog, since the page's own notices are behind it. */
  const attempt = (action: () => Promise<unknown>) =>
    view.attempt(() =>
      action().catch((error) => {
        failure = toFailure(error);
      }),
    );
  attempt(async () => {
    const { mistakes } = await checkLesson(state, { signal: closed, progress() {} }, lesson);
    ready = { source: name ?? (await pack(lesson.version, lesson)), mistakes: mistakes?.list };
  });

  function ways(source: string | undefined) {
    const { t } = state;
    const words = giveWords(t);
    const title = textIn(lesson.title, t.language);
    const way = ([label, detail]: string[], ending: string, make: () => Blob | Promise<Blob>) => {
      const save = () =>
        attempt(async () => download(fileNameOf(title, "lesson") + ending, await make()));
      return html`<button type="button" @click=${save}><b>${label}</b><span class="note">${detail}</span></button>`;
    };
    const file = way(
      words.file,
      ".lesson.json",
      () => new Blob([`${JSON.stringify(lesson, null, 2)}\n`], { type: "application/json" }),
    );
    if (!source) return html`<p>${words.tooLarge}</p><div class="choices">${file}</div>`;
    const attributes = { lesson: source, lang: t.language };
    const link = `${location.origin}${location.pathname}#lesson=${source}${step ? `&step=${step}` : ""}`;
    const scorm = async () => {
      const [{ scormPackage }, script] = await Promise.all([
        onDemand(import("./scorm-package.js")),
        fetchClassicScript(),
      ]);
      return scormPackage(script, attributes, { id: hashOf(signatureOf(lesson)), title });
    };
    const hasLink = source.length <= longestLink;
    const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
    return html`<div class="stack">
      <p>${hasLink ? words.holds(step) : words.tooLargeForLink}</p>
      ${hasLink ? html`<textarea readonly rows="3" aria-label=${words.link} .value=${link} @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea>` : nothing}
      <div class="tools">
        ${hasLink ? copyButton(state, words.copyLink, () => link, "primary") : nothing}
        ${copyButton(state, words.copyTag, () => tagSnippet(location.href, attributes))}
      </div>
      ${isLocal ? html`<p class="note">${words.local}</p>` : nothing}
      </div>
      <div class="choices">
        ${way(words.scorm, ".scorm.zip", scorm)}
        ${way(words.offline, ".html", () => offlineFile(attributes, title))}
        ${file}
      </div>`;
  }

  return () => {
    const { t } = state;
    const words = giveWords(t);
    const problems = [
      ...gaps.map(({ step, gap }) => words.gaps[gap](step + 1)),
      ...(ready?.mistakes?.split("\n") ?? []),
    ];
    const marking = html`<p class="result">${words.collecting} ${homeworkWords(t).forPractice}</p>`;
    return html`<div class="stack giving">
      ${failure ? html`<p class="danger" role="alert">${wordFailure(t, failure)}</p>` : nothing}
      ${problems.length > 0 ? html`<div role="alert"><p>${words.mendFirst}</p><ul>${problems.map((problem) => html`<li>${problem}</li>`)}</ul></div>` : nothing}
      ${ready && problems.length === 0 ? [ways(ready.source), questionsOf(lesson).length > 0 ? marking : nothing] : nothing}
    </div>`;
  };
}
