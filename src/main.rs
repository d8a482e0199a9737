//! The `puzzle` command.

fn main() -> std::process::ExitCode {
    puzzle::run_command_line()
}
