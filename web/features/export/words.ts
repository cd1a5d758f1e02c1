// The words about the Code tab.
import { translated } from "../../locales/translated.js";

const en = {
  language: "Language",
  numpy: "NumPy",
  sklearn: "scikit-learn",
  scipy: "SciPy",
  javascript: "JavaScript",
  descent: "The descent loop",
  dataFile: "Download data.csv",
};

const zh: typeof en = {
  language: "语言",
  numpy: "NumPy",
  sklearn: "scikit-learn",
  scipy: "SciPy",
  javascript: "JavaScript",
  descent: "下降循环",
  dataFile: "下载 data.csv",
};

export const codeWords = translated({ en, zh });
