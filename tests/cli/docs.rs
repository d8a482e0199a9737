//! Runs the examples in the README and the docs.
//!
//! A `toml` block whose first line is `# NAME.toml` is written to that file. In a `console` block, each `$ puzzle …`
//! is run, and must print the lines below it; a line of `…` stands for any number of lines. A `$ cat FILE` must show
//! that file if there is one, and otherwise makes it. A `clues` block has a clue on each line, and each must be accepted
//! by the file that was written last.

use crate::call::finish;
use crate::scratch::{Scratch, copy_tree};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let mut pages: Vec<PathBuf> = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.push(root().join("README.md"));
    pages
}

/// The language and the body of each fenced block.
fn code_blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// Splits a command line at spaces that are not inside single quotes.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (quotes_before, part) in line.split('\'').enumerate() {
        if quotes_before % 2 == 1 {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
    }
    words
}

fn filled_lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((&"…", rest)) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        Some((line, rest)) => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

/// What a terminal would show for a line such as `puzzle new - > mine.toml`.
fn shown_by(line: &str, scratch: &Scratch) -> String {
    // One file for both streams keeps them in order.
    let terminal = File::create(scratch.path("terminal")).unwrap();
    let (call, output) = match line.split_once(" > ") {
        Some((call, file)) => (call, File::create(scratch.path(file)).unwrap()),
        None => (line, terminal.try_clone().unwrap()),
    };
    finish(scratch.command(&words(call)[1..]).env("COLUMNS", "100").stdout(output).stderr(terminal), b"");
    scratch.read("terminal")
}

fn run_console_block(block: &str, scratch: &Scratch) {
    for exchange in format!("\n{block}").split("\n$ ").skip(1) {
        let (line, expected) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let actual = match line.strip_prefix("cat ") {
            Some(file) if scratch.path(file).exists() => scratch.read(file),
            Some(file) => {
                scratch.write(file, expected);
                continue;
            }
            None => shown_by(line, scratch),
        };
        assert!(matches(&filled_lines(expected), &filled_lines(&actual)), "$ {line}\n{actual}");
    }
}

/// Returns the number of examples.
fn run_examples(page: &str) -> usize {
    let scratch = Scratch::new();
    copy_tree(&root().join("puzzles"), &scratch.path("puzzles"));
    let (mut last_file, mut examples) = ("", 0);
    for (language, body) in code_blocks(page) {
        match language {
            "console" => run_console_block(body, &scratch),
            "toml" => {
                last_file = body.lines().next().unwrap().strip_prefix("# ").unwrap();
                scratch.write(last_file, body);
            }
            "clues" => {
                for clue in body.lines() {
                    scratch.puzzle(&["count", last_file, "--with", clue]).expect(0, "solution");
                }
            }
            _ => continue,
        }
        examples += 1;
    }
    examples
}

#[test]
fn the_examples_do_what_they_say() {
    let examples: usize = pages().iter().map(|page| run_examples(&fs::read_to_string(page).unwrap())).sum();
    assert!(examples > 20);
}
