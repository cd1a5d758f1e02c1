// Random work on one element's state. With no browser, it takes far more steps than the page's own
// walk can. WALK_SEEDS=1,2,3 takes other walks.
import "../support/dom.js";
import { expect, test } from "vitest";
import { settingAttributes } from "../../web/domain/scene/attributes.ts";
import { packScene, unpackScene } from "../../web/domain/scene/link.ts";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { withColumnsInUse } from "../../web/features/export/columns.ts";
import { sceneAttributes } from "../../web/features/export/snippets.ts";
import { setMode } from "../../web/state/actions.ts";
import { openText } from "../../web/state/opening.ts";
import { changeSettings, openScene, sceneOf } from "../../web/state/scenes.ts";
import { loadSource } from "../../web/state/sources.ts";
import { tables } from "../data/walk.js";
import { newPage } from "../support/page.js";
import { actionsOf, expectSound, pickerOf, resultOf, seedsOr } from "../support/walks/work.js";

async function opened(scene, settings = {}) {
  const page = newPage();
  openScene(page, { origin: "link" }, scene);
  changeSettings(page, settings, false);
  return page.settle();
}

const waysBack = {
  storage: async (scene) => opened(await readScene(structuredClone(writeScene(scene, true)))),
  link: async (scene) => opened(await unpackScene(await packScene(withColumnsInUse(scene)))),
  async embed(scene) {
    const attributes = await sceneAttributes(withColumnsInUse(scene));
    const settings = Object.entries(attributes).filter(([name]) =>
      settingAttributes.includes(name),
    );
    return opened(await loadSource({}, attributes), readSettings(Object.fromEntries(settings)));
  },
};

async function takeStep(page, action, pick) {
  const { doc, view } = page;
  const [before, depth] = [resultOf(page), doc.past.length];
  await action();
  await expectSound(page);
  const after = resultOf(page);
  const edits = doc.past.length - depth;
  expect(edits, "steps of undo").toBeLessThan(2);
  if (edits) doc.undo();
  expect(resultOf(await page.settle()), "undo").toEqual(before);
  if (edits) doc.redo();
  expect(resultOf(await page.settle()), "redo").toEqual(after);

  const way = pick([...Object.keys(waysBack), "the other view"]);
  if (way in waysBack) {
    const back = await waysBack[way](sceneOf(page));
    expect([resultOf(back), back.errors], way).toEqual([after, []]);
  } else {
    setMode(page, view.showsMyData ? "learn" : "fit");
    await expectSound(page);
    expect(resultOf(page), way).toEqual(after);
  }
}

test.each(seedsOr([1, 2, 3, 5, 18, 45]))(
  "random work is the same in both views, and after undo, storage, a link and an embed (seed %i)",
  async (seed) => {
    const pick = pickerOf(seed);
    const page = newPage();
    const actions = actionsOf(page, pick);
    await openText(page, pick(tables));
    await page.settle();
    const taken = [];
    while (taken.length < 100) {
      taken.push(pick([...Object.keys(actions), "role", "role", "model", "shape"]));
      await takeStep(page, actions[taken.at(-1)], pick).catch((error) => {
        const scene = JSON.stringify(writeScene(sceneOf(page)));
        error.message += `\nat step ${taken.length}, after ${taken.slice(-5).join(", ")}, in ${scene}`;
        throw error;
      });
    }
  },
);
