import { Directive, directive } from "lit/directive.js";
import temml from "temml";
import mathStyles from "temml/dist/Temml-Local.css?raw";

// Temml's styles without its font, which only script letters need. The layer keeps them from
// overriding ours.
export const typesetStyles = `@layer base {${mathStyles.replace(/@font-face\s*{[^}]*}/, "")}}`;

interface MathTree {
  __renderToMathMLTree(source: string, options: object): { toNode(): Node };
}

/** The tree that `temml.render` uses, which unlike `render` also works on a page without a doctype. */
function toMathML(source: string, displayMode: boolean): Node {
  const options = { displayMode, annotate: displayMode };
  return (temml as unknown as MathTree).__renderToMathMLTree(source, options).toNode();
}

/** Why a formula cannot be typeset, if it cannot. */
export function mistakeIn(source: string): string | undefined {
  try {
    temml.renderToString(source, { throwOnError: true });
  } catch (error) {
    return String((error as Error).message)
      .split(/ at (?:position|end)/)[0]
      .trim();
  }
}

/** Patches `shown` to match `wanted`, or returns `wanted` if it has to replace `shown` whole. */
function patch(shown: Node, wanted: Node): Node {
  if (shown.isEqualNode(wanted)) return shown;
  if (shown instanceof Text && wanted instanceof Text) {
    shown.data = wanted.data;
    return shown;
  }
  const children = [...wanted.childNodes];
  if (
    children.length !== shown.childNodes.length ||
    !shown.cloneNode().isEqualNode(wanted.cloneNode())
  )
    return wanted;
  children.forEach((child, i) => {
    const before = shown.childNodes[i];
    if (patch(before, child) !== before) before.replaceWith(child);
  });
  return shown;
}

/** In a drag only digits change, and patching those takes a third of the layout of a new formula. */
class Typeset extends Directive {
  private source?: string;
  private node?: Node;

  render(source: string, displayMode = true) {
    if (source !== this.source)
      this.node = this.node
        ? patch(this.node, toMathML(source, displayMode))
        : toMathML(source, displayMode);
    this.source = source;
    return this.node;
  }
}

export const typeset = directive(Typeset);
