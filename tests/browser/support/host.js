import { listen } from "./servers.js";

/** The policy that docs/embedding.md promises to run under. */
export function strictPolicy({ origin }, workers = true) {
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`;
  return workers ? `${policy}; worker-src blob:` : policy;
}

/** Somebody else's site, on another origin than the playground's. */
export async function serveHost(site) {
  const files = new Map();
  const server = await listen((request, response) => {
    const { body, headers } = files.get(request.url) ?? {};
    const missing = request.url === "/favicon.ico" ? 204 : 404;
    response.writeHead(headers ? 200 : missing, headers).end(body);
  });

  function file(name, body, headers = {}) {
    files.set(`/${name}`, { body, headers });
    return `${server.origin}/${name}`;
  }

  const script = `<script type="module" src="${site.url}lsq-playground.js"></script>`;

  /** The URL of a new page that holds `body`. */
  function page(body, { head = script, doctype = "<!doctype html>", lang = "en", policy } = {}) {
    const html = `${doctype}<html lang="${lang}"><head><meta name="viewport" content="width=device-width"><title>Host</title>${head}</head><body>${body}</body></html>`;
    return file(`page-${files.size}.html`, html, {
      "Content-Type": "text/html; charset=utf-8",
      ...(policy && { "Content-Security-Policy": policy }),
    });
  }

  return { ...server, file, page };
}
