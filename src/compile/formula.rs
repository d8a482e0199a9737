//! A statement with its quantifiers, sets and layout worked out, and negation pushed down to the leaves.

use super::{Range, Table, Term};
use crate::base::mask::Wide;
use crate::model::{Attribute, Axis, Comparison};
use std::sync::Arc;

/// One person's item in one category. The person is the holder of an item, which may be a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot {
    pub who: Attribute,
    pub axis: Axis,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Formula {
    Constant(bool),
    /// Two items of different categories belong to one person, or (`false`) do not.
    Same(Attribute, Attribute, bool),
    /// The slot holds one of the items. The set may have members past the category's end.
    Has(Slot, Box<Wide>),
    Related(Slot, Slot, Arc<Table>),
    /// The first position lies between the other two. The table is "less than", for spelling that out.
    Between([Slot; 3], Arc<Table>),
    /// The term, compared with 0.
    Compare(Term<Leaf>, Comparison),
    And(Vec<Formula>),
    Or(Vec<Formula>),
    Iff(Box<[Formula; 2]>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Leaf {
    /// A number for each item that the slot could hold.
    Value(Slot, Arc<[i128]>),
    /// 1 if the formula holds, and 0 if not.
    Truth(Box<Formula>),
}

impl Formula {
    pub fn same(a: Attribute, b: Attribute) -> Formula {
        if a.axis == b.axis { Formula::Constant(a == b) } else { Formula::Same(a, b, true) }
    }

    pub fn and(parts: impl IntoIterator<Item = Formula>) -> Formula {
        Formula::join(parts, true)
    }

    pub fn or(parts: impl IntoIterator<Item = Formula>) -> Formula {
        Formula::join(parts, false)
    }

    fn join(parts: impl IntoIterator<Item = Formula>, is_and: bool) -> Formula {
        let mut kept: Vec<Formula> = Vec::new();
        for part in parts {
            match (part, kept.last_mut()) {
                (Formula::Constant(truth), _) if truth == is_and => {}
                (Formula::Constant(truth), _) => return Formula::Constant(truth),
                (Formula::And(inner), _) if is_and => kept.extend(inner),
                (Formula::Or(inner), _) if !is_and => kept.extend(inner),
                (Formula::Has(slot, items), Some(Formula::Has(last, so_far))) if slot == *last => {
                    **so_far = if is_and { **so_far & *items } else { **so_far | *items };
                }
                (Formula::Related(a, b, table), Some(Formula::Related(c, d, so_far)))
                    if (a, b) == (*c, *d) || (a, b) == (*d, *c) =>
                {
                    let holds = |x, y| if a == *c { table.holds(x, y) } else { table.holds(y, x) };
                    let both = |x, y| {
                        if is_and { so_far.holds(x, y) && holds(x, y) } else { so_far.holds(x, y) || holds(x, y) }
                    };
                    *so_far = Arc::new(Table::new(so_far.sizes(), both));
                }
                (part, _) => kept.push(part),
            }
        }
        match kept.len() {
            0 => Formula::Constant(is_and),
            1 => kept.remove(0),
            _ if is_and => Formula::And(kept),
            _ => Formula::Or(kept),
        }
    }

    pub fn iff(a: Formula, b: Formula) -> Formula {
        match (a, b) {
            (Formula::Constant(true), other) | (other, Formula::Constant(true)) => other,
            (Formula::Constant(false), other) | (other, Formula::Constant(false)) => other.negated(),
            (a, b) => Formula::Iff(Box::new([a, b])),
        }
    }

    pub fn negated(self) -> Formula {
        match self {
            Formula::Constant(truth) => Formula::Constant(!truth),
            Formula::Same(a, b, truth) => Formula::Same(a, b, !truth),
            Formula::Has(slot, items) => Formula::Has(slot, Box::new(!*items)),
            Formula::Related(a, b, table) => Formula::Related(a, b, Arc::new(table.complement())),
            Formula::Between(slots, less) => Formula::spell_between(slots, &less).negated(),
            Formula::Compare(term, comparison) => Formula::Compare(term, comparison.negated()),
            Formula::And(parts) => Formula::Or(parts.into_iter().map(Formula::negated).collect()),
            Formula::Or(parts) => Formula::And(parts.into_iter().map(Formula::negated).collect()),
            Formula::Iff(parts) => {
                let [a, b] = *parts;
                Formula::Iff(Box::new([a, b.negated()]))
            }
        }
    }

    pub fn spell_between([middle, a, b]: [Slot; 3], less: &Arc<Table>) -> Formula {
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
        match self {
            Formula::Constant(true) => Vec::new(),
            Formula::And(parts) => parts.into_iter().flat_map(Formula::conjuncts).collect(),
            Formula::Iff(parts) => {
                // Being exactly one of two people is being at least one, when the two differ.
                if let [Formula::Same(a, b, first), Formula::Same(c, d, second)] = *parts {
                    let options = Formula::Or(vec![Formula::Same(a, b, true), Formula::Same(c, d, true)]);
                    if let Some((_, others)) = options.as_among().filter(|_| first != second) {
                        return Formula::and([options, Formula::same(others[0], others[1]).negated()]).conjuncts();
                    }
                }
                vec![Formula::Iff(parts)]
            }
            other => vec![other],
        }
    }

    /// The person and the options, if this says that one person is at least one of several others.
    pub fn as_among(&self) -> Option<(Attribute, Vec<Attribute>)> {
        let Formula::Or(parts) = self else { return None };
        let Some(&Formula::Same(a, b, true)) = parts.first() else { return None };
        [a, b].into_iter().find_map(|who| {
            let other = |part: &Formula| match *part {
                Formula::Same(a, b, true) if a == who => Some(b),
                Formula::Same(a, b, true) if b == who => Some(a),
                _ => None,
            };
            Some((who, parts.iter().map(other).collect::<Option<_>>()?))
        })
    }
}

impl Range {
    /// Whether a number in this range compares so with 0; `None` if that depends on the number.
    pub fn compares(self, comparison: Comparison) -> Option<bool> {
        let at_ends = [self.least, self.most].map(|end| comparison.holds(end, 0));
        let spans_zero = self.least < 0 && 0 < self.most;
        (at_ends[0] == at_ends[1] && !spans_zero).then_some(at_ends[0])
    }
}

impl Leaf {
    pub fn truth(formula: Formula) -> Term<Leaf> {
        match formula {
            Formula::Constant(truth) => Term::Constant(truth.into()),
            other => Term::Leaf(Leaf::Truth(Box::new(other))),
        }
    }
}

impl Slot {
    /// The item, if the slot asks for the very category that names the person.
    pub fn known(self) -> Option<usize> {
        (self.who.axis == self.axis).then_some(self.who.index)
    }
}
