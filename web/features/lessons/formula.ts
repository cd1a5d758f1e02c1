// LaTeX in a caption. It loads with the first caption that has some.
import { typeset, typesetStyles } from "../learn/working/typeset.js";

export { mistakeIn } from "../learn/working/typeset.js";

export const styles = typesetStyles;

export const formula = (source: string) => typeset(source, false);
