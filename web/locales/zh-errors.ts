import { tableMessagesZh } from "../../wasm/table/messages-zh.js";
import type { ErrorWords } from "./en.js";

const grouped = (value: number) =>
  Number.isInteger(value) && Math.abs(value) < 1e15 ? value.toLocaleString("en-US") : `${value}`;

const limited: Record<string, string> = {
  rows: "行数",
  cells: "单元格数",
  inputs: "输入的个数",
  terms: "模型的项数",
  termCells: "单元格数（行数 × 项数）",
  gridCells: "网格点数",
  folds: "这种规模的模型的折数",
};

export const errorsZh: ErrorWords = {
  ...tableMessagesZh,
  notNumber: (d) => `${d.field} 必须是有限的数，但第 ${d.row} 行是 ${d.value}。`,
  negativeWeight: (d) => `权重不能为负，但第 ${d.row} 行是 ${d.value}。`,
  raggedRow: (d) => `${d.field} 的第 ${d.row} 行必须和第 1 行一样，是含 ${d.limit} 个数的数组。`,
  length: (d) => `${d.field} 有 ${grouped(d.value)} 行，而 x 有 ${grouped(d.limit)} 行。`,
  notArray: (d) => `${d.field} 必须是数的数组，而不是 ${d.value}。`,
  notObject: (d) => `${d.field} 必须是对象，而不是 ${d.value}。`,
  notBoolean: (d) => `${d.field} 必须是 true 或 false，而不是 ${d.value}。`,
  notFinite: (d) => `${d.field} 必须是有限的数，而不是 ${d.value}。`,
  notWhole: (d) => `${d.field} 必须是整数，而不是 ${d.value}。`,
  notFunction: (d) => `${d.field} 必须是函数，而不是 ${d.value}。`,
  notChoice: (d) => `${d.field} 必须是 ${d.choices} 之一，而不是 ${d.value}。`,
  unknownOption: (d) => `${d.field} 没有选项 ${d.value}。可用的选项有 ${d.choices}。`,
  needsPenalty: (d) => `没有用到它的惩罚时，${d.field} 不起作用。`,
  below: (d) => `${d.field} 至少要是 ${grouped(d.limit)}，而不是 ${grouped(d.value)}。`,
  above: (d) => `${d.field} 至多只能是 ${grouped(d.limit)}，而不是 ${grouped(d.value)}。`,
  notPositive: (d) => `${d.field} 必须大于 0，而不是 ${d.value}。`,
  limit: (d) =>
    `${limited[d.field] ?? d.field}太多：${grouped(d.value)}，上限是 ${grouped(d.limit)}。`,
  memory: () => "内存不足。请减少行数或项数。",
  empty: (d) =>
    d.field === "weights" ? "所有权重都是 0。" : `${d.field} 是空的，没有可拟合的数据。`,
  emptyFolds: () => "含有正权重数据的折不足两个。",
  inputCount: (d) => `${d.field} 有 ${d.value} 个输入，而拟合有 ${d.limit} 个。`,
  missingInput: (d) => `${d.field} 中没有“${d.name}”这一列。`,
  coefficientRange: () => "有系数太大或太小，双精度数无法表示。请缩放 x 或 y，或降低次数。",
  resultRange: (d) => `在这个 ${d.field} 处，结果太大或太小，双精度数无法表示。`,
  descentRange: (d) => `损失或其梯度超出了双精度数的范围。请缩放 ${d.field}，或降低次数。`,
  precision: () => "这些幂几乎彼此平行，无法准确地施加惩罚。请从 x 中减去一个整数，或降低次数。",
  orthogonalL1: () => "正交基不能与套索或弹性网一起使用。",
  startLength: (d) => `start 有 ${d.value} 个数，而模型有 ${d.limit} 项。`,
  notLine: () => "网格搜索需要一条直线：单个输入、一次、带截距。",
  notPolynomial: () => "这需要单个输入且带截距的拟合。",
  emptyRange: (d) =>
    `${d.field === "slope" ? "斜率" : "截距"}的范围有误：起点须小于终点，步长须大于 0。`,
  sameAxes: () => "两条轴必须是不同的项。",
  notResult: (d) => `${d.field} 必须是 fit 或 descend 的结果。`,
  notFitted: (d) => `这个 ${d.field} 还没有拟合。请先调用 fit。`,
  badPipeline: () => "steps 必须是名称各不相同的 [名称, 步骤] 对，且只有最后一步可以是回归器。",
  loadFailed: (d) => `无法加载计算引擎：${d.value}`,
  badAttribute: (d) => `${d.name} 不能是“${d.value}”。可用的值：${d.accepts}。`,
  unknownSetting: (d) => `没有名为“${d.name}”的设置。`,
  notFetched: (d) =>
    `无法获取 ${d.url}${d.status ? `（HTTP ${d.status}）` : "。如果它在别的网站上，该网站必须允许跨域访问（CORS）"}。`,
  notLoaded: (d) => `实验场的一部分未能加载：${d.reason}`,
  fileTooLarge: (d) => `文件超过了 ${d.megabytes} MB。`,
  tooManyRows: (d) => `表格最多只能有 ${grouped(d.limit)} 行。`,
  cancelled: () => "已取消。你的数据没有改变。",
  workerDied: () => "计算意外中止，可能是内存不足。你的数据没有改变。",
  unexpected: (d) => `出了点问题：${d.reason}`,
  linkDamaged: () => "这个链接不完整或已损坏。请重新索取，并完整复制。",
  linkTooLarge: (d) => `这个链接解压后超过 ${d.megabytes} MB，所以没有打开。`,
  sceneNewer: (d) => `这个场景使用了更新的格式（第 ${d.version} 版）。请用更新的实验场打开。`,
  sceneInvalid: (d) => `这不是实验场能打开的场景（问题在“${d.part}”）。`,
  lessonInvalid: (d) => `这不是实验场能打开的课程（问题在“${d.part}”）。`,
  notSaved: () => "这个浏览器无法在刷新后保留你的内容。请在“分享”中保存为文件。",
  noRecorder: () => "这个浏览器无法录制页面视频。",
};
