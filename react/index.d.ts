import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from "react";
import type {
  FlagOnByDefault,
  PlaygroundAttributes,
  PlaygroundElement,
  PlaygroundEvents,
} from "../dist/element/index.js";

type Listeners = {
  [Type in keyof PlaygroundEvents & `lsq-${string}` as `on${Type}`]?: (
    event: PlaygroundEvents[Type],
  ) => void;
};

export type PlaygroundProps = Omit<HTMLAttributes<PlaygroundElement>, keyof PlaygroundAttributes> &
  Omit<PlaygroundAttributes, "lesson"> &
  Partial<Pick<PlaygroundElement, "data" | "lesson">> &
  Listeners;

/** `<lsq-playground>`, with the same props, for pages that may be rendered on a server. */
export const Playground: ForwardRefExoticComponent<
  PlaygroundProps & RefAttributes<PlaygroundElement>
>;

/** A server leaves out an attribute that is `false`, so on the tag these need the word. */
type TagProps = Omit<PlaygroundProps, FlagOnByDefault> & {
  [Name in FlagOnByDefault]?: true | "" | "true" | "false";
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "lsq-playground": TagProps & RefAttributes<PlaygroundElement>;
    }
  }
}
