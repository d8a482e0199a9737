//! Statements that are put together in a way that has no meaning, or more than one.

use super::remark::InClue;
use super::snippet::{Snippet, WrittenRelation, certain_if, join_texts, set_of};
use crate::base::code::Code;
use crate::base::problem::{Certainty, Fix, Problem};
use crate::base::text::code;

pub enum LogicFault<'a> {
    PersonAlone {
        node: Snippet<'a>,
    },
    /// A number or a set.
    ValueAlone {
        node: Snippet<'a>,
    },
    XorChain {
        whole: Snippet<'a>,
        parts: Vec<Snippet<'a>>,
    },
    IffChain {
        whole: Snippet<'a>,
        parts: Vec<Snippet<'a>>,
    },
    /// `A != B != C`
    UnequalChain {
        chain: BrokenChain<'a>,
        operands: Vec<Snippet<'a>>,
    },
    OtherChain {
        chain: BrokenChain<'a>,
    },
    NotEither {
        relation: WrittenRelation<'a>,
        link: Snippet<'a>,
        options: [Snippet<'a>; 2],
    },
    /// `{A, B} != {C, D}`
    UnequalSets {
        relation: WrittenRelation<'a>,
        right: Snippet<'a>,
        members: Vec<Snippet<'a>>,
    },
    SetSizes {
        whole: Snippet<'a>,
        left: usize,
        right: usize,
    },
    /// `A = {B, C}`, either way round. `are_alternatives` if A cannot be both, so that "one of" must be meant.
    OneEqualsSet {
        relation: WrittenRelation<'a>,
        one: Snippet<'a>,
        set: Snippet<'a>,
        are_alternatives: bool,
    },
    StatementsCompared {
        relation: WrittenRelation<'a>,
        right: Snippet<'a>,
    },
}

/// A chain with a link that cannot be in one.
pub struct BrokenChain<'a> {
    pub whole: Snippet<'a>,
    pub link: Snippet<'a>,
    /// The start of the link, up to the end of its own words.
    pub words: Snippet<'a>,
    /// Each link with what stands to its left, if every link has something there.
    pub relations: Option<Vec<Snippet<'a>>>,
}

impl InClue for LogicFault<'_> {}

impl From<LogicFault<'_>> for Problem {
    fn from(fault: LogicFault) -> Self {
        match fault {
            LogicFault::PersonAlone { node } => {
                not_a_statement(node).help(format!("say something about it: `{node} = …`"))
            }
            LogicFault::ValueAlone { node } => {
                not_a_statement(node).help(format!("say something about it: `{node} = …` or `… < …`"))
            }
            LogicFault::XorChain { whole, parts } => whole
                .problem(Code::NoChain, "`xor` joins two statements, and does not chain")
                .help("for exactly one of them, write `count(P, Q, R) = 1`")
                .with_fixes([whole.offer(format!("count({}) = 1", join_texts(&parts, ", ")))]),
            LogicFault::IffChain { whole, parts } => {
                let pairs: Vec<String> =
                    parts.windows(2).map(|pair| format!("({})", join_texts(pair, " iff "))).collect();
                whole
                    .problem(Code::NoChain, "`iff` joins two statements, and does not chain")
                    .help("for all or none, write `(P iff Q) and (Q iff R)`")
                    .with_fixes([whole.offer_joined(pairs.join(" and "))])
            }
            LogicFault::UnequalChain { chain, operands } => {
                const MOST_SHOWN: usize = 8;
                let shown: Vec<String> = operands.iter().take(MOST_SHOWN).map(Snippet::to_string).collect();
                chain
                    .problem()
                    .help(format!("if they all differ, write `distinct({})`", shown.join(", ")))
                    .with_fixes([chain.whole.offer(format!("distinct({})", join_texts(&operands, ", ")))])
                    .with_fixes(chain.offer_in_full())
            }
            LogicFault::OtherChain { chain } => chain
                .problem()
                .help("write each relation in full, and join them with `and`")
                .with_fixes(chain.offer_in_full()),
            LogicFault::NotEither { relation, link, options: options @ [first, second] } => link
                .problem(Code::Syntax, "\"not either\" could mean neither, or not just one")
                .help(format!("for neither, write `{} not in {{{first}, {second}}}`", relation.subject))
                .with_fixes([relation.as_membership(&set_of(&options), Certainty::Possible)]),
            LogicFault::UnequalSets { relation, right, members } => {
                let help = "if all are different people, write `distinct(A, B, C, D)`; to deny the pairing, \
                            `not {A, B} = {C, D}`";
                let all_differ = format!("distinct({})", join_texts(&members, ", "));
                let not_paired = format!("not {} = {}", relation.subject.text(), right.text());
                relation
                    .words
                    .problem(Code::Syntax, "`!=` between two sets is unclear")
                    .help(help)
                    .with_fixes([all_differ, not_paired].map(|way| relation.whole.offer(way)))
            }
            LogicFault::SetSizes { whole, left, right } => whole
                .problem(Code::SetSizes, format!("these sets differ in size: {left} on the left, {right} on the right"))
                .help("pair sets of the same size; for \"is one of\", write `A in {B, C}`"),
            LogicFault::OneEqualsSet { relation, one, set, are_alternatives } => {
                let fix = WrittenRelation { subject: one, ..relation }
                    .as_membership(set.text(), certain_if(are_alternatives));
                set.problem(Code::NotAPerson, "a set can equal only another set")
                    .help(format!("for at least one of them, write `{one} in {set}`; for each of them, join the statements with `and`"))
                    .with_fixes([fix])
            }
            LogicFault::StatementsCompared { relation, right } => {
                let connective = if relation.is_negated { " xor " } else { " iff " };
                relation
                    .words
                    .problem(Code::Syntax, "statements are not compared with `=`")
                    .help("write `P iff Q` if they stand or fall together, or `P xor Q` if not")
                    .with_fixes([relation.whole.offer_joined(join_texts(&[relation.subject, right], connective))])
            }
        }
    }
}

