// A slow phone: its screen and processor, and GitHub Pages at the far end of its connection.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { DIST, TYPES } from "../tests/browser/support/server.js";

const BYTES_A_MILLISECOND = 1.6e6 / 8 / 1000;
const LATENCY = 150;
const PACKET = 1500;

export const SCREEN = { viewport: { width: 375, height: 548 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** @param {import("@playwright/test").BrowserContext} context */
export async function slowPage(context) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** Throttles at the server, so that workers share the line with the page. `sent` counts the bytes. */
export async function serveSlowly(folder = DIST) {
  const site = { sent: 0 };
  const gzipped = new Map();
  let lineIsFree = 0;
  const server = createServer(async (request, response) => {
    const name = request.url.slice(1) || "index.html";
    const latency = sleep(LATENCY);
    if (!gzipped.has(name)) gzipped.set(name, await readFile(join(folder, name)).then((bytes) => gzipSync(bytes), () => null));
    const body = gzipped.get(name);
    await latency;
    if (!body) return response.writeHead(404).end();
    if (request.headers["if-none-match"]) return response.writeHead(304).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)], "content-encoding": "gzip", "cache-control": "max-age=600", etag: '"1"' });
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      // A timer that fires a little late must not slow the line.
      lineIsFree = Math.max(lineIsFree, performance.now() - (start > 0 ? 20 : 0)) + packet.length / BYTES_A_MILLISECOND;
      await sleep(lineIsFree - performance.now());
      response.write(packet);
      site.sent += packet.length;
    }
    response.end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
