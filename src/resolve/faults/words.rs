//! Words that the parser took for one long name, and that are better explained as something else.

use super::names::nothing_called;
use super::remark::{FaultOrigin, InClue};
use super::snippet::{Snippet, WholeClue, certain_if};
use crate::base::code::Code;
use crate::base::problem::{Certainty, Problem};
use crate::base::text::{code, list};

pub enum WordFault<'a> {
    /// A phrase for which the language has other words. `replaced` may take in a verb in front of it.
    Phrase { words: Snippet<'a>, replaced: Snippet<'a>, meant: &'static str },
    /// `P implies Q`
    Implication { words: Snippet<'a>, premise: Snippet<'a> },
    /// English, with the `way` in which the language says it.
    English { words: Snippet<'a>, way: String },
    /// Words in front of a relation of position. If there are two `ways`, they are for directly and for somewhere.
    LeadIn { words: Snippet<'a>, whole: Snippet<'a>, ways: Vec<String> },
    /// `older than` or `two days before`, where it is not clear which of some `functions` is meant.
    Comparative { words: Snippet<'a>, functions: Vec<String> },
    /// `I`, in what someone says.
    Pronoun { pronoun: Snippet<'a>, speaker: Snippet<'a> },
    /// A statement in quotes, which make it a name.
    QuotedStatement { node: Snippet<'a>, inside: &'a str },
    /// `Hugo Webb`. The first of the `names` is one person.
    TwoNames { node: Snippet<'a>, names: [Snippet<'a>; 2], clue: Option<WholeClue<'a>> },
    /// A known name, with words round it that add nothing.
    Padding { node: Snippet<'a>, name: &'a str, known: Snippet<'a>, certainty: Certainty },
    /// A misspelt relation, or an English word for one.
    MistakenRelation { words: Snippet<'a>, meant: &'static str, certainty: Certainty },
    /// `Ann left Bob`
    DirectlyOrSomewhere { words: Snippet<'a>, meant: &'static str },
    /// Two names side by side that cannot be of one person.
    TwoOfAKind { node: Snippet<'a>, names: [Snippet<'a>; 2] },
    /// Words between two names that are like no relation.
    NoRelation { words: Snippet<'a> },
    /// A category where a person belongs. `example` applies it to someone.
    CategoryAlone { node: Snippet<'a>, name: &'a str, example: String },
    /// Known names with hyphens between them. `is_of_numbers` if none of them is a person.
    Subtraction { node: Snippet<'a>, name: &'a str, is_of_numbers: bool },
    /// A known name with other words before or after it, which may well matter.
    ExtraWords { node: Snippet<'a>, name: &'a str, known: Snippet<'a>, extra: Snippet<'a> },
}

impl InClue for WordFault<'_> {
    fn cause(&self) -> FaultOrigin {
        FaultOrigin::UnknownName
    }
}

impl From<WordFault<'_>> for Problem {
    fn from(fault: WordFault) -> Self {
        match fault {
            WordFault::Phrase { words, replaced, meant } => {
                not_a_word(words).help(format!("write `{meant}`")).with_fixes([replaced.offer(meant)])
            }
            WordFault::Implication { words, premise } => {
                let premise = premise.trimmed();
                let fix = premise.through(words).offer(format!("if {} then", premise.text()));
                not_a_word(words).help("write `if P then Q`").with_fixes([fix])
            }
            WordFault::English { words, way } => {
                not_in_the_language(words).help(format!("write {}", code(&way))).with_fixes([words.offer(way)])
            }
            WordFault::LeadIn { words, whole, ways } => {
                let help = format!("write {}", list(&ways.iter().map(code).collect::<Vec<_>>(), "or"));
                words
                    .problem(Code::UnknownWord, format!("{} cannot stand in front of a relation", words.quoted()))
                    .help(help)
                    .with_fixes(ways.into_iter().map(|way| whole.offer(way)))
            }
            WordFault::Comparative { words, functions } => {
                let function = &functions[0];
                not_in_the_language(words).help(format!(
                    "compare the two people's items, as in `{function}(A) > {function}(B)` or \
                     `{function}(A) = {function}(B) + 2`"
                ))
            }
            WordFault::Pronoun { pronoun, speaker } => not_a_word(pronoun)
                .help(format!("write the speaker's name, {}", speaker.quoted()))
                .with_fixes([pronoun.offer(speaker.text())]),
            WordFault::QuotedStatement { node, inside } => nothing_called(inside, node.span())
                .help(format!("quotes make it a name; without them, write {}", code(inside)))
                .with_fixes([node.offer(inside)]),
            WordFault::TwoNames { node, names, clue } => two_names(node, names, clue),
            WordFault::Padding { node, name, known, certainty } => nothing_called(name, node.span())
                .help(format!("write just {}", known.quoted()))
                .with_fixes([node.fix(known.text(), certainty)]),
            WordFault::MistakenRelation { words, meant, certainty } => {
                not_a_word(words).help(format!("did you mean `{meant}`?")).with_fixes([words.fix(meant, certainty)])
            }
            WordFault::DirectlyOrSomewhere { words, meant } => not_a_word(words)
                .help(format!("write `{meant}` for directly beside, or `somewhere {meant}`"))
                .with_fixes([words.offer(meant), words.offer(format!("somewhere {meant}"))]),
            WordFault::TwoOfAKind { node, names: [first, second] } => node
                .problem(Code::UnknownItem, format!("{} and {} are two names", first.quoted(), second.quoted()))
                .help(format!(
                    "put a relation between them; or for one of the two, write `… in {{{first}, {second}}}`"
                )),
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
            WordFault::ExtraWords { node, name, known, extra } => nothing_called(name, node.span()).help(format!(
                "{} is a name, but {} is not in the clue language; say what it means with relations such as \
                     `=`, `!=` and `next_to`",
                known.quoted(),
                extra.quoted()
            )),
        }
    }
}

fn not_a_word(words: Snippet) -> Problem {
    words.problem(Code::UnknownWord, format!("{} is not a word of the clue language", code(words.text())))
}

fn not_in_the_language(words: Snippet) -> Problem {
    words.problem(Code::UnknownWord, format!("{} is not in the clue language", words.quoted()))
}

/// To drop either name would lose the fact that they are one person.
fn two_names(node: Snippet, [kept, other]: [Snippet; 2], clue: Option<WholeClue>) -> Problem {
    let problem = node.problem(Code::UnknownItem, format!("{} and {} are two names", kept.quoted(), other.quoted()));
    let same = format!("{} = {}", kept.text(), other.text());
    let Some(WholeClue { words, is_loose }) = clue else {
        return problem
            .help(format!(
                "write just one, such as {}; that they are one person is a clue, {}",
                kept.quoted(),
                code(same)
            ))
            .with_fixes([node.offer(kept.text())]);
    };
    let rest = words.with(node, kept.text());
    let way = if words.span() == node.span() {
        same
    } else if is_loose {
        format!("{same} and ({rest})")
    } else {
        format!("{same} and {rest}")
    };
    problem.help(format!("if they are one person, write {}", code(&way))).with_fixes([words.offer(way)])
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
        assert_possible(&in_row("Ann left Bob"), &["Ann left_of Bob", "Ann somewhere left_of Bob"]);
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
    fn a_subtraction_gets_its_spaces() {
        assert_certain(&in_guesses("2 * (answer-1) > 7"), "2 * (answer - 1) > 7");
        assert_none_certain(&in_row("Marian-Cy = 2"));
    }

    #[test]
    fn extra_words_are_dropped_only_if_they_add_nothing() {
        assert_certain(&in_row("Ann is the Dog"), "Ann is Dog");
        assert_possible(&in_row("Ann = the Dog owner"), &["Ann = Dog"]);
        assert_possible(&in_row("Ann = non Dog"), &[]);
        assert_possible(&in_row("Ann = neighbour of Dog"), &[]);
    }

    #[test]
    fn two_names_side_by_side_are_both_kept() {
        assert_possible(&in_row("Ann Sea Lion = 30"), &["Ann = Sea Lion and Ann = 30"]);
        assert_possible(&in_row("Home Ann at 1 or Bob at 1"), &["Ann = Home and (Ann at 1 or Bob at 1)"]);
        assert_possible(&in_row("Ann Dog"), &["Ann = Dog"]);
        assert_possible(&in_row("Ann = Dog Fox"), &[]);
    }

    #[test]
    fn a_part_of_a_label_is_offered_whole() {
        assert_possible(&in_row("Ann = Lion"), &["Ann = Sea Lion"]);
        let tables = "[categories]\nname = [\"Ann\", \"Bob\"]\nzeit = [\"14.00 Uhr\", \"15.00 Uhr\"]\nday = [\"Tues\", \"Wednesday\"]";
        assert_possible(&with_clue("", "Ann = 15.00", tables), &["Ann = '15.00 Uhr'"]);
        assert_possible(&with_clue("", "Ann = Tuesday", tables), &["Ann = Tues"]);
        assert_possible(&with_clue("", "day(Ann) = Wed", tables), &["day(Ann) = Wednesday"]);
    }
}
