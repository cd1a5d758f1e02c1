import { grouped } from "../library/grouped.js";

/** `lines` lists the first few of `count` line numbers; `more` is how many it leaves off. */
export type Lines = { count: number; lines: string; more: number };
type Named = { name: string };
type Example = { example: string };
type Limit = { limit: number };
type None = Record<string, never>;

function onLines({ count, lines, more }: Lines): string {
  return `${count === 1 ? "line" : "lines"} ${lines}${more ? ` and ${grouped(more)} more` : ""}`;
}

const notDecoded = (d: { encoding: string }) =>
  `This file is not ${d.encoding.toUpperCase()} text: it was saved in another encoding, so some of it could not be read.`;

const errors = {
  tableNotText: (_: None) => "The table must be given as a string or a Uint8Array.",
  tableUnknownOption: (d: Named) => `The table reader has no option "${d.name}".`,
  tableBadOption: (d: Named & { value: string }) => `The option "${d.name}" cannot be ${d.value}.`,
  tableEmpty: (_: None) => "There is nothing to read: the table is empty.",
  tableBinary: (_: None) => "This is not a text table. Save it as CSV (UTF-8) or as .xlsx.",
  tableNotDecoded: notDecoded,
  tableNoNumbers: (_: None) => "No column of numbers was found.",
  tableTooLarge: (d: { megabytes: number }) => `The table is larger than ${d.megabytes} MB.`,
  tableTooManyRows: (d: Limit) => `The table has more than ${grouped(d.limit)} rows.`,
  tableTooManyColumns: (d: Limit) => `The table has more than ${grouped(d.limit)} columns.`,
  tableTooManyCells: (d: Limit) => `The table has more than ${grouped(d.limit)} cells.`,
  tableNoBlock: (d: { block: number; count: number }) =>
    `There is no table ${d.block}: the file has only ${d.count}.`,
  workbookBroken: (_: None) =>
    "This is not a readable .xlsx workbook. Save it again as .xlsx without a password, or as CSV.",
  workbookTooLarge: (d: { megabytes: number }) =>
    `The workbook unpacks to more than ${d.megabytes} MB. Save the sheet as CSV.`,
  workbookNoSheet: (d: Named & { sheets: string }) =>
    `The workbook has no sheet "${d.name}". Its sheets are: ${d.sheets}.`,
};

