//! Times `run` and `check` on puzzles at every stage of writing, for the table in docs/performance.md.
//!
//! `cargo bench --bench drafts` uses the project's own puzzles of up to 10 people. Files and folders after `--` are used
//! in their place. With `PUZZLE_BINARY=path` it times that binary instead, such as the last release.

mod cutting;
mod sets;
mod timing;

use cutting::Draft;
use sets::PuzzleSet;
use std::path::PathBuf;
use std::time::Duration;

const COMMANDS: [&str; 2] = ["run", "check"];
/// All but one draft in a hundred should take less than this.
const PROMPT: Duration = Duration::from_millis(100);
/// Every draft should take less than this.
const BEARABLE: Duration = Duration::from_secs(1);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Measurement {
    took: Duration,
    draft: String,
}

/// A draft is left out if the program refuses it, as it does when `before` comes ahead of any clue that implies a row.
fn measure(command: &str, drafts: &[Draft]) -> Vec<Measurement> {
    let measured = |draft: &Draft| Some(Measurement { took: timing::time(command, draft)?, draft: draft.name.clone() });
    drafts.iter().filter_map(measured).collect()
}

fn print_heading() {
    println!("Times are in ms. A command is stopped after {} s.\n", timing::TIMEOUT_SECONDS);
    println!(
        "{:16} {:7} {:>6} {:>7} {:>7} {:>9} {:>6} {:>7}",
        "puzzles", "command", "drafts", "median", "99th", "> 100 ms", "> 1 s", "worst"
    );
}

fn print_row(set: &str, command: &str, measurements: &mut [Measurement]) {
    measurements.sort();
    let Some(worst) = measurements.last() else { return };
    let count = measurements.len();
    let milliseconds = |measurement: &Measurement| measurement.took.as_secs_f64() * 1e3;
    let percentile = |percent: usize| milliseconds(&measurements[(count * percent).div_ceil(100) - 1]);
    let slower_than = |limit: Duration| measurements.iter().filter(|measurement| measurement.took > limit).count();
    println!(
        "{set:16} {command:7} {count:6} {:7.1} {:7.1} {:8.1}% {:6} {:7.1}  {}",
        percentile(50),
        percentile(99),
        100.0 * slower_than(PROMPT) as f64 / count as f64,
        slower_than(BEARABLE),
        milliseconds(worst),
        worst.draft,
    );
}

fn main() {
    let paths: Vec<PathBuf> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).map(PathBuf::from).collect();
    let sets = if paths.is_empty() { sets::own() } else { paths.iter().map(|path| PuzzleSet::at(path)).collect() };

    print_heading();
    let mut of_all_sets = COMMANDS.map(|_| Vec::new());
    for set in &sets {
        let drafts: Vec<Draft> = set.puzzles.iter().flat_map(cutting::drafts_of).collect();
        for (command, all) in COMMANDS.iter().zip(&mut of_all_sets) {
            let mut measurements = measure(command, &drafts);
            print_row(&set.name, command, &mut measurements);
            all.extend(measurements);
        }
    }
    if sets.len() > 1 {
        for (command, all) in COMMANDS.iter().zip(&mut of_all_sets) {
            print_row("all", command, all);
        }
    }
}
