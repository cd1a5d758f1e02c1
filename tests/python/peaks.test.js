// The exported Python gives the page's numbers for peaks.
import "../support/dom.js";
import { expect, test } from "vitest";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { statementOf } from "../../web/report/statement.ts";
import { openText } from "../../web/state/opening.ts";
import { expectDigits } from "../support/engine.js";
import { newPage } from "../support/page.js";
import { overlappingPeaks } from "../support/spectra.js";
import { runPython } from "./python.js";
import { readPrinted } from "./scenes.js";

const cases = [
  { peaks: "auto" },
  { peaks: "3 pseudo-voigt baseline=2" },
  { peaks: "3 lorentzian", fixed: "w2=12", range: "410 480" },
  { peaks: "3", loss: "huber" },
];

test("SciPy reproduces each peak's centre, height, width and area", async () => {
  const jobs = [];
  for (const attributes of cases) {
    const page = newPage();
    page.view.setDisplay({ mode: "fit" });
    await openText(page, overlappingPeaks());
    page.doc.set(readSettings(attributes));
    page.view.show({ form: "code" });
    await page.settle();
    const scene = { ...page.results.of("code"), statement: statementOf(page), t: page.t };
    jobs.push({ language: "scipy", scene });
  }
  runPython(jobs, "environment.yml").forEach(({ printed, error, code }, k) => {
    expect(error, code).toBeNull();
    expect(printed).toMatch(/^S₃: /m);
    const { found, expected } = readPrinted(printed, "scipy", jobs[k].scene);
    expectDigits(found, expected, 5, cases[k].peaks);
  });
});
