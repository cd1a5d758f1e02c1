// Two fields for the ends of a stretch of an axis. An empty field leaves its end automatic.

import { html } from "lit/html.js";
import type { Variable } from "../../../domain/table/sample.js";
import type { Ends } from "../../../domain/table/selection.js";
import { parseCell, writeCell } from "../../../format/cell.js";
import type { Strings } from "../../../locales/en.js";
import { notReadable } from "../../../locales/not-readable.js";
import { textField } from "../../../ui/fields.js";
import { figureWords } from "./words.js";

interface EndsFields {
  /** What the fields' labels start with. */
  name: string;
  variable: Variable;
  ends: Ends;
  placeholders?: string[];
  /** Returns a message if it cannot use these ends. */
  accept(ends: Ends): string | undefined;
}

export function endsFields(t: Strings, { name, variable, ends, placeholders, accept }: EndsFields) {
  const words = figureWords(t);
  const write = (end: number | null) => writeCell(variable, end ?? Number.NaN);
  const field = (label: string, side: number) => {
    const enter = (text: string) => {
      const cell = parseCell(variable, text);
      if (cell === undefined) return notReadable(t, variable);
      const [from, to] = ends.with(side, Number.isNaN(cell) ? null : cell);
      if (from !== null && to !== null && from >= to)
        return words.backwards(write(from), write(to));
      return accept([from, to]);
    };
    return textField(label, write(ends[side]), enter, placeholders?.[side] ?? words.automatic);
  };
  return html`<div class="ends">${field(words.from(name), 0)}<span aria-hidden="true">${words.between}</span>${field(words.to(name), 1)}</div>`;
}
