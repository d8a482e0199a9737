//! A statement with its quantifiers, sets and layout worked out, and negation pushed down to the leaves.
//!
//! A person is known here by an attribute that only they have, such as the name Ann, the dog or seat 3.

use super::table::PairTable;
use super::term::Term;
use crate::base::mask::Wide;
use crate::model::{Attribute, Axis, Comparison};
use std::ops::{BitAnd, BitOr};
use std::sync::Arc;

/// What one person has along one axis, such as "Ann's pet" or "the position of the dog owner".
///
/// Its value is the index of an attribute on that axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot {
    pub who: Attribute,
    pub axis: Axis,
}

impl Slot {
    /// Its value, if it asks for the very axis that names the person, as "the dog owner's pet" does.
    pub fn known(self) -> Option<usize> {
        if self.who.axis == self.axis { Some(self.who.index) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Formula {
    Constant(bool),
    /// Two attributes on different axes belong to one person (`true`), or to two (`false`).
    Same(Attribute, Attribute, bool),
    /// The slot's value is in the set. The set may have members past the end of the axis.
    Has(Slot, Box<Wide>),
    /// The values of the two slots, in this order, are a pair in the table.
    Related(Slot, Slot, Arc<PairTable>),
    /// The first position lies between the other two. The table is "less than", which `spell_between` needs.
    Between([Slot; 3], Arc<PairTable>),
    /// The term compares so with 0.
    Compare(Term<Leaf>, Comparison),
    And(Vec<Formula>),
    Or(Vec<Formula>),
    Iff(Box<[Formula; 2]>),
}

/// An unknown in the arithmetic of a formula.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Leaf {
    /// A slot, and the number that each of its values stands for.
    Value(Slot, Arc<[i128]>),
    /// 1 if the formula holds, and 0 if not.
    Truth(Box<Formula>),
}

impl Leaf {
    /// The term that is 1 if the formula holds, and 0 if not.
    pub(super) fn truth(formula: Formula) -> Term<Leaf> {
        match formula {
            Formula::Constant(truth) => Term::Constant(truth.into()),
            other => Term::Leaf(Leaf::Truth(Box::new(other))),
        }
    }

    /// The term that is the number for a slot's value.
    pub(super) fn value(slot: Slot, numbers: Arc<[i128]>) -> Term<Leaf> {
        match slot.known() {
            Some(index) => Term::Constant(numbers[index]),
            None => Term::Leaf(Leaf::Value(slot, numbers)),
        }
    }
}

impl Formula {
    /// That two attributes, each of which has one holder, belong to one person.
    pub fn same(a: Attribute, b: Attribute) -> Formula {
        if a.axis == b.axis { Formula::Constant(a == b) } else { Formula::Same(a, b, true) }
    }

    pub fn and(parts: impl IntoIterator<Item = Formula>) -> Formula {
        Junction::And.join(parts)
    }

    pub fn or(parts: impl IntoIterator<Item = Formula>) -> Formula {
        Junction::Or.join(parts)
    }

    pub fn iff(a: Formula, b: Formula) -> Formula {
        match (a, b) {
            (Formula::Constant(true), other) | (other, Formula::Constant(true)) => other,
            (Formula::Constant(false), other) | (other, Formula::Constant(false)) => other.negated(),
            (a, b) => Formula::Iff(Box::new([a, b])),
        }
    }

    pub(super) fn implies(condition: Formula, then: Formula) -> Formula {
        Formula::or([condition.negated(), then])
    }

    pub(super) fn if_else(condition: Formula, then: Formula, otherwise: Formula) -> Formula {
        Formula::and([Formula::implies(condition.clone(), then), Formula::or([condition, otherwise])])
    }

    pub fn negated(mut self) -> Formula {
        self.negate();
        self
    }

    fn negate(&mut self) {
        match self {
            Formula::Constant(truth) | Formula::Same(_, _, truth) => *truth = !*truth,
            Formula::Has(_, values) => **values = !**values,
            Formula::Related(_, _, table) => *table = Arc::new(table.complement()),
            Formula::Between(slots, less) => *self = Formula::spell_between(*slots, less).negated(),
            Formula::Compare(_, comparison) => *comparison = comparison.negated(),
            Formula::And(parts) => *self = Formula::Or(each_negated(std::mem::take(parts))),
            Formula::Or(parts) => *self = Formula::And(each_negated(std::mem::take(parts))),
            Formula::Iff(sides) => sides[1].negate(),
        }
    }

    /// What `Formula::Between` says, in relations of two slots.
    pub fn spell_between([middle, a, b]: [Slot; 3], less: &Arc<PairTable>) -> Formula {
        let rising = |first, last| {
            Formula::And(vec![
                Formula::Related(first, middle, less.clone()),
                Formula::Related(middle, last, less.clone()),
            ])
        };
        Formula::Or(vec![rising(a, b), rising(b, a)])
    }

    /// The parts that must each hold.
    pub fn conjuncts(self) -> Vec<Formula> {
        let mut conjuncts = Vec::new();
        self.push_conjuncts(&mut conjuncts);
        conjuncts
    }

    fn push_conjuncts(self, conjuncts: &mut Vec<Formula>) {
        match self {
            Formula::Constant(true) => {}
            Formula::And(parts) => {
                for part in parts {
                    part.push_conjuncts(conjuncts);
                }
            }
            other => match other.either_as_and() {
                Some(both) => both.push_conjuncts(conjuncts),
                None => conjuncts.push(other),
            },
        }
    }

    /// If this says that someone is exactly one of two people, the same in two simpler parts: they are at least one of
    /// the two, and the two differ.
    fn either_as_and(&self) -> Option<Formula> {
        let Formula::Iff(sides) = self else { return None };
        let [Formula::Same(a, b, first_truth), Formula::Same(c, d, second_truth)] = **sides else { return None };
        // "P iff not Q" says that exactly one of P and Q holds.
        if first_truth == second_truth {
            return None;
        }
        let at_least_one = Formula::Or(vec![Formula::Same(a, b, true), Formula::Same(c, d, true)]);
        let (_, options) = at_least_one.as_among()?;
        Some(Formula::and([at_least_one, Formula::same(options[0], options[1]).negated()]))
    }

    /// The person and the options, if this says that one person is at least one of several others.
    pub fn as_among(&self) -> Option<(Attribute, Vec<Attribute>)> {
        let Formula::Or(parts) = self else { return None };
        // The person is in every part, and so is one of the two in the first.
        let Some(&Formula::Same(a, b, true)) = parts.first() else { return None };
        [a, b].into_iter().find_map(|who| {
            let options: Option<Vec<Attribute>> = parts.iter().map(|part| part.same_as(who)).collect();
            Some((who, options?))
        })
    }

    /// The other attribute, if this says that it belongs to the same person as `who`.
    fn same_as(&self, who: Attribute) -> Option<Attribute> {
        match *self {
            Formula::Same(a, b, true) if a == who => Some(b),
            Formula::Same(a, b, true) if b == who => Some(a),
            _ => None,
        }
    }
}

fn each_negated(mut parts: Vec<Formula>) -> Vec<Formula> {
    for part in &mut parts {
        part.negate();
    }
    parts
}

/// "And" or "or". Each is the mirror image of the other, so the two are simplified by the same code.
#[derive(Clone, Copy)]
enum Junction {
    And,
    Or,
}

impl Junction {
    /// The constant that changes nothing when it is one of the parts. The other constant decides the whole.
    fn identity(self) -> bool {
        match self {
            Junction::And => true,
            Junction::Or => false,
        }
    }

    /// Joins the parts, and takes no more of them once one has decided the whole.
    fn join(self, parts: impl IntoIterator<Item = Formula>) -> Formula {
        let mut kept = Vec::new();
        for part in parts {
            match part {
                Formula::Constant(truth) if truth == self.identity() => {}
                Formula::Constant(truth) => return Formula::Constant(truth),
                _ => self.push(&mut kept, part),
            }
        }
        self.of(kept)
    }

    /// Adds a part to a list. The same junction is flattened into the list, and a part that is about the same slots as
    /// the last one is merged with it.
    fn push(self, kept: &mut Vec<Formula>, part: Formula) {
        match (self, part, kept.last_mut()) {
            (Junction::And, Formula::And(inner), _) | (Junction::Or, Formula::Or(inner), _) => kept.extend(inner),
            (_, Formula::Has(slot, values), Some(Formula::Has(last_slot, last_values))) if slot == *last_slot => {
                **last_values = self.apply(**last_values, *values);
            }
            (_, Formula::Related(a, b, table), Some(Formula::Related(c, d, last_table))) if [a, b] == [*c, *d] => {
                *last_table = self.merge_tables(last_table, |x, y| table.holds(x, y));
            }
            (_, Formula::Related(a, b, table), Some(Formula::Related(c, d, last_table))) if [b, a] == [*c, *d] => {
                *last_table = self.merge_tables(last_table, |x, y| table.holds(y, x));
            }
            (_, part, _) => kept.push(part),
        }
    }

    fn merge_tables(self, table: &PairTable, other_holds: impl Fn(usize, usize) -> bool) -> Arc<PairTable> {
        Arc::new(PairTable::new(table.sizes(), |x, y| self.apply(table.holds(x, y), other_holds(x, y))))
    }

    /// Joins two truths, or two sets.
    fn apply<T: BitAnd<Output = T> + BitOr<Output = T>>(self, a: T, b: T) -> T {
        match self {
            Junction::And => a & b,
            Junction::Or => a | b,
        }
    }

    /// The formula of parts that need no more simplifying.
    fn of(self, mut parts: Vec<Formula>) -> Formula {
        match (parts.len(), self) {
            (0, _) => Formula::Constant(self.identity()),
            (1, _) => parts.remove(0),
            (_, Junction::And) => Formula::And(parts),
            (_, Junction::Or) => Formula::Or(parts),
        }
    }
}
