import { grouped } from "../library/grouped.js";
import type { Lines, tableMessages } from "./messages.js";

function onLines({ count, lines, more }: Lines): string {
  return `第 ${lines.replaceAll(", ", "、")} 行${more ? `等共 ${grouped(count)} 行` : ""}`;
}

const notDecoded = (d: { encoding: string }) =>
  `这个文件不是 ${d.encoding.toUpperCase()} 文本：它是用其他编码保存的，部分内容无法识别。`;

export const tableMessagesZh: typeof tableMessages = {
  tableNotText: () => "表格必须以字符串或 Uint8Array 形式传入。",
  tableUnknownOption: (d) => `读取表格时没有“${d.name}”这个选项。`,
  tableBadOption: (d) => `选项“${d.name}”不能是 ${d.value}。`,
  tableEmpty: () => "表格是空的，没有可读取的内容。",
  tableBinary: () => "这不是文本表格。请另存为 CSV（UTF-8）或 .xlsx。",
  tableNotDecoded: notDecoded,
  tableNoNumbers: () => "没有找到数字列。",
  tableTooLarge: (d) => `表格超过了 ${d.megabytes} MB。`,
  tableTooManyRows: (d) => `表格超过了 ${grouped(d.limit)} 行。`,
  tableTooManyColumns: (d) => `表格超过了 ${grouped(d.limit)} 列。`,
  tableTooManyCells: (d) => `表格超过了 ${grouped(d.limit)} 个单元格。`,
  tableNoBlock: (d) => `没有第 ${d.block} 个表格：文件中只有 ${d.count} 个。`,
  workbookBroken: () => "无法读取这个 .xlsx 工作簿。请另存为不带密码的 .xlsx，或另存为 CSV。",
  workbookTooLarge: (d) => `工作簿解压后超过了 ${d.megabytes} MB。请把工作表另存为 CSV。`,
  workbookNoSheet: (d) => `工作簿中没有工作表“${d.name}”。现有的工作表：${d.sheets}。`,

  notDecoded,
  titleLines: (d) => `已略去${onLines(d)}：表格上方的文字。`,
  commentLines: (d) => `已略去${onLines(d)}：注释。`,
  textLines: (d) => `已略去${onLines(d)}：不属于表格数据的文字。`,
  totalsRows: (d) => `已略去${onLines(d)}：合计或其他汇总。`,
  possibleTotals: (d) => `${onLines(d)}的标签像是合计或其他汇总，但仍作为数据保留。`,
  raggedRows: (d) => `已略去${onLines(d)}：单元格与表格的 ${d.width} 列对不上。`,
  extraCells: (d) => `已略去${onLines(d)}中位于表格右侧的文字。`,
  sideBlock: (d) => `已略去${onLines(d)}中与表格分开的单元格。`,
  secondTable: (d) => `从第 ${d.line} 行起是另一个表格，已全部略去。`,
  earlierTables: (d) => `已略去第 ${d.line} 行之前的表格。`,
  paddingRows: (d) => `已略去${onLines(d)}：最后一次测量之后的填充行。`,
  filledDown: (d) => `已将“${d.name}”的每个值填入其下方的空白单元格。`,
  unitsRow: (d) => `已将第 ${d.line} 行读作各列的单位。`,
  unitsAsNames: (d) => `已将第 ${d.line} 行读作列名，它也可能是上一行的单位。`,
  numbersAsHeader: (d) => `第 ${d.line} 行含有数字，但已读作列名。`,
  firstRowAsData: (d) => `已将第 ${d.line} 行读作数据，但它也可能是列名。`,
  rowNames: () => "表头少一个列名，因此按 R 的写法把第一列读作行名。",
  renamedColumn: (d) => `有多列都叫“${d.name}”，这一列已改名为“${d.renamed}”。`,
  transposed: () => "已将每一行读作一个变量。",
  unevenLists: (d) => `各列表长度不一（${d.shortest} 到 ${d.longest} 个值），已从头依次配对。`,
  strayQuotes: (d) => `${onLines(d)}有不成对的引号，已当作普通文字。`,
  multilineCells: (d) => `从${onLines(d)}开始的引号内文字跨越多行，已读作一个单元格。`,
  missingCells: (d) => `“${d.name}”在${onLines(d)}没有值。`,
  unreadableCells: (d) => `“${d.name}”在${onLines(d)}无法识别（“${d.example}”），已记为缺失。`,
  mostlyText: (d) => `“${d.name}”中有很多“${d.example}”这样的单元格，因此整列读作文本。`,
  unitInCells: (d) => `“${d.name}”中的数字均按原样读取，单位为“${d.unit}”。`,
  bracketedNegatives: (d) => `已将“${d.name}”中带括号的数字（如 ${d.example}）读作负数。`,
  mixedDecimals: (d) => `“${d.name}”中混用了点和逗号作小数点，两者都已按小数点读取。`,
  thousandsMarks: (d) =>
    `根据其他列的小数点写法，已将“${d.name}”中的 ${d.example} 读作 ${d.value}。`,
  plusMinus: (d) => `已把“${d.name}”中 ${d.example} 这样的单元格拆成数值和不确定度两列。`,
  clockTimes: (d) => `已把“${d.name}”中 ${d.example} 这样的时间读作分钟数（若是“分:秒”则为秒数）。`,
  clockSeconds: (d) => `已把“${d.name}”中 ${d.example} 这样的时间读作秒数。`,
  minutesFirst: (d) => `参照 ${d.other}，已把“${d.name}”中的 ${d.example} 读作“分:秒”。`,
  hoursFirst: (d) => `参照 ${d.other}，已把“${d.name}”中的 ${d.example} 读作“时:分”。`,
  pastMidnight: (d) => `已把“${d.name}”中的时间读作跨过午夜、连续计时。`,
  serialDates: (d) => `“${d.name}”看起来是电子表格的日期序列号（天数），已按普通数字读取。`,
  twoDigitYears: (d) => `“${d.name}”中的年份只有两位，已将 ${d.example} 读作 ${d.value}。`,
  numbersAsDates: (d) =>
    `已将“${d.name}”读作日期（${d.example} 即 ${d.value}），也可能是普通数字。`,
  datesAsNumbers: (d) =>
    `已将“${d.name}”读作普通数字，也可能是日期（${d.example} 即 ${d.value}）。`,
  yearless: (d) => `“${d.name}”中的日期没有年份，已将 ${d.example} 读作 ${d.value}。`,
  ambiguousPercent: (d) =>
    `已将“${d.name}”中的 ${d.example} 读作 ${d.value}%，也可能是 ${d.other}%。`,
  ambiguousDecimal: (d) =>
    `已将“${d.name}”中的 ${d.example} 读作 ${d.value}，也可能是 ${d.other}。`,
  ambiguousDate: (d) => `已将“${d.name}”中的 ${d.example} 读作 ${d.value}，也可能是 ${d.other}。`,
  ambiguousSplit: (d) => `已将 ${d.example} 分开读作多个数，但它也可能是一个数。`,
  ambiguousUnsplit: (d) => `已将 ${d.example} 读作一个数，但它也可能是多个数。`,
  yearSpans: (d) => `已将“${d.name}”中的跨年时段读作起始年份（${d.example} 即 ${d.value}）。`,
  spansAsMonths: (d) => `已将“${d.name}”中的 ${d.example} 读作月份，也可能是跨年时段。`,
  datesJoined: (d) => `已把“${d.name}”合并为一列日期。`,
  datesApart: (d) => `“${d.name}”仍是分开的列，也可以合并为一列日期。`,
  convertedCells: (d) => `已把“${d.name}”换算为同一单位（${d.example} 即 ${d.value}）。`,
  magnitudes: (d) => `已将“${d.name}”中的 ${d.example} 读作 ${d.value}，其余类推。`,
  letterAsUnit: (d) => `已将“${d.name}”中的 ${d.unit} 读作单位，它也可能表示千、百万等数量级。`,
  footnoteMarks: (d) => `已忽略“${d.name}”在${onLines(d)}的脚注标记（“${d.example}”）。`,
  headerSettings: (d) => `已略去表头旁的设置：${d.example}。`,
  hiddenRowsLeftOut: (d) => `已略去${onLines(d)}：在工作表中被隐藏或筛选掉。`,
  hiddenRowsRead: (d) => `${onLines(d)}在工作表中是隐藏的，但已读取。`,
  moreNotes: (d) => `其他列还有 ${grouped(d.count)} 条类似的提示。`,
};
