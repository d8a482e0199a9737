//! The constraints of one search, laid out for speed: equal variables merged, unused ones left out.

use super::permutation::Matching;
use crate::base::mask::Mask;
use crate::compile::{Constraint, Literal, Network, Quota, RuleId, Support, Table, Var};
use crate::model::Times;
use std::sync::Arc;

/// One direction of a relation that always holds. `arc` is twice the relation's index, plus the side it starts from.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: u32,
    pub arc: u32,
    pub shortcut: Option<Support>,
}

/// A list for each variable, all in one allocation.
pub struct Lists<T> {
    starts: Vec<u32>,
    entries: Vec<T>,
}

impl<T: Copy> Lists<T> {
    pub fn new(vars: usize, pairs: &[(Var, T)]) -> Self {
        let mut starts = vec![0; vars + 1];
        pairs.iter().for_each(|(var, _)| starts[*var] += 1);
        (1..=vars).for_each(|var| starts[var] += starts[var - 1]);
        let mut entries: Vec<T> = pairs.iter().map(|(_, entry)| *entry).collect();
        for (var, entry) in pairs.iter().rev() {
            starts[*var] -= 1;
            entries[starts[*var] as usize] = *entry;
        }
        Lists { starts, entries }
    }

    #[inline]
    pub fn of(&self, var: Var) -> &[T] {
        &self.entries[self.starts[var] as usize..self.starts[var + 1] as usize]
    }
}

pub struct Plan<M> {
    /// This plan's variable for each of the network's grid variables.
    pub grid: Vec<Var>,
    pub relations: Vec<([Var; 2], Arc<Table>)>,
    pub links: Lists<Link>,
    /// Sets of variables that take each value exactly once.
    pub permutations: Vec<Vec<Var>>,
    pub permutations_of: Lists<u32>,
    /// Everything else but clauses.
    pub constraints: Vec<Constraint<M>>,
    pub constraints_of: Lists<u32>,
}

/// A plan, and what its search starts from.
pub struct Start<M> {
    pub plan: Plan<M>,
    pub domains: Vec<M>,
    pub clauses: Vec<Vec<Literal<M>>>,
}

fn find(leaders: &mut [Var], mut var: Var) -> Var {
    while leaders[var] != var {
        leaders[var] = leaders[leaders[var]];
        var = leaders[var];
    }
    var
}

/// The rules' constraints, and the definitions of the variables that they use.
fn needed<'n, M: Mask>(network: &'n Network<M>, rules: &[RuleId], is_used: &mut [bool]) -> Vec<&'n Constraint<M>> {
    let mut constraints: Vec<&Constraint<M>> =
        network.base.iter().chain(rules.iter().flat_map(|&rule| network.rule(rule))).collect();
    let mut next = network.base.len();
    while let Some(&constraint) = constraints.get(next).filter(|_| network.domains.len() > network.grid_vars) {
        constraint.for_each_var(&mut |var| {
            if !std::mem::replace(&mut is_used[var], true) {
                constraints.extend(&network.definitions[var]);
            }
        });
        next += 1;
    }
    constraints
}

fn equated<M>(constraint: &Constraint<M>) -> Option<[Var; 2]> {
    match constraint {
        Constraint::Relation { when: None, vars, table } if table.shortcut(0) == Some(Support::SAME) => Some(*vars),
        _ => None,
    }
}

