// Prints the npm package's speed beside the worker build's, in Chromium: node package.mjs FOLDER

/* global wasm_bindgen */
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { corpus } from "./corpus.mjs";

/**
 * Runs in the page. The two take short turns on the same puzzles, so that a busy machine slows both.
 * @param {Record<string, string>} corpus
 */
async function measure(corpus) {
  const ROUNDS = 201;
  const TURN_MILLISECONDS = 8;
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
  const time = (work) => {
    const start = performance.now();
    return { guesses: work(), milliseconds: performance.now() - start };
  };

  const { default: init, solve } = await import("./package.js");
  await Promise.all([init(), wasm_bindgen({ module_or_path: "benchmarks_bg.wasm" })]);
  window.readCorpus = (name) => corpus[name];

  for (const set of wasm_bindgen.PuzzleSet.all()) {
    const texts = set.texts();
    const solveTexts = (first, count) => {
      let guesses = 0;
      for (let at = first; at < first + count; at++) guesses += solve(texts[at % texts.length]).effort.guesses;
      return guesses;
    };
    solveTexts(0, texts.length);
    const count = Math.ceil((texts.length * TURN_MILLISECONDS) / time(() => set.solve(0, texts.length)).milliseconds);

    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      const worker = time(() => set.solve(round * count, count));
      const packaged = time(() => solveTexts(round * count, count));
      if (worker.guesses !== packaged.guesses) throw new Error(`The two searched ${set.name()} differently`);
      return { worker: worker.milliseconds, packaged: packaged.milliseconds };
    });
    const speed = (side) => median(rounds.map((round) => (count * 1000) / round[side])).toFixed(0);
    const ratio = median(rounds.map((round) => round.worker / round.packaged)).toFixed(2);
    await window.printLine(`| ${set.name()} | ${speed("packaged")} | ${speed("worker")} | ${ratio} |`);
  }
}

const site = await serve(process.argv[2]);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.exposeFunction("printLine", console.log);
await page.goto(site.url);
await page.addScriptTag({ url: "benchmarks.js" });
console.log("| Set | The package, puzzles/s | The worker's build | Ratio |\n|---|---|---|---|");
await page.evaluate(measure, corpus);
await browser.close();
site.close();
