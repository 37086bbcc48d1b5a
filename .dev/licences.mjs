// Writes licences.txt, the notices for all the code by others that a build ships.
//
//   node .dev/licences.mjs site              Trunk runs this before each build.
//   node .dev/licences.mjs package FOLDER    ./dev package runs this.
//
// Cargo says which crates are linked, and each text comes from the crate's own download.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string | null, authors: string[], source: string | null, manifest_path: string }} Crate */

const TARGET = "wasm32-unknown-unknown";
/** @type {Record<string, string[]>} Each WebAssembly module is built with one of these Cargo features. */
const FEATURES = { site: ["page", "worker", "scanner"], package: ["js"] };
const LICENCE_FILE = /^((un)?licen[cs]e|copying|copyright|notice)/i;
/** These files of a crate apply whichever of its licences is chosen. */
const NOTICE_FILE = /^(copyright|notice)/i;

/** @param {string} path */
const readText = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();

/** @param {string[]} words */
const cargo = (...words) => execFileSync("cargo", [...words, "--locked", "--no-default-features"], { encoding: "utf8", maxBuffer: Infinity });

/**
 * Lists the crates that the modules link. Macros, build scripts and tests ship nothing of their own.
 * @param {string[]} features
 */
function linkedCrates(features) {
  const trees = features.map((feature) => cargo("tree", "--features", feature, "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"));
  const linked = new Set(trees.join("\n").match(/^\S+ v\S+/gm));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--features", features.join(), "--filter-platform", TARGET));
  // Cargo gives a `source` for every crate but this project's own, which is left out here.
  return packages.filter((crate) => crate.source && linked.has(`${crate.name} v${crate.version}`));
}

/** @param {string} holders */
const mitLicence = (holders) => readText("LICENSE").replace(/^Copyright .*/m, () => `Copyright (c) ${holders}`);

/**
 * Returns the text that must go with a crate. Where the crate offers a choice that includes MIT, we take MIT.
 * @param {Crate} crate
 */
function licenceText({ name, license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file)).sort();
  const offersMit = license !== null && !license.includes(" AND ") && license.split(/ OR |\//).includes("MIT");
  if (files.length === 0) {
    if (!offersMit) throw new Error(`The crate ${name} has no licence file, and its licence (${license}) is not MIT.`);
    // Some crates, such as Leptos, name their licence but publish no copy of it.
    return mitLicence(authors.map((author) => author.replace(/ <.*>/, "")).join(", ") || `the authors of ${name}`);
  }
  const mitFile = offersMit && files.find((file) => /mit/i.test(file));
  const chosen = mitFile ? files.filter((file) => file === mitFile || NOTICE_FILE.test(file)) : files;
  return chosen.map((file) => readText(join(folder, file))).join("\n\n");
}

/**
 * Names a crate and where its source is. The Mozilla Public License requires the latter.
 * @param {Crate} crate
 */
const heading = ({ name, version, license }) => `${name} ${version} (${license})\n  Source code: https://crates.io/crates/${name}/${version}`;

/**
 * Makes one section for each distinct text, headed by all the crates that use it.
 * @param {Crate[]} crates
 */
function crateSections(crates) {
  /** @type {Map<string, string[]>} */
  const headingsByText = new Map();
  for (const crate of crates) {
    const text = licenceText(crate);
    headingsByText.set(text, [...(headingsByText.get(text) ?? []), heading(crate)]);
  }
  return [...headingsByText].map(([text, headings]) => `${headings.join("\n")}\n\n${text}`);
}

/** Turns the table of training data in docs/pictures.md into plain text, so that the credit is written once. */
function weightsSection() {
  const table = readText("docs/pictures.md").match(/^\| Trained on \|.*\n.*\n((?:\|.*\n)+)/m);
  if (!table) throw new Error("docs/pictures.md has no table headed “Trained on”.");
  const credits = table[1].trim().split("\n").map((row) => {
    const [what, by, licence] = row.replaceAll("`", "").split("|").slice(1).map((field) => field.trim());
    return `${what}\n  By: ${by}\n  Licence: ${licence}`;
  });
  return ["The picture reader's weights were trained on the following, none of which is included.", ...credits].join("\n\n");
}

const [product, folder = process.env.TRUNK_STAGING_DIR] = process.argv.slice(2);
if (!Object.hasOwn(FEATURES, product) || !folder) throw new Error("Usage: node .dev/licences.mjs site|package FOLDER");
const features = FEATURES[product];
const sections = [
  `Sudoku solver: licences and credits\n\n${readText("LICENSE")}`,
  ...(features.includes("scanner") ? [weightsSection()] : []),
  "The solver is built with the following Rust libraries, none of which has been changed.",
  `The Rust standard library (MIT OR Apache-2.0)\n  Source code: https://github.com/rust-lang/rust\n\n${mitLicence("The Rust Project Contributors")}`,
  ...crateSections(linkedCrates(features)),
];
// The byte-order mark tells a browser that the text is UTF-8, even if the host does not.
writeFileSync(join(folder, "licences.txt"), `\ufeff${sections.join(`\n\n${"=".repeat(40)}\n\n`)}\n`);
