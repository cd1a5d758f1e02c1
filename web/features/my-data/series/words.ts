// The words of the tables of several series.
import { grouped } from "../../../../wasm/library/grouped.js";
import { translated } from "../../../locales/translated.js";

const en = {
  share: (name: string) => `Share ${name} among the series`,
  noResult: "no result",
  plate: (count: number) => `${grouped(count)} series`,
  sort: (name: string) => `Sort by ${name}`,
  copy: "Copy the table",
  save: "Save as CSV",
  hint: "Choose a row to see its series.",
  faint: (name: string, others: number) =>
    `${name} is shown, with the other ${grouped(others)} series in grey`,
};

const zh: typeof en = {
  share: (name) => `各系列共用 ${name}`,
  noResult: "没有结果",
  plate: (count) => `${grouped(count)} 个系列`,
  sort: (name) => `按 ${name} 排序`,
  copy: "复制表格",
  save: "保存为 CSV",
  hint: "选择一行即可查看该系列。",
  faint: (name, others) => `图中显示 ${name}，其余 ${grouped(others)} 个系列为灰色`,
};

export const seriesCardWords = translated({ en, zh });
