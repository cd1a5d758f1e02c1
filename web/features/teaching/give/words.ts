// The words about giving a lesson to others.

import { translated } from "../../../locales/translated.js";

const en = {
  holds: (step?: number) =>
    `This link opens the lesson${step ? ` at step ${step}` : ""}. Nobody needs an account, and nothing is uploaded.`,
  link: "Link",
  copyLink: "Copy the link",
  copyTag: "Copy as an HTML tag",
  local: "The link and the tag point at your own computer. The files below work anywhere.",
  scorm: [
    "A package for Moodle or Canvas",
    "SCORM 1.2. The course gets each student's score, and they can resume.",
  ],
  offline: ["One offline file", "A web page that needs no connection"],
  file: ["The lesson's file", "JSON, which Open reads and which you can edit by hand"],
  tooLargeForLink: "This lesson's data are too large for a link. Give it as a file.",
  tooLarge: "This lesson's data are too large to go inside a link or a page.",
  collecting:
    "Without a course platform, each student ends with a file or a link to hand in. For a table of marks, press Lessons and then “Mark hand-ins”.",
  mendFirst: "Before students can use it:",
  gaps: {
    title: (): string => "The lesson needs a title.",
    reveal: (step: number) => `Step ${step} has an empty explanation.`,
    caption: (step: number) => `Step ${step} needs a caption.`,
    choice: (step: number) => `Step ${step} has an empty choice.`,
  },
};

const zh: typeof en = {
  holds: (step) =>
    `这个链接会打开课程${step ? `的第 ${step} 步` : ""}。不需要账号，也不会上传任何内容。`,
  link: "链接",
  copyLink: "复制链接",
  copyTag: "复制为 HTML 标签",
  local: "链接和标签指向你自己的电脑。下面的文件在哪里都能用。",
  scorm: [
    "用于 Moodle 或 Canvas 的课件包",
    "SCORM 1.2。课程平台会收到每个学生的成绩，学生也可以接着做。",
  ],
  offline: ["单个离线文件", "不需要网络的网页"],
  file: ["课程文件", "JSON 格式，可用“打开”读取，也可以手工编辑"],
  tooLargeForLink: "这门课的数据太多，放不进链接。请改用文件。",
  tooLarge: "这门课的数据太多，放不进链接或网页。",
  collecting:
    "没有课程平台时，每个学生最后会得到一个文件或链接交给你。点“课程”，再点“批改作业”，就能得到成绩表。",
  mendFirst: "学生使用之前，还需要修改：",
  gaps: {
    title: () => "课程需要一个标题。",
    reveal: (step) => `第 ${step} 步的讲解是空白的。`,
    caption: (step) => `第 ${step} 步需要说明文字。`,
    choice: (step) => `第 ${step} 步有空白的选项。`,
  },
};

export const giveWords = translated({ en, zh });
