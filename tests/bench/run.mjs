// npm run bench [-- library | page]
import { installChrome } from "../../scripts/browser.mjs";
import { buildAll } from "../../scripts/steps.mjs";

const only = process.argv[2];
await buildAll();
if (only !== "page") await (await import("./library.mjs")).benchLibrary();
if (only !== "library") {
  installChrome();
  await (await import("./page.mjs")).benchPage();
}
