// Strings, numbers and layout. A user's text enters the code only through the two quoting functions.

/** Text, or a condition that turned out false. */
export type Part = string | number | false | null | undefined;

/** Fills in a template. A part keeps its line's indentation, and a line of a false part goes. */
export function code(template: TemplateStringsArray, ...parts: Part[]): string {
  const filled = parts.reduce<string>((text, part, k) => {
    const line = text.slice(text.lastIndexOf("\n") + 1);
    const indentation = line.slice(0, line.length - line.trimStart().length);
    const written = typeof part === "number" ? number(part) : part || "\0";
    return text + written.replace(/\n(?=.)/g, `\n${indentation}`) + template[k + 1];
  }, template[0]);
  return filled
    .replace(/^ *\0+\n|\0/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** Whatever could end a string, a comment or a script element, and whatever cannot be seen. */
const unsafe = /["\\<\p{C}\p{Zl}\p{Zp}]/gu;

function quote(text: string, spell: (hex: string) => string): string {
  const escaped = text.replace(unsafe, (mark) =>
    mark === '"' || mark === "\\" ? `\\${mark}` : spell((mark.codePointAt(0) ?? 0).toString(16)),
  );
  return `"${escaped}"`;
}

export function javascriptString(text: string): string {
  return quote(text, (hex) => `\\u{${hex}}`);
}

/** Python cannot print half of a surrogate pair, so that becomes the replacement character. */
export function pythonString(text: string): string {
  return quote(text.replace(/\p{Cs}/gu, "\ufffd"), (hex) =>
    hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`,
  );
}

/** Reads back as the same double. Python would take a long run of digits for an exact integer. */
export function number(value: number): string {
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

/** `[a, b, c]`, over several lines if it is long. */
export function list(items: ArrayLike<string | number>, indentation = "    "): string {
  const cells = Array.from(items, (item) => (typeof item === "number" ? number(item) : item));
  if (cells.join(", ").length <= 56) return `[${cells.join(", ")}]`;
  const rows: string[] = [];
  for (const cell of cells) {
    const fits = rows.length > 0 && rows[rows.length - 1].length + cell.length <= 80;
    rows.push(fits ? `${rows.pop()} ${cell},` : `${indentation}${cell},`);
  }
  return `[\n${rows.join("\n")}\n]`;
}
