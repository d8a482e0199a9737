//! A pool as it stands at one point of a search: what each addend can still pick, and how many may make each pick.

use super::picks::{Picker, pickers};
use super::ranges::lookup_range;
use crate::base::mask::Mask;
use crate::compile::{Pool, Sum};
use crate::model::Times;
use crate::solve::store::Store;

pub struct Contest<'a, M> {
    pub pool: &'a Pool,
    pub pickers: Vec<Picker<'a, M>>,
    /// For each pick, how many of the addends make it.
    pub times: Vec<Times>,
    /// For each class, how many of the addends pick from it.
    pub class_times: Vec<Times>,
}

impl<'a, M: Mask> Contest<'a, M> {
    /// For the pool at this place in a sum. It relies on the bounds of the sum's headcounts.
    pub fn new(store: &Store<M>, sum: &'a Sum<M>, place: usize) -> Self {
        let pool = &sum.pools[place];
        let mut times = pool.times.clone();
        for headcount in sum.headcounts.iter().filter(|headcount| headcount.pool == place) {
            let people = lookup_range(&store.domains, &headcount.people);
            let times = &mut times[headcount.pick];
            times.least = times.least.max(people.least as usize);
            times.most = times.most.min(people.most as usize);
        }
        let mut class_times = vec![Times::exactly(0); pool.class_of[pool.absence()] + 1];
        for (&class, times) in pool.class_of.iter().zip(&times) {
            class_times[class].least += times.least;
            class_times[class].most += times.most;
        }
        // Those who are left out may be the very ones who make a pick.
        for times in times.iter_mut().chain(&mut class_times) {
            *times = Times { least: times.least.saturating_sub(pool.left_out), most: times.most.min(pool.terms.len()) };
        }
        Contest { pool, pickers: pickers(sum, pool), times, class_times }
    }

    /// Whether what one addend picks can limit another.
    pub fn limits_addends(&self) -> bool {
        let addends = self.pickers.len();
        addends > 1 && self.times.iter().any(|times| times.least > 0 || (1..addends).contains(&times.most))
    }
}