/// With `hints`, it includes constraints that follow from the others. Those help search but would hinder counting.
pub fn prepare<M: Mask>(network: &Network<M>, rules: &[RuleId], hints: bool) -> Start<M> {
    let mut is_used: Vec<bool> = (0..network.domains.len()).map(|var| var < network.grid_vars).collect();
    let mut active = needed(network, rules, &mut is_used);
    let differing = network.differing.iter().filter(|_| hints).filter_map(|(vars, values)| {
        let vars: Vec<Var> = vars.iter().copied().filter(|&var| is_used[var]).collect();
        (vars.len() > 1)
            .then(|| Constraint::Quota(Quota { vars, times: vec![Times { least: 0, most: 1 }; *values].into() }))
    });
    let differing: Vec<Constraint<M>> = differing.collect();
    active.extend(&differing);

    let mut leaders: Vec<Var> = (0..network.domains.len()).collect();
    for [a, b] in active.iter().filter_map(|constraint| equated(constraint)) {
        let (a, b) = (find(&mut leaders, a), find(&mut leaders, b));
        leaders[a.max(b)] = a.min(b);
    }
    let (mut names, mut domains) = (vec![0; leaders.len()], Vec::<M>::with_capacity(network.grid_vars));
    for var in (0..leaders.len()).filter(|&var| is_used[var]) {
        let leader = find(&mut leaders, var);
        if leader == var {
            names[var] = domains.len();
            domains.push(network.domains[var]);
        } else {
            names[var] = names[leader];
            domains[names[var]] = domains[names[var]] & network.domains[var];
        }
    }

    let (mut relations, mut permutations, mut constraints, mut clauses) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut seen_in = vec![usize::MAX; domains.len()];
    for (index, constraint) in active.into_iter().enumerate().filter(|(_, constraint)| equated(constraint).is_none()) {
        match constraint.renamed(&|var| names[var]) {
            Constraint::Clause(literals) => clauses.push(literals),
            Constraint::Relation { when, vars: [a, b], table } if a == b => {
                let holds = Literal { var: a, values: M::from_word(table.diagonal()) };
                clauses.push(when.map(Literal::negated).into_iter().chain([holds]).collect());
            }
            Constraint::Relation { when: None, vars, table } => relations.push((vars, table)),
            Constraint::Quota(quota)
                if quota.all_differ()
                    && quota.vars.iter().any(|&var| std::mem::replace(&mut seen_in[var], index) == index) =>
            {
                clauses.push(Vec::new());
            }
            Constraint::Quota(quota) if quota.is_permutation() => permutations.push(quota.vars),
            other => constraints.push(other),
        }
    }
    names.truncate(network.grid_vars);
    Start { plan: Plan::new(domains.len(), names, relations, permutations, constraints), domains, clauses }
}

impl<M: Mask> Plan<M> {
    fn new(
        vars: usize,
        grid: Vec<Var>,
        relations: Vec<([Var; 2], Arc<Table>)>,
        permutations: Vec<Vec<Var>>,
        constraints: Vec<Constraint<M>>,
    ) -> Self {
        let links = relations.iter().zip(0..).flat_map(|((vars, table), index)| {
            [0, 1].map(|side| {
                (
                    vars[side],
                    Link { to: vars[1 - side] as u32, arc: 2 * index + side as u32, shortcut: table.shortcut(side) },
                )
            })
        });
        let links = Lists::new(vars, &links.collect::<Vec<_>>());
        let mut members: Vec<(Var, u32)> =
            permutations.iter().zip(0..).flat_map(|(vars, set)| vars.iter().map(move |&var| (var, set))).collect();
        let permutations_of = Lists::new(vars, &members);
        members.clear();
        constraints
            .iter()
            .zip(0..)
            .for_each(|(constraint, index)| constraint.for_each_var(&mut |var| members.push((var, index))));
        Plan {
            grid,
            relations,
            links,
            permutations,
            permutations_of,
            constraints_of: Lists::new(vars, &members),
            constraints,
        }
    }

    /// The variable that an arc starts from, and its values that go with any of `values` at the other end.
    pub fn behind(&self, arc: u32, values: M) -> Literal<M> {
        let ((vars, table), side) = (&self.relations[arc as usize / 2], arc as usize % 2);
        Literal { var: vars[side], values: M::from_word(table.support(1 - side, values.word())) }
    }

    /// Whether the items of each two categories can be paired off, given those that are known to be apart.
    /// Search by position would find out only by trying every arrangement.
    pub fn categories_can_pair(&self) -> bool {
        let apart = self.relations.iter().filter(|(_, table)| table.diagonal() == 0);
        let mut blocks: std::collections::BTreeMap<(u32, u32), Vec<[Var; 2]>> = std::collections::BTreeMap::new();
        for &([a, b], _) in apart {
            for (&first, &second) in self
                .permutations_of
                .of(a)
                .iter()
                .flat_map(|first| self.permutations_of.of(b).iter().map(move |second| (first, second)))
            {
                if first != second {
                    blocks.entry((first.min(second), first.max(second))).or_default().push(if first < second {
                        [a, b]
                    } else {
                        [b, a]
                    });
                }
            }
        }
        blocks.iter().all(|(&(first, second), pairs)| {
            let [rows, columns] = [first, second].map(|set| &self.permutations[set as usize]);
            let mut allowed = vec![u64::below(columns.len()); rows.len()];
            for [a, b] in pairs {
                if let Some((row, column)) =
                    rows.iter().position(|var| var == a).zip(columns.iter().position(|var| var == b))
                {
                    allowed[row] &= !u64::bit(column);
                }
            }
            rows.len() != columns.len() || Matching::new().repair(&allowed).is_ok()
        })
    }
}
