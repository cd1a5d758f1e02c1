// The files in tests/data/scenes stand for what users have stored. Add to them; never edit them.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packScene, unpackScene } from "../../web/domain/scene/link.ts";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { readSceneFile, writeSceneFile } from "../../web/domain/scene/scene-file.ts";
import { defaults, kebab, settingNames } from "../../web/domain/scene/settings.ts";
import { withColumnsInUse } from "../../web/features/export/columns.ts";
import { bmi } from "../support/engine.js";

const stored = (name) =>
  readFileSync(new URL(`../data/scenes/${name}`, import.meta.url), "utf8").trim();

const sceneFiles = readdirSync(new URL("../data/scenes", import.meta.url)).filter((name) =>
  name.endsWith(".lsq.json"),
);

test("a version 1 link to an example opens", async () => {
  const { dataset, settings, epoch } = await unpackScene(stored("v1-classic.link"));
  expect([...dataset.columns[dataset.roles.inputs[0]].values]).toEqual(bmi.x);
  expect(settings).toMatchObject({
    learningRate: 0.01,
    batchSize: 1,
    shuffle: false,
    start: [1, 1],
    degree: 1,
  });
  expect(epoch).toBe(57);
});

test("a version 1 link and file with every field open whole, and pack again the same", async () => {
  const saved = await unpackScene(stored("v1-everything.link"));
  expect(saved.epoch).toBe(Number.POSITIVE_INFINITY);
  expect(saved.dataset).toEqual({
    columns: [
      {
        name: "日期",
        values: Float64Array.of(
          Date.UTC(2024, 1, 29),
          Date.UTC(2024, 2, 1),
          Number.NaN,
          Date.UTC(2024, 2, 4),
        ),
        calendar: { origin: Date.UTC(2024, 1, 29), step: "day" },
      },
      { name: "mass (kg)", unit: "kg", values: Float64Array.of(0.1 + 0.2, -1e-7, 5, 8) },
      { name: "σ", values: Float64Array.of(0.5, 1, 1, 2) },
      { name: "note", texts: ["a", "<b>", "", ""] },
    ],
    roles: { y: 1, inputs: [0], weights: 2, deviations: true },
    excluded: [1],
  });
  expect(saved.settings).toMatchObject({
    ...{
      degree: 2,
      fitIntercept: false,
      interactionOnly: true,
      standardize: true,
      penalty: "elasticNet",
      alpha: null,
    },
    ...{
      l1Ratio: 0.25,
      holdOut: 0.2,
      seed: 77,
      method: "adam",
      learningRate: 0.1,
      batchSize: 2,
      epochs: 50,
      decay: 0.5,
    },
    ...{
      momentum: 0.8,
      tolerance: 0,
      shuffle: false,
      sequential: true,
      basis: "standardized",
      start: [1, -2],
    },
    ...{
      startInBasis: true,
      frameEvery: 2,
      everyUpdate: true,
      overlay: "guess",
      guess: [3, 4],
      revealed: true,
      bands: true,
    },
    ...{
      showDescent: false,
      window: [0, 5, -1, 9],
      landscape: "bowl",
      axes: [0, 1],
      grid: [0, 20, 0.1, 0, 10, 0.5],
      tab: "code",
      speed: 2,
    },
    race: [
      { method: "nesterov", learningRate: null },
      { method: "gd", learningRate: 0.05 },
    ],
  });
  expect(await readSceneFile(new Blob([stored("v1-everything.lsq.json")]))).toEqual(saved);
  expect(await unpackScene(await packScene(saved))).toEqual(saved);
});

test("a stored scene keeps its angle of view and its scale of loss", async () => {
  const { settings } = await readScene(JSON.parse(stored("v2-camera.lsq.json")));
  expect(settings).toMatchObject({ lossScale: "half-mean", surface: false, camera: [-40, 15] });
});

test("the samples cover every setting there is", () => {
  const covered = sceneFiles.flatMap((name) => Object.keys(JSON.parse(stored(name)).settings));
  expect([...new Set(covered)].sort()).toEqual(settingNames.map(kebab).sort());
});

test("a setting that a scene leaves out keeps the value that it had when it was introduced", () => {
  const introduced = [1, 2, 3].map((version) => JSON.parse(stored(`v${version}-defaults.json`)));
  expect(defaults).toEqual(Object.assign({}, ...introduced));
});

/** What version 1 implied for a scene with error bars, and the newest version has to say. */
const implied = {
  "v1-error-bars.lsq.json": { "error-bars": "relative" },
  "v1-everything.lsq.json": { "error-bars": "relative" },
};

test.each(sceneFiles)("%s loses nothing between opening and saving", async (name) => {
  const given = JSON.parse(stored(name));
  const saved = writeSceneFile(await readSceneFile(new Blob([stored(name)])));
  expect(JSON.parse(await saved.text())).toEqual({
    ...given,
    version: 3,
    settings: { ...given.settings, ...implied[name] },
  });
});

