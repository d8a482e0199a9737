//! Finds the clues that are someone's statement, and those that say how many people lie.
//!
//! Nothing here knows the word "lie". A *camp* is all who hold any of a few shared items or roles, such as the knaves,
//! or the killer and the accomplice. A statement is a clue that hangs on whether one person is in a camp.

use super::frame::{Frame, Node};
use super::part_set::PartId;
use crate::base::mask::{Mask, Wide};
use crate::base::number::{Number, whole};
use crate::compile::{Formula, Leaf};
use crate::model::{Attribute, Comparison, Quantity, Statement};

/// The items of a camp, in order.
pub type Camp = Vec<Node>;

/// A clue such as `Ann says …` or `Ann = Knight iff …`.
pub struct Testimony {
    /// One of its parts, which stands for the whole clue.
    pub part: PartId,
    pub speaker: Node,
    /// The whole clue, once for each way of naming everyone if it speaks of everyone.
    pub formulas: Vec<Formula>,
    /// The nodes whose rows it reads, in order.
    pub nodes: Vec<Node>,
    /// The camp of those who are like the speaker if truthful, and that of those who are not, where these are camps.
    /// Each comes with the formula for the speaker's being outside it.
    pub camps: Vec<(Camp, Formula)>,
}

/// A clue that puts a limit on the size of a camp, as `count(Knave) = 2` does.
pub struct CampQuota {
    pub part: PartId,
    pub camp: Camp,
    pub most: usize,
}

/// The statements on which the truth of a clue's words could hang, the likelier first.
pub fn conditions(clue: &Statement) -> &[Statement] {
    match clue {
        Statement::Says(saying) => std::slice::from_ref(&saying.honesty.truthful),
        Statement::Iff(sides) => &sides[..],
        _ => &[],
    }
}

/// The person that a condition is about, with the camps that it and its denial put them in.
pub fn speaker_and_camps(frame: &Frame, condition: Formula) -> Option<(Node, Vec<(Camp, Formula)>)> {
    let denial = condition.clone().negated();
    let sides = [(membership(frame, &denial), condition.clone()), (membership(frame, &condition), denial)];
    let speaker = sides.iter().find_map(|(membership, _)| membership.as_ref())?.0;
    let camps = sides.into_iter().filter_map(|(membership, outside)| Some((membership?.1, outside)));
    Some((speaker, camps.collect()))
}

/// The person and the camp, if a formula says that someone is in a camp.
fn membership(frame: &Frame, formula: &Formula) -> Option<(Node, Camp)> {
    let is_ordinary = |attribute: Attribute| frame.band(frame.band_along(attribute.axis)).is_ordinary;
    let of_one_band = |who: Attribute, some_item: Attribute, items: Wide| {
        let band = frame.band(frame.band_along(some_item.axis));
        let camp = (items & Wide::below(band.size)).members().map(|index| band.node(index)).collect();
        (is_ordinary(who) && !band.is_ordinary).then(|| (frame.node(who), camp))
    };
    match formula {
        Formula::Has(slot, items) => of_one_band(slot.who, slot.axis.at(0), **items),
        &Formula::Same(a, b, holds) => {
            let (who, item) = if is_ordinary(a) { (a, b) } else { (b, a) };
            of_one_band(who, item, if holds { Wide::bit(item.index) } else { !Wide::bit(item.index) })
        }
        Formula::Or(options) => {
            let each: Vec<(Node, Camp)> =
                options.iter().map(|option| membership(frame, option)).collect::<Option<_>>()?;
            let who = each.first()?.0;
            let mut camp: Camp = each.iter().flat_map(|(_, camp)| camp).copied().collect();
            camp.sort_unstable();
            camp.dedup();
            each.iter().all(|(other, _)| *other == who).then_some((who, camp))
        }
        _ => None,
    }
}

/// The limits that a clue puts on camps, if it compares a count of people with a number. `formula` is the clue's own.
pub fn quotas(frame: &Frame, part: PartId, clue: &Statement, formula: &Formula) -> Vec<CampQuota> {
    let (Some((comparison, number)), Formula::Compare(term, _)) = (count_compared(clue), formula) else {
        return Vec::new();
    };
    let mut counted = Vec::new();
    term.for_each_leaf(&mut |leaf| {
        if let Leaf::Truth(truth) = leaf {
            counted.push((**truth).clone());
        }
    });
    let allowed: Vec<usize> = (0..=frame.people).filter(|&count| comparison.holds(whole(count), number)).collect();
    let (Some(&least), Some(&most), true) = (allowed.first(), allowed.last(), counted.len() == frame.people) else {
        return Vec::new();
    };
    let not_counted: Vec<Formula> = counted.iter().cloned().map(Formula::negated).collect();
    let quota = |formulas: &[Formula], most: usize| Some(CampQuota { part, camp: common_camp(frame, formulas)?, most });
    [quota(&counted, most), quota(&not_counted, frame.people - least)].into_iter().flatten().collect()
}

/// How a count of people compares with a number, if that is what a clue says.
fn count_compared(clue: &Statement) -> Option<(Comparison, Number)> {
    use Quantity::{Constant, CountIn, CountWho};
    match clue {
        Statement::Compare(CountIn(_) | CountWho(..), comparison, Constant(number)) => Some((*comparison, *number)),
        Statement::Compare(Constant(number), comparison, CountIn(_) | CountWho(..)) => {
            Some((comparison.converse(), *number))
        }
        _ => None,
    }
}

/// The camp, if there is a formula for each item of an ordinary band, in order, which says that its holder is in it.
fn common_camp(frame: &Frame, formulas: &[Formula]) -> Option<Camp> {
    let (first, camp) = membership(frame, formulas.first()?)?;
    let everyone = frame.nodes_of(frame.band_of(first));
    let is_about = |(who, formula): (Node, &Formula)| membership(frame, formula) == Some((who, camp.clone()));
    everyone.zip(formulas).all(is_about).then_some(camp)
}
