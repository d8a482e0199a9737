//! The library needs a stack of 2 MiB, and WebAssembly's usual one has 1.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=-zstack-size={}", 4 << 20);
    }
}
