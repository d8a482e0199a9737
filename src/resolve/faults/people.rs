//! Something else where a person, a set or a variable belongs.

use super::declarations::name_taken;
use super::remark::InClue;
use super::snippet::{Snippet, set_of};
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::code;

pub enum PersonFault<'a> {
    SetAsPerson {
        set: Snippet<'a>,
        first: Snippet<'a>,
        last: Snippet<'a>,
    },
    /// `pet(Ann)`
    ValueAsPerson {
        call: Snippet<'a>,
        person: Snippet<'a>,
    },
    NotAPerson {
        node: Snippet<'a>,
    },
    /// A group or a shared item, where exactly one person is needed.
    NotOnePerson {
        node: Snippet<'a>,
        holders: Holders,
    },
    /// `Ann next_to {Bob, Cy}`. `variable` is a name that is free for a fix to use.
    SetInRelation {
        whole: Snippet<'a>,
        set: Snippet<'a>,
        members: Vec<Snippet<'a>>,
        variable: String,
    },
    /// `(Ann or Bob)`. It has `members` if all its parts could be people.
    LogicAsSet {
        node: Snippet<'a>,
        members: Option<Vec<Snippet<'a>>>,
    },
    NotAVariable {
        node: Snippet<'a>,
    },
    /// `free` is a name that could take the item's place, unless the quantifier has a set already.
    ItemAsVariable {
        node: Snippet<'a>,
        name: &'a str,
        free: Option<String>,
    },
    VariableNameTaken {
        node: Snippet<'a>,
        name: &'a str,
        free: String,
    },
}

/// Why a name is not that of exactly one person.
pub enum Holders {
    Group,
    /// It is an item that several people may have.
    Several,
    /// It is an item that at most one person has.
    PerhapsNoOne,
}

impl InClue for PersonFault<'_> {}

impl From<PersonFault<'_>> for Problem {
    fn from(fault: PersonFault) -> Self {
        match fault {
            PersonFault::SetAsPerson { set, first, last } => {
                set.problem(Code::NotAPerson, "a set cannot stand for a person here").help(format!(
                    "say it of each, joined by `or` (one of them) or `and` (all of them): `… {first} or … {last}`; \
                     or use `in {{…}}`, `any` or `all`"
                ))
            }
            PersonFault::ValueAsPerson { call, person } => {
                let help = format!(
                    "to speak of the person, write {}; to compare values, use `=`, `<` or `>`",
                    person.quoted()
                );
                not_a_person(call).help(help).with_fixes([call.offer(person.text())])
            }
            PersonFault::NotAPerson { node } => not_a_person(node).help("name someone by one of their items"),
            PersonFault::NotOnePerson { node, holders } => not_one_person(node, holders),
            PersonFault::SetInRelation { whole, set, members, variable } => {
                set_in_relation(whole, set, &members, &variable)
            }
            PersonFault::LogicAsSet { node, members } => node
                .problem(Code::Syntax, "this is not a set")
                .help("list its members in curly brackets: `{Ann, Bob}`")
                .with_fixes(members.map(|members| node.offer(set_of(&members)))),
            PersonFault::NotAVariable { node } => node
                .problem(Code::Syntax, "a variable belongs before the `:`")
                .help("write `x` or `x in {Ann, Bob}`, as in `all(x: x != Dog)`"),
            PersonFault::ItemAsVariable { node, name, free } => node
                .problem(Code::NameTaken, format!("{} is an item, so it cannot be a variable", code(name)))
                .help(name_the_variable(name))
                .with_fixes(free.map(|variable| node.offer(format!("{variable} in {}", set_of(&[node]))))),
            PersonFault::VariableNameTaken { node, name, free } => {
                name_taken(name, node.span()).help(format!("give this variable a name of its own, such as `{free}`"))
            }
        }
    }
}

fn not_one_person(node: Snippet, holders: Holders) -> Problem {
    let (all, any) = (format!("`all(x in {node}: …)`"), format!("`any(x in {node}: …)`"));
    let every_or_some = format!("say whether you mean every one, {all}, or at least one, {any}");
    let (why, help) = match holders {
        Holders::Group => ("is a group", every_or_some),
        Holders::Several => ("can be more than one person", every_or_some),
        Holders::PerhapsNoOne => (
            "may belong to no one",
            format!("if someone surely has it, write {any}; for \"if anyone has it\", write {all}"),
        ),
    };
    node.problem(Code::NotOnePerson, format!("{} {why}, and one person is needed here", node.quoted())).help(help)
}

fn set_in_relation(whole: Snippet, set: Snippet, members: &[Snippet], variable: &str) -> Problem {
    const MOST_WRITTEN_OUT: usize = 3;
    let [of_all, of_any] = [(" and ", "all"), (" or ", "any")].map(|(connective, quantifier)| {
        if members.len() <= MOST_WRITTEN_OUT {
            members.iter().map(|member| whole.with(set, member.text())).collect::<Vec<_>>().join(connective)
        } else {
            format!("{quantifier}({variable} in {}: {})", set.text(), whole.with(set, variable))
        }
    });
    let all = if members.len() == 2 { "both" } else { "all" };
    let has_another_set = whole.with(set, "").contains('{');
    let fixes = [&of_all, &of_any].map(|way| whole.offer_joined(way.clone()));
    set.problem(Code::AmbiguousWords, format!("this could mean {all} of them, or at least one"))
        .help(format!("for {all}, write {}; for at least one, {}", code(&of_all), code(&of_any)))
        .with_fixes(fixes.into_iter().filter(|_| !has_another_set))
}

fn not_a_person(node: Snippet) -> Problem {
    node.problem(Code::NotAPerson, format!("{} is not a person", node.quoted()))
}

fn name_the_variable(name: &str) -> String {
    format!("a variable needs a name of its own, such as `x` or `who`; for just this one, write `x in {{{name}}}`")
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn a_value_may_stand_for_its_person() {
        assert_possible(&in_row("pet(Ann) next_to Bob"), &["Ann next_to Bob"]);
    }

    #[test]
    fn a_quantifier_is_offered_a_set() {
        assert_possible(&in_row("all(x in (Ann or Bob): x = Home)"), &["all(x in {Ann, Bob}: x = Home)"]);
        assert_possible(&in_row("all(Ann: Ann = Home)"), &["all(x in {Ann}: Ann = Home)"]);
    }
}
