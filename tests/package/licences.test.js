// Checks the licence notices in the installed package.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PROJECT } from "./support/project.js";

const notices = readFileSync(join(PROJECT, "node_modules/sudoku-solver/licences.txt"), "utf8");

/** @param {string} crate */
const sectionOf = (crate) => notices.split(/^={40}$/m).find((section) => RegExp(`^${crate} \\d`, "m").test(section));

test("each linked crate is listed with its licence's text", () => {
  for (const crate of ["arrayvec", "serde_json", "wasm-bindgen", "wide"]) assert.match(sectionOf(crate), /Permission is hereby granted/);
  // This crate is under two licences at once.
  assert.match(sectionOf("unicode-ident"), /Permission is hereby granted.*UNICODE LICENSE/s);
});

test("what only the site, the command or the compiler uses is not listed", () => {
  for (const crate of ["im", "leptos", "image", "clap", "serde_derive"]) assert.equal(sectionOf(crate), undefined, crate);
  assert.doesNotMatch(notices, /MNIST/);
});
