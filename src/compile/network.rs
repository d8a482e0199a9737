//! Variables and constraints: all that the solver sees.
//!
//! Each item of an ordinary category is a variable over positions. A shared category has a variable over its items
//! for each position. Every other variable is a function of those, so adding it changes no count.

use super::{Table, Term};
use crate::base::mask::Mask;
use crate::model::Times;
use std::sync::Arc;

pub type Var = usize;

/// A set of constraints that can be switched on for a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleId(pub(super) usize);

/// "The variable takes one of these values."
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Literal<M> {
    pub var: Var,
    pub values: M,
}

impl<M: Mask> Literal<M> {
    pub fn negated(self) -> Self {
        Literal { var: self.var, values: !self.values }
    }
}

#[derive(Clone, Debug)]
pub enum Constraint<M> {
    /// At least one holds.
    Clause(Vec<Literal<M>>),
    Relation {
        when: Option<Literal<M>>,
        vars: [Var; 2],
        table: Arc<Table>,
    },
    /// The first equals at least one of the others.
    Among(Vec<Var>),
    /// The first lies strictly between the other two.
    Between([Var; 3]),
    /// `array[index] = result`. With `only`, no other member of the array has that value.
    Element {
        array: Vec<Var>,
        index: Var,
        result: Var,
        only: bool,
    },
    Sum(Sum<M>),
    Quota(Quota),
}

#[derive(Clone, Debug)]
pub struct Sum<M> {
    pub when: Option<Literal<M>>,
    pub terms: Vec<Term<Lookup>>,
    pub bound: Bound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost(i128),
    AtLeast(i128),
    Exactly(i128),
    Not(i128),
}

/// A number for each value of a variable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lookup {
    pub var: Var,
    pub numbers: Arc<[i128]>,
}

/// How many of the variables take each value.
#[derive(Clone, Debug)]
pub struct Quota {
    pub vars: Vec<Var>,
    pub times: Arc<[Times]>,
}

impl Quota {
    pub fn is_permutation(&self) -> bool {
        self.vars.len() == self.times.len() && self.all_differ()
    }

    pub fn all_differ(&self) -> bool {
        self.times.iter().all(|times| times.most == 1 && (times.least == 0 || self.vars.len() == self.times.len()))
    }
}

#[derive(Debug)]
pub struct Network<M> {
    pub domains: Vec<M>,
    /// How many variables, from the first, make up a grid.
    pub grid_vars: usize,
    /// What holds whatever the clues are.
    pub base: Vec<Constraint<M>>,
    /// For each variable, the constraints that tie it to earlier ones. They are needed only if it is.
    pub definitions: Vec<Vec<Constraint<M>>>,
    /// Sets of variables that are sure to differ, each with the number of values. They only speed up search.
    pub differing: Vec<(Vec<Var>, usize)>,
    pub(super) rules: Vec<Vec<Constraint<M>>>,
}

impl<M> Network<M> {
    pub fn rule(&self, rule: RuleId) -> &[Constraint<M>] {
        &self.rules[rule.0]
    }
}

impl<M: Mask> Constraint<M> {
    pub fn for_each_var(&self, see: &mut impl FnMut(Var)) {
        match self {
            Constraint::Clause(literals) => literals.iter().for_each(|literal| see(literal.var)),
            Constraint::Relation { when, vars, .. } => {
                vars.iter().copied().chain(when.map(|when| when.var)).for_each(see)
            }
            Constraint::Among(vars) | Constraint::Quota(Quota { vars, .. }) => vars.iter().copied().for_each(see),
            Constraint::Between(vars) => vars.iter().copied().for_each(see),
            Constraint::Element { array, index, result, .. } => {
                array.iter().chain([index, result]).copied().for_each(see)
            }
            Constraint::Sum(Sum { when, terms, .. }) => {
                terms.iter().for_each(|term| term.for_each_leaf(&mut |lookup| see(lookup.var)));
                when.iter().for_each(|when| see(when.var));
            }
        }
    }

    pub fn renamed(&self, name: &impl Fn(Var) -> Var) -> Self {
        let literal = |literal: &Literal<M>| Literal { var: name(literal.var), values: literal.values };
        let all = |vars: &[Var]| vars.iter().map(|&var| name(var)).collect();
        match self {
            Constraint::Clause(literals) => Constraint::Clause(literals.iter().map(literal).collect()),
            Constraint::Relation { when, vars, table } => {
                Constraint::Relation { when: when.as_ref().map(literal), vars: vars.map(name), table: table.clone() }
            }
            Constraint::Among(vars) => Constraint::Among(all(vars)),
            Constraint::Between(vars) => Constraint::Between(vars.map(name)),
            Constraint::Element { array, index, result, only } => {
                Constraint::Element { array: all(array), index: name(*index), result: name(*result), only: *only }
            }
            Constraint::Sum(Sum { when, terms, bound }) => {
                let terms = terms.iter().map(|term| {
                    term.map(&mut |lookup| Lookup { var: name(lookup.var), numbers: lookup.numbers.clone() })
                });
                Constraint::Sum(Sum { when: when.as_ref().map(literal), terms: terms.collect(), bound: *bound })
            }
            Constraint::Quota(Quota { vars, times }) => {
                Constraint::Quota(Quota { vars: all(vars), times: times.clone() })
            }
        }
    }
}
