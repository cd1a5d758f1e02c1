// The part of a column's menu that chooses the rows to fit by their value in it.

import { html, nothing } from "lit/html.js";
import { type Column, isNumeric, rowCount } from "../../domain/table/dataset.js";
import { cellName } from "../../domain/table/selection.js";
import { translated } from "../../locales/translated.js";
import type { Parts } from "../../state/state.js";
import { checkbox } from "../../ui/fields.js";

const rowChoiceWords = translated({
  en: { title: "Fit the rows with", blank: "(blank)" },
  zh: { title: "只拟合取以下值的行", blank: "（空白）" },
});

const mostValues = 12;

/** The column's different values. It stops as soon as there are too many to choose among. */
function valuesOf(column: Column, rows: number): string[] {
  const values = new Set<string>();
  for (let row = 0; row < rows && values.size <= mostValues; row++)
    values.add(cellName(column, row));
  return [...values];
}

export function rowChoice({ doc, t }: Parts<"doc" | "t">, index: number) {
  const words = rowChoiceWords(t);
  const { dataset, settings } = doc;
  const column = dataset.columns[index];
  const rows = rowCount(dataset);
  const inForce = settings.where?.column === column.name ? settings.where.values : undefined;
  const values = [...new Set([...valuesOf(column, rows), ...(inForce ?? [])])];
  // Numbers are labels only if they repeat often.
  const most = Math.min(mostValues, isNumeric(column) ? rows / 3 : rows - 1);
  const isAxis = index === dataset.roles.y || dataset.roles.inputs.includes(index);
  if (!inForce && (isAxis || values.length < 2 || values.length > most)) return nothing;
  const chosen = inForce ?? values;
  const tick = (value: string) => (on: boolean) => {
    const next = values.filter((each) => (each === value ? on : chosen.includes(each)));
    const isAll = next.length === values.length;
    // Unticking the last value would leave nothing to fit, so it turns the choice over instead.
    const kept = next.length > 0 ? next : values.filter((each) => each !== value);
    doc.set({ where: isAll ? null : { column: column.name, values: kept } });
  };
  return html`<h3>${words.title}</h3>
    <div class="row-values" role="group" aria-label=${words.title}>
      ${values.map((value) => checkbox(value || words.blank, chosen.includes(value), tick(value)))}
    </div>`;
}
