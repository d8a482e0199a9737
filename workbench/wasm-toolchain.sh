# shellcheck shell=bash
# Sourced from the repository's root. It makes `cargo` one that can build for a browser, or says what to install.

wasm=wasm32-unknown-unknown

has_wasm_target() {
  command -v rustc >/dev/null && [ -d "$(rustc --print target-libdir --target $wasm)" ]
}

if ! has_wasm_target; then
  toolchain=$PWD/target/wasm-toolchain
  if [ ! -x "$toolchain/bin/cargo" ] && command -v micromamba >/dev/null; then
    echo "Rust's $wasm target is not installed, so conda-forge's Rust goes into $toolchain." >&2
    micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge rust=1.96.0 rust-std-$wasm=1.96.0
  fi
  PATH=$toolchain/bin:$PATH
fi

if ! has_wasm_target; then
  cat >&2 <<END
error: this needs Rust with the $wasm target. Do one of these, and try again:
  - install Rust from https://rustup.rs, and run: rustup target add $wasm
  - install micromamba from https://mamba.readthedocs.io, which this then uses to fetch such a Rust
END
  exit 1
fi
