// The words about groups. A name is the reader's own text, and only `lead` is markup.

import { translated } from "../../../locales/translated.js";

const en = {
  choose: "Groups",
  none: "None",
  about: "Each value of this column gets a colour and a line of its own.",
  lead: {
    parallel: (bends: boolean) =>
      `Each group has its own ${bends ? "curve" : "line"}, all parallel.`,
    separate: (bends: boolean) => `Each group has its own ${bends ? "curve" : "line"}.`,
  },
  read: "Read each group's line",
};

const zh: typeof en = {
  choose: "分组",
  none: "不分组",
  about: "这一列的每个值都有自己的颜色和拟合线。",
  lead: { parallel: () => "每组各有一条线，彼此平行。", separate: () => "每组各有一条线。" },
  read: "读出各组的值",
};

export const groupWords = translated({ en, zh });
