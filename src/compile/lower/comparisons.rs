//! Comparisons of numbers, as formulas.
//!
//! A comparison that depends on only one or two slots is tried on all their values, and becomes a set or a table. Those
//! prune as well as anything can, while other arithmetic is pruned only by its bounds.

use super::slots;
use crate::base::mask::{Mask, Wide};
use crate::compile::formula::{Formula, Leaf, Slot};
use crate::compile::range::Range;
use crate::compile::table::PairTable;
use crate::compile::term::Term;
use crate::model::{Comparison, LogicGrid};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Compares terms with 0, and remembers the tables that it makes.
#[derive(Default)]
pub struct Tabulator {
    tables: FxHashMap<SidedComparison, Arc<PairTable>>,
}

impl Tabulator {
    /// That the term compares so with 0.
    pub fn compare(&mut self, grid: &LogicGrid, term: Term<Leaf>, comparison: Comparison) -> Formula {
        let size = |slot: Slot| grid.size(slot.axis);
        match unknowns_of(&term) {
            TermUnknowns::None => Formula::Constant(SidedComparison::new(&term, comparison, &[]).holds(&[])),
            TermUnknowns::One(slot) => {
                let sided = SidedComparison::new(&term, comparison, &[slot]);
                slots::has(grid, slot, Wide::of((0..size(slot)).filter(|&value| sided.holds(&[value]))))
            }
            TermUnknowns::Two(a, b) if size(a).max(size(b)) <= PairTable::MOST_VALUES => {
                let sided = SidedComparison::new(&term, comparison, &[a, b]);
                Formula::Related(a, b, self.table(sided, [size(a), size(b)]))
            }
            TermUnknowns::Two(..) | TermUnknowns::Other => Formula::Compare(term, comparison),
        }
    }

    fn table(&mut self, sided: SidedComparison, sizes: [usize; 2]) -> Arc<PairTable> {
        let tabulate = |sided: &SidedComparison| Arc::new(PairTable::new(sizes, |a, b| sided.holds(&[a, b])));
        self.tables.entry(sided).or_insert_with_key(tabulate).clone()
    }
}

/// What a term depends on.
#[derive(Clone, Copy)]
enum TermUnknowns {
    None,
    One(Slot),
    /// In the order in which the term first mentions them.
    Two(Slot, Slot),
    /// More than two slots, or the truth of a formula.
    Other,
}

fn unknowns_of(term: &Term<Leaf>) -> TermUnknowns {
    let mut unknowns = TermUnknowns::None;
    term.for_each_leaf(&mut |leaf| {
        unknowns = match (unknowns, leaf) {
            (TermUnknowns::None, Leaf::Value(slot, _)) => TermUnknowns::One(*slot),
            (TermUnknowns::One(first), Leaf::Value(slot, _)) if *slot == first => unknowns,
            (TermUnknowns::One(first), Leaf::Value(slot, _)) => TermUnknowns::Two(first, *slot),
            (TermUnknowns::Two(first, second), Leaf::Value(slot, _)) if *slot == first || *slot == second => unknowns,
            _ => TermUnknowns::Other,
        };
    });
    unknowns
}

/// A comparison in which each slot is known only as a side of a table. So `age(Ann) < age(Bob)` and `age(Cy) < age(Di)`
/// are equal in this form, and share their table.
#[derive(PartialEq, Eq, Hash)]
struct SidedComparison {
    term: Term<SidedLeaf>,
    comparison: Comparison,
}

#[derive(PartialEq, Eq, Hash)]
struct SidedLeaf {
    side: usize,
    /// The number that each value on that side stands for.
    numbers: Arc<[i128]>,
}

impl SidedComparison {
    /// `sides` has the slot on each side. The term must depend on nothing else.
    fn new(term: &Term<Leaf>, comparison: Comparison, sides: &[Slot]) -> Self {
        let term = term.map(&mut |leaf| {
            let Leaf::Value(slot, numbers) = leaf else { unreachable!("a term with a truth in it is not tabulated") };
            let side = sides.iter().position(|side| side == slot).expect("each slot of the term is on a side");
            SidedLeaf { side, numbers: numbers.clone() }
        });
        SidedComparison { term, comparison }
    }

    /// Whether it holds when each side has its value from this list.
    fn holds(&self, values: &[usize]) -> bool {
        // Every leaf is a single number, so the range is one too.
        let result = self.term.range(&|leaf| Range::point(leaf.numbers[values[leaf.side]]));
        self.comparison.holds(result.least, 0)
    }
}
