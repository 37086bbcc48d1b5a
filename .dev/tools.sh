# shellcheck shell=bash
# Finds and installs the tools that ./dev uses.
# Each need_* function puts one tool on PATH, and installs it first if it is missing.
# Tools live in the user's cache folder, so that a fresh clone reuses them.

readonly TOOLS="${SUDOKU_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-dev}"
readonly WASM_TARGET=wasm32-unknown-unknown
readonly CONDA_RUST=1.96.0
readonly TRUNK_VERSION=0.21.14
readonly BINARYEN_VERSION=121
readonly WASM_SPLIT_VERSION=0.2.4

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
# On Windows npm puts programs in the folder itself and not in bin/, so both go on PATH.
use_folder() { export PATH="$TOOLS/$1/bin:$TOOLS/$1:$PATH"; }

# `within SECONDS COMMAND...` runs a command under a time limit. macOS has no timeout(1).
within() { perl -e 'alarm shift; exec @ARGV' "$@"; }

# `from_conda FOLDER PACKAGE...` installs from conda-forge into a folder under $TOOLS.
from_conda() {
  local folder="$TOOLS/$1"
  shift
  have micromamba || return 1
  say "Installing $* from conda-forge"
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@"
}

# `from_crates FOLDER ARGUMENT...` runs `cargo install` into a folder under $TOOLS.
# Locked versions are the tested ones, but they age: Trunk's do not compile with GCC 16.
from_crates() {
  local install=(cargo install --root "$TOOLS/$1" "${@:2}")
  "${install[@]}" --locked && return
  say "The locked build failed. Trying the newest dependencies"
  "${install[@]}"
}

from_debian() {
  have apt-get || return 1
  local as_root=(env)
  [[ $(id -u) == 0 ]] || as_root=(sudo --non-interactive)
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq "$@"
}

oldest_rust() { sed -n 's/^rust-version = "\(.*\)".*/\1/p' Cargo.toml; }

has_recent_rust() {
  printf '%s\n' "$(oldest_rust)" "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" | sort -CV
}

has_usable_rust() {
  has_recent_rust && [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]]
}

need_rust() {
  mkdir -p "$TOOLS"
  has_usable_rust && return
  # Without a route to its server rustup hangs, so it gets one timed try per machine.
  if has_recent_rust && have rustup && [[ ! -e $TOOLS/rustup-failed ]]; then
    say "Adding Rust's WebAssembly target (at most a minute)"
    within 60 rustup target add "$WASM_TARGET" && return
    touch "$TOOLS/rustup-failed"
  fi
  use_folder "rust-$CONDA_RUST"
  has_usable_rust && return
  from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    fail "Install Rust $(oldest_rust) or later (https://rustup.rs, or: rustup update)," \
      "then run: rustup target add $WASM_TARGET"
  hash -r
}

need_trunk() {
  use_folder "trunk-$TRUNK_VERSION"
  [[ $(trunk --version 2>/dev/null) == "trunk $TRUNK_VERSION" ]] && return
  from_conda "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" || {
    say "Building Trunk $TRUNK_VERSION (several minutes, once)"
    from_crates "trunk-$TRUNK_VERSION" trunk --version "$TRUNK_VERSION"
  }
  hash -r
}

# The wasm-bindgen program must have exactly the version that Cargo.lock gives its crate.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  use_folder "wasm-bindgen-$version"
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
  say "Building wasm-bindgen $version (a few minutes, once)"
  # An unoptimised wasm-bindgen builds in a third of the time and still runs in a second.
  from_crates "wasm-bindgen-$version" wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
    --debug --config profile.dev.debug=false
  hash -r
}

need_wasm_split() {
  local folder="wasm-split-$WASM_SPLIT_VERSION"
  use_folder "$folder"
  [[ -x $TOOLS/$folder/bin/wasm-split-cli ]] && return
  say "Building wasm-split $WASM_SPLIT_VERSION (a minute, once)"
  from_crates "$folder" wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --features build-binary \
    --debug --config profile.dev.debug=false
  hash -r
}

need_wasm_opt() {
  local folder="binaryen-$BINARYEN_VERSION"
  use_folder "$folder"
  [[ $(wasm-opt --version 2>/dev/null) == "wasm-opt version $BINARYEN_VERSION"* ]] && return
  from_conda "$folder" "binaryen=$BINARYEN_VERSION" || {
    say "Installing binaryen $BINARYEN_VERSION with npm"
    npm install --global --prefix "$TOOLS/$folder" "binaryen@$BINARYEN_VERSION"
  }
  hash -r
}

need_node() {
  use_folder node
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null && return
  from_conda node 'nodejs>=20' || fail "Install Node.js 20 or later from https://nodejs.org"
  hash -r
}

need_shellcheck() {
  use_folder shellcheck
  have shellcheck || from_conda shellcheck shellcheck || from_debian shellcheck ||
    fail "Install ShellCheck from https://www.shellcheck.net"
}

need_node_packages() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "Installing the minifier, the linters and the browser drivers"
  npm ci --no-audit --no-fund --ignore-scripts
}

# Prints the path of a Chromium that is not a snap, because a snap's private /tmp hides downloads
# from Playwright. A snap's command is a link to the snap program.
installed_chromium() {
  local path
  while read -r path; do
    [[ $path -ef $(command -v snap) ]] || { echo "$path"; return; }
  done < <(type -aP chromium google-chrome)
}

# Exports CHROMIUM, the browser's path. If it is empty, Playwright uses its own download.
need_chromium() {
  need_node_packages
  [[ -n ${CHROMIUM:-} ]] && return
  CHROMIUM=$(installed_chromium)
  if [[ -z $CHROMIUM ]]; then
    if grep -qs '^ID=debian' /etc/os-release && from_debian chromium; then
      CHROMIUM=$(installed_chromium)
    else
      say "Downloading Chromium"
      npx playwright install chromium || fail "Install Chromium, or set CHROMIUM to its path"
    fi
  fi
  export CHROMIUM
}

need_site_tools() {
  need_rust
  need_node_packages
  need_trunk
  need_wasm_bindgen
  need_wasm_split
  need_wasm_opt
  # Trunk runs offline, so that it uses the tools above and downloads none of its own.
  cargo fetch --locked
}
