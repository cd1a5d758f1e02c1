import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import { decodeFrames } from "modern-gif";
import { expect, test } from "./support/fixtures.js";

test.beforeEach(async ({ app }) => {
  await app.example("Sales");
  // Five epochs play for 0.5 + 5 / 2.5 seconds, and the last picture rests for 1.5 more.
  await app.set({ epochs: 5, "learning-rate": 0.02 });
  await app.share("Export");
});

const record = (app, format) => app.download(app.page.getByRole("button", { name: format }));

/** The mean height of the descent's orange, from the top, in the plot's right-hand quarter. */
function heightOfLine({ data, width }) {
  const rows = [];
  for (let at = 0; at < data.length; at += 4)
    if (data[at] > data[at + 2] + 120 && (at / 4) % width > 0.75 * width) rows.push(at / 4 / width);
  return rows.reduce((a, b) => a + b, 0) / rows.length;
}

test("a GIF has every frame, and is the same on a computer that stalls", async ({ app, page }) => {
  const quick = await record(app, /GIF/);
  const frames = decodeFrames(quick.contents);
  expect([quick.name, frames[0].width]).toEqual(["descent.gif", 720]);
  const seconds = frames.reduce((sum, { delay }) => sum + delay / 1000, 0);
  expect(Math.abs(seconds - 4)).toBeLessThan(0.1);
  expect(heightOfLine(frames.at(-1))).toBeLessThan(heightOfLine(frames.at(-6)) - 10);

  await page.evaluate(() => {
    setInterval(() => {
      for (const from = performance.now(); performance.now() - from < 150; );
    }, 200);
  });
  expect((await record(app, /GIF/)).contents.equals(quick.contents)).toBe(true);
});

test("an MP4 is offered where H.264 can be encoded, and has every frame", async ({ app, page }) => {
  const config = { codec: "avc1.640028", width: 1440, height: 960 };
  const { supported } = await page.evaluate(
    (asked) => VideoEncoder.isConfigSupported(asked),
    config,
  );
  await expect(page.getByRole("button", { name: /MP4/ })).toHaveCount(Number(supported));
  test.skip(!supported, "this browser has no H.264 encoder");
  const { name, contents } = await record(app, /MP4/);
  const track = await new Input({
    source: new BufferSource(contents),
    formats: ALL_FORMATS,
  }).getPrimaryVideoTrack();
  expect([name, track.codec, track.displayWidth]).toEqual(["descent.mp4", "avc", 1440]);
  expect(Math.abs((await track.computePacketStats()).packetCount - 76)).toBeLessThanOrEqual(1);
  expect(await track.computeDuration()).toBeCloseTo(4, 1);
});

test("a recording that fails says so, and saves nothing", async ({ app, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => {
      throw new RangeError("Out of memory");
    };
  });
  await page.getByRole("button", { name: /GIF/ }).click();
  await expect(app.alert).toContainText("The recording failed, so nothing was saved");
  expect(downloads).toEqual([]);
});
