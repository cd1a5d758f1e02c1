// Breaking text into lines that fit.

const mostTitleLines = 4;

/** A title that needs too many lines keeps its end, where the unit is. */
export function titleLines(text: string, fits: (line: string) => boolean): string[] {
  const lines = [""];
  // Chinese breaks anywhere, and so in the end does a very long word.
  for (const word of text.match(/[!-\u2e7f]{1,14}\s*|\S\s*/gu) ?? []) {
    const line = `${lines.pop()}`;
    lines.push(...(line === "" || fits(line + word.trim()) ? [line + word] : [line, word]));
  }
  if (lines.length > mostTitleLines)
    lines.splice(0, lines.length - mostTitleLines + 1, lines[0].replace(/..$/u, "…"));
  return lines.map((line) => line.trim());
}
