//! Times one command on one draft, process start included.

use crate::cutting::Draft;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const TIMEOUT_SECONDS: &str = "2";

const BAD_FILE: i32 = 2;
const INTERNAL_ERROR: i32 = 70;

/// The processor time that the command takes, or the time by the clock on a system that does not tell. `None` if it
/// refuses the draft.
pub fn time(command: &str, draft: &Draft) -> Option<Duration> {
    let binary = std::env::var("PUZZLE_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_puzzle").into());
    let mut call = Command::new(binary);
    call.args([command, "-", "--timeout", TIMEOUT_SECONDS]);
    call.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());

    let start = Instant::now();
    let mut child = call.spawn().expect("the binary runs");
    child.stdin.take().expect("the input is piped").write_all(draft.text.as_bytes()).expect("the draft is read");
    std::io::copy(&mut child.stdout.take().expect("the output is piped"), &mut std::io::sink()).expect("it is read");
    let took = processor_time(child.id()).unwrap_or_else(|| start.elapsed());
    match child.wait().expect("the binary ends").code() {
        Some(BAD_FILE) => None,
        Some(INTERNAL_ERROR) | None => panic!("`{command}` broke down on {}", draft.name),
        Some(_) => Some(took),
    }
}

/// What Linux says that a child has used, which other work on the machine hardly changes. The child must be about to
/// end, and not yet have been waited for.
fn processor_time(process: u32) -> Option<Duration> {
    let read = |file: &str| std::fs::read_to_string(format!("/proc/{process}/{file}")).ok();
    while !read("status")?.contains("(zombie)") {
        std::thread::yield_now();
    }
    let nanoseconds = read("schedstat")?.split(' ').next()?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds))
}
