//! The gist of what someone says, in which they speak of themselves as "I".

use super::gist::{ClueSubjects, Gist};
use crate::base::number::as_count;
use crate::model::{Comparison, ItemId, Member, Person, Quantity, Set, Statement};

/// `speaker` is absent for what the puzzle itself states.
pub fn gist<'s>(claim: &'s Statement, speaker: Option<ItemId>, subjects: &dyn ClueSubjects) -> Option<Gist<'s>> {
    let mut gist = of_kinds(claim, subjects).or_else(|| Gist::of(claim, subjects))?;
    let Some(own_place) = gist.people.iter().position(|&person| Some(person) == speaker) else { return Some(gist) };
    gist.message = match (gist.message, own_place) {
        ("same", 0) => "same-self",
        ("differ", 0) => "differ-self",
        ("mixed", 0) => "mixed-self",
        ("if", 0) => "if-self",
        ("both", _) => "both-self",
        ("some", _) => "some-self",
        ("alike", _) => "alike-self",
        ("unlike", _) => "unlike-self",
        _ => return None,
    };
    gist.people.remove(own_place);
    Some(gist)
}

/// A claim about who is a knight and who is a knave.
fn of_kinds(claim: &Statement, subjects: &dyn ClueSubjects) -> Option<Gist<'static>> {
    let about_two = |parts: &[Statement], if_same: Option<&'static str>, otherwise: Option<&'static str>| {
        let [first, second] = parts else { return None };
        let ((a, kind), (b, other)) = (kind_of_one(first, subjects)?, kind_of_one(second, subjects)?);
        let message = if kind == other { if_same } else { otherwise }?;
        Some(Gist { kinds: vec![kind, other], ..Gist::about(message, [a, b]) })
    };
    match claim {
        Statement::And(parts) => about_two(parts, Some("both"), Some("mixed")),
        Statement::Or(parts) => about_two(parts, Some("some"), None),
        Statement::Iff(parts) => about_two(&parts[..], Some("alike"), None),
        Statement::Xor(parts) => about_two(&parts[..], Some("unlike"), None),
        Statement::If(parts, None) => about_two(&parts[..], Some("if"), Some("if")),
        Statement::Compare(Quantity::CountIn(set), comparison, Quantity::Constant(count)) => {
            let message = match comparison {
                Comparison::Equal => "exactly",
                Comparison::AtLeast => "at-least",
                _ => return None,
            };
            let number = Some(as_count(*count).filter(|&count| count > 0)?);
            Some(Gist { number, kinds: vec![kind_held_by(set, subjects)?], ..Gist::about(message, []) })
        }
        _ => {
            let (who, kind) = kind_of_one(claim, subjects)?;
            Some(Gist { kinds: vec![kind], ..Gist::about("kind", [who]) })
        }
    }
}

/// Whom a statement such as `Ann = Knave` is about, and what it calls them.
fn kind_of_one(statement: &Statement, subjects: &dyn ClueSubjects) -> Option<(ItemId, ItemId)> {
    let Statement::Same(Person::Item(who), Person::Someone(set)) = statement else { return None };
    Some((*who, kind_held_by(set, subjects)?)).filter(|_| subjects.fits_patterns(who.category))
}

/// The item Knight or Knave, if a set is all who hold it and there is no third kind.
fn kind_held_by(set: &Set, subjects: &dyn ClueSubjects) -> Option<ItemId> {
    let [Member::Holders(item)] = set.members[..] else { return None };
    (set.name.is_none() && subjects.is_of_knights(item.category)).then_some(item)
}
