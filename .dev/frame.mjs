// Draws the page's first screen into its HTML, by running the page's own module. So the frame is
// there before any code, and cannot differ from what takes its place.

import { readFileSync } from "node:fs";
import { setTimeout as tick } from "node:timers/promises";
import { transformSync } from "esbuild";
import { JSDOM } from "jsdom";

/** What tells a program that the page is live. */
const LIVE = /^(role|tabindex|aria-label|data-digit|data-verdict)$/;
/** What may be pressed ahead. Any other button could do what its user has not seen coming. */
const EARLY = ".cell, .key, .tools button, .clear";

/** @param {string} html */
export async function withFrame(html) {
  const dom = new JSDOM(html, { url: "http://localhost/", runScripts: "outside-only" });
  const { document } = dom.window;
  const { code } = transformSync(readFileSync("page.js", "utf8"), { format: "iife", globalName: "page", logLevel: "error" });
  Object.assign(dom.window, { TextDecoder, TextEncoder, wasm: readFileSync("page_bg.wasm") });
  dom.window.eval(`${code}; page.initSync({ module: wasm })`);
  await tick();

  const [frame, page] = document.querySelectorAll(".page");
  const [loading, headline] = document.querySelectorAll(".headline");
  headline.textContent = loading.textContent;
  for (const element of page.querySelectorAll("*")) {
    element.getAttributeNames().forEach((name) => LIVE.test(name) && element.removeAttribute(name));
  }
  page.querySelectorAll("button, a").forEach((control) => control.setAttribute("tabindex", "-1"));
  page.querySelectorAll(EARLY).forEach((part) => part.toggleAttribute("data-early"));
  page.querySelectorAll(":is(button, .file-picker):not([data-early])").forEach((part) => part.setAttribute("aria-disabled", "true"));
  page.querySelectorAll("input").forEach((input) => input.remove());
  // Leptos marks places with empty comments.
  frame.innerHTML = page.innerHTML.replaceAll("<!---->", "");
  page.remove();
  const framed = dom.serialize();
  dom.window.close();
  return framed;
}
