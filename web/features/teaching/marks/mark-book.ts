// The hand-ins that a teacher has given to the page, sorted by lesson, and their marks.
import { isMissingCode, toFailure } from "../../../domain/failure.js";
import type { Lesson } from "../../../domain/scene/lesson.js";
import type { Connection } from "../../../engine/connection.js";
import { checkLesson } from "../../lessons/check.js";
import { signatureOf } from "../../lessons/homework/questions.js";
import { type Mark, Marker } from "./marker.js";
import { type Entry, mostHandIns, type Problem, type Received, readHandIns } from "./read.js";

export interface Row {
  entry: Entry;
  handIn: Received;
  /** Undefined until it has been marked. */
  marks?: (Mark | undefined)[];
}

/** The hand-ins of one lesson. */
export interface Group {
  lesson: Lesson;
  /** Whether the teacher has this very lesson, or has only another of the same title. */
  known: "same" | "changed" | "no";
  rows: Row[];
}

type Task = "reading" | "marking";

export class MarkBook {
  readonly groups = new Map<string, Group>();
  readonly refused: { entry: Entry; problem: Problem; name?: string }[] = [];
  /** The teacher's choice of lesson, where there are several. */
  picked?: Group;
  /** Set while hand-ins are being read or marked. */
  progress?: { task: Task; done: number; of: number };
  isFull = false;
  private readonly marker: Marker;
  private readonly changed: () => void;
  private readonly seen = new Set<string>();
  /** Each lesson is checked once, by its text. Undefined is one that cannot be run. */
  private readonly lessons = new Map<string, Lesson | undefined>();
  private work = Promise.resolve();
  private isStopped = false;

  constructor(connection: Connection, changed: () => void) {
    this.marker = new Marker(connection);
    this.changed = changed;
  }

  /** The lesson that most were handed in for, unless that is a changed copy of the teacher's. */
  get group(): Group | undefined {
    const rank = ({ known, rows }: Group) => rows.length - (known === "changed" ? mostHandIns : 0);
    return this.picked ?? [...this.groups.values()].sort((a, b) => rank(b) - rank(a))[0];
  }

  /** Reads these files, and marks whatever is unmarked. `own` are the teacher's lessons. */
  add(files: Blob[], own: Lesson[]): Promise<void> {
    this.isStopped = false;
    const run = async () => {
      await this.each("reading", files, async (file) => {
        for (const entry of await readHandIns(file)) await this.file(entry, own);
      });
      const { group } = this;
      const unmarked = group?.rows.filter(({ marks }) => !marks) ?? [];
      if (group) await this.each("marking", unmarked, (row) => this.mark(group, row));
    };
    this.work = this.work.then(run, run).finally(() => {
      this.progress = undefined;
      this.marker.state.results.close();
      this.changed();
    });
    return this.work;
  }

  /** Stops after the hand-in under way. `add` goes on from there. */
  stop(): void {
    this.isStopped = true;
  }

  private async each<Item>(
    task: Task,
    items: Item[],
    action: (item: Item) => Promise<void>,
  ): Promise<void> {
    for (const [done, item] of items.entries()) {
      if (this.isStopped) return;
      this.progress = { task, done, of: items.length };
      this.changed();
      await action(item);
    }
  }

  private async file(entry: Entry, own: Lesson[]): Promise<void> {
    const handIn = entry.content;
    const identity = JSON.stringify(typeof handIn === "string" ? entry : handIn);
    if (this.seen.has(identity)) return;
    this.isFull = this.seen.size >= mostHandIns;
    if (this.isFull) return;
    const lesson = typeof handIn === "string" ? undefined : await this.lessonOf(handIn);
    this.seen.add(identity);
    if (typeof handIn === "string") return void this.refused.push({ entry, problem: handIn });
    if (!lesson) return void this.refused.push({ entry, problem: "damaged", name: handIn.name });
    const signature = signatureOf(lesson);
    if (!this.groups.has(signature)) {
      const namesakes = own.filter(
        ({ title }) => JSON.stringify(title) === JSON.stringify(lesson.title),
      );
      const isSame = namesakes.some((each) => signatureOf(each) === signature);
      this.groups.set(signature, {
        lesson,
        known: isSame ? "same" : namesakes.length > 0 ? "changed" : "no",
        rows: [],
      });
    }
    this.groups.get(signature)?.rows.push({ entry, handIn });
  }

  private async lessonOf({ lesson }: Received): Promise<Lesson | undefined> {
    const text = JSON.stringify(lesson);
    if (!this.lessons.has(text)) {
      const load = { signal: new AbortController().signal, progress() {} };
      const checking = checkLesson(this.marker.state, load, lesson, { mayFetch: false });
      this.lessons.set(text, (await checking.catch(blameHandIn))?.lesson);
    }
    return this.lessons.get(text);
  }

  private async mark(group: Group, row: Row): Promise<void> {
    row.marks = await this.marker.mark(group.lesson, row.handIn).catch(blameHandIn);
    if (row.marks) return;
    group.rows = group.rows.filter((each) => each !== row);
    this.refused.push({ entry: row.entry, problem: "damaged", name: row.handIn.name });
  }
}

/** Code that could not be fetched is no fault of a hand-in, so that error goes on. */
function blameHandIn(error: unknown): undefined {
  if (isMissingCode(toFailure(error))) throw error;
}
