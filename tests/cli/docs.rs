//! Runs the examples in the README and the docs.
//!
//! A `toml` block whose first line is `# NAME.toml` is written to that file. In a `console` block, each `$ puzzle …`
//! is run, and must print the lines below it; a line of `…` stands for any number of lines. A `clues` block has a
//! clue on each line, and each must be accepted by the file that was written last.

use crate::call::{command, finish};
use std::path::Path;

/// Splits a command line at spaces that are not inside single quotes.
fn words(line: &str) -> Vec<&str> {
    line.split('\'')
        .enumerate()
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((&"…", rest)) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        Some((line, rest)) => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

fn run_session(session: &str, folder: &Path) {
    for exchange in format!("\n{session}").split("\n$ ").skip(1) {
        let (line, expected) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let (line, redirected) = line.split_once(" > ").map_or((line, None), |(line, file)| (line, Some(file)));
        // One file for both streams keeps them in the order in which a terminal would show them.
        let log = std::fs::File::create(folder.join("log")).unwrap();
        let out = redirected.map_or_else(|| log.try_clone(), |file| std::fs::File::create(folder.join(file))).unwrap();
        finish(command(&words(line)[1..]).current_dir(folder).env("COLUMNS", "100").stdout(out).stderr(log), b"");
        let actual = std::fs::read_to_string(folder.join("log")).unwrap();
        let [expected_lines, actual_lines] = [expected, &actual]
            .map(|text| text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>());
        assert!(matches(&expected_lines, &actual_lines), "$ {line}\n{actual}");
    }
}

#[test]
fn the_examples_do_what_they_say() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut examples = 0;
    for page in pages.chain([root.join("README.md")]) {
        let (folder, text, mut last_file) = (tempfile::tempdir().unwrap(), std::fs::read_to_string(page).unwrap(), "");
        std::fs::create_dir_all(folder.path().join("puzzles/flawed")).unwrap();
        crate::puzzles::bundled()
            .iter()
            .for_each(|path| _ = std::fs::copy(path, folder.path().join(path.strip_prefix(root).unwrap())).unwrap());
        for (language, body) in text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
            match language {
                "console" => run_session(body, folder.path()),
                "toml" => {
                    last_file = body.lines().next().unwrap().strip_prefix("# ").unwrap();
                    std::fs::write(folder.path().join(last_file), body).unwrap();
                }
                "clues" => body.lines().for_each(|clue| {
                    finish(command(&["count", last_file, "--with", clue]).current_dir(folder.path()), b"")
                        .expect(0, "solution")
                }),
                _ => continue,
            }
            examples += 1;
        }
    }
    assert!(examples > 20);
}
