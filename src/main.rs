//! The `puzzle` command.

/// Reading a small puzzle is mostly allocation, and this allocator takes a fifth off it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    puzzle::run_command_line()
}
