import { createServer } from "node:http";
import { join } from "node:path";
import { fail, root } from "./shell.mjs";
import { buildAll } from "./steps.mjs";

await buildAll();

const { default: serveFolder } = await import("sirv");
// With CORS, like GitHub Pages, so that a page on another port can try the embeds.
const files = serveFolder(join(root, "dist/site"), {
  dev: true,
  setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
});
const port = Number(process.env.PORT ?? 8080);
const server = createServer(files);
server.on("error", (error) =>
  fail(`Cannot serve on port ${port} (${error.message}). Choose another with PORT.`),
);
server.listen(port, "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Least Squares Playground is at http://localhost:${address.port}/`);
});
