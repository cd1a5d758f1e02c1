// The words about groups. A name is the reader's own text, and only `lead` is markup.

import { translated } from "../../../locales/translated.js";

const en = {
  lead: {
    parallel: (bends: boolean) =>
      `Each group has its own ${bends ? "curve" : "line"}, all parallel.`,
    separate: (bends: boolean) => `Each group has its own ${bends ? "curve" : "line"}.`,
  },
  working: (name: string) =>
    `These values are those of “${name}”, and the loss is over all the series.`,
};

const zh: typeof en = {
  lead: { parallel: () => "每组各有一条线，彼此平行。", separate: () => "每组各有一条线。" },
  working: (name) => `这些是“${name}”的值，损失则是所有系列的总和。`,
};

export const groupWords = translated({ en, zh });
