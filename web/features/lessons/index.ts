// The lazy entry of lessons.
export { lessonBar } from "./bar.js";
export { default as styles } from "./lesson.css?inline";
export { fetchLesson } from "./navigate.js";
