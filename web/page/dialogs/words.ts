// The words about the site's dialogs.

import { translated } from "../../locales/translated.js";

const en = {
  recent: {
    empty: "Nothing yet. Each table that you paste, open or click together is kept here.",
    against: (y: string, x: string) => `${y} against ${x}`,
    version: (name: string, version: number) => `${name} (version ${version})`,
    origins: {
      paste: "Pasted",
      file: "File",
      example: "Example, changed",
      link: "Copy of a shared scene",
      blank: "Made by hand",
      made: "Made from a true curve",
      earlier: "Earlier work",
      author: "Lesson",
    },
    open: "open now",
    openElsewhere: "open in another tab",
    unsaved: "Not saved",
    delete: "Delete",
    deleteOne: (name: string) => `Delete ${name}`,
    confirm: (name: string) => `Delete “${name}” for good?`,
    forgetAll: "Forget everything",
    sharedComputer: "for a shared computer",
    confirmAll:
      "Delete all your work from this browser, in every tab? Shared links that you opened stay in the browser's own history.",
    notDeleted: "The browser would not delete it. Clear this site's data in its settings.",
    limit: (tables: number, examples: number) =>
      `This browser keeps your last ${tables} tables, the last ${examples} examples whose settings you changed, and whatever is open in a tab. Nothing leaves this computer.`,
  },
  share: {
    holds: (columns: string, rows: string) =>
      `This link holds ${columns} (${rows}, with any that you left out), the settings and the epoch.`,
    holdsExample: (name: string) =>
      `This link holds the name of the ${name} example, the settings and the epoch.`,
    private: "They are in the part after #, which browsers never send to a server.",
    andMore: (count: number) => `${count} more`,
    rows: (count: string) => (count === "1" ? "1 row" : `${count} rows`),
    link: "Link",
    others: "Put other columns in the link too:",
    rest: (count: number) => `The other ${count} columns`,
    wholeFile: "A file holds every column.",
    copyLink: "Copy the link",
    tooLarge:
      "These data are too large for a link. Save the scene as a file instead: Open, or dropping it on the page, brings it back.",
  },
  exports: {
    figure: ["Figure", "A sharp PNG with the axis names and the equation"],
    gif: ["The descent as a GIF", "For any blog or slide"],
    mp4: ["The descent as an MP4", "A sharper and smoother video"],
    data: ["Data with the fit", "CSV with fitted values and residuals"],
    log: ["The descent's log", "CSV with the loss and coefficients at each epoch"],
    recording: "Recording…",
    writing: "Writing…",
  },
  embed: {
    panels: "Panels",
    controls: "Controls",
    behaviour: "Behaviour",
    views: { fit: "The fit", landscape: "Landscape", loss: "Loss curve" },
    playback: "Playback",
    autoplay: "Play at once",
    readonly: "Fixed points",
    modes: "The switch to Learn",
    kind: "Kind of snippet",
    tag: "HTML tag",
    iframe: "iframe",
    snippet: "Snippet",
    offline: "Download as one HTML file",
    preview: "Preview",
    tooLarge:
      "These data are too large to go inside a snippet. Put them online as a CSV file, and give its address as src.",
    local:
      "This snippet points at your own computer. For a public page, publish the site and copy the snippet from there.",
  },
};

const zh: typeof en = {
  recent: {
    empty: "还没有内容。你粘贴、打开或点出来的每张表都会保存在这里。",
    against: (y, x) => `${y} 对 ${x}`,
    version: (name, version) => `${name}（第 ${version} 版）`,
    origins: {
      paste: "粘贴",
      file: "文件",
      example: "改动过的示例",
      link: "分享场景的副本",
      blank: "手动创建",
      made: "由真实曲线生成",
      earlier: "以前的内容",
      author: "课程",
    },
    open: "当前打开",
    openElsewhere: "已在另一个标签页中打开",
    unsaved: "未保存",
    delete: "删除",
    deleteOne: (name) => `删除 ${name}`,
    confirm: (name) => `永久删除“${name}”吗？`,
    forgetAll: "全部清除",
    sharedComputer: "适用于公用电脑",
    confirmAll:
      "从这个浏览器的所有标签页中删除你的全部内容吗？你打开过的分享链接仍会留在浏览器的历史记录中。",
    notDeleted: "浏览器未能删除。请在浏览器设置中清除本站的数据。",
    limit: (tables, examples) =>
      `这个浏览器会保留你最近的 ${tables} 张表、最近改过设置的 ${examples} 个示例，以及标签页中打开着的内容。它们都不会离开这台电脑。`,
  },
  share: {
    holds: (columns, rows) => `这个链接包含${columns}（${rows}，含你排除的行）、设置和当前轮次。`,
    holdsExample: (name) => `这个链接包含示例“${name}”的名称、设置和当前轮次。`,
    private: "它们都在 # 之后，浏览器不会把这部分发给服务器。",
    andMore: (count) => `另外 ${count} 列`,
    rows: (count) => `${count} 行`,
    link: "链接",
    others: "把其他列也放进链接：",
    rest: (count) => `其余 ${count} 列`,
    wholeFile: "文件包含所有列。",
    copyLink: "复制链接",
    tooLarge: "数据太多，放不进链接。请改为保存成文件：点“打开”或把它拖到页面上，就能恢复。",
  },
  exports: {
    figure: ["图片", "带坐标轴名称和方程的高清 PNG"],
    gif: ["下降过程（GIF）", "可用于任何博客或幻灯片"],
    mp4: ["下降过程（MP4）", "更清晰、更流畅的视频"],
    data: ["数据及拟合结果", "含拟合值和残差的 CSV"],
    log: ["下降日志", "含每一轮损失和系数的 CSV"],
    recording: "正在录制…",
    writing: "正在生成…",
  },
  embed: {
    panels: "面板",
    controls: "控件",
    behaviour: "行为",
    views: { fit: "拟合图", landscape: "损失地形", loss: "损失曲线" },
    playback: "播放控制",
    autoplay: "立即播放",
    modes: "切换到“学习”的开关",
    readonly: "固定数据点",
    kind: "代码类型",
    tag: "HTML 标签",
    iframe: "iframe",
    snippet: "嵌入代码",
    offline: "下载为单个 HTML 文件",
    preview: "预览",
    tooLarge: "数据太多，放不进嵌入代码。请把它作为 CSV 文件放到网上，再把地址填入 src。",
    local: "这段代码指向你自己的电脑。要用于公开页面，请先发布本站，再从那里复制代码。",
  },
};

export const dialogWords = translated({ en, zh });
