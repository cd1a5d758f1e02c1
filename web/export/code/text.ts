// Strings, numbers and layout. A user's text enters the code only through the two quoting functions.

/** A line, several, or a condition that turned out false. */
export type Lines = string | false | null | undefined | readonly Lines[];

export function lines(...parts: Lines[]): string {
  return parts.flatMap((part) => (Array.isArray(part) ? lines(...part) : part) || []).join("\n");
}

export function paragraphs(...parts: Lines[]): string {
  return parts.flatMap((part) => lines(part) || []).join("\n\n");
}

export function indent(...parts: Lines[]): string {
  return lines(parts).replace(/^(?=.)/gm, "    ");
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

const width = 84;

/** `[a, b, c]`, over several lines if it is long. */
export function list(items: ArrayLike<string | number>, step = "    "): string {
  const cells = Array.from(items, (item) => (typeof item === "number" ? number(item) : item));
  const short = cells.join(", ");
  if (short.length <= width - 20) return `[${short}]`;
  const rows = [""];
  for (const cell of cells) {
    const row = rows[rows.length - 1];
    if (row && row.length + cell.length > width - 8) rows.push(`${cell},`);
    else rows[rows.length - 1] = `${row}${row && " "}${cell},`;
  }
  return `[\n${rows.map((row) => step + row).join("\n")}\n]`;
}
