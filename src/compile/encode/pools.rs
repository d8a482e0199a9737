//! Finds which addends of a sum compete for the same things.
//!
//! Taken one by one, five ages could each be the greatest. Knowing that they belong to different people gives far
//! tighter bounds on their total, and sometimes gives the total itself.

use super::encoder::{Encoder, SlotFamily};
use super::flat_sum::FlatSum;
use crate::base::mask::Mask;
use crate::compile::literal::Var;
use crate::compile::sum::{Addend, Lookup, Pool};
use crate::compile::term::Term;
use crate::model::{Axis, Times};
use rustc_hash::FxHashMap;

/// Addends that are about different people, and ask the same of each.
struct Kin<'a> {
    kinship: Kinship<'a>,
    /// Their places among the terms.
    places: Vec<usize>,
    addends: Vec<Addend<'a>>,
}

/// What the addends of one pool have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Kinship<'a> {
    /// `None` for a variable that is not a slot's. Its addend has a pool to itself.
    family: Option<SlotFamily>,
    gates: Gates<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Gates<'a> {
    None,
    /// Each gate looks up a slot of this family among these numbers.
    Alike(SlotFamily, &'a [i128]),
    Other,
}

/// A pick of a pool that is made by whoever has one of some items, however many people that is.
pub(super) struct OpenPick<M> {
    pub pool: usize,
    pub pick: usize,
    pub axis: Axis,
    pub items: M,
}

impl Kin<'_> {
    /// The family of the gates, or that of the values if there are no gates.
    fn deciding_family(&self) -> Option<SlotFamily> {
        match self.kinship.gates {
            Gates::None => self.kinship.family,
            Gates::Alike(family, _) => Some(family),
            Gates::Other => None,
        }
    }

    /// Whether an addend of the same kinship is about yet another person.
    fn has_room_for(&self, addend: Addend) -> bool {
        let gate_var = |addend: &Addend| addend.gate.map(|gate| gate.var);
        let are_gates_alike = matches!(self.kinship.gates, Gates::Alike(..));
        let clashes =
            |own: &Addend| own.value.var == addend.value.var || (are_gates_alike && gate_var(own) == gate_var(&addend));
        self.kinship.family.is_some() && !self.addends.iter().any(clashes)
    }
}

