//! Warnings about clues that are accepted, but whose words have another reading that the author may have meant.

use super::remark::InClue;
use super::snippet::Snippet;
use crate::base::code::Code;
use crate::base::problem::{Certainty, Edit, Fix, Problem};
use crate::base::text::{code, is_space};
use crate::clue::is_plain_name;
use crate::model::Category;
use crate::resolve::lexicon::in_quotes;

pub enum ReadingWarning<'a> {
    /// `Ann says P and Bob says Q`. `first_saying` is `Ann says P`.
    SecondSpeaker { first: Snippet<'a>, first_saying: Snippet<'a>, all_said: Snippet<'a>, second_saying: Snippet<'a> },
    /// `Not Guilty`, where that is a label and so is `Guilty`.
    LabelOrKeywords { words: Snippet<'a>, label: &'a str, is_read_as_label: bool },
    /// Someone says that two items of one category are the same person, or are not. `way` compares their honesty.
    SamePerson { said: Snippet<'a>, way: String },
    /// `Ann is 2 left_of Bob`
    NumberOrDistance { subject: Snippet<'a>, number: Snippet<'a>, relation: Snippet<'a> },
    /// Days are counted across the end of February, among dates that give no year.
    CommonYear { whole: Snippet<'a>, category: &'a Category },
    /// `directly between`, on a grid where the two may stand round a corner. `people` starts with the middle one.
    RoundACorner { words: Snippet<'a>, people: [Snippet<'a>; 3] },
}

impl InClue for ReadingWarning<'_> {}

impl From<ReadingWarning<'_>> for Problem {
    fn from(warning: ReadingWarning) -> Self {
        match warning {
            ReadingWarning::SecondSpeaker { first, first_saying, all_said, second_saying } => second_saying
                .problem(Code::OtherReading, format!("this is read as part of what {first} says"))
                .help(format!(
                    "what is said runs to the end of the clue. Make this a clue of its own; or, if {first} does say it \
                     all, put all of it in brackets"
                ))
                .with_fixes([
                    in_brackets(first_saying, "end what the first speaker says"),
                    in_brackets(all_said, "let the first speaker say it all"),
                ]),
            ReadingWarning::LabelOrKeywords { words, label, is_read_as_label } => label_or_keywords(words, label, is_read_as_label),
            ReadingWarning::SamePerson { said, way } => said
                .problem(Code::OtherReading, "this is about whether the two are one person, which they never are")
                .help(format!("for whether they are of one kind, write {}", code(&way)))
                .with_fixes([said.offer(way)]),
            ReadingWarning::NumberOrDistance { subject, number, relation } => {
                let whole = subject.through(relation);
                let [subject, number, relation] = [subject, number, relation].map(Snippet::text);
                let ways = [format!("{subject} {relation} by {number}"), format!("{subject} = {number} {relation}")];
                whole
                    .problem(Code::OtherReading, format!("this says that {subject} is number {number}, and not how far away"))
                    .help(format!("for a distance, write {}; to keep this meaning, {}", code(&ways[0]), code(&ways[1])))
                    .with_fixes(ways.map(|way| whole.offer(way)))
            }
ReadingWarning::CommonYear { whole, category } => whole
                .problem(Code::OtherReading, "this counts days across February, which is taken to have 28")
                .help(format!("to be sure, give each item of {} its year, as in `March 1, 2024`", code(&category.name))),
            ReadingWarning::RoundACorner { words, people: [middle, a, b] } => words
                .problem(Code::OtherReading, "on a grid this means next to both, which they may be round a corner")
                .help(format!(
                    "for one row, write `{a} left_of {middle} left_of {b} or {b} left_of {middle} left_of {a}`; to allow \
                     the corner, `{middle} next_to {a} and {middle} next_to {b} and {a} != {b}`"
                )),
        }
    }
}

fn label_or_keywords(words: Snippet, label: &str, is_read_as_label: bool) -> Problem {
    let as_label = in_quotes(label);
    // Quotes round the name keep the words from being one label.
    let as_keywords = match words.text().split_once(is_space) {
        Some((first, rest)) if is_plain_name(rest) => format!("{} {}", first.to_lowercase(), in_quotes(rest)),
        _ => words.text().replacen(is_space, "  ", 1),
    };
    let message = if is_read_as_label {
        format!("this is read as the item {}, and not as words of the clue", code(label))
    } else {
        format!("this is read as words of the clue, and not as the item {}", code(label))
    };
    words
        .problem(Code::OtherReading, message)
        .help(format!(
            "only its capitals decide that; to be clear, write {} for the item, or else {}",
            code(&as_label),
            code(&as_keywords)
        ))
        .with_fixes([as_label, as_keywords].map(|way| words.offer(way)))
}

fn in_brackets(words: Snippet, title: &str) -> Fix {
    let insert = |offset: usize, bracket: &str| Edit { span: offset..offset, replacement: bracket.into() };
    let edits = vec![insert(words.span().start, "("), insert(words.span().end, ")")];
    Fix { title: title.into(), edits, certainty: Certainty::Possible }
}
