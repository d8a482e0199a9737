//! Words that are a label if they are written in one case, and keywords in another, such as `Not Guilty`.
//!
//! The case decides what the clue means. But few authors know that, so they are warned if both readings make sense.

use super::expressions::scope::Scope;
use super::faults::readings::ReadingWarning;
use super::faults::snippet::Snippet;
use super::lexicon::Lexicon;
use super::names::Entity;
use crate::base::text::{is_space, loose};
use crate::clue::{self, KeywordLabel};
use crate::model::Statement;

/// Each is tried by reading the whole clue again.
const MOST_TRIED: usize = 4;

/// `statement` is what `clue` has been taken to mean.
pub fn warning<'a>(clue: &'a str, statement: &Statement, lexicon: Lexicon<'a>) -> Option<ReadingWarning<'a>> {
    lexicon.names.labels().keyword_labels_in(clue).take(MOST_TRIED).find_map(
        |KeywordLabel { span, is_read_as_label }| {
            let words = Snippet::new(clue, &span);
            let [Entity::Item(item)] = *lexicon.names.find(words.text()) else { return None };
            let (_, rest) = words.text().split_once(is_space)?;
            // A second space hides a label from the parser, and quotes show it one.
            let other_words = if is_read_as_label {
                words.text().replacen(is_space, "  ", 1)
            } else {
                format!("“{}”", words.text())
            };
            let other = read(&[&clue[..span.start], &other_words, &clue[span.end..]].concat(), lexicon)?;

            let category = lexicon.puzzle.category(item.category);
            let is_only_other_item = category.len() == 2 && loose(&category.labels[1 - item.index]) == loose(rest);
            let label = &category.labels[item.index];
            (other != *statement && !is_only_other_item).then_some(ReadingWarning::LabelOrKeywords {
                words,
                label,
                is_read_as_label,
            })
        },
    )
}

fn read(clue: &str, lexicon: Lexicon) -> Option<Statement> {
    let tree = clue::parse(clue, lexicon.names.labels()).ok()??;
    Scope::new(lexicon, None).within(clue, |scope| scope.clue(&tree)).0
}
