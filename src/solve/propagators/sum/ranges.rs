//! The range that a term can still take, and the losses that keep it there.
//!
//! A range may be wider than the truth, but it is exact once the term's variables are fixed, and it never widens as
//! domains narrow. An explanation names as few losses as it can, since a learnt clause then rules out more.

use crate::base::mask::Mask;
use crate::compile::{Addend, Literal, Lookup, MissingStretch, Range, Term, Var};
use crate::solve::reason::Antecedents;
use crate::solve::store::Store;
use num_integer::Integer;

#[inline]
pub fn lookup_range<M: Mask>(domains: &[M], lookup: &Lookup) -> Range {
    Range::around(domains[lookup.var].members().map(|value| lookup.numbers[value]))
}

#[inline]
pub fn range<M: Mask>(store: &Store<M>, term: &Term<Lookup>) -> Range {
    let of_lookup = |lookup: &Lookup| lookup_range(&store.domains, lookup);
    // Nearly all terms are of these two kinds, which are spared the walk through an expression.
    match Addend::of(term) {
        Some(Addend { gate: None, value }) => of_lookup(value),
        Some(Addend { gate: Some(gate), value }) => match of_lookup(gate) {
            Range { most: 0, .. } => Range::point(0),
            Range { least: 1, .. } => of_lookup(value),
            _ => of_lookup(value).including(0),
        },
        None => term.range(&of_lookup),
    }
}

pub fn total_range<'a, M: Mask>(store: &Store<M>, terms: impl IntoIterator<Item = &'a Term<Lookup>>) -> Range {
    terms.into_iter().fold(Range::point(0), |total, term| total.plus(range(store, term)))
}

pub fn first_var(term: &Term<Lookup>) -> Option<Var> {
    let mut first = None;
    term.for_each_leaf(&mut |lookup| first = first.or(Some(lookup.var)));
    first
}

/// One end of a range. Whatever is said of the low end holds of the high end with the signs changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Low,
    High,
}

impl End {
    pub const BOTH: [End; 2] = [End::Low, End::High];

    fn opposite(self) -> End {
        match self {
            End::Low => End::High,
            End::High => End::Low,
        }
    }

    /// The number with its sign changed for the high end. A greater result is further from this end.
    pub fn inward(self, number: i128) -> i128 {
        match self {
            End::Low => number,
            End::High => -number,
        }
    }

    /// This end of a range, measured `inward`.
    pub fn of(self, range: Range) -> i128 {
        match self {
            End::Low => range.least,
            End::High => -range.most,
        }
    }

    /// This end of a gap, measured `inward`, if it has one.
    pub fn of_gap(self, gap: MissingStretch) -> Option<i128> {
        match self {
            End::Low => gap.least,
            End::High => gap.most.map(|most| -most),
        }
    }
}

/// Explains bounds on terms. Each bound is at one end, is measured `inward`, and must hold of the present range.
pub struct BoundExplainer<'a, M> {
    pub store: &'a Store<M>,
    /// A variable that is supposed to have this value, and so is never blamed.
    pub trial: Option<(Var, usize)>,
    pub antecedents: &'a mut Antecedents<M>,
}

