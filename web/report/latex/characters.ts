// How each character is written for pdfLaTeX with no package.

const tex = String.raw;

/** A character, or a few that go together, as LaTeX. */
export interface Glyph {
  code: string;
  /** "raw" is text that is left as Unicode, because pdfLaTeX may have no glyph for it. */
  mode: "text" | "math" | "raw";
  /** An upper bound on its width, in ems. */
  width: number;
}

const commands = (characters: string, names: string) =>
  names.split(" ").map((name, i): [string, string] => [characters[i], `\\${name}`]);

const inMath = new Map([
  ...commands(
    "αβγδεζηθικλμνξπρστυφχψωϕϵϑϱϖς",
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon varphi chi psi omega phi epsilon vartheta varrho varpi varsigma",
  ),
  ...commands("ΓΔΘΛΞΠΣΥΦΨΩ∆", "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega Delta"),
  ...commands("±∓×÷·⋅∙•∗∘⊙⊕", "pm mp times div cdot cdot cdot bullet ast circ odot oplus"),
  ...commands(
    "≈≃≡≠≤≥≪≫∝∼~∈⊥∥→←↔↑↓⇌",
    "approx simeq equiv ne le ge ll gg propto sim sim in perp parallel to gets leftrightarrow uparrow downarrow rightleftharpoons",
  ),
  ...commands(
    "√…∞∂∇∑∏∫ℏħℓ⟨⟩∠\\",
    "surd ldots infty partial nabla Sigma Pi smallint hbar hbar ell langle rangle angle backslash",
  ),
  ...Object.entries({
    "−": "-",
    "°": tex`{}^{\circ}`,
    "′": tex`{}^{\prime}`,
    "^": tex`\hat{\ }`,
    "<": "<",
    ">": ">",
    "|": "|",
  }),
]);

/** The default encoding, OT1, lacks these, but LaTeX always has T1 at hand. */
const fromT1 = commands(
  "þÞðÐđĐŋŊ«»„‚",
  "th TH dh DH dj DJ ng NG guillemotleft guillemotright quotedblbase quotesinglbase",
).map(([character, name]): [string, string] => [character, tex`\UseTextSymbol{T1}{${name}}`]);

const inText = new Map([
  ...[..."#$%&_{}"].map((sign): [string, string] => [sign, `\\${sign}`]),
  ...commands(
    "ßæÆœŒøØłŁı£€¥‰§–—‘’“”",
    "ss ae AE oe OE o O l L i pounds texteuro textyen textperthousand S textendash textemdash textquoteleft textquoteright textquotedblleft textquotedblright",
  ).map(([character, name]): [string, string] => [character, `${name}{}`]),
  // Greek letters that look like Latin ones have no command.
  ...[..."ΑΒΕΖΗΙΚΜΝΟΡΤΧο"].map((greek, i): [string, string] => [greek, "ABEZHIKMNOPTXo"[i]]),
  ...fromT1,
  // Some of babel's languages make a command of the straight quote.
  ['"', "''"],
  // The braces keep it from joining a ! or ? before it into an inverted one.
  ["`", "{`}"],
  ["⁄", "/"],
  ["∕", "/"],
  ["‐", "-"],
]);

/** Each combining accent, as a command in text and in mathematics. */
const accents: Record<string, [text: string, math?: string]> = {
  "\u0300": ["`", "grave"],
  "\u0301": ["'", "acute"],
  "\u0302": ["^", "hat"],
  "\u0303": ["~", "tilde"],
  "\u0304": ["=", "bar"],
  "\u0305": ["=", "bar"],
  "\u0306": ["u", "breve"],
  "\u0307": [".", "dot"],
  "\u0308": ['"', "ddot"],
  "\u030a": ["r"],
  "\u030b": ["H"],
  "\u030c": ["v", "check"],
  "\u0323": ["d"],
  "\u0326": ["c"],
  "\u0327": ["c"],
  "\u0328": [tex`UseTextAccent{T1}{\k}`],
};

