//! Reads the answers to a puzzle's questions from prose.
//!
//! For each question, `cueing` turns the words into cues, `sentences` and `clause` sum up each clause, and `follow` goes
//! through them in order, keeping the answer that stands so far. A name counts as an answer only in a clause that
//! announces it, restates the question, or says nothing else. So reasoning may name everyone.

mod afterword;
mod clause;
mod cue;
mod cueing;
mod follow;
mod roll_call;
mod sentences;
mod standing;
mod topic;

use super::key::AnswerKey;
use super::tokens::{Folded, LexemeKind};
pub use afterword::{offers_another, takes_back_a_grid};
pub use follow::Reply;
use topic::Topic;

/// A reply for each question.
pub fn read(key: &AnswerKey, text: &str) -> Vec<Reply> {
    let in_order = numbered(text, key.questions.len()).map(|text| read_as_written(key, &text));
    in_order.filter(|replies| !replies.contains(&Reply::Absent)).unwrap_or_else(|| read_as_written(key, text))
}

fn read_as_written(key: &AnswerKey, text: &str) -> Vec<Reply> {
    let folded = Folded::of(text);
    (0..key.questions.len()).map(|question| follow::reply(&Topic::new(key, question), &folded)).collect()
}

/// A text that is only a short answer for each of several questions, with a number put in front of each.
fn numbered(text: &str, questions: usize) -> Option<String> {
    const MOST_WORDS: usize = 5;
    if questions < 2 {
        return None;
    }
    let lead = text.split_once(':').filter(|(lead, _)| lead.to_lowercase().trim_end_matches('s').ends_with("answer"));
    let text = lead.map_or(text, |(_, rest)| rest).trim();
    let separator = ['\n', ';', ','].into_iter().find(|&separator| text.contains(separator))?;
    let parts: Vec<&str> = text.split(separator).filter(|part| !part.trim().is_empty()).collect();
    let is_numbered =
        |part: &str| Folded::of(part).lexemes.iter().any(|lexeme| matches!(lexeme.kind, LexemeKind::Bullet(Some(_))));
    let is_short = |&part: &&str| part.split_whitespace().count() <= MOST_WORDS && !is_numbered(part);
    let is_one_each = parts.len() == questions && parts.iter().all(is_short);
    is_one_each.then(|| (1..).zip(parts).map(|(number, part)| format!("{number}. {part}\n")).collect())
}
