import type { NumberColumn } from "../domain/table/dataset.js";
import type { Strings } from "./en.js";
import { translated } from "./translated.js";

const words = translated({
  en: {
    number: "Type a number such as 1500, 1.5 or 2e-3, or leave it empty.",
    date: "Type a date such as 2024-03-31 or 2024-03-31 14:30, or leave it empty.",
  },
  zh: {
    number: "请输入 1500、1.5 或 2e-3 这样的数，或者留空。",
    date: "请输入 2024-03-31 或 2024-03-31 14:30 这样的日期，或者留空。",
  },
});

/** What to say of text that is not the number, or for a column of dates the date, that a field takes. */
export const notReadable = (t: Strings, { calendar }: Pick<NumberColumn, "calendar"> = {}) =>
  words(t)[calendar ? "date" : "number"];
