import { describe, expect, it } from "vitest";
import { expectDigits, expectRefusal, lsq, readJson } from "../support/engine.js";
import { poisson } from "../support/experiments.js";
import { randomFrom, sum, times } from "../support/numbers.js";
import { peakAt, spectrum } from "../support/spectra.js";

const shapes = ["gaussian", "lorentzian", "pseudo-voigt"];
const of = (peaks, name) => peaks.map((peak) => peak[name]);
const three = spectrum(3, { count: 3, points: 300 });
const exact = spectrum(3, { count: 3, points: 300, noise: 0 });

describe("peaks against SciPy", () => {
  it.each(readJson("experiments").peaks)("$name", ({ data, model, centres, rss }) => {
    for (const count of [model.peaks.count, "auto"]) {
      const fit = lsq.fit(data, { peaks: { ...model.peaks, count } });
      expect(fit.outcome).toBe("found");
      expectDigits(of(fit.peaks, "centre"), centres, 6);
      expectDigits(fit.rss, rss, 6);
    }
  });
});

describe("a peak's numbers", () => {
  it.each(shapes)("are the centre, height, FWHM and area of exact %s peaks", (shape) => {
    const { data, peaks } = spectrum(7, { count: 2, points: 200, shape, noise: 0 });
    const fit = lsq.fit(data, { peaks: { shape } });
    for (const name of ["centre", "height", "width"])
      expectDigits(of(fit.peaks, name), of(peaks, name), 7, name);
    // The midpoint rule over the whole line, with x = centre + width tan θ.
    const areaOf = (peak) =>
      sum(
        times(4000, (i) => {
          const slope = Math.tan(Math.PI * ((i + 0.5) / 4000 - 0.5));
          const step = (peak.width * (1 + slope ** 2) * Math.PI) / 4000;
          return peakAt(peak, peak.centre + peak.width * slope) * step;
        }),
      );
    expectDigits(of(fit.peaks, "area"), peaks.map(areaOf), 7);
  });

  it("have the errors of the same curve written with areas and σ", () => {
    const { peaks, quantities } = lsq.infer(
      three.data,
      { peaks: {} },
      { quantities: ["mu2 - mu1"] },
    );
    const term = (k) => `S${k}/(s${k}*sqrt(2*pi))*exp(-(x - m${k})^2/(2*s${k}^2))`;
    const start = three.peaks.flatMap(({ centre, width }, k) => [
      [`m${k}`, centre],
      [`s${k}`, width / 2.355],
    ]);
    const formula = `a + b*x + ${times(3, term).join(" + ")}`;
    const typed = lsq.infer(three.data, { formula, start: Object.fromEntries(start) });
    peaks.forEach(({ centre, width, area }, k) => {
      const at = (name) => typed.terms.indexOf(name + k);
      expectDigits(centre.standardError, typed.standardErrors[at("m")], 6);
      expectDigits(width.standardError, typed.standardErrors[at("s")] * Math.sqrt(8 * Math.LN2), 6);
      expectDigits(area.standardError, typed.standardErrors[at("S")], 6);
      expectDigits(area.interval, typed.intervals[at("S")], 4);
    });
    expectDigits(of(quantities, "value"), [peaks[1].centre.value - peaks[0].centre.value], 12);
  });
});

