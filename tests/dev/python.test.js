// How ./dev sets up Python where there is no micromamba. The Pythons here are stand-ins.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const PROGRAMS = ["bash", "cat", "cp", "mkdir", "rm"];

/** Like a real one, it puts itself into each environment that it makes. An old one installs nothing. */
function installPython(folder, { isRecent }) {
  const script = `#!/bin/sh
    if [ "$2" != venv ]; then exit ${isRecent ? 0 : 1}; fi
    mkdir -p "$3/bin"
    cp "$0" "$3/bin/python"
    cp "$0" "$3/bin/python3"`;
  mkdirSync(folder, { recursive: true });
  for (const name of ["python", "python3"]) writeFileSync(join(folder, name), script, { mode: 0o755 });
}

function newMachine(context) {
  const root = mkdtempSync(join(tmpdir(), "sudoku-"));
  context.after(() => rmSync(root, { recursive: true }));
  const [bin, tools] = [join(root, "bin"), join(root, "tools")];
  mkdirSync(bin);
  for (const name of PROGRAMS) symlinkSync(execFileSync("bash", ["-c", `type -P ${name}`], { encoding: "utf8" }).trim(), join(bin, name));
  const script = "set -euo pipefail; source .dev/tools.sh; source .dev/training.sh; need_python linters ruff";
  const env = { PATH: bin, HOME: root, SUDOKU_TOOLS: tools };
  return { bin, tools, needPython: () => spawnSync("bash", ["-c", script], { env, encoding: "utf8" }) };
}

test("an old Python is named as the cause, and the run after an upgrade works", (context) => {
  const { bin, needPython } = newMachine(context);
  installPython(bin, { isRecent: false });
  const refused = needPython();
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /Install Python 3\.11 or later/);
  installPython(bin, { isRecent: true });
  assert.equal(needPython().status, 0);
});

test("an environment that an old Python left behind is replaced", (context) => {
  const { bin, tools, needPython } = newMachine(context);
  installPython(join(tools, "linters/bin"), { isRecent: false });
  installPython(bin, { isRecent: true });
  assert.equal(needPython().status, 0);
});
