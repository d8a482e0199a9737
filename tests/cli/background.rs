//! Runs the binary while a test goes on, for commands that do not end by themselves or that might block.

use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The process is killed when this is dropped.
pub struct Background {
    pub child: Child,
    lines: Receiver<String>,
}

impl Background {
    pub fn start(command: &mut Command) -> Background {
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Background { child, lines }
    }

    /// The file and the verdict in the next line of JSON, as in `book/a.toml: unique`.
    #[track_caller]
    pub fn next_report(&self) -> String {
        let line = self.lines.recv_timeout(PATIENCE).expect("another report should come");
        let report: Value = serde_json::from_str(&line).unwrap();
        format!("{}: {}", report["file"].as_str().unwrap().replace('\\', "/"), report["verdict"].as_str().unwrap())
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait_until(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[track_caller]
pub fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < PATIENCE, "what the test was waiting for did not happen");
        std::thread::sleep(Duration::from_millis(5));
    }
}