const raised = "⁰¹²³⁴-⁾ⁱⁿʰʲʳʷʸˡˢˣᴬᴮᴰᴱᴳ-ᴺᴼᴾᴿ-ᵃᵇ-ᵉᵍᵏᵐᵒᵖ-ᵘᵛᶜᶠᶻ";
const lowered = "₀-₎ₐ-ₓₕ-ₜᵢ-ᵥⱼ";
const isRaised = new RegExp(`^[${raised}]`, "u");
const isLowered = new RegExp(`^[${lowered}]`, "u");
/** A few raised or lowered characters, or one character with its accents. */
const clusters = new RegExp(`[${raised}]{1,4}|[${lowered}]{1,4}|[^]\\p{M}{0,2}`, "gu");

function script(cluster: string): Glyph {
  const plain = cluster.normalize("NFKC").replaceAll("−", "-");
  const upright = plain.replace(/[A-Za-z]+/g, tex`\mathrm{$&}`);
  const code = `{}${isRaised.test(cluster) ? "^" : "_"}{${upright}}`;
  return { code, mode: "math", width: 0.75 * plain.length };
}

function accented(cluster: string): Glyph | undefined {
  const [letter, ...marks] = cluster.normalize("NFD");
  const greek = /\p{sc=Greek}/u.test(letter) ? inMath.get(letter) : undefined;
  const names = marks.map((mark) => accents[mark]?.[greek ? 1 : 0]);
  if (marks.length === 0 || !names.every(Boolean) || !(greek || /[A-Za-z]/.test(letter))) return;
  const code = names.reduce<string>((inner, name) => `\\${name}{${inner}}`, greek ?? letter);
  return { code, mode: greek ? "math" : "text", width: widthOf(letter) };
}

const widthOf = (character: string) =>
  /[ .,:;()[\]fijlrt]/.test(character) ? 0.42 : /[\da-ln-vx-z/]/.test(character) ? 0.57 : 1.05;

function glyphsOfCluster(cluster: string, isChinese: boolean): Glyph[] {
  if (isRaised.test(cluster) || isLowered.test(cluster)) return [script(cluster)];
  const math = inMath.get(cluster);
  if (math) return [{ code: math, mode: "math", width: 1.35 }];
  const text = inText.get(cluster) ?? /^[ -~]$/.exec(cluster)?.[0];
  if (text) return [{ code: text, mode: "text", width: widthOf(cluster) }];
  const withAccent = accented(cluster);
  if (withAccent) return [withAccent];
  const [first, ...marks] = cluster;
  // An accent that cannot be set must not leave a sign such as % or \ as it was typed.
  if (marks.length > 0 && !/\p{L}/u.test(first))
    return [first, ...marks].flatMap((part) => glyphsOfCluster(part, isChinese));
  // Characters such as ℃ and ½ are decomposed. A full-width bracket stays only in Chinese text.
  const simpler = cluster.normalize("NFKC");
  const staysWide = isChinese && /[\uff01-\uff20]/.test(cluster);
  return simpler === cluster || staysWide
    ? [{ code: cluster, mode: "raw", width: 1.1 * cluster.length }]
    : glyphsOf(simpler);
}

/** Nearly all of a long table is in these characters, so their glyphs are worked out once. */
const printable = Array.from({ length: 95 }, (_, k) => String.fromCharCode(32 + k));
const commonGlyphs = new Map(
  [...printable, "±", "−"].map((each) => [each, glyphsOfCluster(each, false)]),
);

export function glyphsOf(text: string): Glyph[] {
  if (/^[ -~±−]*$/.test(text)) return [...text].flatMap((each) => commonGlyphs.get(each) ?? []);
  const visible = text
    .replace(/[\s\p{Cc}]/gu, " ")
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/\p{Cs}/gu, "\ufffd");
  const isChinese = /\p{sc=Han}/u.test(text);
  return (visible.match(clusters) ?? []).flatMap((cluster) => glyphsOfCluster(cluster, isChinese));
}

/**
 * LaTeX stops at a character that it has no glyph for. These two commands are what it calls to say
 * so, and here they print a box. An engine or a package that has the glyph never calls them.
 */
export const boxesForMissingGlyphs = [
  tex`\def\TextSymbolUnavailable#1{\fbox{\rule{0pt}{0.1em}\hskip 0.1em}\allowbreak}`,
  tex`\expandafter\let\csname UTFviii@undefined@err\endcsname\TextSymbolUnavailable`,
];
