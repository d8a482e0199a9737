//! A plan's constraints, laid out for backtracking's inner loop.
//!
//! Each kind of constraint has a list of its own for each variable, so the loop over a list never has to ask what kind
//! an entry is. The common relations are even brought to one form, `ShiftArc`, for the same reason: a jump on the kind
//! would be mispredicted so often that it would cost more than the work itself.

use crate::base::mask::{Mask, after_first, before_last};
use crate::compile::{Constraint, PairTable, Support, Var};
use crate::solve::lists::VarLists;
use crate::solve::plan::{BinaryRelation, Plan};
use std::hint::select_unpredictable;

/// Each list holds what must be propagated when its variable changes.
pub struct Wiring<'a> {
    pub shift_arcs: VarLists<ShiftArc>,
    pub table_arcs: VarLists<TableArc<'a>>,
    /// The middle, and then the two ends.
    pub betweens: VarLists<[u32; 3]>,
    /// The subject, and then its two options.
    pub amongs: VarLists<[u32; 3]>,
    pub permutations: &'a [Vec<Var>],
    /// For each variable, a word with a bit for each permutation that it is in.
    pub permutations_of: Vec<u64>,
}

/// One direction of a relation that has no shortcut, and so is looked up in its table.
#[derive(Clone, Copy)]
pub struct TableArc<'a> {
    pub to: Var,
    /// The side of the table that the arc starts from.
    pub side: usize,
    pub table: &'a PairTable,
}

/// One direction of a common relation. Its support is one view of a domain shifted up, with another shifted down.
///
/// "Next to" is the domain itself shifted by one each way. "Before" is the view `Greater` with no shift, and nothing.
#[derive(Clone, Copy)]
pub struct ShiftArc {
    pub to: u32,
    up: ShiftedView,
    down: ShiftedView,
}

#[derive(Clone, Copy)]
struct ShiftedView {
    view: DomainView,
    distance: u8,
}

/// A set of values that is worked out from a domain. Its number is its index in `DomainViews`.
#[derive(Clone, Copy)]
enum DomainView {
    Itself,
    Nothing,
    /// The values that are greater than some value of the domain.
    Greater,
    /// The values that are less than some value of the domain.
    Less,
    /// The values that differ from some value of the domain.
    Other,
}

/// Every view of one domain, worked out once for all the arcs that start from it.
///
/// It is padded to eight so that masking an index proves it to be in bounds, and no check is compiled.
pub struct DomainViews([u64; 8]);

impl DomainViews {
    #[inline(always)]
    pub fn of(domain: u64) -> Self {
        let other = select_unpredictable(domain.is_single(), !domain, !0);
        DomainViews([domain, 0, after_first(domain), before_last(domain), other, 0, 0, 0])
    }

    #[inline(always)]
    fn get(&self, view: DomainView) -> u64 {
        self.0[view as usize & 7]
    }
}

impl ShiftedView {
    const NOTHING: ShiftedView = ShiftedView::unshifted(DomainView::Nothing);

    const fn unshifted(view: DomainView) -> Self {
        ShiftedView { view, distance: 0 }
    }

    /// The domain itself, moved by one step of a `Support::Steps`.
    fn step(distance: u8) -> Self {
        if distance < 64 { ShiftedView { view: DomainView::Itself, distance } } else { ShiftedView::NOTHING }
    }
}

impl ShiftArc {
    fn new(to: Var, shortcut: Support) -> Self {
        let (up, down) = match shortcut {
            Support::Steps { up, down } => (ShiftedView::step(up), ShiftedView::step(down)),
            Support::Greater => (ShiftedView::unshifted(DomainView::Greater), ShiftedView::NOTHING),
            Support::Less => (ShiftedView::unshifted(DomainView::Less), ShiftedView::NOTHING),
            Support::Other => (ShiftedView::unshifted(DomainView::Other), ShiftedView::NOTHING),
        };
        ShiftArc { to: to as u32, up, down }
    }

    /// The values at the end of the arc that go with some value of the domain at its start.
    #[inline(always)]
    pub fn support(&self, views: &DomainViews) -> u64 {
        let ShiftArc { up, down, .. } = *self;
        (views.get(up.view) << up.distance) | (views.get(down.view) >> down.distance)
    }
}

impl<'a> Wiring<'a> {
    /// `None` if the plan has a constraint of another kind, or more permutations than a word has bits.
    pub fn new<M>(plan: &'a Plan<M>, vars: usize) -> Option<Self> {
        if plan.permutations.len() > 64 {
            return None;
        }
        let mut betweens = Vec::new();
        let mut amongs = Vec::new();
        for constraint in &plan.constraints {
            match *constraint {
                Constraint::Between(three) => betweens.extend(entry_for_each(three)),
                Constraint::Among(ref members) => {
                    let [subject, first, second] = members[..] else { return None };
                    amongs.extend(entry_for_each([subject, first, second]));
                }
                _ => return None,
            }
        }
        let (shift_arcs, table_arcs) = arcs(&plan.relations, vars);
        Some(Wiring {
            shift_arcs,
            table_arcs,
            betweens: VarLists::new(vars, &betweens),
            amongs: VarLists::new(vars, &amongs),
            permutations: &plan.permutations,
            permutations_of: permutation_bits(&plan.permutations, vars),
        })
    }
}

/// Files a constraint on three variables under each of them.
fn entry_for_each(vars: [Var; 3]) -> [(Var, [u32; 3]); 3] {
    let entry = vars.map(|var| var as u32);
    vars.map(|var| (var, entry))
}

/// Both directions of every relation, as shifts where that is possible.
fn arcs(relations: &[BinaryRelation], vars: usize) -> (VarLists<ShiftArc>, VarLists<TableArc<'_>>) {
    let mut shift_arcs = Vec::with_capacity(2 * relations.len());
    let mut table_arcs = Vec::new();
    for BinaryRelation { vars: ends, table } in relations {
        for side in 0..2 {
            let from = ends[side];
            let to = ends[1 - side];
            match table.shortcut(side) {
                Some(shortcut) => shift_arcs.push((from, ShiftArc::new(to, shortcut))),
                None => table_arcs.push((from, TableArc { to, side, table })),
            }
        }
    }
    (VarLists::new(vars, &shift_arcs), VarLists::new(vars, &table_arcs))
}

fn permutation_bits(permutations: &[Vec<Var>], vars: usize) -> Vec<u64> {
    let mut bits = vec![0; vars];
    for (index, members) in permutations.iter().enumerate() {
        for &var in members {
            bits[var] |= u64::bit(index);
        }
    }
    bits
}
