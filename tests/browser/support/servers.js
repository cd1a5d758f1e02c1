import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const siteFolder = fileURLToPath(new URL("../../../dist/site", import.meta.url));

/** Serves `handler` on a free port of this machine. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** The built site under a sub-path, as a project page on a static host has it. */
export async function serveSite({ cors = true } = {}) {
  const prefix = "/courses/least-squares";
  const files = sirv(siteFolder, { dev: true });
  const server = await listen((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    if (cors) response.setHeader("Access-Control-Allow-Origin", "*");
    request.url = request.url.slice(prefix.length);
    files(request, response);
  });
  return { ...server, url: `${server.origin}${prefix}/` };
}
