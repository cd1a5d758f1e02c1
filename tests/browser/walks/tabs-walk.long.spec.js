// Three real tabs do anything in any order. Every state that was saved, and not then edited, is
// still to be had at the end.
import { generator } from "../support/chance.js";
import { expect, test } from "../support/fixtures.js";
import { eachRecent, linkOf, newTab, openRecent, setFull, tableOf } from "../support/work.js";

/** The data and the seed, which the walk uses as a setting that is never the same twice. */
const stateOf = (tab) =>
  tab.element.evaluate(({ data, runtime }) =>
    JSON.stringify([data.y.length, data.y[0], data.y.slice(-12), runtime.state.doc.settings.seed]),
  );

for (const seed of process.env.WALK_SEEDS?.split(",").map(Number) ?? [20_261_231]) {
  test(`three tabs lose no saved work in 120 random actions from seed ${seed}`, async ({
    app,
    context,
    site,
  }) => {
    test.setTimeout(900_000);
    const { random, pick } = generator(seed);
    const link = await linkOf(app);
    context.on("dialog", (dialog) => dialog.accept());
    const tabs = [app, await newTab(context, site.url), await newTab(context, site.url)];
    let mark = 100;

    // Each tab's history, as the walk expects it: which piece each step was, by a token.
    const fresh = () => ({ piece: {}, past: [], future: [] });
    const histories = new Map(tabs.map((tab) => [tab, fresh()]));
    const record = (tab, piece) => {
      const history = histories.get(tab);
      Object.assign(history, { piece, past: [...history.past, history.piece], future: [] });
    };
    const travel = async (tab, name, from, to) => {
      const history = histories.get(tab);
      if (history[from].length === 0) return;
      await tab.press(name);
      history[to].push(history.piece);
      history.piece = history[from].pop();
    };
    const edit = (act) => async (tab) => {
      const before = await stateOf(tab);
      await act(tab);
      if ((await stateOf(tab)) !== before) record(tab, histories.get(tab).piece);
    };
    const bring = (act) => (tab) => act(tab).then(() => record(tab, {}));
    const arrive = (act) => (tab) => act(tab).then(() => histories.set(tab, fresh()));
    const paste = (rows) =>
      bring((tab) => tab.plot.focus().then(() => tab.paste(tableOf(++mark, rows))));
    const actions = {
      point: edit((tab) => tab.click(0.15 + 0.8 * random(), 0.05 + 0.7 * random())),
      setting: edit(async (tab) => {
        await tab.unfold("More settings");
        await tab.type("Random seed", `${++mark}`);
      }),
      undo: (tab) => travel(tab, "Undo", "past", "future"),
      redo: (tab) => travel(tab, "Redo", "future", "past"),
      paste: paste(4),
      large: paste(10_001),
      example: bring((tab) => tab.press(pick(["Sales", "Thrown ball", "Clear"]))),
      look(tab) {
        const way = pick(["3D", "Map", "Residuals", "Fit the axes to the data"]);
        return ["3D", "Map"].includes(way) ? tab.choose("View of the loss", way) : tab.press(way);
      },
      link: arrive((tab) => tab.page.goto("about:blank").then(() => tab.open(link))),
      lesson: arrive(async (tab) => {
        await tab.page.evaluate(() => location.assign("#lesson=guess"));
        await tab.press("Leave the lesson");
      }),
      reload: arrive((tab) => tab.reload()),
      async recent(tab) {
        const others = (await openRecent(tab)).filter({ hasNotText: "open now" });
        const count = await others.count();
        if (count === 0) return tab.press("Close");
        await others.nth(Math.floor(random() * count)).click();
        await tab.settle();
        histories.set(tab, fresh());
      },
      async close(tab) {
        await tab.page.close();
        const next = await newTab(context, site.url);
        histories.set(next, fresh());
        tabs[tabs.indexOf(tab)] = next;
      },
      storage: (tab) => setFull(tab, random() < 0.6),
    };

    const owed = new Set();
    const steps = [];
    const names = [...Object.keys(actions), "point", "setting", "setting", "undo", "recent"];
    for (let step = 0; step < 120; step++) {
      const [tab, name] = [pick(tabs), pick(names)];
      await tab.page.bringToFront();
      const [before, { piece }] = [await stateOf(tab), histories.get(tab)];
      await actions[name](tab);
      steps.push(`${tabs.indexOf(tab)} ${name}`);
      if (name === "close") continue;
      const after = await stateOf(tab);
      const edited = after !== before && histories.get(tab).piece === piece;
      const unsaved = await tab.element.locator(".unsaved").isVisible();
      const isKept = await tab.page.evaluate(() => Boolean(history.state?.id) && !location.hash);
      const stillShown = (await Promise.all(tabs.map(stateOf))).includes(before);
      if (edited && (unsaved || !stillShown)) owed.delete(before);
      if ((edited || name === "paste" || name === "large") && isKept && !unsaved) owed.add(after);
      await expect(
        tab.element.locator(".notice.failure").filter({ hasNotText: "no longer" }),
      ).toHaveCount(0);
    }

    while (tabs.length > 0)
      await tabs.splice(Math.floor(random() * tabs.length), 1)[0].page.close();
    const found = await eachRecent(await newTab(context, site.url), stateOf);
    expect(owed.size).toBeGreaterThan(8);
    expect(found, steps.join(", ")).toEqual(expect.arrayContaining([...owed]));
  });
}