pub(super) fn not_a_statement(node: Snippet) -> Problem {
    node.problem(Code::NotAStatement, format!("{} is not a statement", node.quoted()))
}

impl BrokenChain<'_> {
    fn problem(&self) -> Problem {
        self.link.problem(Code::NoChain, format!("{} cannot be part of a chain", code(self.words.text())))
    }

    fn offer_in_full(&self) -> Option<Fix> {
        Some(self.whole.offer_joined(join_texts(self.relations.as_ref()?, " and ")))
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn equal_to_a_set_is_one_of_it_only_if_it_cannot_be_all() {
        assert_certain(&in_row("Ann={Dog, Fox}"), "Ann in {Dog, Fox}");

        assert_certain(&in_row("pet(Ann) = {Dog, Fox}"), "pet(Ann) in {Dog, Fox}");
        assert_possible(&in_row("Ann = {Dog, 30}"), &["Ann in {Dog, 30}"]);
        assert_none_certain(&in_row("{Ann, Bob} = Home"));
        assert_none_certain(&in_row("{weight(Ann), weight(Bob)} = 30"));
    }

    #[test]
    fn a_chain_that_cannot_be_is_offered_in_full() {
        assert_possible(&in_row("Ann != Dog != 30"), &["distinct(Ann, Dog, 30)", "Ann != Dog and Dog != 30"]);
        assert_possible(&in_row("not Ann = Dog at 2"), &["not (Ann = Dog and Dog at 2)"]);
        assert_possible(&in_row("Ann at 2 = Dog"), &[]);
        assert_possible(&in_row("Cy at 1 xor Cy at 2 xor Cy = Dog"), &["count(Cy at 1, Cy at 2, Cy = Dog) = 1"]);
        let in_pairs = "(Cy at 1 iff Cy = 20) and (Cy = 20 iff Cy = Dog)";
        assert_possible(&in_row("Cy at 1 iff Cy = 20 iff Cy = Dog"), &[in_pairs]);
    }

    #[test]
    fn an_unclear_denial_has_its_readings_offered() {
        assert_possible(&in_row("Ann is not either Dog or 30"), &["Ann not in {Dog, 30}"]);
        let ways = ["distinct(Ann, Bob, Dog, 30)", "not {Ann, Bob} = {Dog, 30}"];
        assert_possible(&in_row("{Ann, Bob} != {Dog, 30}"), &ways);
        assert_possible(&in_row("(Ann = Dog) != (Cy at 1)"), &["(Ann = Dog) xor (Cy at 1)"]);
    }
}
