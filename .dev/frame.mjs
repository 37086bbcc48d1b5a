// Builds the loading frame: a static copy of the page's first screen, which shows until the page's
// code has come. The copy is made by running the page's own module, so nothing moves when the live
// page replaces it.

import { readFileSync } from "node:fs";
import { setTimeout as tick } from "node:timers/promises";
import { transformSync } from "esbuild";
import { JSDOM } from "jsdom";

/** Scripts and tests take these attributes as a sign that the page is live, so the frame has none. */
const LIVE = /^(role|tabindex|aria-label|aria-disabled|data-digit|data-verdict)$/;

/**
 * Returns the HTML with its `#frame` element filled in.
 * @param {string} html
 */
export async function withFrame(html) {
  const dom = new JSDOM(html, { url: "http://localhost/", runScripts: "outside-only" });
  const { document } = dom.window;
  const { code } = transformSync(readFileSync("page.js", "utf8"), { format: "iife", globalName: "page", logLevel: "error", define: { "import.meta.url": "location.href" } });
  // The first screen has no panel, so the download of the panels never has to end.
  const fetch = () => new Promise(() => {});
  Object.assign(dom.window, { TextDecoder, TextEncoder, fetch, wasm: readFileSync("page_bg.wasm") });
  dom.window.eval(`${code}; page.initSync({ module: wasm })`);
  await tick();

  const [frame, page] = document.querySelectorAll(".page");
  const [loading, headline] = document.querySelectorAll(".headline");
  headline.textContent = loading.textContent;
  for (const element of page.querySelectorAll("*")) {
    element.getAttributeNames().forEach((name) => LIVE.test(name) && element.removeAttribute(name));
  }
  page.querySelectorAll("input").forEach((input) => input.remove());
  // Leptos marks places with empty comments.
  frame.innerHTML = page.innerHTML.replaceAll("<!---->", "");
  page.remove();
  const framed = dom.serialize();
  dom.window.close();
  return framed;
}
