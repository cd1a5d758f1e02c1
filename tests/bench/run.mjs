// npm run bench [-- library | formulas | scipy | page]
import { installChrome } from "../../scripts/browser.mjs";
import { buildAll } from "../../scripts/steps.mjs";

const only = process.argv[2];
await buildAll();
const wanted = (part) => !only || only === part;
const missed = [
  ...(wanted("library") ? await (await import("./library.mjs")).benchLibrary() : []),
  ...(wanted("formulas") ? await (await import("./formulas.mjs")).benchFormulas() : []),
  ...(wanted("scipy") ? await (await import("./scipy.mjs")).benchSciPy() : []),
];
for (const name of missed) console.log(`Below its target: ${name}`);
if (wanted("page")) {
  installChrome();
  await (await import("./page.mjs")).benchPage();
}
