# shellcheck shell=bash
# Implements ./dev package, which builds the npm package.

readonly PACKAGE=target/npm/sudoku-solver.tgz
readonly PACKAGE_ENGINE=target/package-engine
readonly PACKAGE_FILES=target/package-files

# The engine is built for speed, with the worker's profile from .cargo/config.toml.
build_package_engine() {
  cargo build --locked --profile worker --bin js --no-default-features --features js \
    --target "$WASM_TARGET" --target-dir target
  wasm-bindgen --target web --no-typescript --omit-default-module-path \
    --out-dir "$PACKAGE_ENGINE" --out-name engine "target/$WASM_TARGET/worker/js.wasm"
  wasm-opt -O3 "$PACKAGE_ENGINE/engine_bg.wasm" -o "$PACKAGE_ENGINE/engine_bg.wasm"
}

# The WebAssembly is embedded in index.js as base64. A separate .wasm file would have to be located
# at run time, and no one way of doing that works with every bundler.
gather_package_files() {
  npx --no -- esbuild npm/src/index.js --bundle --format=esm --target=es2022 --log-level=warning \
    --alias:engine="./$PACKAGE_ENGINE/engine.js" \
    --alias:engine-base64="./$PACKAGE_ENGINE/engine_bg.wasm" --loader:.wasm=base64 \
    --outfile="$PACKAGE_FILES/index.js"
  cp -R npm/package.json npm/README.md npm/types LICENSE "$PACKAGE_FILES"
  node .dev/licences.mjs package "$PACKAGE_FILES"
}

package() {
  need_rust
  need_node_packages
  need_wasm_bindgen
  need_wasm_opt
  say "Building $PACKAGE"
  rm -rf "$PACKAGE" "$PACKAGE_ENGINE" "$PACKAGE_FILES"
  build_package_engine
  gather_package_files
  local version tarball
  version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
  tarball=$(cd "$PACKAGE_FILES" && npm pkg set "version=$version" && npm pack --silent)
  mkdir -p "$(dirname "$PACKAGE")"
  mv "$PACKAGE_FILES/$tarball" "$PACKAGE"
}
