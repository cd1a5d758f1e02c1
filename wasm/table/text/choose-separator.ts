import { isText, isValue, isValueKind, kindOf } from "../cells/cell-kind.js";
import { cellText, filledWidth, followsBlankLine, type Row } from "../grid.js";
import { type CommonWidth, commonWidth } from "../layout/column-kinds.js";
import { excerpt, type Notes } from "../notes.js";
import { separateComments } from "./comments.js";
import { isSpaces, splitText } from "./split-text.js";

/** If two separators score the same, the earlier one here is chosen. */
const separators = ["\t", ";", "|", ",", "，", "；", "、", " ", "  "];
const sampleLines = 200;
const [leastCharacters, mostCharacters] = [50_000, 2_000_000];

interface Trial extends CommonWidth {
  separator: string;
  score: number;
}

/** Samples whole lines from the top and the bottom, and several of them however wide the table is. */
function sampleText(text: string): string {
  const lengths = text
    .slice(0, mostCharacters)
    .split("\n", sampleLines)
    .map((line) => line.length);
  const sampleCharacters = Math.min(
    mostCharacters,
    Math.max(leastCharacters, 5 * Math.max(...lengths)),
  );
  const head = text.slice(0, sampleCharacters).split("\n");
  if (text.length <= sampleCharacters && head.length <= 2 * sampleLines) return text;
  if (head.length > 1) head.pop();
  const tail = text.trimEnd().slice(-sampleCharacters).split("\n").slice(1);
  return [...head.slice(0, sampleLines), "", ...tail.slice(-sampleLines)].join("\n");
}

/**
 * Of the cells with digits, gives the share that are values and not badly split pieces such as
 * "5;3".
 */
function cleanValueShare(rows: Row[]): number {
  let values = 0;
  let fragments = 0;
  for (const cell of rows.flatMap((row) => row.cells.slice(0, 200))) {
    const text = cellText(cell);
    if (isValueKind(kindOf(cell))) {
      values++;
      // "5 300" is a number, but may be the middle of "1,5 300,25".
      if (/^\d+ \d+$/.test(text)) fragments += 0.1;
    } else if (
      /\d[,;|\t，；]|[,;|\t，；] ?[-+]?\d|^[^\p{L}]*\d +[-+]?\d|^[,;|]$/u.test(text.slice(0, 200))
    ) {
      fragments++;
    }
  }
  return values / (values + fragments);
}

function scoreSeparator(sample: string, separator: string): Trial[] {
  if (separator !== " " && !sample.includes(separator)) return [];
  const split = splitText(sample, separator);
  const { rows } = separateComments(split.rows);
  const common = commonWidth(rows);
  if (!common || common.width < 2) return [];
  const hasDigits = (row: Row) => row.cells.some((cell) => /\p{Nd}/u.test(cellText(cell)));
  // A title such as "Trial 4" is no sign that the separator is wrong.
  const isTitle = ({ line, cells }: Row) =>
    line < common.rows[0].line && cells.length === 1 && /^\p{L}/u.test(cellText(cells[0]));
  const titles = Math.min(1, rows.filter((row) => hasDigits(row) && isTitle(row)).length);
  const consistency = common.rows.length / (rows.filter(hasDigits).length - titles);
  const quoting = 1 - split.strayQuotes.length / (2 * split.rows.length);
  const score = consistency * quoting * cleanValueShare(common.rows) * (common.headed ? 1.5 : 1);
  // Spaces are in all kinds of text, so they must do clearly better than a real separator.
  const handicap = separator.startsWith(" ") ? 0.98 : 1;
  return [{ ...common, separator, score: score * handicap }];
}

/**
 * Chooses the separator that gives the most consistent table of numbers. Papa Parse's own guess
 * goes by the count of cells alone, and so would split at decimal commas.
 */
export function chooseSeparator(text: string, notes: Notes): string {
  const sample = sampleText(text);
  const trials = separators.flatMap((separator) => scoreSeparator(sample, separator));
  const [top] = trials.sort((a, b) => b.score - a.score);
  if (!top) return "\n";
  // Spaces split wherever tabs do, so they must not win merely by splitting the titles too.
  const isTabbed = ({ separator, rows }: Trial) =>
    separator === "\t" &&
    2 * rows.length > top.rows.length &&
    rows.every((row) => filledWidth(row) === top.width);
  const best = (isSpaces(top.separator) && trials.find(isTabbed)) || top;

  const lines = separateComments(splitText(sample, "\n").rows).rows;
  const whole = lines.filter((row) => isValue(row.cells[0]));
  const splitLines = new Set(best.rows.map((row) => row.line));
  const disputed = whole.filter((row) => splitLines.has(row.line));
  if (disputed.length < best.rows.length) {
    // A title such as "Run 3" above a single column is not a table of two.
    return whole.length - disputed.length > best.rows.length && !best.headed
      ? "\n"
      : best.separator;
  }

  // From here on every line could be one number or two, as "1,5" or "1 200" could.
  if (best.headed && whole.every((row) => cellText(row.cells[0]).includes(best.separator)))
    return best.separator;
  const start = lines.indexOf(whole[0]);
  const hasOneName = isText(lines[start - 1]?.cells[0]) && !followsBlankLine(lines, start);
  const hasLeadingZero = best.rows.some((row) => /^0\d/.test(cellText(row.cells[1])));
  const hasWordCell = best.rows.some((row) => row.cells.some(isText));
  const isOneColumn =
    !best.headed && (hasOneName || hasLeadingZero || hasWordCell || whole.length > disputed.length);
  const [chosen, other] = isOneColumn ? ["\n", best.separator] : [best.separator, "\n"];
  if (!(isOneColumn && hasWordCell)) {
    const example = excerpt(cellText(disputed[0].cells[0]));
    const place = { alternative: { separator: other } };
    notes.add(isOneColumn ? "ambiguousUnsplit" : "ambiguousSplit", { example }, place);
  }
  return chosen;
}
