// Serves the built site to the tests, and can imitate a host's faults.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const PREFIX = "/some/repository/";
export const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder under a sub-path, as GitHub Pages does. Set `folder` to deploy another, and
 * `redirectsIndex` to send index.html to the folder's address, as some other hosts do.
 * `headers` go with every file. The download of a file whose name ends in `hangsOn` stops halfway,
 * and never ends.
 * `served` lists the files that were asked for.
 */
export async function serve(folder = DIST) {
  const site = { folder, redirectsIndex: false, headers: {}, hangsOn: null, served: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    if (site.redirectsIndex && path === `${PREFIX}index.html`) return response.writeHead(308, { location: PREFIX }).end();
    const name = path.slice(PREFIX.length) || "index.html";
    const body = path.startsWith(PREFIX) && (await readFile(join(site.folder, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain", ...site.headers });
    if (site.hangsOn && name.endsWith(site.hangsOn)) response.write(body.subarray(0, body.length >> 1));
    else response.end(body || "Not found");
    site.served.push(name);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
