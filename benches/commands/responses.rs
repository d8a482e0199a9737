//! A big data set, and responses to it such as a model writes.

use serde_json::{Value, json};
use std::fs::File;
use std::io::{self, BufWriter, Write};

/// Copies the lines of `samples` under new ids until there are `count`. Each response reasons for 1 to 2 kB, and then
/// gives a plain answer or a grid, by turns.
pub fn write(samples: &str, count: usize, puzzles: &str, answers: &str) -> io::Result<()> {
    let mut samples: Vec<Value> = samples.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let mut puzzles = BufWriter::new(File::create(puzzles)?);
    let mut answers = BufWriter::new(File::create(answers)?);
    for (id, sample) in (0..samples.len()).cycle().take(count).enumerate() {
        let puzzle = &mut samples[sample];
        let is_grid = id % 2 == 0;
        puzzle["id"] = id.to_string().into();
        puzzle["ask"] = if is_grid { "grid" } else { "question" }.into();
        let reasoning = puzzle["prompt"].as_str().unwrap_or_default();
        let response = if is_grid {
            format!("{reasoning}\n\n```json\n{:#}\n```", puzzle["solution"])
        } else {
            format!("{reasoning}\n\nSo the answer is {}.", puzzle["answers"][0]["values"][0])
        };
        writeln!(puzzles, "{puzzle}")?;
        writeln!(answers, "{}", json!({"id": puzzle["id"], "response": response}))?;
    }
    puzzles.flush()?;
    answers.flush()
}
