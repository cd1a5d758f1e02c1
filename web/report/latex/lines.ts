// Text and mathematics as LaTeX that can be broken into lines of a given width. Widths are in ems.
import { byHeight, type Phrase } from "../../format/phrase.js";
import { type Glyph, glyphsOf } from "./characters.js";

const tex = String.raw;

const totalWidth = (glyphs: Glyph[]) => glyphs.reduce((sum, { width }) => sum + width, 0);

/** An upper bound on the width of the text on one line. */
export const widthOf = (text: string) => totalWidth(glyphsOf(text));

/**
 * Returns a function that takes each glyph in turn, and says whether a break must be allowed before
 * it.
 */
function breaksWithin(room: number) {
  let unbroken = 0;
  return ({ width }: Glyph, breaksAfter: boolean) => {
    const isFull = unbroken > 0 && unbroken + width > room && !breaksAfter;
    unbroken = breaksAfter ? 0 : (isFull ? 0 : unbroken) + width;
    return isFull;
  };
}

/** Whatever the reader typed stays text. A word that is wider than `room` may break anywhere. */
export function asText(text: string, room = Number.POSITIVE_INFINITY): string {
  const needsBreak = breaksWithin(room);
  const written = glyphsOf(text).map((glyph) => {
    const { code, mode } = glyph;
    const gap = needsBreak(glyph, /^[ \p{sc=Han}]$/u.test(code)) ? tex`\allowbreak{}` : "";
    return gap + (mode === "math" ? `$${code}$` : code);
  });
  return (
    written
      .join("")
      // Two dollars in a row would open a display, and two hyphens would join into a dash.
      .replace(/(?<!\\)\$\$/g, " ")
      .replace(/-(?=-)/g, "-{}")
      // At the start of a row, [ or * would be read as part of the \\ before it.
      .replace(/^ *([[*])/, "{$1}")
  );
}

/** A piece of mathematics. Words are in a `font`, and neighbours in one font share its command. */
interface Atom extends Glyph {
  font?: string;
}

function atomsOf({ text, italic }: Phrase[number]): Atom[] {
  const glyphs = glyphsOf(text);
  const isLetter = (glyph?: Glyph) => glyph?.mode !== "math" && /\p{L}/u.test(glyph?.code ?? "");
  const font = italic ? tex`\textit` : tex`\textrm`;
  return glyphs.map((glyph, i) => {
    const { code, mode } = glyph;
    const [before, after] = [glyphs[i - 1], glyphs[i + 1]];
    if (mode === "math") return { ...glyph, code: code.replace(/^\\\w+$/, "$& ") };
    if (code === " ") {
      const isBesideSign = [before, after].some((each) =>
        /^(?:[=+-]|\\(?:pm|times))$/.test(each?.code ?? ""),
      );
      if (isBesideSign) return glyph;
      return isLetter(before) && isLetter(after) ? { ...glyph, font } : { ...glyph, code: tex`\,` };
    }
    // A lone letter that is a name is left to LaTeX's own italic.
    const isVariable = italic && /^[A-Za-z]$/.test(code) && !isLetter(before) && !isLetter(after);
    if (/^[=+*]$/.test(code)) return { ...glyph, width: 1.35 };
    return isVariable || /^[\d./()[\],!]$/.test(code) ? glyph : { ...glyph, font };
  });
}

function join(atoms: Atom[]): string {
  const written = atoms.map(({ code, font }, i) => {
    const opens = font && font !== atoms[i - 1]?.font;
    const closes = font && font !== atoms[i + 1]?.font;
    return `${opens ? `${font}{` : ""}${code}${closes ? "}" : ""}`;
  });
  // An empty base is needed only where a script follows another or nothing.
  return written
    .join("")
    .replace(/(?<=[\w)])\{\}(?=[_^]\{)/g, "")
    .replace(/ +/g, " ");
}

const sign = (code: string): Atom => ({ code, mode: "math", width: 0.6 });

/** An exponent cannot break, so one that is too wide is written on the line, as x^(…). */
function exponentAtoms(atoms: Atom[], room: number): Atom[] {
  const width = 0.8 * totalWidth(atoms);
  return width <= room
    ? [{ code: `{}^{${join(atoms)}}`, mode: "math", width }]
    : [sign(tex`\hat{\ }`), sign("("), ...atoms, sign(")")];
}

/**
 * LaTeX for math mode. TeX breaks after = + − ±, and more breaks are added where that is not
 * enough.
 */
export function asMath(phrase: Phrase, room = Number.POSITIVE_INFINITY): string {
  const atoms = byHeight(phrase).flatMap((group) =>
    group[0].raised ? exponentAtoms(group.flatMap(atomsOf), room) : group.flatMap(atomsOf),
  );
  if (totalWidth(atoms) <= room) return join(atoms);
  const gap = sign(tex`\allowbreak `);
  // A sign stays at the end of its line, so it needs room there.
  const needsBreak = breaksWithin(room - 1.5);
  const withGaps = atoms.flatMap((atom, i) => {
    const isSpace = atom.code === " " && atom.font !== undefined;
    const isOperator =
      /^(?:[=+-]|\\pm )$/.test(atom.code) && !atom.font && atoms[i - 1]?.code === " " && i > 1;
    if (needsBreak(atom, isSpace || isOperator)) return [gap, atom];
    return isSpace ? [atom, gap] : [atom];
  });
  return join(withGaps);
}
