import { html } from "lit/html.js";
import type { FullModel } from "../../../../wasm/library/input/model.js";
import type { Groups } from "../../../domain/table/groups.js";
import { splitEquation } from "../../../format/equation.js";
import type { Strings } from "../../../locales/en.js";
import type { NamedSeries } from "../../../plot/series-styles.js";
import { namedSeries, nameTag } from "../../../plot/series-styles.js";
import { plotWords } from "../plot/words.js";
import { groupWords } from "./words.js";

/** The best fit is drawn in the groups' colours, so its name in the sentence is not coloured. */
export const groupLead = (t: Strings, lead: string, { parallel, degree, formula }: FullModel) =>
  groupWords(t).lead[parallel ? "parallel" : "separate"](degree > 1 || formula !== undefined) +
  plotWords(t).lead.space +
  lead.replaceAll("mark:fit", "mark:");

export interface GroupEquation extends NamedSeries {
  equation: string;
}

/** `write` makes the equation of the group at an index. */
export function groupEquations(groups: Groups, write: (index: number) => string) {
  const list = namedSeries(groups).map((series, k) => ({ ...series, equation: write(k) }));
  return { list, equation: list.map(({ name, equation }) => `${name}: ${equation}`).join("; ") };
}

export const equationList = (list: GroupEquation[]) =>
  html`<div class="by-group">${list.map((each) => html`${nameTag(each)}<div>${splitEquation(each.equation).map((term) => html`<span>${term}</span> `)}</div>`)}</div>`;
