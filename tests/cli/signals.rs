//! Signals that come while files are being written.

use crate::background::{Background, wait_until};
use crate::scratch::Scratch;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGSTOP, SIGTERM};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus, Stdio};

/// Writes small puzzles into the working folder, for longer than any test waits.
const GENERATE: [&str; 9] = ["generate", "--size", "3x2", "--difficulty", "easy", "--count", "100000000", "-o", "."];

fn shell(script: &str) -> ExitStatus {
    Command::new("sh").args(["-c", script]).status().unwrap()
}

fn send(signal: i32, process: &Background) {
    assert!(shell(&format!("kill -{signal} {}", process.child.id())).success());
}

/// If the tests were started with a signal ignored, so is every process that they start.
fn is_ignored_here(signal: i32) -> bool {
    shell(&format!("kill -{signal} $$")).success()
}

fn drafts(scratch: &Scratch) -> Vec<String> {
    scratch.list(".").into_iter().filter(|name| name.starts_with('.')).collect()
}

fn wait_for_more_files(scratch: &Scratch) {
    let before = scratch.list(".").len();
    wait_until(|| scratch.list(".").len() > before + 2);
}

/// Stops the process again and again, until it is caught in the middle of a write. If luck is against that, it is left
/// stopped somewhere else, which makes for a weaker test but not a failing one.
fn stop_in_a_write(process: &Background, scratch: &Scratch) {
    send(SIGSTOP, process);
    for _ in 0..300 {
        if !drafts(scratch).is_empty() {
            return;
        }
        send(SIGCONT, process);
        send(SIGSTOP, process);
    }
}

#[test]
fn a_signal_ends_the_command_and_leaves_only_whole_files() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        // Elsewhere than on Linux, SIGHUP is handled only at a terminal.
        if is_ignored_here(signal) || (signal == SIGHUP && !cfg!(target_os = "linux")) {
            continue;
        }
        let scratch = Scratch::new();
        let mut generating = Background::start(&mut scratch.command(&GENERATE));
        wait_for_more_files(&scratch);
        stop_in_a_write(&generating, &scratch);
        send(signal, &generating);
        send(SIGCONT, &generating);
        assert_eq!(generating.wait().signal(), Some(signal));
        assert_eq!(drafts(&scratch), [""; 0]);
        scratch.puzzle(&["run", scratch.list(".").last().unwrap()]).expect(0, "one solution");
    }
}

/// Nobody reads the output here, so the command soon blocks between two writes, and never gets to another.
#[test]
fn a_signal_between_writes_does_not_wait_for_the_next() {
    let scratch = Scratch::new();
    let (_unread, output) = std::io::pipe().unwrap();
    let mut generating = scratch.command(&GENERATE).arg("--json").stdout(output).spawn().unwrap();
    wait_until(|| !scratch.list(".").is_empty());
    wait_until(|| {
        let before = scratch.list(".").len();
        std::thread::sleep(std::time::Duration::from_millis(300));
        scratch.list(".").len() == before
    });
    assert!(shell(&format!("kill -{SIGTERM} {}", generating.id())).success());
    wait_until(|| generating.try_wait().unwrap().is_some());
    assert_eq!(generating.wait().unwrap().signal(), Some(SIGTERM));
}

#[test]
fn a_hangup_stays_ignored_under_nohup() {
    let scratch = Scratch::new();
    let mut command = Command::new("nohup");
    command.arg(env!("CARGO_BIN_EXE_puzzle")).args(GENERATE).current_dir(scratch.path("."));
    let mut generating = Background::start(command.stdin(Stdio::null()).stdout(Stdio::piped()));
    wait_for_more_files(&scratch);
    send(SIGHUP, &generating);
    wait_for_more_files(&scratch);
    send(SIGTERM, &generating);
    assert_eq!(generating.wait().signal(), Some(SIGTERM));
}
