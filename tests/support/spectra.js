// Seeded spectra whose peaks are known, for the tests and the benchmark.
import { randomFrom, sum, times } from "./numbers.js";

const shares = { gaussian: 0, lorentzian: 1, "pseudo-voigt": 0.4 };

/** A peak's height at x. The Gaussian is written with its σ, and the Lorentzian with its γ. */
export function peakAt({ centre, height, width, share = 0 }, x) {
  const [sigma, gamma] = [width / Math.sqrt(8 * Math.LN2), width / 2];
  const bell = Math.exp(-((x - centre) ** 2) / (2 * sigma ** 2));
  return height * ((share * gamma ** 2) / ((x - centre) ** 2 + gamma ** 2) + (1 - share) * bell);
}

/**
 * `count` peaks of heights 20 to 100 on a sloping baseline, with x from 0 to 100. Neighbours are
 * from `apart` to twice that many widths apart. `rss` is that of the true curve.
 */
export function spectrum(seed, options) {
  const { count, points, shape = "gaussian", noise = 1, apart = 1, sign = 1 } = options;
  const random = randomFrom(seed);
  const between = (low, high) => low + (high - low) * random.uniform();
  const widths = times(count, () => between(1, 2.5));
  let end = between(3, 8);
  const centres = widths.map((width, k) => {
    end += k === 0 ? 0 : (between(apart, 2 * apart) * (width + widths[k - 1])) / 2;
    return end;
  });
  const scale = 100 / (end + between(3, 8));
  const peaks = centres.map((centre, k) => ({
    centre: centre * scale,
    height: sign * between(20, 100),
    width: widths[k] * scale,
    share: shares[shape],
  }));
  const [level, slope] = [between(-20, 20), between(-0.2, 0.2)];
  const x = times(points, (i) => (100 * i) / (points - 1));
  const errors = x.map(() => noise * random.normal());
  const y = x.map((at, i) => level + slope * at + sum(peaks.map((p) => peakAt(p, at))) + errors[i]);
  return { data: { x, y }, peaks, rss: sum(errors.map((error) => error ** 2)) };
}

/** Three Gaussians, of which the second is only a shoulder, as a reader would paste them. */
export function overlappingPeaks() {
  const { x, y } = spectrum(3, { count: 3, points: 201 }).data;
  const rows = x.map((at, i) => `${400 + at}\t${y[i].toFixed(2)}`);
  return ["Wavelength (nm)\tSignal (mV)", ...rows].join("\n");
}
