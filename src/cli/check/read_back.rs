//! `check --read-back`, as an author reads it.

use crate::cli::output::Output;
use crate::cli::terminal::{BOLD, DIM, PLAIN};
use puzzle::ReadBack;

pub fn show(output: &mut Output, read_back: &ReadBack) {
    output.say(read_back.layout());
    output.gap();
    for line in read_back.categories() {
        output.hang("  ", PLAIN, line);
    }
    output.gap();
    let digits = read_back.clues().len().to_string().len();
    for (index, clue) in read_back.clues().iter().enumerate() {
        let number = format!("  {:>digits$}. ", index + 1);
        output.hang(&number, DIM, clue.written());
        output.hang(&" ".repeat(number.len()), PLAIN, clue.meaning());
    }
    for question in read_back.questions() {
        output.gap();
        output.hang("  ", BOLD, question.written());
        output.hang("  asks: ", PLAIN, question.meaning());
    }
    output.gap();
}
