/** Each text is parsed once, and all the elements of a page share the sheet. */
const sheets = new Map<string, CSSStyleSheet>();

export function adoptStyles({ shadowRoot: root }: Element, text: string): void {
  const sheet = sheets.get(text) ?? new CSSStyleSheet();
  if (!sheets.has(text)) sheet.replaceSync(text);
  sheets.set(text, sheet);
  if (root && !root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
