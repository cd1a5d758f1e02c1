// The lazy entry of the table of marks.
import { html, nothing } from "lit/html.js";
import { type Failure, toFailure } from "../../../domain/failure.js";
import { type Lesson, textIn } from "../../../domain/scene/lesson.js";
import { connect } from "../../../engine/connection.js";
import { fileNameOf } from "../../../format/file-name.js";
import { short } from "../../../format/numbers.js";
import type { Strings } from "../../../locales/en.js";
import { wordFailure } from "../../../locales/index.js";
import type { State } from "../../../state/state.js";
import { download } from "../../../ui/download.js";
import { button, inputOf, select } from "../../../ui/fields.js";
import { homeworkWords } from "../../lessons/homework/words.js";
import { type Group, MarkBook } from "./mark-book.js";
import { type Entry, mostHandIns } from "./read.js";
import { marksCsv, tableOf } from "./table.js";
import { marksWords } from "./words.js";

export { default as styles } from "./marks.css?inline";

/** The marks outlast their dialog, so that late hand-ins can be added to them. */
class Marks {
  book?: MarkBook;
}

const mostProblemsListed = 100;

function table(t: Strings, group: Group) {
  const words = marksWords(t);
  const { questions, students } = tableOf(t, group);
  const when = new Intl.DateTimeFormat(t.language, { dateStyle: "medium", timeStyle: "short" });
  const cell = (mark: (typeof students)[number]["cells"][number]) => {
    if (!mark) return html`<td aria-label=${homeworkWords(t).unanswered}>–</td>`;
    const answer = typeof mark.answer === "number" ? short(mark.answer, 12) : mark.answer;
    const notes = [
      ...(mark.correct || mark.value === undefined ? [] : [words.rightValue(short(mark.value))]),
      ...(mark.tries > 1 ? [words.tries(mark.tries)] : []),
      ...(mark.afterReveal ? [homeworkWords(t).afterReveal] : []),
    ];
    return html`<td title=${answer}><b class=${mark.correct ? "right" : "wrong"}>${mark.correct ? "✓" : "✗"}</b> ${answer}${notes.length > 0 ? html` <span class="note">${notes.join(" · ")}</span>` : nothing}</td>`;
  };
  const rightIn = (k: number) => students.filter(({ cells }) => cells[k]?.correct).length;
  return html`<div class="marks" tabindex="0" role="region" aria-label=${words.table}><table>
    <thead><tr>
      <th scope="col">${words.student}</th><th scope="col">${words.score}</th>
      ${questions.map(({ step }) => html`<th scope="col">${words.step(step + 1)}</th>`)}
      <th scope="col">${words.handedIn}</th>
    </tr></thead>
    <tbody>${students.map(
      ({ name, time, score, cells }) =>
        html`<tr><th scope="row" title=${name}>${name}</th><td><b>${score}/${questions.length}</b></td>${cells.map(cell)}<td class="note">${when.format(time)}</td></tr>`,
    )}</tbody>
    <tfoot><tr><th scope="row">${words.right}</th><td></td>${questions.map((_, k) => html`<td>${rightIn(k)}/${students.length}</td>`)}<td></td></tr></tfoot>
  </table></div>`;
}

function problems(t: Strings, book: MarkBook) {
  const words = marksWords(t);
  const labelOf = ({ file, link }: Entry, name?: string) =>
    [name, file ?? (link ? words.link(link) : words.pasted)].filter(Boolean).join(" · ");
  const foreign = [...book.groups.values()].filter((group) => group !== book.group);
  const lines = [
    ...book.refused.map(
      ({ entry, name, problem }) => `${labelOf(entry, name)}: ${words.problems[problem]}`,
    ),
    ...foreign.flatMap(({ lesson, rows }) => {
      const [title, shown] = [lesson, book.group?.lesson].map((each) =>
        textIn(each?.title ?? "", t.language),
      );
      const why = title === shown ? words.otherVersion : words.otherLesson(title);
      return rows.map(({ entry, handIn }) => `${labelOf(entry, handIn.name)}: ${why}`);
    }),
    ...(book.isFull ? [words.full(mostHandIns)] : []),
  ];
  if (lines.length === 0) return nothing;
  return html`<div role="alert"><h3>${words.notMarked(lines.length)}</h3><ul class="not-marked" tabindex="0">${lines.slice(0, mostProblemsListed).map((line) => html`<li>${line}</li>`)}</ul></div>`;
}