impl<M: Mask> Encoder<'_, M> {
    /// The pools of a sum, and those of their picks that a headcount would say more about.
    pub(super) fn pools(&self, terms: &[Term<Lookup>]) -> (Vec<Pool>, Vec<OpenPick<M>>) {
        let mut pools = Vec::new();
        let mut open_picks = Vec::new();
        for kin in self.kin_among(terms) {
            let pool = self.pool(&kin);
            if let Some(family) = kin.deciding_family()
                && pool.left_out == 0
                && self.has_headcounts(family.asked_for)
            {
                let is_open = |pick: &usize| pool.times[*pick].least < pool.times[*pick].most;
                let open_pick = |pick, items| OpenPick { pool: pools.len(), pick, axis: family.asked_for, items };
                if let Gates::Alike(_, gate) = kin.kinship.gates {
                    let shut = M::of((0..gate.len()).filter(|&item| gate[item] == 0));
                    open_picks.extend(Some(pool.absence()).filter(is_open).map(|pick| open_pick(pick, shut)));
                } else {
                    open_picks.extend((0..pool.absence()).filter(is_open).map(|pick| open_pick(pick, M::bit(pick))));
                }
            }
            pools.push(pool);
        }
        (pools, open_picks)
    }

    /// Whether it is worth counting the holders of each item of an axis. It is for a shared axis with only a few items,
    /// such as teams.
    pub(super) fn has_headcounts(&self, axis: Axis) -> bool {
        const FEW_ITEMS: usize = 4;
        !self.grid.is_ordinary(axis) && self.grid.size(axis) <= FEW_ITEMS
    }

    /// Replaces with a constant the addends whose total is the same in every grid, such as the ages of all the people.
    pub(super) fn fold_fixed_totals(&self, sum: &mut FlatSum) {
        let mut is_folded = vec![false; sum.terms.len()];
        for kin in self.kin_among(&sum.terms) {
            if let Some(total) = self.fixed_total(&kin) {
                sum.constant += total;
                for &place in &kin.places {
                    is_folded[place] = true;
                }
            }
        }
        let mut is_folded = is_folded.into_iter();
        sum.terms.retain(|_| is_folded.next() == Some(false));
    }

    fn fixed_total(&self, kin: &Kin) -> Option<i128> {
        let numbers = &kin.addends[0].value.numbers;
        let is_of_everyone_alike = kin.addends.len() == self.grid.people
            && kin.addends.iter().all(|addend| addend.gate.is_none() && addend.value.numbers == *numbers);
        if !is_of_everyone_alike {
            return None;
        }
        let times = self.times_in(kin.kinship.family?);
        let share = |(times, number): (&Times, &i128)| (times.least == times.most).then(|| times.most as i128 * number);
        times.iter().zip(numbers.iter()).map(share).sum()
    }

    fn kin_among<'a>(&self, terms: &'a [Term<Lookup>]) -> Vec<Kin<'a>> {
        let mut all: Vec<Kin> = Vec::new();
        let mut latest: FxHashMap<Kinship, usize> = FxHashMap::default();
        for (place, term) in terms.iter().enumerate() {
            let Some(addend) = Addend::of(term) else { continue };
            let kinship = self.kinship(addend);
            if let Some(&index) = latest.get(&kinship)
                && all[index].has_room_for(addend)
            {
                all[index].places.push(place);
                all[index].addends.push(addend);
            } else {
                latest.insert(kinship, all.len());
                all.push(Kin { kinship, places: vec![place], addends: vec![addend] });
            }
        }
        all
    }

    fn kinship<'a>(&self, addend: Addend<'a>) -> Kinship<'a> {
        let gates = match addend.gate {
            Some(gate) if let Some(family) = self.family_of(gate.var) => Gates::Alike(family, &gate.numbers),
            Some(_) => Gates::Other,
            None => Gates::None,
        };
        Kinship { family: self.family_of(addend.value.var), gates }
    }

    fn family_of(&self, var: Var) -> Option<SlotFamily> {
        let pinned = self.grid_vars.pinned;
        match self.grid_vars.axis_of(var) {
            Some(axis) if self.grid.is_ordinary(axis) => Some(SlotFamily { named_by: axis, asked_for: pinned }),
            Some(axis) => Some(SlotFamily { named_by: pinned, asked_for: axis }),
            None => self.slot_families.get(&var).copied(),
        }
    }

    fn pool(&self, kin: &Kin) -> Pool {
        let unlimited = Times { least: 0, most: self.grid.people };
        let mut times = match kin.kinship.family {
            Some(family) => self.times_in(family),
            None => vec![unlimited; kin.addends[0].value.numbers.len()],
        };
        if kin.kinship.gates != Gates::None {
            // The holder of a value may be absent.
            for times in &mut times {
                times.least = 0;
            }
        }
        times.push(match kin.kinship.gates {
            Gates::None => Times::exactly(0),
            Gates::Alike(family, numbers) => self.times_shut(family, numbers),
            Gates::Other => unlimited,
        });

        let class_of = classes(&kin.addends, times.len() - 1);
        Pool { terms: kin.places.clone(), left_out: self.grid.people - kin.addends.len(), times, class_of }
    }

    /// How many of all the people have a value at which a gate is 0.
    fn times_shut(&self, family: SlotFamily, gate: &[i128]) -> Times {
        let mut shut = Times::exactly(0);
        let mut open = Times::exactly(0);
        for (value, times) in self.times_in(family).into_iter().enumerate() {
            let side = if gate.get(value) == Some(&1) { &mut open } else { &mut shut };
            side.least += times.least;
            side.most += times.most;
        }
        let people = self.grid.people;
        Times {
            least: shut.least.max(people.saturating_sub(open.most)),
            most: shut.most.min(people.saturating_sub(open.least)),
        }
    }
}

/// The class of each of so many values, and then that of being absent, which is the last and has a class to itself.
fn classes(addends: &[Addend], values: usize) -> Vec<usize> {
    let mut known = FxHashMap::default();
    let mut class_of = Vec::with_capacity(values + 1);
    for value in 0..values {
        let numbers: Vec<Option<&i128>> = addends.iter().map(|addend| addend.value.numbers.get(value)).collect();
        let next = known.len();
        class_of.push(*known.entry(numbers).or_insert(next));
    }
    class_of.push(known.len());
    class_of
}
