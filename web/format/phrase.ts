// A line of mathematics that the page, a picture and plain text can all show.
import { superscript } from "./numbers.js";

export interface Fragment {
  text: string;
  /** Whether it is a name, as opposed to a number, a sign or a function. */
  italic?: boolean;
  /** Whether it is part of an exponent. */
  raised?: boolean;
  /** A numerator and a denominator, in place of the text. Only the page shows these. */
  fraction?: [Phrase, Phrase];
}

export type Phrase = Fragment[];

export const upright = (text: string): Phrase => [{ text }];

/** A number as `short` writes it, with any power of ten raised. */
export function numeral(text: string): Phrase {
  const [digits, power] = text.split("e");
  if (power === undefined) return upright(text);
  return [{ text: `${digits}×10` }, { text: power.replace("-", "−"), raised: true }];
}

/** Groups adjacent fragments that are all raised or all on the baseline. */
export function byHeight(phrase: Phrase): Phrase[] {
  const groups: Phrase[] = [];
  for (const fragment of phrase) {
    const last = groups.at(-1);
    if (last && !last[0].raised === !fragment.raised) last.push(fragment);
    else groups.push([fragment]);
  }
  return groups;
}

export function plainText(phrase: Phrase): string {
  const write = (group: Phrase) => {
    const text = group.map((fragment) => fragment.text).join("");
    if (!group[0].raised) return text;
    return /^−?\d+$/.test(text) ? superscript(Number(text.replace("−", "-"))) : `^(${text})`;
  };
  return byHeight(phrase).map(write).join("");
}
