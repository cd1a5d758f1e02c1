import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/shell.mjs";
import { installEnvironment } from "../../scripts/toolchain.mjs";
import { writeCode, writeDataFile } from "../../web/features/export/code/index.ts";

/** Writes each { language, scene } and runs it in a pinned environment. */
export function runPython(jobs, environment) {
  const prefix = installEnvironment(`tests/python/${environment}`, "NumPy, SciPy and scikit-learn");
  const scripts = jobs.map(({ language, scene }) => {
    const { code, dataFile } = writeCode(language, scene);
    return { code, data: dataFile ? writeDataFile(language, scene) : null };
  });
  const cwd = mkdtempSync(join(tmpdir(), "lsq-python-"));
  try {
    const runner = join(root, "tests/python/run_scripts.py");
    const output = execFileSync(join(prefix, "bin/python"), ["-I", "-X", "utf8", runner], {
      cwd,
      input: JSON.stringify(scripts),
      env: { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" },
      maxBuffer: 2 ** 28,
    });
    return JSON.parse(output).map((result, k) => ({ ...scripts[k], ...result }));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
