//! Turns a network and a choice of rules into the start of a search.
//!
//! Variables that the rules do not use are left out, and variables that must be equal are merged into one. Neither
//! changes which grids are solutions, nor how many there are.

use super::plan::{BinaryRelation, Plan, Start};
use crate::base::mask::Mask;
use crate::compile::{Constraint, Literal, Network, Quota, RuleId, Support, Var};
use crate::model::Times;

/// Whether a plan has the constraints that follow from the others. They help search, but they hinder counting, because
/// they tie together variables that could be counted apart.
#[derive(Clone, Copy)]
pub enum ImpliedConstraints {
    Included,
    Omitted,
}

pub fn prepare<M: Mask>(network: &Network<M>, rules: &[RuleId], implied: ImpliedConstraints) -> Start<M> {
    let Needed { mut constraints, is_used } = needed_by(network, rules);
    let implied = match implied {
        ImpliedConstraints::Included => implied_constraints(network, &is_used),
        ImpliedConstraints::Omitted => Vec::new(),
    };
    constraints.extend(&implied);

    let Merged { mut new_vars, domains } = merge_equal_vars(network, &constraints, &is_used);
    let ByKind { clauses, relations, permutations, others } = sort_by_kind(&constraints, &new_vars, domains.len());
    new_vars.truncate(network.grid_vars);
    Start { plan: Plan::new(domains.len(), new_vars, relations, permutations, others), domains, clauses }
}

/// The part of a network that some rules need.
struct Needed<'n, M> {
    constraints: Vec<&'n Constraint<M>>,
    /// For each of the network's variables, whether it is in the grid or in one of the constraints.
    is_used: Vec<bool>,
}

/// What always holds, the rules' own constraints, and the definitions of all the derived variables that those use.
fn needed_by<'n, M: Mask>(network: &'n Network<M>, rules: &[RuleId]) -> Needed<'n, M> {
    let mut is_used: Vec<bool> = (0..network.domains.len()).map(|var| var < network.grid_vars).collect();
    let of_rules = rules.iter().flat_map(|&rule| network.rule(rule));
    let mut constraints: Vec<&Constraint<M>> = network.base.iter().chain(of_rules).collect();

    let has_derived_vars = network.domains.len() > network.grid_vars;
    if has_derived_vars {
        // A definition may use further derived variables, so the list grows while it is read.
        let mut next = network.base.len();
        while let Some(&constraint) = constraints.get(next) {
            constraint.for_each_var(&mut |var| {
                if !is_used[var] {
                    is_used[var] = true;
                    constraints.extend(&network.definitions[var]);
                }
            });
            next += 1;
        }
    }
    Needed { constraints, is_used }
}

/// For each set of variables that are sure to differ, a constraint that says so of those that are used.
fn implied_constraints<M: Mask>(network: &Network<M>, is_used: &[bool]) -> Vec<Constraint<M>> {
    let mut constraints = Vec::new();
    for (vars, values) in &network.differing {
        let vars: Vec<Var> = vars.iter().copied().filter(|&var| is_used[var]).collect();
        if vars.len() > 1 {
            let times = vec![Times { least: 0, most: 1 }; *values].into();
            constraints.push(Constraint::Quota(Quota { vars, times }));
        }
    }
    constraints
}

/// The two variables of a constraint that says only that they are equal.
fn equated<M>(constraint: &Constraint<M>) -> Option<[Var; 2]> {
    match constraint {
        Constraint::Relation { when: None, vars, table } if table.shortcut(0) == Some(Support::SAME) => Some(*vars),
        _ => None,
    }
}

/// The variables of a plan.
struct Merged<M> {
    /// The plan's variable for each of the network's. The entry of an unused variable means nothing.
    new_vars: Vec<Var>,
    domains: Vec<M>,
}

/// Gives each class of equal variables one new variable, whose domain is what its members have in common.
fn merge_equal_vars<M: Mask>(network: &Network<M>, constraints: &[&Constraint<M>], is_used: &[bool]) -> Merged<M> {
    let vars = network.domains.len();
    let mut classes = EqualVars::new(vars);
    for [a, b] in constraints.iter().filter_map(|constraint| equated(constraint)) {
        classes.join(a, b);
    }

    let mut new_vars = vec![0; vars];
    let mut domains = Vec::with_capacity(network.grid_vars);
    for var in (0..vars).filter(|&var| is_used[var]) {
        let leader = classes.leader(var);
        if leader == var {
            new_vars[var] = domains.len();
            domains.push(network.domains[var]);
        } else {
            let shared = new_vars[leader];
            new_vars[var] = shared;
            domains[shared] = domains[shared] & network.domains[var];
        }
    }
    Merged { new_vars, domains }
}

/// Classes of equal variables, as a union-find forest. The leader of a class is its lowest variable.
struct EqualVars {
    parents: Vec<Var>,
}

impl EqualVars {
    fn new(vars: usize) -> Self {
        EqualVars { parents: (0..vars).collect() }
    }

    fn leader(&mut self, mut var: Var) -> Var {
        while self.parents[var] != var {
            // Pointing at the grandparent halves the path for next time.
            self.parents[var] = self.parents[self.parents[var]];
            var = self.parents[var];
        }
        var
    }

    fn join(&mut self, a: Var, b: Var) {
        let a = self.leader(a);
        let b = self.leader(b);
        self.parents[a.max(b)] = a.min(b);
    }
}

/// Constraints over a plan's variables, in the four kinds that are propagated in different ways.
struct ByKind<M> {
    clauses: Vec<Vec<Literal<M>>>,
    relations: Vec<BinaryRelation>,
    permutations: Vec<Vec<Var>>,
    others: Vec<Constraint<M>>,
}

/// Rewrites constraints over the new variables, of which there are `vars`. Equalities are dropped, since merging has
/// met them.
fn sort_by_kind<M: Mask>(constraints: &[&Constraint<M>], new_vars: &[Var], vars: usize) -> ByKind<M> {
    let mut kinds = ByKind { clauses: Vec::new(), relations: Vec::new(), permutations: Vec::new(), others: Vec::new() };
    let mut marks = vec![false; vars];
    for constraint in constraints.iter().filter(|constraint| equated(constraint).is_none()) {
        match constraint.renamed(&|var| new_vars[var]) {
            Constraint::Clause(literals) => kinds.clauses.push(literals),
            // A relation between a variable and itself only limits that variable's values.
            Constraint::Relation { when, vars: [a, b], table } if a == b => {
                let holds = Literal { var: a, values: M::from_word(table.diagonal()) };
                kinds.clauses.push(match when {
                    Some(guard) => vec![guard.negated(), holds],
                    None => vec![holds],
                });
            }
            Constraint::Relation { when: None, vars, table } => kinds.relations.push(BinaryRelation { vars, table }),
            // Variables that must differ have been merged. The empty clause says that there is no solution.
            Constraint::Quota(quota) if quota.all_differ() && has_repeat(&quota.vars, &mut marks) => {
                kinds.clauses.push(Vec::new());
            }
            Constraint::Quota(quota) if quota.is_permutation() => kinds.permutations.push(quota.vars),
            other => kinds.others.push(other),
        }
    }
    kinds
}

/// Whether a variable is listed twice. `marks` is scratch space, which is all false before and after.
fn has_repeat(vars: &[Var], marks: &mut [bool]) -> bool {
    let mut has_repeat = false;
    for &var in vars {
        has_repeat |= marks[var];
        marks[var] = true;
    }
    for &var in vars {
        marks[var] = false;
    }
    has_repeat
}
