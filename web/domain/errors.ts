import { grouped } from "../../wasm/library/grouped.js";

type None = Record<string, never>;

/** The page's own errors. They are in English here, where the workers can reach them. */
export const pageErrors = {
  badAttribute: (d: { name: string; value: string; accepts: string }) =>
    `${d.name} cannot be "${d.value}". It takes: ${d.accepts}.`,
  unknownSetting: (d: { name: string }) => `There is no setting called "${d.name}".`,
  notFetched: (d: { url: string; status: number }) =>
    `${d.url} could not be fetched${d.status ? ` (HTTP ${d.status})` : ". If it is on another site, that site must allow it (CORS)"}.`,
  notLoaded: (_: None) =>
    "Part of the playground could not be loaded. Check the connection, then reload the page.",
  fileTooLarge: (d: { megabytes: number }) => `The file is larger than ${d.megabytes} MB.`,
  tooManyRows: (d: { limit: number }) => `A table can have at most ${grouped(d.limit)} rows.`,
  noColumnNamed: (_: None) => "The formula has to name at least one column.",
  /** `rows` lists the numbers of all `count` such rows. */
  undefinedAt: (d: { row: number; values: string; count: number; rows: string }) =>
    `The formula has no value at row ${d.row}, where ${d.values}${d.count > 1 ? `, nor at ${grouped(d.count - 1)} more` : ""}.`,
  undefinedWhenHeld: (d: { held: string; row: number }) =>
    `With ${d.held} held, the formula has no value at row ${d.row}. Hold another value, or let it be fitted.`,
  needsSeriesValues: (d: { name: string }) =>
    `This shape needs a series for each concentration, with that number in its name, such as “5 µM”.${d.name && ` “${d.name}” has no such number.`}`,
  noSeriesDescent: (_: None) =>
    "None is shown for this fit to several series. To watch a descent, choose a line or a polynomial for at most 8 series, either parallel or with nothing shared or held.",
  noPeaksDescent: (d: { most: number }) =>
    `These peaks are found by a search of their own. To watch a descent, choose at most ${d.most}.`,
  peaksOfSeries: (_: None) =>
    "Peaks are fitted to one series at a time. Make just one column y, or choose one series’ rows under Range.",
  cancelled: (_: None) => "Cancelled. Your data are unchanged.",
  workerDied: (_: None) =>
    "The calculation stopped unexpectedly, perhaps for lack of memory. Your data are unchanged.",
  unexpected: (d: { reason: string }) => `Something went wrong: ${d.reason}`,
  linkDamaged: (_: None) =>
    "This link is cut off or damaged. Ask for it again, and copy all of it.",
  linkTooLarge: (d: { megabytes: number }) =>
    `This link unpacks to more than ${d.megabytes} MB, so it was not opened.`,
  sceneNewer: (d: { version: number }) =>
    `This scene is in a newer format (version ${d.version}). Open it in a newer playground.`,
  sceneInvalid: (d: { part: string }) =>
    `This is not a scene that the playground can open (see "${d.part}").`,
  lessonInvalid: (d: { list: string }) => `This lesson cannot be shown.\n${d.list}`,
  lessonMistakes: (d: { list: string }) => `This lesson has mistakes.\n${d.list}`,
  notStored: (_: None) => "That work is no longer in this browser, or its storage cannot be read.",
  backupTooLarge: (d: { megabytes: number }) =>
    `All your work comes to more than ${d.megabytes} MB, which is too much for one file. Save the largest tables one at a time, from Share.`,
  backupNeedsSite: (_: None) =>
    "This file holds a lesson, or all the work from Recent. Open it on the playground's own page.",
  notRecorded: (d: { reason: string }) =>
    `The recording failed, so nothing was saved. The browser said: ${d.reason}`,
};
