// Reads hand-ins from files, zips and texts with links. Nothing in them is trusted.
import * as v from "valibot";
import { onDemand } from "../../../domain/failure.js";
import { mostUnpackedBytes, unpack } from "../../../domain/scene/packing.js";
import { nameOf } from "../../../engine/read-file.js";
import { type HandIn, handInVersion } from "../../lessons/homework/hand-in.js";

export const mostHandIns = 2000;
/** The most that is read of one text of links, or unpacked from one zip. */
const mostBytes = 100_000_000;

const count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e6));

const schema = v.object({
  handIn: v.literal(handInVersion),
  name: v.pipe(v.string(), v.maxLength(200)),
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  answers: v.array(
    v.object({
      step: count,
      given: v.nullable(v.number()),
      tries: count,
      afterReveal: v.optional(v.boolean()),
      changes: v.optional(
        v.object({
          settings: v.record(v.string(), v.string()),
          epoch: v.nullable(v.pipe(v.number(), v.minValue(0))),
          scene: v.optional(v.unknown()),
        }),
      ),
    }),
  ),
  lesson: v.looseObject({}),
});

export type Problem = "notHandIn" | "damaged" | "newer" | "tooLarge";

/** Its lesson has yet to be checked. */
export type Received = Omit<HandIn, "lesson"> & { lesson: object };

export interface Entry {
  /** The file that it came in, if any. */
  file?: string;
  /** Which of the links in a text it is, counted from 1. */
  link?: number;
  content: Received | Problem;
}

function checked(given: unknown): Entry["content"] {
  const { success, output } = v.safeParse(schema, given);
  if (success) return output;
  const version = (given as Partial<HandIn> | null)?.handIn;
  return version === undefined ? "notHandIn" : version > handInVersion ? "newer" : "damaged";
}

async function readText(text: string, file?: string): Promise<Entry[]> {
  if (text.trimStart().startsWith("{")) {
    const given = await new Response(text).json().catch(() => undefined);
    const unread = text.includes('"handIn"') ? "damaged" : "notHandIn";
    return [{ file, content: given ? checked(given) : unread }];
  }
  // A page of a course platform has each link twice: as its address and as its text.
  const links = new Set(Array.from(text.matchAll(/hand-in=(v\d+\.[\w-]*)/g), ([, link]) => link));
  const entries: Entry[] = [];
  for (const link of [...links].slice(0, mostHandIns + 1)) {
    const content = await unpack(link).then(checked, () => "damaged" as const);
    entries.push({ file, link: entries.length + 1, content });
  }
  return entries.length > 0 ? entries : [{ file, content: "notHandIn" }];
}

/** A course platform gives all of a class's submissions as one zip. */
async function readZip(zip: Blob): Promise<Entry[]> {
  const { strFromU8, unzipSync } = await onDemand(import("fflate"));
  const entries: Entry[] = [];
  let room = mostBytes;
  try {
    const files = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
      filter({ name, originalSize }) {
        if (/\/$|(^|\/)(\.|__MACOSX)/.test(name)) return false;
        const fits = originalSize <= Math.min(room, mostUnpackedBytes);
        if (fits) room -= originalSize;
        else entries.push({ file: name, content: "tooLarge" });
        return fits;
      },
    });
    for (const [name, bytes] of Object.entries(files))
      entries.push(...(await readText(strFromU8(bytes), name)));
    return entries;
  } catch {
    return [{ file: nameOf(zip), content: "damaged" }];
  }
}

export async function readHandIns(file: Blob): Promise<Entry[]> {
  const name = nameOf(file);
  if (file.size > mostBytes) return [{ file: name, content: "tooLarge" }];
  if (/\.zip$/i.test(name ?? "")) return readZip(file);
  // A folder that is dropped comes as a file that cannot be read.
  return readText(await file.text().catch(() => ""), name);
}