impl<M: Mask> BoundExplainer<'_, M> {
    fn range_in(&self, domains: &[M], term: &Term<Lookup>) -> Range {
        term.range(&|lookup| match self.trial {
            Some((var, value)) if var == lookup.var => Range::point(lookup.numbers[value]),
            _ => lookup_range(domains, lookup),
        })
    }

    pub fn range(&self, term: &Term<Lookup>) -> Range {
        self.range_in(&self.store.domains, term)
    }

    /// The range before any choice was made, which needs no explanation.
    fn root_range(&self, term: &Term<Lookup>) -> Range {
        self.range_in(&self.store.root, term)
    }

    /// Explains a bound on the total of some terms. If the total is well within it, some terms need no explanation.
    pub fn total<'t>(&mut self, terms: impl Iterator<Item = &'t Term<Lookup>>, end: End, bound: i128) {
        let reaches: Vec<(&Term<Lookup>, i128)> = terms.map(|term| (term, end.of(self.range(term)))).collect();
        let mut slack = reaches.iter().map(|(_, reach)| reach).sum::<i128>() - bound;
        let mut needed = Vec::new();
        for (term, reach) in reaches {
            let gain = reach - end.of(self.root_range(term));
            if gain <= slack {
                slack -= gain;
            } else {
                needed.push((term, reach));
            }
        }
        for (term, reach) in needed {
            self.term(term, end, reach - std::mem::take(&mut slack));
        }
    }

    /// Explains one end of a term's range just as it is.
    pub fn end(&mut self, term: &Term<Lookup>, end: End) {
        self.term(term, end, end.of(self.range(term)));
    }

    pub fn both_ends(&mut self, term: &Term<Lookup>) {
        // Going through the leaves once, and not once for each end, keeps deep nesting from doubling the work each
        // level.
        term.for_each_leaf(&mut |lookup| {
            let range = lookup_range(&self.store.domains, lookup);
            self.blame(lookup, |number| number < range.least || number > range.most);
        });
    }

    fn term(&mut self, term: &Term<Lookup>, end: End, bound: i128) {
        match (term, end) {
            (Term::Constant(_) | Term::Scaled(0, _), _) => {}
            (Term::Leaf(lookup), _) => self.blame(lookup, |number| end.inward(number) < bound),
            (Term::Scaled(factor, inner), _) => {
                let end = if *factor > 0 { end } else { end.opposite() };
                self.term(inner, end, Integer::div_ceil(&bound, &factor.abs()));
            }
            (Term::Sum(parts), _) => self.total(parts.iter(), end, bound),
            (Term::Min(parts), End::Low) | (Term::Max(parts), End::High) => {
                for part in parts {
                    self.term(part, end, bound);
                }
            }
            (Term::Min(parts), End::High) | (Term::Max(parts), End::Low) => {
                let furthest = parts.iter().max_by_key(|part| end.of(self.range(part)));
                self.term(furthest.expect("a least or a greatest has a part"), end, bound);
            }
            (Term::Abs(_), End::Low) if bound <= 0 => {}
            (Term::Abs(inner), End::Low) => {
                let nearest_zero = if self.range(inner).least > 0 { End::Low } else { End::High };
                self.term(inner, nearest_zero, bound);
            }
            (Term::Product(parts), _) if parts.iter().all(|part| self.root_range(part).least >= 0) => {
                self.rising_product(parts, end, bound);
            }
            (Term::Product(parts), _) if let Some(zero) = self.zero_among(parts) => self.both_ends(zero),
            (Term::Abs(_) | Term::Product(_) | Term::Modulo(..), _) => self.both_ends(term),
        }
    }

    /// A product of parts that are never negative, and so rises with each of them.
    fn rising_product(&mut self, parts: &[Term<Lookup>], end: End, bound: i128) {
        match end {
            End::Low if bound <= 0 => {}
            End::High if let Some(zero) = self.zero_among(parts) => self.end(zero, end),
            _ => {
                for part in parts {
                    self.end(part, end);
                }
            }
        }
    }

    fn zero_among<'t>(&self, parts: &'t [Term<Lookup>]) -> Option<&'t Term<Lookup>> {
        parts.iter().find(|part| self.range(part) == Range::point(0))
    }

    /// Names the lost values of a look-up whose numbers would have broken the bound.
    fn blame(&mut self, lookup: &Lookup, breaks_bound: impl Fn(i128) -> bool) {
        if self.trial.is_none_or(|(var, _)| var != lookup.var) {
            let lost = self.store.root[lookup.var] & !self.store.domains[lookup.var];
            let values = M::of(lost.members().filter(|&value| breaks_bound(lookup.numbers[value])));
            self.antecedents.push(Literal { var: lookup.var, values });
        }
    }
}
