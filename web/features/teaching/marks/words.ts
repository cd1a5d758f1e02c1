// The words of the table of marks.

import { many } from "../../../locales/en-plural.js";
import { translated } from "../../../locales/translated.js";

const en = {
  invitation:
    "Drop the students' files here, or a zip of them, or paste their links. Nothing leaves this computer.",
  chooseFiles: "Choose files",
  pasteHere: "Paste links here",
  clear: "Clear the table",
  reading: (done: number, of: number) => `Reading: ${done} of ${of}`,
  marking: (done: number, of: number) => `Marking: ${done} of ${of}`,
  lesson: "Lesson",
  handIns: (title: string, count: number) =>
    `${title || "Untitled lesson"}: ${many(count, "hand-in")}`,
  known: {
    no: "This lesson is not among yours in this browser, so the questions are those in the hand-ins.",
    changed:
      "The figures or questions in these hand-ins differ from those of your lesson of this title.",
  },
  table: "Marks by student and question",
  student: "Student",
  score: "Score",
  outOf: "Out of",
  step: (step: number) => `Step ${step}`,
  columns: ["mark", "answer", "tries"],
  handedIn: "Handed in",
  right: "Right",
  rightValue: (value: string) => `should be ${value}`,
  tries: (tries: number) => `${tries} tries`,
  stepsAfterReveal: "Steps answered after Reveal",
  csv: "Save as CSV",
  markedAgain: "Every answer has been marked again here.",
  notMarked: (count: number) => `Not in this table: ${count}`,
  link: (number: number) => `Link ${number}`,
  pasted: "The pasted text",
  problems: {
    notHandIn: "it is not a hand-in.",
    damaged: "it is cut off or damaged. Ask for it again.",
    newer: "it comes from a newer playground.",
    tooLarge: "it is too large to be a hand-in.",
  },
  otherLesson: (title: string) => `it is for another lesson, “${title}”.`,
  otherVersion: "it is for a changed copy of this lesson.",
  full: (most: number) => `A table takes at most ${most} hand-ins, so the rest were not read.`,
};

const zh: typeof en = {
  invitation: "把学生的文件或它们的压缩包拖到这里，或粘贴他们的链接。这些内容不会离开这台电脑。",
  chooseFiles: "选择文件",
  pasteHere: "在此粘贴链接",
  clear: "清空表格",
  reading: (done, of) => `正在读取：${done} / ${of}`,
  marking: (done, of) => `正在批改：${done} / ${of}`,
  lesson: "课程",
  handIns: (title, count) => `${title || "未命名课程"}：${count} 份作业`,
  known: {
    no: "这个浏览器里没有你的这门课，因此题目取自作业本身。",
    changed: "这些作业中的图或题目，与你的同名课程不一致。",
  },
  table: "按学生和问题列出的成绩",
  student: "学生",
  score: "得分",
  outOf: "满分",
  step: (step) => `第 ${step} 步`,
  columns: ["得分", "答案", "尝试次数"],
  handedIn: "提交时间",
  right: "答对人数",
  rightValue: (value) => `应为 ${value}`,
  tries: (tries) => `${tries} 次`,
  stepsAfterReveal: "揭晓后才作答的步骤",
  csv: "保存为 CSV",
  markedAgain: "每个答案都已在这里重新批改。",
  notMarked: (count) => `未列入此表：${count} 份`,
  link: (number) => `第 ${number} 个链接`,
  pasted: "粘贴的文本",
  problems: {
    notHandIn: "这不是一份作业。",
    damaged: "它不完整或已损坏。请让学生再交一次。",
    newer: "它来自更新版本的实验场。",
    tooLarge: "它太大了，不可能是一份作业。",
  },
  otherLesson: (title) => `它属于另一门课“${title}”。`,
  otherVersion: "它属于这门课被改动过的副本。",
  full: (most) => `一张表最多容纳 ${most} 份作业，其余的没有读取。`,
};

export const marksWords = translated({ en, zh });
