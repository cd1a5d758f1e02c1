// Breaking the text of a picture, with its italics and powers, into lines that fit.
import type { Fragment, Phrase } from "../format/phrase.js";

/** The parts that a line may break between: words, Chinese characters, and pieces of a long word. */
function wordsOf(phrase: Phrase): Phrase[] {
  const words: Phrase[] = [[]];
  for (const fragment of phrase) {
    for (const text of fragment.text.match(/[^ \u2e80-\uffff]{1,30} *|.[，。；：）]? */gu) ?? []) {
      words[words.length - 1].push({ ...fragment, text });
      if (text.length >= 30 || (!fragment.raised && /[ \u2e80-\uffff]$/.test(text))) words.push([]);
    }
  }
  return words;
}

/** Merges neighbouring fragments that are set alike. */
function merged(phrase: Phrase): Phrase {
  const fragments: Fragment[] = [];
  for (const fragment of phrase) {
    const last = fragments.at(-1);
    if (last && last.italic === fragment.italic && last.raised === fragment.raised)
      last.text += fragment.text;
    else fragments.push({ ...fragment });
  }
  return fragments;
}

/** Fills lines with `items`, and keeps each item on one line if it can. */
export function wrapPhrases(items: Phrase[], fitsOnLine: (phrase: Phrase) => boolean): Phrase[] {
  const fits = (phrase: Phrase) => fitsOnLine(merged(phrase));
  const letters = (word: Phrase) =>
    fits(word) ? [word] : word.flatMap((each) => [...each.text].map((text) => [{ ...each, text }]));
  const parts = items.flatMap((item) => (fits(item) ? [item] : wordsOf(item).flatMap(letters)));
  const lines: Phrase[] = [[]];
  for (const part of parts) {
    if (fits([...lines[lines.length - 1], ...part])) lines[lines.length - 1].push(...part);
    else lines.push([...part]);
  }
  return lines.map(merged).filter((line) => line.some(({ text }) => text));
}
