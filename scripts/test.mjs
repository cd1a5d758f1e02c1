import { installTestBrowser } from "./browser.mjs";
import { run, runPackage, say } from "./shell.mjs";
import { buildAll, compile } from "./steps.mjs";

await buildAll();
/** @type {import("node:child_process").SpawnSyncOptions} */
const aloud = { stdio: "inherit" };

say("Compiling the core natively, with sanitizers");
const env = compile("native");
say("Testing the core");
run("ctest", ["--preset", "native"], { ...aloud, env });

say("Testing the library");
runPackage("vitest", ["run"], aloud);

installTestBrowser();
say("Testing the site in a browser");
runPackage("playwright", ["test"], aloud);
