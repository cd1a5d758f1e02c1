// Tests what is handed to others: the package, `npm start`, the workflow, and the site in Firefox and WebKit.
import { installChrome } from "./browser.mjs";
import { installFirefox } from "./firefox.mjs";
import { runPackage, say } from "./shell.mjs";
import { buildAll } from "./steps.mjs";
import { installWebKit } from "./webkit.mjs";

await buildAll();
installChrome();
installFirefox();
installWebKit();

say("Testing the package (the install from git compiles the core again, for a few minutes)");
runPackage("playwright", ["test", "--config", "tests/shipping", ...process.argv.slice(2)], {
  stdio: "inherit",
});
