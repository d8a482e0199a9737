//! The encoder's state, and the sharing of the variables that it derives from the grid's.

use super::grid_vars::GridVars;
use crate::base::mask::Mask;
use crate::compile::formula::Slot;
use crate::compile::literal::{Literal, Var};
use crate::compile::lower::Lowering;
use crate::compile::network::{Constraint, Network};
use crate::compile::sum::{Lookup, Sum, SumId};
use crate::compile::table::PairTable;
use crate::compile::term::Term;
use crate::compile::totals::Totals;
use crate::model::{Axis, Grid, LogicGrid, Statement, Times};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Builds the network of one logic grid, a statement at a time.
pub struct Encoder<'p, M> {
    pub network: Network<M>,
    pub(super) grid: &'p LogicGrid,
    pub(super) grid_vars: GridVars<'p>,
    pub(super) lowering: Lowering<'p>,
    /// The relation between the positions of one and the same person.
    pub(super) equal: Arc<PairTable>,
    /// The relation between the positions of two different people.
    pub(super) unequal: Arc<PairTable>,
    pub(super) derived: FxHashMap<Derived<M>, Var>,
    /// Where in `network.families` the variables of each family of slots are.
    pub(super) families: FxHashMap<SlotFamily, usize>,
    /// The families of shared slots that the rule in hand has given a variable for everyone, each with its place.
    pub(super) newly_complete: Vec<(SlotFamily, usize)>,
    /// The family of each variable that has been derived for a slot.
    pub(super) slot_families: FxHashMap<Var, SlotFamily>,
    /// Each sum that has been met, by its terms.
    pub(super) sums: FxHashMap<Vec<Term<Lookup>>, Sum<M>>,
}

/// What a derived variable stands for, so that everything which asks for it shares it.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Derived<M> {
    Constant(usize),
    /// The value of a slot.
    Slot(Slot),
    /// Whether two variables are a pair in a table.
    Relation([Var; 2], Arc<PairTable>),
    /// Whether at least one of the literals holds.
    Or(Vec<Literal<M>>),
    /// Whether two literals agree.
    Iff([Literal<M>; 2]),
    /// By how much the total of some terms exceeds the least that it could be.
    Total(Vec<Term<Lookup>>),
    /// Whether a sum comes to one of some totals.
    Claim(SumId, Arc<Totals>),
}

/// Slots that ask the same thing of different people, such as "Ann's pet", "Bob's pet" and "Cy's pet".
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SlotFamily {
    pub named_by: Axis,
    pub asked_for: Axis,
}

impl<'p, M: Mask> Encoder<'p, M> {
    /// An encoder with no rules yet. It lays out its variables to suit the statements, but does not add them.
    pub fn new<'a>(grid: &'p LogicGrid, statements: impl Iterator<Item = &'a Statement>) -> Self {
        let grid_vars = GridVars::new(grid, statements);
        Encoder {
            network: grid_vars.network(),
            grid,
            grid_vars,
            lowering: Lowering::for_search(grid),
            equal: Arc::new(PairTable::new([grid.people; 2], |a, b| a == b)),
            unequal: Arc::new(PairTable::new([grid.people; 2], |a, b| a != b)),
            derived: FxHashMap::default(),
            families: FxHashMap::default(),
            newly_complete: Vec::new(),
            slot_families: FxHashMap::default(),
            sums: FxHashMap::default(),
        }
    }

    /// The grid that these values of the network's first variables spell out.
    pub fn grid(&self, values: &[usize]) -> Grid {
        self.grid_vars.decode(values)
    }

    /// The values of the network's first variables in a solution.
    pub fn values(&self, solution: &Grid) -> Vec<usize> {
        self.grid_vars.encode(solution)
    }

    pub(super) fn is_pinned(&self, axis: Axis) -> bool {
        axis == self.grid_vars.pinned
    }

    /// For each value of the slots of a family, how many of all the people have it.
    pub(super) fn times_in(&self, family: SlotFamily) -> Vec<Times> {
        (0..self.grid.size(family.asked_for)).map(|index| self.grid.times(family.asked_for.at(index))).collect()
    }

    /// The variable that stands for `meaning`. If there is none yet, one is added with this domain and definition.
    pub(super) fn derive(
        &mut self,
        meaning: Derived<M>,
        domain: M,
        define: impl FnOnce(Var) -> Vec<Constraint<M>>,
    ) -> Var {
        *self.derived.entry(meaning).or_insert_with(|| self.network.add_var(domain, define))
    }

    /// A variable that has only this value.
    pub(super) fn constant(&mut self, value: usize) -> Var {
        self.derive(Derived::Constant(value), M::bit(value), |_| Vec::new())
    }
}
