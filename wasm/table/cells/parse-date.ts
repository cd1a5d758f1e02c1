// Date.parse is not used: it depends on the time zone and the engine, and accepts almost anything.
import { type Interpretations, plainCharacters } from "./cell-text.js";

export interface ParsedDate extends Interpretations {
  twoDigitYear: boolean;
}

const longestDate = 60;

/** English, then German, French, Spanish, Portuguese and Italian. */
const monthNames = [
  "jan january januar janv janvier ene enero janeiro gen gennaio",
  "feb february februar févr février febrero fev fevereiro febbraio",
  "mar march mär mrz märz mars marzo março",
  "apr april avr avril abr abril aprile",
  "may mai mayo maio mag maggio",
  "jun june juni juin junio junho giu giugno",
  "jul july juli juil juillet julio julho lug luglio",
  "aug august août ago agosto",
  "sep sept september septembre septiembre set setembro settembre",
  "oct october okt oktober octobre octubre out outubro ott ottobre",
  "nov november novembre noviembre novembro",
  "dec december dez dezember déc décembre dic diciembre dezembro dicembre",
];
const months = new Map(
  monthNames.flatMap((names, index) => names.split(" ").map((name) => [name, index + 1] as const)),
);

/** Gives the month's number, from 1, or 0 for a word that is not a month. */
export function monthNumber(name: string): number {
  return months.get(name.toLowerCase()) ?? 0;
}

const weekday = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i;
const timeOfDay =
  /(?:T|,? +)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)?(?:([-+])(\d\d):?(\d\d)?)?$/i;
const yearFirst = /^(\d{4})(?:([-/.])(\d{1,2})\2(\d{1,2})|[-/M](\d\d?))$/;
const yearThenName = /^(\d{4})[-/ ](\p{L}+)\.?(?:[-/ ](\d{1,2}))?$/u;
const quarter = /^(?:(\d{4})[-/ ]?Q([1-4])|Q([1-4])[-/ ]?(\d{4}))$/i;
const eastAsian = /^(\d{4}) ?[年년] ?(\d{1,2}) ?[月월](?: ?(\d{1,2}) ?[日号일]?)?$/;
const yearLast = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
const monthAndYear = /^(\d{1,2}|\p{L}+)\.?[-/ ](\d{4})$/u;
const dayThenName =
  /^(\d{1,2})(?:st|nd|rd|th|\.)?[-/ ]?(?:de )?(\p{L}+)\.?,?[-/ ]?(?:de )?(\d{4}|\d\d)$/u;
const nameThenDay = /^(\p{L}+)\.?[-/ ](\d{1,2})(?:st|nd|rd|th)?(?:, ?|[-/ ])(\d{4}|\d\d)$/u;

/**
 * Gives the start of a day in Unix milliseconds, or NaN if there is no such day. Two-digit years
 * follow POSIX: 69 is 1969 and 68 is 2068.
 */
export function midnight(yearText: string, month: number, day: number): number {
  let year = Number(yearText);
  if (yearText.length === 2) year += year < 69 ? 2000 : 1900;
  if (year < 1000 || month < 1 || month > 12 || day < 1) return Number.NaN;
  const time = Date.UTC(year, month - 1, day);
  return time < Date.UTC(year, month, 1) ? time : Number.NaN;
}

/** Converts an hour of the 12-hour clock to the 24-hour one, or gives NaN. `half` is "a" or "p". */
export function fromTwelveHours(hour: number, half: string): number {
  return hour > 12 ? Number.NaN : (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0);
}

function sinceMidnight(match: RegExpExecArray): number {
  const [, hours, minutes, seconds = "0", fraction = "0", half, sign, zoneHours, zoneMinutes] =
    match;
  const hour = half ? fromTwelveHours(Number(hours), half) : Number(hours);
  if (hour > 24 || Number(minutes) > 59 || Number(seconds) > 60) return Number.NaN;
  const zone = sign ? Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes ?? 0)) : 0;
  const wholeSeconds = (hour * 60 + Number(minutes) - zone) * 60 + Number(seconds);
  return wholeSeconds * 1000 + Number(`0.${fraction}e3`);
}

type Day = [year: string, month: number, day: number, canSwap?: boolean];

