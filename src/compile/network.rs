//! Variables and constraints: all that the solver sees.
//!
//! The first variables spell out a grid. Every other variable is a function of those, so adding it changes no count of
//! solutions. The type `M` is the mask that holds a set of a variable's values.

use super::literal::{Literal, Var};
use super::sum::{Claim, Headcount, Lookup, Sum};
use super::table::PairTable;
use crate::base::mask::Mask;
use crate::model::Times;
use std::sync::Arc;

/// A set of constraints that can be switched on for a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleId(usize);

#[derive(Clone, Debug)]
pub enum Constraint<M> {
    /// At least one of the literals holds. With none, it cannot be met.
    Clause(Vec<Literal<M>>),
    /// The values of two variables are a pair in the table.
    Relation {
        /// If present, the relation need hold only when this does.
        when: Option<Literal<M>>,
        vars: [Var; 2],
        table: Arc<PairTable>,
    },
    /// The first equals at least one of the others.
    Among(Vec<Var>),
    /// The first lies strictly between the other two, which may be in either order.
    Between([Var; 3]),
    /// `array[index] = result`.
    Element {
        array: Vec<Var>,
        index: Var,
        result: Var,
        /// No other member of the array has that value.
        only: bool,
    },
    Sum(Sum<M>),
    Quota(Quota),
}

/// A limit on how many of some variables take each value: a global cardinality constraint.
#[derive(Clone, Debug)]
pub struct Quota {
    pub vars: Vec<Var>,
    /// For each value, how many of the variables take it.
    pub times: Arc<[Times]>,
}

impl Quota {
    /// Whether it says that each value is taken exactly once.
    pub fn is_permutation(&self) -> bool {
        self.vars.len() == self.times.len() && self.all_differ()
    }

    /// Whether it says that the variables all differ, and nothing more.
    pub fn all_differ(&self) -> bool {
        // With as many variables as values, differing already means that every value is taken.
        let takes_every_value = self.vars.len() == self.times.len();
        self.times.iter().all(|times| times.most == 1 && (times.least == 0 || takes_every_value))
    }
}

/// The derived variables for slots such as "Ann's team", "Bob's team" and "Cy's team".
#[derive(Debug)]
pub struct Family<M> {
    pub vars: Vec<Var>,
    /// How many people there are. Some may have no variable here.
    pub people: usize,
    /// For each value, how many of all the people have it.
    pub times: Vec<Times>,
    /// More that follows from the other constraints, for a search that uses all of the variables.
    pub headcounts: Vec<Constraint<M>>,
}

/// It only grows, so the variables and rules that it has handed out stay valid.
#[derive(Debug)]
pub struct Network<M> {
    /// For each variable, the values that it may take.
    pub domains: Vec<M>,
    /// How many variables, from the first, make up a grid.
    pub grid_vars: usize,
    /// What holds whatever the clues are.
    pub base: Vec<Constraint<M>>,
    /// For each variable, the constraints that tie it to earlier ones. They are needed only if it is.
    pub definitions: Vec<Vec<Constraint<M>>>,
    /// Slots that ask the same thing of different people. They only speed up search.
    pub families: Vec<Family<M>>,
    rules: Vec<Vec<Constraint<M>>>,
}

impl<M> Network<M> {
    /// A network that has only the variables of a grid, and what holds of them in every grid.
    pub(super) fn new(domains: Vec<M>, base: Vec<Constraint<M>>) -> Self {
        let definitions = domains.iter().map(|_| Vec::new()).collect();
        Network { grid_vars: domains.len(), domains, base, definitions, families: Vec::new(), rules: Vec::new() }
    }

    /// Adds a variable. `define` is told which it is, and gives the constraints that make it a function of earlier
    /// ones.
    pub(super) fn add_var(&mut self, domain: M, define: impl FnOnce(Var) -> Vec<Constraint<M>>) -> Var {
        let var = self.domains.len();
        self.domains.push(domain);
        self.definitions.push(define(var));
        var
    }

    pub(super) fn add_rule(&mut self, constraints: Vec<Constraint<M>>) -> RuleId {
        self.rules.push(constraints);
        RuleId(self.rules.len() - 1)
    }

    pub fn rule(&self, rule: RuleId) -> &[Constraint<M>] {
        &self.rules[rule.0]
    }
}

impl<M: Mask> Constraint<M> {
    /// Calls `see` with each variable that it mentions, once for each mention.
    pub fn for_each_var(&self, see: &mut impl FnMut(Var)) {
        match self {
            Constraint::Clause(literals) => {
                for literal in literals {
                    see(literal.var);
                }
            }
            Constraint::Relation { vars, .. } => see_each(vars, see),
            Constraint::Among(vars) | Constraint::Quota(Quota { vars, .. }) => see_each(vars, see),
            Constraint::Between(vars) => see_each(vars, see),
            Constraint::Element { array, index, result, .. } => {
                see_each(array, see);
                see(*index);
                see(*result);
            }
            Constraint::Sum(Sum { terms, headcounts, claims, .. }) => {
                for headcount in headcounts {
                    see(headcount.people.var);
                }
                for term in terms {
                    term.for_each_leaf(&mut |lookup| see(lookup.var));
                }
                for guard in claims.iter().filter_map(|claim| claim.when) {
                    see(guard.var);
                }
            }
        }
        if let Constraint::Relation { when: Some(when), .. } = self {
            see(when.var);
        }
    }

    /// The same constraint, with each variable replaced by the one that `rename` gives for it.
    pub fn renamed(&self, rename: &impl Fn(Var) -> Var) -> Self {
        let literal = |literal: &Literal<M>| Literal { var: rename(literal.var), values: literal.values };
        let mut lookup = |lookup: &Lookup| Lookup { var: rename(lookup.var), numbers: lookup.numbers.clone() };
        let claim = |claim: &Claim<M>| Claim { when: claim.when.as_ref().map(literal), totals: claim.totals.clone() };
        let each = |vars: &[Var]| vars.iter().map(|&var| rename(var)).collect();
        match self {
            Constraint::Clause(literals) => Constraint::Clause(literals.iter().map(literal).collect()),
            Constraint::Relation { when, vars, table } => {
                Constraint::Relation { when: when.as_ref().map(literal), vars: vars.map(rename), table: table.clone() }
            }
            Constraint::Among(vars) => Constraint::Among(each(vars)),
            Constraint::Between(vars) => Constraint::Between(vars.map(rename)),
            Constraint::Element { array, index, result, only } => {
                Constraint::Element { array: each(array), index: rename(*index), result: rename(*result), only: *only }
            }
            Constraint::Sum(Sum { id, terms, pools, headcounts, claims }) => Constraint::Sum(Sum {
                id: *id,
                terms: terms.iter().map(|term| term.map(&mut lookup)).collect(),
                pools: pools.clone(),
                headcounts: headcounts
                    .iter()
                    .map(|count| Headcount { people: lookup(&count.people), ..*count })
                    .collect(),
                claims: claims.iter().map(claim).collect(),
            }),
            Constraint::Quota(Quota { vars, times }) => {
                Constraint::Quota(Quota { vars: each(vars), times: times.clone() })
            }
        }
    }
}

fn see_each(vars: &[Var], see: &mut impl FnMut(Var)) {
    for &var in vars {
        see(var);
    }
}
