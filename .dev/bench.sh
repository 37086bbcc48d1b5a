# shellcheck shell=bash
# Implements ./dev bench [TABLE...], which prints the tables of docs/performance.md.

readonly BENCH_TARGET=target/benches
readonly BENCH_SITE=$BENCH_TARGET/site
readonly BENCH_BUILD=(--manifest-path benches/Cargo.toml --locked --target-dir "$BENCH_TARGET")

bench_natively() {
  cargo run --quiet "${BENCH_BUILD[@]}" --release --example native -- "$1"
}

# The benchmarks are built as the worker is. Keep these flags in step with those in index.html.
build_wasm_benchmarks() {
  cargo build "${BENCH_BUILD[@]}" --profile worker --lib --target "$WASM_TARGET"
  wasm-bindgen --target no-modules --no-typescript --out-dir "$BENCH_SITE" --out-name benchmarks \
    "$BENCH_TARGET/$WASM_TARGET/worker/sudoku_benchmarks.wasm"
  wasm-opt -O3 --one-caller-inline-max-function-size=40 "$BENCH_SITE/benchmarks_bg.wasm" -o "$BENCH_SITE/benchmarks_bg.wasm"
  cp benches/worker.js "$BENCH_SITE"
  echo '<!doctype html>' >"$BENCH_SITE/index.html"
}

bench_command() {
  cargo build --quiet --release --locked --bin sudoku
  cargo build --quiet "${BENCH_BUILD[@]}" --release --example peer
  printf '\n## command\n\n'
  node benches/command.mjs target/release/sudoku "$BENCH_TARGET/release/examples/peer"
}

bench_reading() {
  cargo build --quiet --release --locked --bin sudoku
  printf '\n## reading, the command\n\n'
  node benches/reading.mjs target/release/sudoku
}

bench_variants() {
  [[ -n ${SUDOKU_CORPUS:-} ]] || { say "No variants to solve without the corpus"; return; }
  cargo build --quiet --release --locked --bin sudoku
  printf '\n## variants, the command\n\n'
  node benches/variants.mjs target/release/sudoku
  printf '## variants, Chromium\n\n'
  node benches/chromium.mjs "$BENCH_SITE" variants
}

bench_phone() {
  build
  printf '\n## phone\n\n'
  node benches/visit.mjs
  node benches/taps.mjs
}

bench_pictures() {
  [[ -n ${SUDOKU_CORPUS:-} ]] || { say "No pictures to read without the corpus"; return; }
  cargo build --quiet --release --locked --bin sudoku
  build
  printf '\n## pictures\n\n'
  node benches/pictures.mjs target/release/sudoku
  echo
  node benches/positions-in-pictures.mjs target/release/sudoku
  echo
  node benches/photo.mjs target/release/sudoku
}

bench() {
  [[ $# -gt 0 ]] || set -- speed command variants variant-paths variant-help worst diagnosis ratings paths explainer positions page phone package reading pictures
  find_corpus
  need_site_tools
  need_chromium
  build_wasm_benchmarks
  for table in "$@"; do
    if [[ $table == command || $table == variants || $table == phone || $table == reading || $table == pictures ]]; then
      "bench_$table"
      continue
    fi
    if [[ $table == speed || $table == ratings || $table == paths || $table == seeds ]]; then
      printf '\n## %s, native\n\n' "$table"
      bench_natively "$table"
    fi
    [[ $table != ratings && $table != paths && $table != seeds ]] || continue
    [[ $table != page ]] || build
    [[ $table != package ]] || package
    printf '\n## %s, Chromium\n\n' "$table"
    if [[ $table == page ]]; then
      node benches/page.mjs
      node benches/collection.mjs
      node .dev/check-size.mjs dist
    elif [[ $table == package ]]; then
      cp "$PACKAGE_FILES/index.js" "$BENCH_SITE/package.js"
      node benches/package.mjs "$BENCH_SITE"
    else
      node benches/chromium.mjs "$BENCH_SITE" "$table"
    fi
  done
}