function splitDay(text: string): Day | null {
  let m = yearFirst.exec(text);
  if (m) return [m[1], Number(m[3] ?? m[5]), Number(m[4] ?? 1)];
  m = yearLast.exec(text);
  if (m) return [m[4], Number(m[1]), Number(m[3]), true];
  m = eastAsian.exec(text);
  if (m) return [m[1], Number(m[2]), Number(m[3] ?? 1)];
  m = dayThenName.exec(text);
  if (m) return [m[3], monthNumber(m[2]), Number(m[1])];
  m = nameThenDay.exec(text);
  if (m) return [m[3], monthNumber(m[1]), Number(m[2])];
  m = yearThenName.exec(text);
  if (m) return [m[1], monthNumber(m[2]), Number(m[3] ?? 1)];
  m = quarter.exec(text);
  if (m) return [m[1] ?? m[4], 3 * Number(m[2] ?? m[3]) - 2, 1];
  m = monthAndYear.exec(text);
  return m && [m[2], Number(m[1]) || monthNumber(m[1]), 1];
}

/** `first` puts the month first, `second` the day. A time without a zone is UTC. */
export function parseDate(cell: string): ParsedDate | null {
  if (cell.length < 6 || cell.length > longestDate) return null;
  const text = plainCharacters(cell).replace(weekday, "");
  const time = text.includes(":") ? timeOfDay.exec(text) : null;
  const parts = splitDay(time ? text.slice(0, time.index) : text);
  if (!parts) return null;
  const [year, month, day, canSwap] = parts;
  const offset = time ? sinceMidnight(time) : 0;
  const first = midnight(year, month, day) + offset;
  const second = canSwap ? midnight(year, day, month) + offset : first;
  if (Number.isNaN(first) && Number.isNaN(second)) return null;
  return { first, second, twoDigitYear: year.length === 2 };
}

export const isoDay = (time: number) => new Date(time).toISOString().slice(0, 10);

const numericDate =
  /^((?:19|20)\d\d)(?:\.(\d\d?)|(\d\d)(?:(\d\d)(?:[T ]?(\d\d):?(\d\d):?(\d\d)?Z?)?)?)$/;

/** Reads 20240131, 202401 or 2024.01 as a date. The caller decides whether it is a plain number. */
export function parseNumericDate(text: string): number | null {
  const m = numericDate.exec(text);
  const time = m?.[5] ? ` ${m[5]}:${m[6]}:${m[7] ?? "00"}` : "";
  return (m && parseDate(`${m[1]}-${m[2] ?? m[3]}-${m[4] ?? 1}${time}`)?.first) ?? null;
}

/** Reads 24/01/31 as 31 January 2024. */
export function withYearFirst(text: string): number | null {
  const [, year] = /^(\d\d)([-/.])\d\d?\2\d\d?(?!\d)/.exec(text) ?? [];
  return (year && parseDate(`${Number(year) < 69 ? 20 : 19}${text}`)?.first) || null;
}

/** Splits Jan-24, 24 Jan or 1月24日 into a month and a number, which may be a day or a year. */
export function monthWithNumber(text: string): { month: number; number: string } | null {
  const m =
    /^(?<month>\p{L}{3,10})\.?(?:[- ]| ?')(?<number>\d\d?)$/u.exec(text) ??
    /^(?<number>\d\d?)(?:st|nd|rd|th|\.)?[- ](?<month>\p{L}{3,10})\.?$/u.exec(text) ??
    /^(?<month>\d\d?)[月월] ?(?<number>\d\d?[日号일])$/.exec(text);
  const month = m?.groups && (Number(m.groups.month) || monthNumber(m.groups.month));
  // Only a number of exactly two digits can be a year, so one marked as a day is padded to rule
  // that out.
  return month && m.groups ? { month, number: m.groups.number.replace(/(\d+)\D/, "00$1") } : null;
}

/**
 * Converts a spreadsheet's serial day number to Unix milliseconds. 1 January 1970 is day 25,569, or
 * day 24,107 in a workbook that counts from 1904.
 */
export function fromSerial(days: number, from1904 = false): number {
  return Math.round((days - (from1904 ? 24_107 : 25_569)) * 86_400_000);
}
