// The long matrices and random walks, which `npm test` leaves out.
import { installTestBrowser } from "./browser.mjs";
import { run, runPackage, say } from "./shell.mjs";
import { buildAll, compile } from "./steps.mjs";

await buildAll();
/** @type {import("node:child_process").SpawnSyncOptions} */
const long = { stdio: "inherit", env: { ...process.env, LSQ_LONG: "1" } };

say("The core's long tests");
run("ctest", ["--preset", "native-long", "-R", "^Long"], { ...long, env: compile("native") });

say("The library's long tests");
runPackage("vitest", ["run", ".long."], long);

installTestBrowser();
say("The long tests in a browser");
runPackage("playwright", ["test"], long);
