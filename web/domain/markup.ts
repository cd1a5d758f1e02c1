// Text with marks in it: [best fit](mark:fit), [loss](term:loss) and $w_0$. See docs/lesson-files.md.

export const markNames = ["descent", "fit", "guess", "truth", "mean"];

export interface Passage {
  kind: "text" | "mark" | "term" | "formula";
  words: string;
  /** The name of the mark or of the glossary term. */
  name: string;
}

// A formula has no space just inside its dollars and no digit after them, so "$5 or $6" is text.
const marked =
  /\\\$|\\\((?=mark:|term:)|\[([^[\]]+)\]\((mark|term):([^()]*)\)|\$(?!\s)([^$]*[^$\s\\])\$(?!\d)/g;

/** Gives markup that reads as exactly this text. */
export const escapeMarkup = (text: string) => text.replace(/\$|\((?=mark:|term:)/g, "\\$&");

export function readMarkup(text: string): Passage[] {
  const plain = (words: string): Passage => ({ kind: "text", words, name: "" });
  const passages: Passage[] = [];
  let end = 0;
  for (const match of text.matchAll(marked)) {
    const [whole, words, kind, name, formula] = match;
    passages.push(plain(text.slice(end, match.index)));
    if (words) passages.push({ kind: kind as "mark" | "term", words, name });
    else
      passages.push(
        formula ? { kind: "formula", words: formula, name: "" } : plain(whole.slice(1)),
      );
    end = match.index + whole.length;
  }
  return [...passages, plain(text.slice(end))].filter(({ words }) => words);
}
