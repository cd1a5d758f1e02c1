import { audit } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";

const looks = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  phone: { colorScheme: "light", viewport: { width: 360, height: 740 }, hasTouch: true },
};

for (const [look, options] of Object.entries(looks)) {
  test.describe(look, { tag: "@long" }, () => {
    test.use(options);

    test("axe finds nothing in any tab", async ({ app }) => {
      await expect(app.part("root")).toHaveAttribute("data-theme", options.colorScheme);
      await app.paste("Trial\nx,sd,y\n1,1,1\n2,1,2.2\n3,1,2.9\n4,2,4\n9,1,1");
      await app.element.getByText("More settings").click();
      await app.choose("View of the loss", "Grid search");
      for (const tab of ["Descent", "The working", "Statistics", "Table", "Code"]) {
        await app.tab(tab);
        await audit(app, tab);
      }
      await app.example("Diabetes");
      await app.choose("Column for x", "Several…");
      await app.set({ penalty: "lasso", race: "adam", landscape: "bowl", "learning-rate": 1000 });
      await app.tab("Choose the model");
      await audit(app, "Choose the model");
    });

    test("axe finds nothing in any dialog or in a lesson", async ({ app, page }) => {
      await app.paste("1\t5\n2\t3\n3\t4");
      for (const dialog of ["Export", "Embed", "Share", "Lessons", "Recent"]) {
        const isUnderShare = ["Export", "Embed"].includes(dialog);
        await (isUnderShare ? app.share(dialog) : app.press(dialog));
        await expect(page.getByRole("dialog", { name: dialog })).toBeVisible();
        await audit(app, dialog);
        await page.keyboard.press("Escape");
        const opener =
          dialog === "Recent"
            ? app.element.locator(".menu-data > button")
            : app.button(isUnderShare ? "Share" : dialog);
        await expect(opener).toBeFocused();
      }
      for (const menu of ["data", "model", "show"]) {
        await app.menu(menu);
        await audit(app, menu);
        await app.closeMenu();
      }
      await app.press("Lessons");
      await page.getByRole("button", { name: /Guess the line/ }).click();
      await expect(app.part("lesson")).toBeVisible();
      await audit(app, "lesson");
    });
  });
}

test("results are announced, and each chart has words of its own", async ({ app }) => {
  await app.example("Sales");
  await expect(app.element.getByRole("status").first()).toContainText("y = 5.714x + 9.714");
  await expect(app.plot).toHaveAccessibleName(/5 points.*5\.714x/);
  await expect(app.part("landscape-plot")).toHaveAccessibleName(
    /lowest point is \(5\.714, 9\.714\)/,
  );
  await expect(app.part("loss-plot")).toHaveAccessibleName(/from 2114 to/);
});
