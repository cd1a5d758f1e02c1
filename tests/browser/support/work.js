import { expect } from "@playwright/test";
import { Driver } from "./driver.js";

export async function newTab(context, url) {
  const tab = new Driver(await context.newPage());
  await tab.open(url);
  return tab;
}

/** A table whose first y is `mark`. */
export const tableOf = (mark, rows = 3, name = "y") =>
  `x,${name}\n${Array.from({ length: rows }, (_, i) => `${i + 1},${i ? (i * i) % 7 : mark}`).join("\n")}`;

export const firstY = (tab) => tab.element.evaluate(({ data }) => data.y[0]);

export async function linkOf(tab) {
  await tab.press("Share");
  const field = tab.element.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#scene=/);
  const link = await field.inputValue();
  await tab.press("Close");
  return link;
}

/** Opens Recent, and gives the buttons of its pieces. */
export async function openRecent(tab) {
  if (await tab.element.locator(".menu-data > button").isVisible()) await tab.menu("data");
  await tab.button("Recent").click();
  await expect(tab.button("Forget everything")).toBeVisible();
  return tab.element.locator("dialog [aria-current]");
}

/** Opens every piece in Recent in turn, the newest first, and gives what `read` makes of each. */
export async function eachRecent(tab, read = firstY) {
  const seen = [];
  for (;;) {
    const pieces = await openRecent(tab);
    if (seen.length === (await pieces.count())) break;
    await pieces.nth(seen.length).click();
    await expect(tab.element.getByRole("dialog")).toBeHidden();
    await tab.settle();
    seen.push(await read(tab));
  }
  await tab.press("Close");
  return seen;
}

export async function editCell(tab, label, text) {
  await tab.panel.getByLabel(label, { exact: true }).fill(text);
  await tab.page.keyboard.press("Enter");
  await tab.settle();
}

/** From now on in this page, storage is full or has room again. */
export function setFull(tab, full) {
  return tab.page.evaluate((refuses) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    let puts = 0;
    // It fills up part of the way through a piece.
    IDBObjectStore.prototype.put = function (...args) {
      if (refuses && ++puts % 2 === 0) throw new DOMException("full", "QuotaExceededError");
      return window.realPut.apply(this, args);
    };
  }, full);
}
