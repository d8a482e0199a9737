//! Times whole commands on one core, for the tables in docs/performance.md. Run it with `cargo bench`; a word after
//! `--` picks the lines that have it.

mod shapes;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The best of up to five runs, process start included, and the exit status.
fn time(arguments: &[&str]) -> (Duration, i32) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzle"));
    command.args(arguments).args(["--jobs", "1"]).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let runs = (0..5).take_while(|&run| run == 0 || start.elapsed() < Duration::from_secs(2)).map(|_| {
        let start = Instant::now();
        let status = command.status().expect("the binary runs").code().unwrap_or(-1);
        (start.elapsed(), status)
    });
    runs.min().expect("there is a run")
}

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = |name: &str| folder.path().join(name).display().to_string();
    let report = |name: &str, commands: &[&[&str]]| {
        if let Some((took, status)) =
            commands.iter().filter(|_| name.contains(&filter)).map(|arguments| time(arguments)).max()
        {
            println!("{name:44} {:9.1} ms  (status {status})", took.as_secs_f64() * 1e3);
        }
    };
    let report_on = |name: &str, command: &str, text: String| {
        std::fs::write(path("shape.toml"), text).expect("the file is written");
        report(&format!("{command}: {name}"), &[&[command, &path("shape.toml")]]);
    };

    report_on("SEND + MORE = MONEY", "run", shapes::send_more_money());
    report_on("30 knights and knaves", "run", shapes::knights(30));
    report_on("12 people, numeric clues", "run", shapes::numeric(12));
    report_on("a round table of 16", "run", shapes::round_table(16));
    report_on("1,000 guesses", "run", shapes::guesses(1_000));
    report_on("64 people in 20 categories", "run", shapes::crowd(64, 20, 0));
    report_on("13 people in 12 places", "run", shapes::pigeonhole());
    for (command, clues) in
        ["run", "check", "explain"].into_iter().flat_map(|command| [(command, 10_000), (command, 100_000)])
    {
        report_on(&format!("10x10 with {clues} clues"), command, shapes::crowd(10, 10, clues));
    }

    let numbers: Vec<String> = (1..=14).map(|clue| format!("--without={clue}")).collect();
    let cuts: Vec<Vec<&str>> = (0..=14)
        .map(|kept| {
            ["count", "puzzles/zebra.toml"].into_iter().chain(numbers[kept..].iter().map(String::as_str)).collect()
        })
        .collect();
    report("count: slowest cut of the zebra", &cuts.iter().map(Vec::as_slice).collect::<Vec<_>>());
    report("explain: the zebra", &[&["explain", "puzzles/zebra.toml"]]);
    report(
        "check: slowest of the zebra and its flaws",
        &[
            &["check", "puzzles/zebra.toml"],
            &["check", "puzzles/flawed/none.toml"],
            &["check", "puzzles/flawed/several.toml"],
        ],
    );
    let ten = [1, 2, 3].map(|number| format!("benches/puzzles/medium/classic-10x10-{number}.toml"));
    report("check: slowest medium 10x10", &[&["check", &ten[0]], &["check", &ten[1]], &["check", &ten[2]]]);
    time(&["generate", "--seed", "1", "--count", "100", "-o", &path("book")]);
    report("render: a book of 100", &[&["render", &path("book"), "-o", &path("book.pdf")]]);
    report("render: a book of 100, with steps", &[&["render", &path("book"), "--steps", "-o", &path("book.pdf")]]);

    for (size, count) in [("6x5", 500_u32), ("8x7", 100)].into_iter().filter(|_| "generate".contains(&filter)) {
        for grade in ["easy", "medium", "hard", "expert"] {
            let (took, status) = time(&[
                "generate",
                "--json",
                "--seed",
                "1",
                "--size",
                size,
                "--difficulty",
                grade,
                "--count",
                &count.to_string(),
            ]);
            println!(
                "{:44} {:9.0} a second  (status {status})",
                format!("generate: {size}, {grade}"),
                f64::from(count) / took.as_secs_f64()
            );
        }
    }
}
