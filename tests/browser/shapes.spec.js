// Shapes and formulas, as a reader chooses and types them.
import { audit } from "./support/audit.js";
import { expect, test } from "./support/fixtures.js";

const halving = "t (s)\tN\n0\t65\n1\t33\n2\t17\n3\t9\n4\t5\n5\t3\n6\t2";

test("a shape is chosen, edited as a formula, mended and undone", async ({ app }) => {
  const equation = app.part("exact-equation");
  const box = app.element.getByRole("textbox", { name: "Formula", exact: true });
  await app.paste(halving);
  await app.tab("Choose the model");
  await expect(app.part("comparison")).toContainText("Exponential decay suits the data best");
  await expect(app.element.getByRole("button", { name: /^Use degree/ })).toHaveCount(0);
  await app.press("Use Exponential decay");
  await expect(equation).toHaveText(/^N = 64\se−t\s\/\s1\.44\d* \+\s1$/);

  await app.type("Formula", "A*2^(-t/h +* c");
  await expect(app.element.locator("#formula-note mark")).toHaveText("*");
  await expect(equation).toContainText("1.44");
  await audit(app, "a mistyped formula");
  await app.type("Formula", "A*2^(-t/h) + c");
  await expect(equation).toHaveText(/^N = 64\s·\s2−t\s\/\s1 \+\s1$/);
  await app.press("Undo");
  await expect(box).toHaveValue("A*exp(-x/tau) + c");

  await app.shape("logarithm");
  await expect(app.alert).toHaveText("The formula has no value at row 1, where t = 0.");
  await app.press("Leave it out");
  await expect(equation).toContainText("ln(t)");
});

test("a formula with a branch and a limit is fitted, and a doubtful call is pointed out", async ({
  app,
}) => {
  const equation = app.part("exact-equation");
  const slit = [0, 1, 2, 3, 4, 5].map((t) => `${t}\t${t > 3 ? 1 : t ? (4 * Math.sin(t)) / t : 4}`);
  await app.paste(["t (s)\tN", ...slit].join("\n"));
  await app.shape("formula");
  await app.type("Formula", "N = if(X <= 3, A*sin(X)/X, c)");
  await expect(equation).toHaveText(/^N = if\(t\s≤\s3, 4\ssin\(t\)\s\/\st, 1\)$/);
  await app.type("Formula", "W(x + c)");
  await expect(app.element.locator("#formula-note")).toContainText("W × (…)");
});
