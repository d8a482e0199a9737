//! Words that the parser took for one long name, and that are better explained as something else.

use super::names::nothing_called;
use super::remark::{Cause, InClue};
use super::snippet::{Snippet, certain_if, set_of};
use crate::base::code::Code;
use crate::base::problem::{Certainty, Fix, Problem};
use crate::base::text::{code, list};

pub enum WordFault<'a> {
    /// `options` are the names after `neither` and each `nor`, if the words are nothing more than that.
    NeitherNor { whole: Snippet<'a>, options: Option<Vec<Snippet<'a>>> },
    /// A misspelt relation, or an English word for one.
    MistakenRelation { words: Snippet<'a>, meant: &'static str, certainty: Certainty },
    /// Words between two names that are like no relation.
    NoRelation { words: Snippet<'a> },
    /// A category where a person belongs. `example` applies it to someone.
    CategoryAlone { node: Snippet<'a>, name: &'a str, example: String },
    /// Known names with hyphens between them. `is_of_numbers` if none of them is a person.
    Subtraction { node: Snippet<'a>, name: &'a str, is_of_numbers: bool },
    /// A known name with other words before or after it.
    ExtraWords { node: Snippet<'a>, name: &'a str, known: Snippet<'a>, extra: Snippet<'a> },
}

impl InClue for WordFault<'_> {
    fn cause(&self) -> Cause {
        Cause::UnknownName
    }
}

impl From<WordFault<'_>> for Problem {
    fn from(fault: WordFault) -> Self {
        match fault {
            WordFault::NeitherNor { whole, options } => whole
                .problem(Code::UnknownWord, "`neither` and `nor` are not words of the clue language")
                .help("write `A not in {B, C}`")
                .with_fixes(options.and_then(|options| none_of(whole, &options))),
            WordFault::MistakenRelation { words, meant, certainty } => {
                not_a_word(words).help(format!("did you mean `{meant}`?")).with_fixes([words.fix(meant, certainty)])
            }
            WordFault::NoRelation { words } => {
                let relations = ["=", "!=", "left_of", "right_of", "next_to", "before", "after", "between"];
                not_a_word(words).help(format!(
                    "relate the two with {}; a sentence for players goes in `{{ rule = \"…\", text = \"…\" }}`",
                    list(&relations.map(code), "or")
                ))
            }
            WordFault::CategoryAlone { node, name, example } => nothing_called(name, node.span()).help(format!(
                "{} is a category; say whose: {}",
                code(name),
                code(example)
            )),
            WordFault::Subtraction { node, name, is_of_numbers } => nothing_called(name, node.span())
                .help(format!("to subtract, put spaces round the sign: {}", code(name.replace('-', " - "))))
                .with_fixes([node.fix(node.text().replace('-', " - "), certain_if(is_of_numbers))]),
            WordFault::ExtraWords { node, name, known, extra } => nothing_called(name, node.span())
                .help(format!("did you mean {}, without {}?", code(known.text()), code(extra.text())))
                .with_fixes([node.offer(known.text())]),
        }
    }
}

fn not_a_word(words: Snippet) -> Problem {
    words.problem(Code::UnknownWord, format!("{} is not a word of the clue language", code(words.text())))
}

/// `is neither B nor C` as `not in {B, C}`.
fn none_of(whole: Snippet, options: &[Snippet]) -> Option<Fix> {
    let from_sign = whole.with_equals_sign().filter(|from_sign| !from_sign.is_negated)?;
    Some(from_sign.snippet.fix(format!("not in {}", set_of(options)), Certainty::Certain))
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn a_misspelt_relation_is_mended() {
        assert_certain(&in_row("Ann rigth_of Sea Lion"), "Ann right_of Sea Lion");
        assert_certain(&in_row("Ann is not nextto Bob"), "Ann is not next_to Bob");
        assert_certain(&in_guesses("Ann exatc"), "Ann exact");
    }

    #[test]
    fn a_synonym_is_certain_only_if_it_has_one_sense() {
        assert_certain(&in_row("Ann beside Bob"), "Ann next_to Bob");
        assert_certain(&in_row("Ann is adjacent to Bob"), "Ann is next_to Bob");
        assert_possible(&in_row("Ann near Bob"), &["Ann next_to Bob"]);
        assert_possible(&in_row("Ann left Bob"), &["Ann left_of Bob"]);
    }

    #[test]
    fn a_verb_is_certain_only_between_one_person_and_an_item_of_another_category() {
        assert_certain(&in_row("Ann has Dog"), "Ann = Dog");
        assert_certain(&in_row("Ann isn't Home"), "Ann != Home");
        assert_possible(&in_row("Ann has Bob"), &["Ann = Bob"]);
        assert_possible(&in_row("Home has Dog"), &["Home = Dog"]);
        assert_possible(&in_row("Ann likes Dog"), &["Ann = Dog"]);
    }

    #[test]
    fn neither_nor_becomes_a_set() {
        assert_certain(&in_row("Ann is neither Sea Lion nor 30"), "Ann not in {Sea Lion, 30}");
        assert_possible(&in_row("Ann is neither Dog nor tall"), &[]);
        assert_possible(&in_row("neither Ann nor Bob is Dog"), &[]);
    }

    #[test]
    fn a_subtraction_gets_its_spaces() {
        assert_certain(&in_guesses("2 * (answer-1) > 7"), "2 * (answer - 1) > 7");
        assert_none_certain(&in_row("Marian-Cy = 2"));
    }

    #[test]
    fn extra_words_may_be_dropped() {
        assert_possible(&in_row("Ann = the big Dog"), &["Ann = Dog"]);
    }
}
