// The words about lessons.

import { translated } from "../../locales/translated.js";

const en = {
  lesson: {
    step: (step: number, steps: number) => `Step ${step} of ${steps}`,
    back: "Back",
    next: "Next",
    reveal: "Reveal",
    nextLesson: "Next lesson",
    finish: "Finish",
    leave: "Leave the lesson",
    backToEditor: "Back to the editor",
    changed: "You have changed what this step describes.",
    restore: "Put it back",
  },
  lessonMistakes: {
    at: (key: string, problem: string) => `${key}: ${problem}`,
    inStep: (step: number, key: string, problem: string) => `Step ${step}, ${key}: ${problem}`,
    atPlace: (line: number, column: number, problem: string) =>
      `Line ${line}, column ${column}: ${problem}`,
    more: (count: number) => `And ${count} more.`,
    unknownKey: (advice: string) => `no such key. ${advice}`,
    missing: (advice: string) => `missing. ${advice}`,
    bad: (value: string, advice: string) => `cannot be ${value}. ${advice}`,
    write: (text: string) => `Write ${text}.`,
    takes: (values: string) => `It takes: ${values}.`,
    choose: (names: string) => `The choices are: ${names}.`,
    repack: "Copy it again from a shared link, all that follows #scene=.",
    trailingComma: "remove this comma, since nothing follows it.",
    comment: "remove this comment, since JSON has none.",
    expected: (mark: string) => `${mark} is missing before this.`,
    badText: 'close the text with " on the same line. Inside it, write \\" for " and \\\\ for \\.',
    notJson: 'this is not JSON. Put keys and text in straight double quotes, as in {"text": "…"}.',
    doubleBackslash: (command: string) =>
      `JSON needs each backslash doubled: write \\\\${command}.`,
    arithmetic: (sample: string) => `Write arithmetic on the figure's numbers, as in ${sample}.`,
    oneKind: 'give exactly one of "number", "choices" and "goal".',
    needsComparison: "A goal compares two numbers, as in guess.loss <= 1.1*fit.loss.",
    fetches: (url: string) =>
      `it would fetch ${url}, which only a lesson in a tag may do. Give the data as "points" or "scene".`,
    pastEnd: "the lesson has already ended. Check the brackets before this.",
  },
};

const zh: typeof en = {
  lesson: {
    step: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
    back: "上一步",
    next: "下一步",
    reveal: "揭晓",
    nextLesson: "下一课",
    finish: "完成",
    leave: "退出课程",
    backToEditor: "返回编辑器",
    changed: "你改动了这一步所讲的内容。",
    restore: "恢复原样",
  },
  lessonMistakes: {
    at: (key, problem) => `${key}：${problem}`,
    inStep: (step, key, problem) => `第 ${step} 步，${key}：${problem}`,
    atPlace: (line, column, problem) => `第 ${line} 行第 ${column} 列：${problem}`,
    more: (count) => `另有 ${count} 处。`,
    unknownKey: (advice) => `没有这个键。${advice}`,
    missing: (advice) => `缺少这一项。${advice}`,
    bad: (value, advice) => `不能是 ${value}。${advice}`,
    write: (text) => `请写成 ${text}。`,
    takes: (values) => `可以是：${values}。`,
    choose: (names) => `可选的有：${names}。`,
    repack: "请从分享链接中重新复制 #scene= 之后的全部内容。",
    trailingComma: "请删去这个逗号，它后面没有内容了。",
    comment: "请删去这条注释，JSON 不支持注释。",
    expected: (mark) => `这之前缺少 ${mark}。`,
    badText: '请在同一行用 " 结束文本。文本中的 " 要写成 \\"，\\ 要写成 \\\\。',
    notJson: '这不是 JSON。键和文本要用英文双引号，例如 {"text": "…"}。',
    doubleBackslash: (command) => `JSON 中的反斜杠要写两个：请写成 \\\\${command}。`,
    arithmetic: (sample) => `请写成图中各数的算式，例如 ${sample}。`,
    oneKind: '"number"、"choices" 和 "goal" 必须有且只有一个。',
    needsComparison: "目标要比较两个数，例如 guess.loss <= 1.1*fit.loss。",
    fetches: (url) =>
      `它要获取 ${url}，而只有标签中的课程才可以这样做。请用 "points" 或 "scene" 给出数据。`,
    pastEnd: "课程在这之前已经结束。请检查前面的括号。",
  },
};

export const lessonWords = translated({ en, zh });
