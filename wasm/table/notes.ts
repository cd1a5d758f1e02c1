import { type Details, LsqError } from "../library/lsq-error.js";
import {
  type DetailsOf,
  type Lines,
  type NoteCode,
  type TableCode,
  type TableErrorCode,
  tableMessages,
} from "./messages.js";
import type { Note } from "./types.js";

const linesShown = 5;
const notesPerCode = 10;

function sentence(code: TableCode, details: Details): string {
  return (tableMessages[code] as (details: Details) => string)(details);
}

export function tableError<Code extends TableErrorCode>(
  code: Code,
  details: DetailsOf<Code>,
): LsqError {
  return new LsqError(code, sentence(code, details), details);
}

/** The user's text, cut to a length that suits a sentence. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

type Place = Pick<Note, "line" | "column" | "alternative">;
type LinesCode = { [C in NoteCode]: DetailsOf<C> extends Lines ? C : never }[NoteCode];

/** Collects notes, and keeps their number and length bounded whatever the size of the table. */
export class Notes {
  private readonly kept: Note[] = [];
  private readonly counts = new Map<NoteCode, number>();
  private omitted = 0;

  add<Code extends NoteCode>(code: Code, details: DetailsOf<Code>, place: Place = {}): void {
    this.record(code, details, place);
  }

  /** One note for all of `lines`, which are in order, or none if there are none. */
  addLines<Code extends LinesCode>(
    code: Code,
    lines: number[],
    details?: Omit<DetailsOf<Code>, keyof Lines>,
    place: Place = {},
  ): void {
    const distinct = lines.filter((line, index) => line !== lines[index - 1]);
    if (distinct.length === 0) return;
    const shown = distinct.slice(0, linesShown);
    const count = distinct.length;
    const summary: Lines = { count, lines: shown.join(", "), more: count - shown.length };
    this.record(code, { ...details, ...summary }, { line: shown[0], ...place });
  }

  /** Makes the notes on a column call it by the name that it has been given since. */
  rename(column: number, name: string): void {
    for (const note of this.kept) {
      if (note.column !== column || !("name" in note.details)) continue;
      note.details = { ...note.details, name: excerpt(name) };
      note.message = sentence(note.code, note.details);
    }
  }

  list(): Note[] {
    if (this.omitted === 0) return this.kept;
    const details = { count: this.omitted };
    return [...this.kept, { code: "moreNotes", message: sentence("moreNotes", details), details }];
  }

  private record(code: NoteCode, details: Details, place: Place): void {
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count > notesPerCode) this.omitted++;
    else this.kept.push({ code, message: sentence(code, details), details, ...place });
  }
}
