//! Has the linker keep the page's relocations, from which `split-page.mjs` tells which code only the
//! panels use. A flag in `.cargo/config.toml` would add them to the workers too.

fn main() {
    println!("cargo::rerun-if-changed=.dev/build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bin=page=--emit-relocs");
    }
}