/** Sets the dialog up, with any `files` that came with it, and gives the function that draws it. */
export function marksDialog(
  state: State,
  files: Blob[],
  ownLessons: Promise<Lesson[]>,
  closed: AbortSignal,
) {
  const { view, host } = state;
  const marks = view.stateOf(Marks);
  let failure: Failure | undefined;
  const bookOf = () => (marks.book ??= new MarkBook(connect(), host.redraw));
  const add = (more: Blob[]) =>
    view.attempt(async () => {
      failure = await bookOf()
        .add(more, await ownLessons)
        .then(() => undefined, toFailure);
    });
  const drop = (event: DragEvent) => {
    event.preventDefault();
    add([...(event.dataTransfer?.files ?? [])]);
  };
  const paste = (event: ClipboardEvent) => {
    const { files: copied = [], types = [] } = event.clipboardData ?? {};
    event.preventDefault();
    add(
      types.includes("Files")
        ? [...copied]
        : [new Blob([event.clipboardData?.getData("text/plain") ?? ""])],
    );
  };
  const choose = (event: Event) => {
    add([...(inputOf(event).files ?? [])]);
    inputOf(event).value = "";
  };
  document.addEventListener("drop", drop, { capture: true, signal: closed });
  document.addEventListener("paste", paste, { capture: true, signal: closed });
  closed.addEventListener("abort", () => marks.book?.stop());
  add(files);

  function results(book: MarkBook, group: Group) {
    const { t } = state;
    const words = marksWords(t);
    const titleOf = ({ lesson, rows }: Group) =>
      words.handIns(textIn(lesson.title, t.language), rows.length);
    const groups = [...book.groups.values()].map((each): [Group, string] => [each, titleOf(each)]);
    const pick = (picked: Group) => {
      book.picked = picked;
      add([]);
    };
    const save = async () =>
      download(
        `${fileNameOf(textIn(group.lesson.title, t.language), "lesson")}.marks.csv`,
        await marksCsv(t, group),
      );
    return html`${groups.length > 1 ? select(words.lesson, groups, group, pick) : html`<h3>${titleOf(group)}</h3>`}
      ${group.known === "same" ? nothing : html`<p class="note">${words.known[group.known]}</p>`}
      ${table(t, group)}
      <div class="tools">${button(words.csv, () => view.attempt(save), "primary")}<span class="note">${words.markedAgain} ${homeworkWords(t).forPractice}</span></div>`;
  }

  return () => {
    const { t } = state;
    const words = marksWords(t);
    const book = bookOf();
    const { progress, group } = book;
    const clear = () => {
      book.stop();
      marks.book = undefined;
      host.redraw();
    };
    const pickFiles = ({ target }: Event) =>
      (target as Element).parentElement?.querySelector("input")?.click();
    return html`<div class="stack">
      <p>${words.invitation}</p>
      <div class="tools">
        ${button(words.chooseFiles, pickFiles)}<input type="file" hidden multiple @change=${choose} />
        <textarea class="links" rows="1" aria-label=${words.pasteHere} placeholder=${words.pasteHere}></textarea>
        ${group || book.refused.length > 0 ? button(words.clear, clear, "link") : nothing}
      </div>
      ${failure ? html`<p class="danger" role="alert">${wordFailure(t, failure)}</p>` : nothing}
      ${progress ? html`<label class="tools">${words[progress.task](progress.done, progress.of)}<progress value=${progress.done} max=${progress.of}></progress></label>` : [problems(t, book), group ? results(book, group) : nothing]}
    </div>`;
  };
}
