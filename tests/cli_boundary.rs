//! Builds the command's code outside the library, where it can see only what is public.
//!
//! There is nothing to run. If this compiles, `src/cli` uses no private item; `.ci/run` compiles it.

#[path = "../src/cli/mod.rs"]
mod cli;

const _: fn() -> std::process::ExitCode = cli::main;