describe("the search", () => {
  it("fits seeded spectra at least as well as their true peaks do, and counts them", () => {
    const trials = times(36, (k) => {
      const [shape, count] = [shapes[k % 3], 1 + (k % 7)];
      const options = { count, shape, points: 100 + 40 * count, sign: k % 5 < 2 ? -1 : 1 };
      const { data, rss } = spectrum(9000 + k, options);
      return {
        isSolved: lsq.fit(data, { peaks: { count, shape } }).rss < rss,
        isCounted: lsq.findPeaks(data, { peaks: { shape } }).peaks.length === count,
      };
    });
    expect(sum(of(trials, "isSolved"))).toBeGreaterThanOrEqual(35);
    expect(sum(of(trials, "isCounted"))).toBeGreaterThanOrEqual(34);
  });

  it("finds no peak in noise", () => {
    const falseAlarms = times(200, (k) => {
      const x = times([15, 40, 120, 300][k % 4], (i) => i);
      const y = x.map(randomFrom(5000 + k).normal);
      return lsq.fit({ x, y }, { peaks: {} }).peaks.length;
    });
    expect(sum(falseAlarms)).toBeLessThanOrEqual(2);
  });

  it("does not take noise that grows with the signal for more peaks", () => {
    const { normal } = randomFrom(11);
    const y = exact.data.y.map((value) => value * (1 + 0.05 * normal()));
    expect(lsq.fit({ ...exact.data, y }, { peaks: {} }).peaks).toHaveLength(3);
  });

  it.each([
    [1e-12, 0, 1e-20],
    [-1, 0, 1],
    [1, 1.7e9, 1e12],
    [1e15, 3e17, -1],
  ])("gives the same peaks for x × %s + %s and y × %s", (scale, offset, factor) => {
    const { x, y } = three.data;
    const data = { x: x.map((at) => at * scale + offset), y: y.map((value) => value * factor) };
    const areas = of(lsq.fit(data, { peaks: { baseline: 2 } }).peaks, "area");
    const usual = of(lsq.fit(three.data, { peaks: { baseline: 2 } }).peaks, "area");
    const back = areas.map((area) => area / Math.abs(scale) / factor);
    expectDigits(scale < 0 ? back.reverse() : back, usual, 6);
  });

  it("stops at the limit when there are more peaks, and says so", () => {
    const fit = lsq.fit(spectrum(5, { count: 24, points: 700, apart: 2 }).data, { peaks: {} });
    expect([fit.peaks.length, fit.message]).toEqual([20, expect.stringMatching(/may be more/)]);
  });

  it("takes uneven x in any order, under any name", () => {
    const { uniform } = randomFrom(2);
    const x = times(150, () => 100 * uniform() ** 1.5);
    const y = x.map((at) => 4 + sum(exact.peaks.map((peak) => peakAt(peak, at))));
    const fit = lsq.fit({ x: { '2θ "deg"': x }, y }, { peaks: {} });
    expectDigits(of(fit.peaks, "centre"), of(exact.peaks, "centre"), 7);
  });

  it("keeps narrow peaks among many rows, and reports progress", () => {
    const { normal } = randomFrom(1);
    const peaks = [4000, 4030, 21_000].map((centre) => ({ centre, height: 15, width: 10 }));
    const x = times(30_000, (i) => i);
    const y = x.map((at) => normal() + sum(peaks.map((peak) => peakAt(peak, at))));
    const shares = [];
    const fit = lsq.fit({ x, y }, { peaks: {} }, { onProgress: (share) => shares.push(share) });
    expectDigits(of(fit.peaks, "centre"), of(peaks, "centre"), 3.7);
    expect(shares.length).toBeGreaterThan(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  });

  it("gives heights one sign unless they are freed", () => {
    const peaks = [
      { centre: 30, height: 10, width: 6 },
      { centre: 70, height: -4, width: 5 },
    ];
    const { x } = exact.data;
    const data = { x, y: x.map((at) => sum(peaks.map((peak) => peakAt(peak, at)))) };
    const heights = (options) => of(lsq.fit(data, { peaks: options }).peaks, "height");
    expect(heights({ count: 2 }).map(Math.sign)).toEqual([1, 1]);
    expect(heights({ count: 1, sign: "negative" }).map(Math.sign)).toEqual([-1]);
    expectDigits(heights({ sign: "free" }), [10, -4], 7);
  });

  it("fits the peaks at given centres, and not the tallest", () => {
    const { data, peaks } = spectrum(4, { count: 3, points: 300, apart: 4 });
    const lowest = peaks.reduce((a, b) => (b.height < a.height ? b : a));
    const fit = lsq.fit(data, { peaks: { centres: [lowest.centre + 1] } });
    expectDigits(of(fit.peaks, "centre"), [lowest.centre], 2);
  });
});

describe("peaks with other options", () => {
  it("takes fixed values and bounds", () => {
    const model = { peaks: {}, fixed: { w2: 12 }, bounds: { mu1: [null, 28.5] } };
    const fit = lsq.fit(three.data, model);
    expect([fit.peaks[1].width, fit.peaks[0].centre, fit.atBound]).toEqual([12, 28.5, ["mu1"]]);
  });

  it("ignores spikes under Huber loss", () => {
    const y = three.data.y.map((value, i) => (i % 70 === 5 ? value + 900 : value));
    const fit = lsq.fit({ ...three.data, y }, { peaks: {}, loss: "huber" });
    expectDigits(of(fit.peaks, "centre"), of(three.peaks, "centre"), 2);
  });

  it("keeps the total of counts, as Poisson's likelihood does", () => {
    const random = randomFrom(6);
    const { x } = exact.data;
    const y = x.map((at) => poisson(random, 3 + peakAt(exact.peaks[0], at)));
    const fit = lsq.fit({ x, y, deviations: "counts" }, { peaks: { baseline: 0 } });
    expect(fit.peaks).toHaveLength(1);
    expectDigits(sum(lsq.predict(fit, x)), sum(y), 7);
  });

  it("is compared with other models", () => {
    const models = [{ degree: 5 }, { peaks: { count: 2 } }, { peaks: { count: 3 } }];
    expect(lsq.compare(three.data, models).best).toBe(2);
  });

  it("refuses what it cannot do", () => {
    const fit = (model, data = three.data) => lsq.fit(data, { peaks: {}, ...model });
    const { x, y } = three.data;
    expectRefusal(() => fit({ peaks: { count: 21 } }), "limit", /peaks: 21.*limit is 20/);
    expectRefusal(() => fit({ peaks: { shape: "voigt" } }), "notChoice", /pseudo-voigt/);
    expectRefusal(() => fit({ peaks: { centres: [101] } }), "above", /centres/);
    expectRefusal(() => fit({ peaks: { count: 1, centres: [30, 40] } }), "below", /count/);
    expectRefusal(() => fit({ formula: "a*x" }), "cannotCombine", /peaks with formula/);
    expectRefusal(() => fit({}, { x: { a: x, b: y }, y }), "needsOneInput");
    expectRefusal(() => fit({}, { x: [1, 2, 3], y: [0, 1, 0] }), "peaksNeedPoints", /6 points/);
    expectRefusal(() => fit({}, { x: x.map(() => 1), y }), "peaksNeedPoints");
    expectRefusal(() => fit({}, { x, y: y.with(4, Number.NaN) }), "notNumber", /row 5/);
  });
});
