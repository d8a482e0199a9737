//! Runs the binary, and gives back its output, errors and status together.

use serde_json::Value;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const ZEBRA: &str = "puzzles/zebra.toml";

pub struct Called {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzle"));
    command
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    for variable in ["COLUMNS", "NO_COLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

pub fn finish(command: &mut Command, input: &[u8]) -> Called {
    let mut child = command.spawn().unwrap();
    // A file that is too big is refused before it has all been read.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Called {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn puzzle(arguments: &[&str]) -> Called {
    finish(&mut command(arguments), b"")
}

/// Calls it on a file that is given on standard input.
pub fn on(file: impl AsRef<[u8]>, arguments: &[&str]) -> Called {
    finish(command(arguments).arg("-"), file.as_ref())
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// A puzzle about Ann, Bob and Cy and their pets, with more lines at the top and at the bottom.
pub fn trio(top: &str, clues: &[&str], bottom: &str) -> String {
    format!(
        "{top}\nclues = {}\n[categories]\nname = [\"Ann\", \"Bob\", \"Cy\"]\npet = [\"Dog\", \"Fox\", \"Eel\"]\n{bottom}",
        Value::from(clues)
    )
}

/// One field of each object in a list.
pub fn each_field(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|entry| entry.as_str().unwrap()).collect()
}

impl Called {
    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}", self.shown()))
    }

    pub fn shown(&self) -> String {
        format!("{}{}[status {}]\n", self.out, self.err, self.status)
    }

    #[track_caller]
    pub fn expect(&self, status: i32, words: &str) {
        assert!(
            self.status == status && self.shown().contains(words),
            "wanted status {status} and {words:?}, got:\n{}",
            self.shown()
        );
    }
}