const notes = {
  notDecoded,
  titleLines: (d: Lines) => `Left out ${onLines(d)}: text above the table.`,
  commentLines: (d: Lines) => `Left out ${onLines(d)}: marked as a comment.`,
  textLines: (d: Lines) => `Left out ${onLines(d)}: text that is not a row of the table.`,
  totalsRows: (d: Lines) => `Left out ${onLines(d)}: a total or another summary.`,
  possibleTotals: (d: Lines) =>
    `Kept ${onLines(d)} as data, although the label suggests a total or another summary.`,
  raggedRows: (d: Lines & { width: number }) =>
    `Left out ${onLines(d)}: the cells do not match the table's ${d.width} columns.`,
  extraCells: (d: Lines) => `Left out the text to the right of the table on ${onLines(d)}.`,
  sideBlock: (d: Lines) => `Left out the cells that stand apart from the table on ${onLines(d)}.`,
  secondTable: (d: { line: number }) =>
    `Left out everything from line ${d.line} on, where another table begins.`,
  earlierTables: (d: { line: number }) => `Left out the tables above line ${d.line}.`,
  paddingRows: (d: Lines) => `Left out ${onLines(d)}: padding after the last measurement.`,
  filledDown: (d: Named) => `Copied each value of "${d.name}" into the blank cells under it.`,
  unitsRow: (d: { line: number }) => `Read line ${d.line} as the units of the columns.`,
  unitsAsNames: (d: { line: number }) =>
    `Read line ${d.line} as column names. It could also be the units of the line above.`,
  numbersAsHeader: (d: { line: number }) =>
    `Read line ${d.line} as column names, although it holds numbers.`,
  firstRowAsData: (d: { line: number }) =>
    `Read line ${d.line} as data, although it may hold column names.`,
  rowNames: (_: None) =>
    "The header is one name short, so the first column was read as row names, as R writes them.",
  renamedColumn: (d: Named & { renamed: string }) =>
    `More than one column is called "${d.name}"; this one is now "${d.renamed}".`,
  transposed: (_: None) => "Read each row as one variable.",
  unevenLists: (d: { shortest: number; longest: number }) =>
    `The lists hold from ${d.shortest} to ${d.longest} values. They were paired from the start.`,
  strayQuotes: (d: Lines) => `Read an unmatched quotation mark as text on ${onLines(d)}.`,
  multilineCells: (d: Lines) =>
    `Text in quotation marks runs on from ${onLines(d)}, and was read as one cell.`,
  missingCells: (d: Named & Lines) => `"${d.name}" has no value on ${onLines(d)}.`,
  unreadableCells: (d: Named & Lines & Example) =>
    `"${d.name}" could not be read on ${onLines(d)} ("${d.example}"), and is missing there.`,
  mostlyText: (d: Named & Example) =>
    `Read "${d.name}" as text, because many of its cells are like "${d.example}".`,
  unitInCells: (d: Named & { unit: string }) =>
    `Read every number in "${d.name}" as written, in the unit "${d.unit}".`,
  bracketedNegatives: (d: Named & Example) =>
    `Read numbers in brackets in "${d.name}", such as ${d.example}, as negative.`,
  mixedDecimals: (d: Named) =>
    `"${d.name}" has both decimal points and decimal commas. Both were read as decimal marks.`,
  thousandsMarks: (d: Named & Example & { value: number }) =>
    `Read ${d.example} in "${d.name}" as ${d.value}, going by the decimal mark of other columns.`,
  plusMinus: (d: Named & Example) =>
    `Read cells of "${d.name}" such as ${d.example} as a value and, in a column of its own, its uncertainty.`,
  clockTimes: (d: Named & Example) =>
    `Read times in "${d.name}" such as ${d.example} as a count of minutes or, if they are minutes and seconds, of seconds.`,
  clockSeconds: (d: Named & Example) =>
    `Read times in "${d.name}" such as ${d.example} as a count of seconds.`,
  minutesFirst: (d: Named & Example & { other: string }) =>
    `Read ${d.example} in "${d.name}" as minutes and seconds, going by ${d.other}.`,
  hoursFirst: (d: Named & Example & { other: string }) =>
    `Read ${d.example} in "${d.name}" as hours and minutes, going by ${d.other}.`,
  pastMidnight: (d: Named) => `Read the times in "${d.name}" as running on past midnight.`,
  serialDates: (d: Named) =>
    `Read "${d.name}" as plain numbers, although they look like a spreadsheet's count of days.`,
  twoDigitYears: (d: Named & Example & { value: string }) =>
    `The years in "${d.name}" have two digits. Read ${d.example} as ${d.value}.`,
  numbersAsDates: (d: Named & Example & { value: string }) =>
    `Read "${d.name}" as dates, so ${d.example} is ${d.value}. They could also be plain numbers.`,
  datesAsNumbers: (d: Named & Example & { value: string }) =>
    `Read "${d.name}" as plain numbers. They could also be dates, with ${d.example} for ${d.value}.`,
  yearless: (d: Named & Example & { value: string }) =>
    `The dates in "${d.name}" have no year. Read ${d.example} as ${d.value}.`,
  ambiguousPercent: (d: Named & Example & { value: number; other: number }) =>
    `Read ${d.example} in "${d.name}" as ${d.value}%. It could also be ${d.other}%.`,
  ambiguousDecimal: (d: Named & Example & { value: number; other: number }) =>
    `Read ${d.example} in "${d.name}" as ${d.value}. It could also be ${d.other}.`,
  ambiguousDate: (d: Named & Example & { value: string; other: string }) =>
    `Read ${d.example} in "${d.name}" as ${d.value}. It could also be ${d.other}.`,
  ambiguousSplit: (d: Example) => `Read ${d.example} as separate numbers. It could also be one.`,
  ambiguousUnsplit: (d: Example) =>
    `Read ${d.example} as one number. It could also be separate numbers.`,
  yearSpans: (d: Named & Example & { value: number }) =>
    `Read periods in "${d.name}" as the year in which they begin, so ${d.example} is ${d.value}.`,
  spansAsMonths: (d: Named & Example) =>
    `Read ${d.example} in "${d.name}" as a month. It could also be a span of years.`,
  datesJoined: (d: Named) => `Joined "${d.name}" into one column of dates.`,
  datesApart: (d: Named) => `Kept "${d.name}" apart. They could also be one column of dates.`,
  convertedCells: (d: Named & Example & { value: string }) =>
    `Converted cells of "${d.name}" to one unit, so ${d.example} is ${d.value}.`,
  magnitudes: (d: Named & Example & { value: string }) =>
    `Read the letters in "${d.name}" as multipliers, so ${d.example} is ${d.value}.`,
  letterAsUnit: (d: Named & { unit: string }) =>
    `Read the ${d.unit} in "${d.name}" as a unit. It could also stand for thousands or more.`,
  footnoteMarks: (d: Named & Lines & Example) =>
    `Read "${d.name}" without the footnote mark on ${onLines(d)} ("${d.example}").`,
  headerSettings: (d: Example) => `Left out the settings beside the header: ${d.example}.`,
  hiddenRowsLeftOut: (d: Lines) => `Left out ${onLines(d)}: hidden or filtered out in the sheet.`,
  hiddenRowsRead: (d: Lines) => `Read ${onLines(d)}, although hidden in the sheet.`,
  moreNotes: (d: { count: number }) => `Notes like these on other columns: ${grouped(d.count)}.`,
};

/** The English sentence for every error and note of the table reader. */
export const tableMessages = { ...errors, ...notes };

export type TableErrorCode = keyof typeof errors;
export type NoteCode = keyof typeof notes;
export type TableCode = TableErrorCode | NoteCode;
export type DetailsOf<Code extends TableCode> = Parameters<(typeof tableMessages)[Code]>[0];
