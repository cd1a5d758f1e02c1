// Views that skip work when nothing has changed still show every change.
import "../support/dom.js";
import { expect, test } from "vitest";
import { setCell } from "../../web/domain/table/edits.ts";
import { openExample } from "../../web/state/opening.ts";
import { newPage } from "../support/page.js";

/** Staff 1, 2, 2, 1, 3 and memberships 14, 24, 18, 17, 27. */
async function sales(display) {
  const page = newPage();
  await openExample(page, "sales");
  page.view.setDisplay(display);
  return page;
}

const changeLastSale = ({ doc }) => doc.edit(setCell(doc.dataset, 4, 1, 127));

test.each([{ mode: "fit" }, { tab: "table" }])(
  "the table follows an edit in %j",
  async (display) => {
    const page = await sales(display);
    expect(await page.words()).toEqual(expect.arrayContaining(["memberships sold, row 5", "27"]));
    changeLastSale(page);
    expect(await page.words()).toContain("127");
  },
);

test("The working typesets the normal equations, and again after an edit", async () => {
  const page = await sales({ tab: "working" });
  expect(await page.formulas()).toMatch(/19a\+9b=196.*9a\+5b=100/);
  changeLastSale(page);
  // Σxy rises by 3 × 100, and Σy by 100.
  expect(await page.formulas()).toMatch(/19a\+9b=496.*9a\+5b=200/);
});
