//! Times whole commands on one core, for the tables in docs/performance.md. Run it with
//! `cargo bench --bench commands`; a word after `--` picks the lines that have it.
//!
//! With `PUZZLE_BINARY=path` it times that binary instead, such as the last release.

mod responses;
mod shapes;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ZEBRA: &str = "puzzles/zebra.toml";
const ZEBRA_CLUES: usize = 14;

/// A command's arguments.
type Call = Vec<String>;

fn call(arguments: &[&str]) -> Call {
    arguments.iter().map(|argument| argument.to_string()).collect()
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Timing {
    took: Duration,
    status: i32,
}

fn program() -> Command {
    Command::new(std::env::var("PUZZLE_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_puzzle").into()))
}

/// The best of up to five runs, process start included. No run starts after two seconds.
fn time(call: &Call) -> Timing {
    let mut command = program();
    command.args(call).stdout(Stdio::null()).stderr(Stdio::null());
    // `score` has only ever one thread.
    if call[0] != "score" {
        command.args(["--jobs", "1"]);
    }
    let mut run = || {
        let start = Instant::now();
        let status = command.status().expect("the binary runs").code().unwrap_or(-1);
        Timing { took: start.elapsed(), status }
    };
    let start = Instant::now();
    let mut best = run();
    for _ in 1..5 {
        if start.elapsed() < Duration::from_secs(2) {
            best = best.min(run());
        }
    }
    best
}

struct Bench {
    /// Only the lines that have this word are measured.
    filter: String,
    folder: tempfile::TempDir,
}

impl Bench {
    fn path(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    fn report_slowest(&self, name: &str, calls: impl IntoIterator<Item = Call>) {
        if name.contains(&self.filter) {
            let Timing { took, status } = calls.into_iter().map(|call| time(&call)).max().expect("there is a call");
            println!("{name:44} {:9.1} ms  (status {status})", took.as_secs_f64() * 1e3);
        }
    }

    fn report(&self, name: &str, arguments: &[&str]) {
        self.report_slowest(name, [call(arguments)]);
    }

    fn report_on_file(&self, command: &str, name: &str, file: String) {
        let path = self.path("shape.toml");
        std::fs::write(&path, file).expect("the file is written");
        self.report(&format!("{command}: {name}"), &[command, &path]);
    }

    fn shapes(&self) {
        self.report_on_file("run", "SEND + MORE = MONEY", shapes::send_more_money());
        self.report_on_file("run", "30 knights and knaves", shapes::knights(30));
        self.report_on_file("run", "12 people, numeric clues", shapes::numeric(12));
        self.report_on_file("run", "a round table of 16", shapes::round_table(16));
        self.report_on_file("run", "1,000 guesses", shapes::guesses(1_000));
        self.report_on_file("run", "64 people in 20 categories", shapes::crowd(64, 20, 0));
        self.report_on_file("run", "13 people in 12 places", shapes::pigeonhole());
        for command in ["run", "check", "explain"] {
            for clues in [10_000, 100_000] {
                self.report_on_file(command, &format!("10x10 with {clues} clues"), shapes::crowd(10, 10, clues));
            }
        }
    }

    fn authoring(&self) {
        let count_with_only_the_first = |kept: usize| {
            let set_aside = (kept + 1..=ZEBRA_CLUES).map(|clue| format!("--without={clue}"));
            call(&["count", ZEBRA]).into_iter().chain(set_aside).collect()
        };
        self.report_slowest("count: slowest cut of the zebra", (0..=ZEBRA_CLUES).map(count_with_only_the_first));
        self.report("explain: the zebra", &["explain", ZEBRA]);

        let zebras = [ZEBRA, "puzzles/flawed/none.toml", "puzzles/flawed/several.toml"];
        self.report_slowest("check: slowest of the zebra and its flaws", zebras.map(|file| call(&["check", file])));
        let mediums = [1, 2, 3].map(|number| format!("benches/puzzles/medium/classic-10x10-{number}.toml"));
        self.report_slowest("check: slowest medium 10x10", mediums.map(|file| call(&["check", &file])));
    }

    fn books(&self) {
        let (puzzles, book) = (self.path("book"), self.path("book.pdf"));
        time(&call(&["generate", "--seed", "1", "--count", "100", "-o", &puzzles]));
        self.report("render: a book of 100", &["render", &puzzles, "-o", &book]);
        self.report("render: a paperback of 100", &["render", &puzzles, "--book", "--paper", "6x9", "-o", &book]);
        self.report("render: a book of 100, with steps", &["render", &puzzles, "--steps", "-o", &book]);
    }

    fn scoring(&self) {
        let name = "score: 100,000 responses";
        if name.contains(&self.filter) {
            let made = program().args(["generate", "--json", "--seed", "1", "--count", "200"]).output();
            let samples = String::from_utf8(made.expect("the binary runs").stdout).expect("JSON is UTF-8");
            let (puzzles, answers) = (self.path("puzzles.jsonl"), self.path("answers.jsonl"));
            responses::write(&samples, 100_000, &puzzles, &answers).expect("the files are written");
            self.report(name, &["score", &puzzles, &answers]);
        }
    }

    fn report_rate(&self, name: &str, line: &str, count: u32) {
        if name.contains(&self.filter) {
            let Timing { took, status } = time(&line.split(' ').map(String::from).collect());
            println!("{name:44} {:9.0} a second  (status {status})", f64::from(count) / took.as_secs_f64());
        }
    }

    fn generating(&self) {
        for (size, count) in [("6x5", 500_u32), ("8x7", 100)] {
            for grade in ["easy", "medium", "hard", "expert"] {
                for (scores, flag) in [("", " --no-score"), (", with scores", "")] {
                    let name = format!("generate: {size}, {grade}{scores}");
                    let line =
                        format!("generate --json{flag} --seed 1 --size {size} --difficulty {grade} --count {count}");
                    self.report_rate(&name, &line, count);
                }
            }
        }
    }
}

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let bench = Bench { filter, folder: tempfile::tempdir().expect("a temporary folder") };
    bench.shapes();
    bench.authoring();
    bench.books();
    bench.generating();
    bench.scoring();
}
