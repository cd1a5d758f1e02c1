import type { Strings } from "./en.js";
import { controlsZh } from "./zh-controls.js";
import { errorsZh } from "./zh-errors.js";
import { figuresZh } from "./zh-figures.js";
import { glossaryZh } from "./zh-glossary.js";

export const zh: Strings = {
  ...controlsZh,
  ...figuresZh,
  language: "zh-Hans",
  errors: errorsZh,
  glossary: glossaryZh,
  title: "最小二乘实验场",
  sentences: (parts) => parts.filter(Boolean).join(""),
  fitAll: "拟合全部",
  released: (names) => `已取消对 ${names.join("、")} 的设定，因为它现在的含义不同了。`,
  plainFit: "改用普通最小二乘",
  close: "关闭",
  copy: "复制",
  copied: "已复制",
  webView: {
    press: "长按图片即可保存。",
    elsewhere:
      "此应用可能无法保存文件。请在浏览器中打开本页再下载；用“分享”里的链接可以把当前内容带过去。",
    tryAnyway: "仍然尝试下载",
  },
  enlarge: "全屏显示",
  shrink: "退出全屏",
  busy: {
    reading: "正在读取…",
    computing: "正在计算…",
    cancel: "取消",
    retry: "重试",
    reload: "刷新",
  },
  tabs: {
    descent: "下降",
    samples: "多个样本",
    working: "推导过程",
    statistics: "统计量",
    validation: "选择模型",
    table: "表格",
    code: "代码",
    needPoints: "请先添加一些点。",
    afterGuess: "这里会泄露答案。揭晓最佳直线之后即可查看。",
  },
  site: {
    menu: "菜单",
    lessons: "课程",
    export: "导出",
    embed: "嵌入",
    share: "分享",
    help: "帮助",
    theme: "切换浅色和深色",
    recent: "最近",
    unsaved: "未保存：浏览器的存储已关闭或已满。",
    otherUnsaved: "你有内容尚未保存：浏览器的存储已关闭或已满。",
    visiting: "这是别人分享的场景，保持原样。",
    saveFile: "保存为文件",
    deleted: "这里打开的内容已在另一个标签页中被删除。",
    restored: (count) =>
      count === 1
        ? "文件中的内容已放入“最近”。"
        : `文件中的 ${count} 份内容都已放入“最近”。这是最新的一份。`,
    yourCopy: "这是你的副本，来自别人分享的场景。",
    openOriginal: "打开原场景",
    openCopy: "打开我的副本",
    goBack: "回到我的内容",
    keep: "存为我的内容",
  },
};
