// How fast the command reads each layout, and in how much memory. Needs Linux, for /proc.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { peakOf } from "./memory.mjs";

const [command] = process.argv.slice(2);
const MB = 1e6;
const TICKS_A_SECOND = 100;

const puzzles = execFileSync(command, ["generate", "--level", "easy", "--seed", "1", "--count", "1000"]);
const written = (/** @type {string} */ format) =>
  execFileSync(command, ["convert", "--to", format], { input: puzzles, encoding: "utf8" });

const layouts = {
  "One line": written("line"),
  "Nine rows": written("sdk"),
  "Nine rows, no gaps": written("sdk").replaceAll("\n\n", "\n"),
  "Nine rows, titled": written("sdk").replaceAll("\n\n", "\nGrid 1\n"),
  "Framed grids": written("grid"),
  "Sheet with empty rows": written("csv").replaceAll("\n\n", "\n,,,,,,,,\n"),
  "JSON on one line": written("json").replaceAll("\n", ","),
};

/**
 * Pipes copies of the text through `convert`. The time is the processor's, over all threads.
 * @param {string} text
 * @param {number} size
 */
async function measure(text, size) {
  const copies = Math.ceil(size / text.length);
  const child = spawn(command, ["convert", "--threads", "1"], { stdio: ["pipe", "pipe", "inherit"] });
  const answered = new Promise((resolve, reject) => {
    let owed = copies * puzzles.length;
    child.stdout.on("data", (chunk) => (owed -= chunk.length) === 0 && resolve(undefined));
    child.on("exit", () => reject(new Error("The command ended early.")));
  });
  const bytes = Buffer.from(text);
  for (let copy = 0; copy < copies; copy += 1) {
    if (!child.stdin.write(bytes)) await once(child.stdin, "drain");
  }
  // The input stays open, so that the process is still there to be asked.
  child.stdin.write("\n");
  await answered;
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
  const peak = peakOf(child);
  child.stdin.end();
  return { speed: (copies * text.length) / MB / ((user + system) / TICKS_A_SECOND), peak };
}

console.log("| Layout | MB/s | Peak MB, 10 MB in | Peak MB, 1,000 MB in |\n|---|---|---|---|");
for (const [name, text] of Object.entries(layouts)) {
  const [small, large] = [await measure(text, 10 * MB), await measure(text, 1000 * MB)];
  console.log(`| ${name} | ${large.speed.toFixed(0)} | ${small.peak.toFixed(0)} | ${large.peak.toFixed(0)} |`);
}
