import { grouped } from "../../wasm/library/grouped.js";
import type { figuresEn } from "./en-figures.js";

const steps = { second: "秒", minute: "分钟", hour: "小时", day: "天", year: "年" };

export const figuresZh: typeof figuresEn = {
  slope: "斜率",
  intercept: "截距",
  exampleAxes: {
    "time (s),counts": { x: "时间 (s)", y: "计数" },
    "substrate (ppm),velocity (counts/min²)": { x: "底物浓度 (ppm)", y: "反应速度 (计数/min²)" },
    "staff,memberships sold": { x: "员工数", y: "卖出的会员卡" },
    "time,ball height": { x: "时间", y: "球的高度" },
    "age,progression": { x: "年龄 age", y: "病情进展" },
    "bmi,progression": { x: "体重指数 bmi", y: "病情进展" },
  },
  fit: {
    uncentred: "非中心化 R²",
    describe: (count, y, x) => `${y} 对 ${x} 的散点图，共 ${grouped(count)} 个点。`,
    remove: "删除",
    influential: "强影响点",
    leaveOut: "不参与拟合",
    leaveRowsOut: (count) => (count === 1 ? "排除这一行" : "排除这些行"),
    putBack: "恢复",
    predicted: "预测值",
    since: (letter, step, origin) => `${letter} = 自 ${origin} 起的${steps[step]}数`,
  },
  landscape: {
    coefficientOf: (term) => `${term} 的系数`,
    inBasis: { standardized: "标准化", orthogonal: "正交化" },
    bowlHint: "拖动可旋转",
  },
};
