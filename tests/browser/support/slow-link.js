// Serves the built site as a static host would, over one slow link that all requests share.
// Throttling in the browser would not do, since it leaves out what workers fetch.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { listen, siteFolder } from "./servers.js";

const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".bin": "application/octet-stream",
};

/** The site's files by their URL paths, gzipped beforehand so that it takes none of the time. */
function gzippedSite() {
  const paths = readdirSync(siteFolder, { recursive: true })
    .map((name) => join(siteFolder, name))
    .filter((path) => types[extname(path)]);
  return new Map(
    paths.map((path) => [`/${relative(siteFolder, path)}`, gzipSync(readFileSync(path))]),
  );
}

/** Sends the open responses a packet each in turn, at the link's rate, until none is left. */
class Link {
  transfers = [];

  constructor(bytesPerSecond) {
    this.bytesPerSecond = bytesPerSecond;
  }

  send(response, body) {
    if (this.transfers.push({ response, body }) === 1) this.run();
  }

  async run() {
    let due = performance.now();
    while (this.transfers.length > 0) {
      const transfer = this.transfers[0];
      const packet = transfer.body.subarray(0, 1460);
      due += (1000 * packet.length) / this.bytesPerSecond;
      if (due > performance.now()) await delay(due - performance.now());
      transfer.body = transfer.body.subarray(packet.length);
      transfer.response[transfer.body.length > 0 ? "write" : "end"](packet);
      this.transfers.shift();
      if (transfer.body.length > 0) this.transfers.push(transfer);
    }
  }
}

/**
 * Nothing may be cached, so every visit is a cold one. `requests` lists each `{ path, bytes }`.
 * `latency` is the round trip, in milliseconds.
 */
export async function serveOverSlowLink({ bitsPerSecond = 1.6e6, latency = 150 } = {}) {
  const files = gzippedSite();
  const link = new Link(bitsPerSecond / 8);
  const requests = [];
  const server = await listen(async ({ url }, response) => {
    const path = url === "/" ? "/index.html" : url;
    const body = files.get(path);
    if (!body) return response.writeHead(404).end();
    requests.push({ path, bytes: body.length });
    await delay(latency);
    response.writeHead(200, {
      "Content-Type": types[extname(path)],
      "Content-Encoding": "gzip",
      "Cache-Control": "no-store",
      "Access-Control-Allow-Origin": "*",
    });
    link.send(response, body);
  });
  return { ...server, url: `${server.origin}/`, requests };
}