test("`fixed` is dropped from a polynomial of version 2, which ignored it, and from no other", async () => {
  const fixedIn = async (name) => (await readScene(JSON.parse(stored(name)))).settings.fixed;
  expect(await fixedIn("v2-ignored-fixed.json")).toEqual({});
  expect(await fixedIn("v2-shapes.lsq.json")).toEqual({ c: 1 });
  expect(await fixedIn("v3-fixed.lsq.json")).toEqual({ intercept: 0 });
});

test.each(["v2-my-data", "v3-fixed"])("the link %s opens as its file does", async (name) => {
  const link = stored(`${name}.link`);
  expect(link.slice(0, 2)).toBe(name.slice(0, 2));
  expect(await unpackScene(link)).toEqual(
    await readSceneFile(new Blob([stored(`${name}.lsq.json`)])),
  );
});

test("a link cut off anywhere is refused, and never opens as less", async () => {
  const link = stored("v1-classic.link");
  for (let length = 0; length < link.length; length++) {
    await expect(unpackScene(link.slice(0, length))).rejects.toMatchObject({ code: "linkDamaged" });
  }
});

const everything = (change) => ({ ...JSON.parse(stored("v1-everything.lsq.json")), ...change });

const withY = (fields) => ({
  columns: [
    { name: "x", values: [1, 2] },
    { name: "y", values: [1, 2], ...fields },
  ],
  roles: { y: 1, inputs: [0] },
});

test.each([
  [{ version: 0 }, "version"],
  [{ version: "1" }, "version"],
  [{ epoch: -1 }, "epoch"],
  [{ settings: [] }, "settings"],
  [{ example: "__proto__" }, "example"],
  [{ columns: [[], []] }, "columns"],
  [withY({ values: [1] }), "columns"],
  [withY({ values: [1, "2"] }), "values"],
  [withY({ name: undefined }), "name"],
  [withY({ unit: 5 }), "name"],
  [withY({ texts: ["a", 1] }), "texts"],
  [withY({ format: "," }), "format"],
  [withY({ calendar: { origin: 0, step: "toString" } }), "calendar"],
  [withY({ errorSource: { kind: "constant", size: 0 } }), "errorSource"],
  [withY({ errorSource: { kind: "column", column: 2 } }), "errorSource"],
  [withY({ formula: [1, "^2"] }), "formula"],
  [withY({ formula: [0], carried: "none" }), "carried"],
  [{ roles: { y: 3, inputs: [0] } }, "roles"],
  [{ roles: { y: 1, inputs: [9] } }, "roles"],
  [{ roles: { y: 1, inputs: [0], group: 1 } }, "roles"],
  [{ roles: { y: 1, inputs: [0], conversion: { factor: 0, relative: true } } }, "roles"],
  [{ roles: { y: 1, inputs: [0, 0] } }, "name"],
  [{ excluded: [4] }, "excluded"],
  [{ split: { size: 4, places: [0, 1, 2] } }, "split"],
  [{ split: { size: 4, places: [0, 1, 2, -1] } }, "split"],
  [{ split: { size: 1e9, places: [0, 1, 2, 3] } }, "split"],
])("a scene with %j is refused, and the part is named", async (change, part) => {
  await expect(readScene(everything(change))).rejects.toMatchObject({
    code: "sceneInvalid",
    details: { part },
  });
});

test.each([
  [{ version: 4 }, "sceneNewer"],
  [{ settings: { degree: "21" } }, "badAttribute"],
  [{ settings: { colour: "red" } }, "unknownSetting"],
])("a scene with %j is refused", async (change, code) => {
  await expect(readScene(everything(change))).rejects.toMatchObject({ code });
});

const sampleIn = (page) =>
  JSON.parse(
    /```json\n(.*?)```/s.exec(
      readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8"),
    )[1],
  );

test("the manual's sample scene opens", async () => {
  const { settings } = await readScene(sampleIn("formats.md"));
  expect(settings).toMatchObject({ learningRate: 0.05, seed: 7 });
});

test.each([
  [{}, ["x", "y"]],
  [{ where: { column: "run", values: ["1"] } }, ["x", "y", "run"]],
  [{ histogram: "mass" }, ["mass", "x", "y"]],
])("a link with the settings %j has the columns %j", (settings, kept) => {
  const columns = ["mass", "x", "y", "run"].map((name) => ({ name, values: Float64Array.of(1) }));
  const dataset = { columns, roles: { inputs: [1], y: 2, weights: null }, excluded: [] };
  const shared = withColumnsInUse({ dataset, settings: { ...defaults, ...settings } });
  expect(shared.dataset.columns.map(({ name }) => name)).toEqual(kept);
});
