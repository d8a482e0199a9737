//! Turns a network and a choice of rules into the start of a search.
//!
//! Variables that the rules do not use are left out, and variables that must be equal are merged into one. Neither
//! changes which grids are solutions, nor how many there are.

use super::plan::{BinaryRelation, Plan, Start};
use crate::base::mask::Mask;
use crate::compile::{Constraint, Family, Literal, Network, Quota, RuleId, Sum, SumId, Support, Var};
use crate::model::Times;
use rustc_hash::FxHashMap;

/// Whether a plan has the constraints that follow from the others. They help search, but they hinder counting, because
/// they tie together variables that could be counted apart.
#[derive(Clone, Copy)]
pub enum ImpliedConstraints {
    Included,
    Omitted,
}

pub fn prepare<M: Mask>(network: &Network<M>, rules: &[RuleId], implied: ImpliedConstraints) -> Start<M> {
    let Needed { mut constraints, is_used } = needed_by(network, rules, implied);
    let implied = match implied {
        ImpliedConstraints::Included => implied_constraints(network, &is_used),
        ImpliedConstraints::Omitted => Vec::new(),
    };
    constraints.extend(&implied);

    let Merged { mut new_vars, domains } = merge_equal_vars(network, &constraints, &is_used);
    let ByKind { clauses, relations, permutations, others } = sort_by_kind(&constraints, &new_vars, domains.len());
    let derived = new_vars.split_off(network.grid_vars);
    Start { plan: Plan::new(domains.len(), new_vars, derived, relations, permutations, others), domains, clauses }
}

/// The part of a network that some rules need.
struct Needed<'n, M> {
    constraints: Vec<&'n Constraint<M>>,
    /// For each of the network's variables, whether it is in the grid or in one of the constraints.
    is_used: Vec<bool>,
}

/// What always holds, the rules' own constraints, and the definitions of all the derived variables that those use.
fn needed_by<'n, M: Mask>(network: &'n Network<M>, rules: &[RuleId], implied: ImpliedConstraints) -> Needed<'n, M> {
    let mut needed = Needed {
        constraints: network.base.iter().chain(rules.iter().flat_map(|&rule| network.rule(rule))).collect(),
        is_used: (0..network.domains.len()).map(|var| var < network.grid_vars).collect(),
    };
    let has_derived_vars = network.domains.len() > network.grid_vars;
    if has_derived_vars {
        needed.add_definitions(network, network.base.len());
    }
    if let ImpliedConstraints::Included = implied {
        let first_headcount = needed.constraints.len();
        for family in &network.families {
            if family.vars.iter().all(|&var| needed.is_used[var]) {
                needed.constraints.extend(&family.headcounts);
            }
        }
        needed.add_definitions(network, first_headcount);
    }
    needed
}

impl<'n, M: Mask> Needed<'n, M> {
    /// Adds the definitions of the variables that are new in the constraints from this index on.
    fn add_definitions(&mut self, network: &'n Network<M>, mut next: usize) {
        // A definition may use further derived variables, so the list grows while it is read.
        while let Some(&constraint) = self.constraints.get(next) {
            constraint.for_each_var(&mut |var| {
                if !self.is_used[var] {
                    self.is_used[var] = true;
                    self.constraints.extend(&network.definitions[var]);
                }
            });
            next += 1;
        }
    }
}

/// For each family, a quota on those of its variables that are used, if that says anything.
fn implied_constraints<M: Mask>(network: &Network<M>, is_used: &[bool]) -> Vec<Constraint<M>> {
    let mut constraints = Vec::new();
    for Family { vars, people, times, .. } in &network.families {
        let vars: Vec<Var> = vars.iter().copied().filter(|&var| is_used[var]).collect();
        // Those who are left out may be the very ones who hold an item.
        let left_out = people - vars.len();
        let among_these = |times: &Times| Times { least: times.least.saturating_sub(left_out), most: times.most };
        let is_limit = |times: Times| times.least > 0 || times.most < vars.len();
        if vars.len() > 1 && times.iter().map(among_these).any(is_limit) {
            constraints.push(Constraint::Quota(Quota { vars, times: times.iter().map(among_these).collect() }));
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
    let mut places_of_sums = FxHashMap::default();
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
            Constraint::Sum(sum) => add_sum(sum, &mut kinds.others, &mut places_of_sums),
            other => kinds.others.push(other),
        }
    }
    kinds
}

/// Adds a sum to the constraints, or only its claims if it is there already. `places` says where each sum is.
fn add_sum<M>(sum: Sum<M>, constraints: &mut Vec<Constraint<M>>, places: &mut FxHashMap<SumId, usize>) {
    let place = *places.entry(sum.id).or_insert(constraints.len());
    match constraints.get_mut(place) {
        Some(Constraint::Sum(known)) => known.claims.extend(sum.claims),
        _ => constraints.push(Constraint::Sum(sum)),
    }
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
