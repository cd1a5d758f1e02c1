import temml from "temml";

interface MathTree {
  __renderToMathMLTree(source: string, options: object): { toNode(): Node };
}

/** The tree that `temml.render` uses, which unlike `render` also works on a page without a doctype. */
export function typeset(source: string): Node {
  const options = { displayMode: true, annotate: true };
  return (temml as unknown as MathTree).__renderToMathMLTree(source, options).toNode();
}
