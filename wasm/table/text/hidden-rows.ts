// SheetJS does not tell a filter that is in use from one that is not, so this reads the XML.
import { strFromU8 } from "fflate";

export interface HiddenRows {
  lines: number[];
  /** Whether a filter is in use on the sheet. Without one, Excel copies hidden rows too. */
  isFiltered: boolean;
}

type Parts = Record<string, Uint8Array>;

const textOf = (parts: Parts, path: string) => (parts[path] ? strFromU8(parts[path]) : "");
const attribute = (tag: string, name: string) =>
  new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";

/** Gives the paths, by relationship id, of the archive's files that the file at `path` refers to. */
function relatedTo(parts: Parts, path: string): Map<string, string> {
  const list = textOf(parts, path.replace(/[^/]+$/, "_rels/$&.rels"));
  const resolve = (target: string) =>
    target.startsWith("/")
      ? target.slice(1)
      : path.replace(/[^/]+$/, () => target).replace(/[^/]+\/\.\.\//, "");
  const tags = list.match(/<Relationship\s[^<>]*>/g) ?? [];
  return new Map(tags.map((tag) => [attribute(tag, "Id"), resolve(attribute(tag, "Target"))]));
}

/** `id` is the sheet's relationship id in xl/workbook.xml. */
export function hiddenRowsOf(parts: Parts, id: string): HiddenRows {
  const path = relatedTo(parts, "xl/workbook.xml").get(id) ?? "";
  const sheet = textOf(parts, path);
  const lines: number[] = [];
  let line = 0;
  for (const [tag] of sheet.includes("hidden=") ? sheet.matchAll(/<(?:\w+:)?row\b[^<>]*>/g) : []) {
    line = Number(attribute(tag, "r")) || line + 1;
    if (/\shidden=["'](?:1|true)/.test(tag)) lines.push(line);
  }
  if (lines.length === 0) return { lines, isFiltered: false };
  const tables = [...relatedTo(parts, path).values()].map((table) => textOf(parts, table));
  const filter = /<(?:\w+:)?(?:filters|customFilters|top10|dynamicFilter|colorFilter|iconFilter)\b/;
  return { lines, isFiltered: [sheet, ...tables].some((xml) => filter.test(xml)) };
}
