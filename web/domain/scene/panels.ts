import { kebab, settingNames, tabs } from "./settings.js";

export const figureNames = ["fit", "landscape", "loss"] as const;
/** Names a card: that of a figure, of the open tab, or one of those in "Fit my data". */
export type Card = (typeof figureNames)[number] | "panel" | "figure" | "result";

export const viewNames = [...figureNames, ...tabs];
export const controlNames = ["data", "playback", ...settingNames.map(kebab)];

/** Which panels and controls are shown. */
export interface Panels {
  views: string[];
  controls: string[];
  /** Whether all the controls are shown, in menus and with the topics that they belong to. */
  everyControl: boolean;
  /** Set by a lesson's step that shows "Fit my data" in place of the views. */
  myData?: boolean;
}

export function wordsOf(attribute: string): string[] {
  return attribute.split(/[\s,]+/).filter((word) => word && word !== "none");
}

export function readPanels(views?: string | null, controls?: string | null): Panels {
  const among = (given: string, known: string[]) =>
    given === "all" ? known : [...new Set(wordsOf(given))].filter((name) => known.includes(name));
  const shown = among(views ?? "fit loss", viewNames);
  return {
    views: shown.length > 0 ? shown : ["fit"],
    controls: among(controls ?? "playback", controlNames),
    everyControl: controls === "all",
  };
}

/**
 * Whether the plot has one topic at a time beside it. Otherwise all the views are shown together,
 * as they are in any lesson, whose caption may speak of them all.
 */
export const hasTopics = ({ everyControl, views }: Panels, inLesson: boolean) =>
  everyControl && views.includes("fit") && !inLesson;

/** Whether the landscape or the loss chart is among the views. */
const hasDescentFigure = ({ views }: Panels) =>
  views.includes("landscape") || views.includes("loss");

export const tabsOf = ({ views }: Panels) => tabs.filter((tab) => views.includes(tab));

/** With nothing else beside the plot, the tabs go there. */
export const tabsBeside = (panels: Panels) =>
  tabsOf(panels).length > 0 && !hasDescentFigure(panels);

/** The controls that go in a strip under the figures. The others sit in the panel that they change. */
export function stripOf({ controls, everyControl }: Panels): string[] {
  return everyControl
    ? []
    : controls.filter(
        (name) =>
          !["data", "playback", "overlay", "landscape", "loss-chart", "mode"].includes(name),
      );
}

/**
 * The `heading` setting's text for a card: "" for no heading, and undefined for the default one.
 */
export function headingOf(given: string | null, { views }: Panels, card: Card): string | undefined {
  if (given === null) return undefined;
  if (["", "none"].includes(given.trim())) return "";
  const shown: Card[] = figureNames.filter((name) => views.includes(name));
  const heading = given.split("|")[shown.indexOf(card)]?.trim();
  return heading === "auto" ? undefined : heading === "none" ? "" : heading;
}
