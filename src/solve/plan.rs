//! The constraints of one search, sorted by kind and indexed by variable.
//!
//! When a variable changes, its three lists give everything but clauses that may have something new to remove. A plan
//! never changes during a search, except that a sum may be allowed fewer totals.

use super::lists::VarLists;
use crate::base::mask::Mask;
use crate::compile::{Constraint, Literal, PairTable, Support, Var};
use std::sync::Arc;

/// A plan, and what its search starts from.
pub struct Start<M> {
    pub plan: Plan<M>,
    pub domains: Vec<M>,
    pub clauses: Vec<Vec<Literal<M>>>,
}

pub struct Plan<M> {
    /// This plan's variable for each of the network's grid variables.
    pub grid: Vec<Var>,
    /// The same for the network's other variables. The entry of one that the plan does not use means nothing.
    derived: Vec<Var>,
    pub relations: Vec<BinaryRelation>,
    /// For each variable, the arcs that start from it.
    pub arcs_from: VarLists<RelationArc>,
    /// Sets of variables that take each value exactly once.
    pub permutations: Vec<Vec<Var>>,
    /// For each variable, the indices of the permutations that it is in.
    pub permutations_of: VarLists<u32>,
    /// Everything else but clauses.
    pub constraints: Vec<Constraint<M>>,
    /// For each variable, the indices of the constraints that it is in.
    pub constraints_of: VarLists<u32>,
}

/// A relation that always holds between two different variables. Its sides are numbered 0 and 1.
pub struct BinaryRelation {
    pub vars: [Var; 2],
    pub table: Arc<PairTable>,
}

/// One direction of a relation: the domain at its start limits the domain at its end.
#[derive(Clone, Copy)]
pub struct RelationArc {
    pub to: u32,
    pub id: ArcId,
    /// A copy of the table's shortcut, which saves looking at the table in most cases.
    pub shortcut: Option<Support>,
}

/// The index of a relation and the side that an arc starts from, packed into one number.
#[derive(Clone, Copy, Debug)]
pub struct ArcId(u32);

impl ArcId {
    fn new(relation: usize, side: usize) -> Self {
        ArcId((2 * relation + side) as u32)
    }

    fn relation(self) -> usize {
        self.0 as usize / 2
    }

    fn side(self) -> usize {
        self.0 as usize % 2
    }
}

impl<M> Plan<M> {
    /// This plan's variable for one of the network's that it uses.
    pub fn var_for(&self, var: Var) -> Var {
        if var < self.grid.len() { self.grid[var] } else { self.derived[var - self.grid.len()] }
    }

    /// How many relations, permutations and other constraints a variable is in.
    pub fn degree(&self, var: Var) -> usize {
        self.arcs_from.of(var).len() + self.permutations_of.of(var).len() + self.constraints_of.of(var).len()
    }
}

impl<M: Mask> Plan<M> {
    pub fn new(
        vars: usize,
        grid: Vec<Var>,
        derived: Vec<Var>,
        relations: Vec<BinaryRelation>,
        permutations: Vec<Vec<Var>>,
        constraints: Vec<Constraint<M>>,
    ) -> Self {
        Plan {
            grid,
            derived,
            arcs_from: index_arcs(vars, &relations),
            relations,
            permutations_of: index_permutations(vars, &permutations),
            permutations,
            constraints_of: index_constraints(vars, &constraints),
            constraints,
        }
    }

    /// The values at the end of an arc that go with any of `values` at its start.
    #[inline]
    pub fn support_along(&self, arc: &RelationArc, values: M) -> M {
        M::from_word(match arc.shortcut {
            Some(shortcut) => shortcut.of(values.word()),
            None => self.relations[arc.id.relation()].table.support(arc.id.side(), values.word()),
        })
    }

    /// The variable at the start of an arc, with those of its values that go with any of `values` at the end.
    pub fn support_behind(&self, arc: ArcId, values: M) -> Literal<M> {
        let BinaryRelation { vars, table } = &self.relations[arc.relation()];
        Literal { var: vars[arc.side()], values: M::from_word(table.support(1 - arc.side(), values.word())) }
    }
}

fn index_arcs(vars: usize, relations: &[BinaryRelation]) -> VarLists<RelationArc> {
    let mut arcs = Vec::with_capacity(2 * relations.len());
    for (index, relation) in relations.iter().enumerate() {
        for side in 0..2 {
            let to = relation.vars[1 - side] as u32;
            let arc = RelationArc { to, id: ArcId::new(index, side), shortcut: relation.table.shortcut(side) };
            arcs.push((relation.vars[side], arc));
        }
    }
    VarLists::new(vars, &arcs)
}

fn index_permutations(vars: usize, permutations: &[Vec<Var>]) -> VarLists<u32> {
    let mut memberships = Vec::with_capacity(permutations.iter().map(Vec::len).sum());
    for (index, members) in permutations.iter().enumerate() {
        memberships.extend(members.iter().map(|&var| (var, index as u32)));
    }
    VarLists::new(vars, &memberships)
}

fn index_constraints<M: Mask>(vars: usize, constraints: &[Constraint<M>]) -> VarLists<u32> {
    let mut memberships = Vec::new();
    for (index, constraint) in constraints.iter().enumerate() {
        constraint.for_each_var(&mut |var| memberships.push((var, index as u32)));
    }
    VarLists::new(vars, &memberships)
}
