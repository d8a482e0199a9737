//! Times one command on one draft, process start included.

use crate::cutting::Draft;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const TIMEOUT_SECONDS: &str = "2";

/// The unit in which Linux tells processor time.
const TICK: Duration = Duration::from_millis(10);

const BAD_FILE: i32 = 2;
const INTERNAL_ERROR: i32 = 70;

/// The time that the command takes by the clock, or its processor time if that is less, as on a busy machine. `None` if
/// it refuses the draft.
pub fn time(command: &str, draft: &Draft) -> Option<Duration> {
    let binary = std::env::var("PUZZLE_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_puzzle").into());
    let mut call = Command::new(binary);
    call.args([command, "-", "--timeout", TIMEOUT_SECONDS]);
    call.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());

    let start = Instant::now();
    let mut child = call.spawn().expect("the binary runs");
    child.stdin.take().expect("the input is piped").write_all(draft.text.as_bytes()).expect("the draft is read");
    std::io::copy(&mut child.stdout.take().expect("the output is piped"), &mut std::io::sink()).expect("it is read");
    let by_the_clock = start.elapsed();
    let took = processor_time(child.id()).map_or(by_the_clock, |used| used.min(by_the_clock));
    match child.wait().expect("the binary ends").code() {
        Some(BAD_FILE) => None,
        Some(INTERNAL_ERROR) | None => panic!("`{command}` broke down on {}", draft.name),
        Some(_) => Some(took),
    }
}

/// What Linux says that all the threads of a child have used, plus one tick since it rounds down. The child must be
/// about to end, and not yet have been waited for.
fn processor_time(process: u32) -> Option<Duration> {
    let read = |file: &str| std::fs::read_to_string(format!("/proc/{process}/{file}")).ok();
    while !read("status")?.contains("(zombie)") {
        std::thread::yield_now();
    }
    let stat = read("stat")?;
    // The ticks in user and in system mode are the twelfth and thirteenth fields after the program's name.
    let mut ticks = stat.rsplit(") ").next()?.split(' ').skip(11).map(str::parse::<u32>);
    Some(TICK * (ticks.next()?.ok()? + ticks.next()?.ok()? + 1))
}
