//! The least and the greatest total of a pool, as an assignment problem.
//!
//! Each pick has as many *seats* as there may be addends that make it, and each addend needs a seat of its own. The
//! Hungarian method finds the cheapest seating. It also gives each addend and each seat a *potential*, such that no
//! addend can have a seat for less than the two potentials together. So a lost pick matters to the bound only if it
//! would have cost less than that.

use super::contest::Contest;
use super::picks::Picker;
use super::ranges::End;
use crate::base::mask::Mask;
use crate::model::Times;
use crate::solve::reason::Antecedents;
use crate::solve::store::Store;

/// Larger numbers than this could overflow the sums of costs, of which there is one for each of up to 64 people.
const LARGEST_NUMBER: i128 = 1 << 32;
/// This is taken off the cost of a seat that must be filled. It outweighs all the numbers together.
const BONUS: i64 = 1 << 42;
/// The cost of a seat whose pick the addend has lost. It outweighs all the bonuses together.
const PENALTY: i64 = 1 << 52;
const MOST_SEATS: usize = 1_024;

struct Seat {
    pick: usize,
    bonus: i64,
}

/// A bound at one end of the total of a pool, with its proof.
pub struct PoolBound {
    end: End,
    /// It is measured inward from that end.
    pub bound: i128,
    addend_potentials: Vec<i64>,
    /// For each pick, the greatest potential and bonus together of any of its seats. `None` if it has no seat.
    pick_potentials: Vec<Option<i64>>,
    /// About how many simple steps it took to find.
    pub work: usize,
}

impl PoolBound {
    /// `None` if the pool is too large, or its numbers are.
    pub fn find<M: Mask>(store: &Store<M>, contest: &Contest<M>, end: End) -> Option<Self> {
        let Contest { pickers, times, .. } = contest;
        let seats = seats(times);
        if !(pickers.len()..=MOST_SEATS).contains(&seats.len()) {
            return None;
        }
        let mut costs = Vec::with_capacity(pickers.len() * seats.len());
        let mut cost_of_pick = vec![PENALTY; times.len()];
        for picker in pickers {
            cost_of_pick.fill(PENALTY);
            for pick in picker.picks(&store.domains) {
                let number = end.inward(picker.number(pick));
                cost_of_pick[pick] = if number.abs() <= LARGEST_NUMBER { number as i64 } else { return None };
            }
            costs.extend(seats.iter().map(|seat| cost_of_pick[seat.pick] - seat.bonus));
        }

        let mut seating = CheapestSeating::new(&costs, pickers.len(), seats.len());
        for addend in 0..pickers.len() {
            seating.seat(addend);
        }
        // Every true seating earns all the bonuses, so they are added back.
        let mut bound: i64 = seating.addend_potentials.iter().sum();
        let mut pick_potentials = vec![None; times.len()];
        for (seat, potential) in seats.iter().zip(&seating.seat_potentials) {
            bound += potential + seat.bonus;
            pick_potentials[seat.pick] = pick_potentials[seat.pick].max(Some(potential + seat.bonus));
        }
        let CheapestSeating { addend_potentials, work, .. } = seating;
        Some(PoolBound { end, bound: bound.into(), addend_potentials, pick_potentials, work })
    }

    pub fn explain<M: Mask>(&self, store: &Store<M>, pickers: &[Picker<M>], antecedents: &mut Antecedents<M>) {
        for (picker, own) in pickers.iter().zip(&self.addend_potentials) {
            let is_a_bargain = |pick: usize| {
                let cost = self.end.inward(picker.number(pick));
                self.pick_potentials[pick].is_some_and(|potential| cost < i128::from(own + potential))
            };
            picker.explain_lost(store, is_a_bargain, antecedents);
        }
    }
}

fn seats(times: &[Times]) -> Vec<Seat> {
    let mut seats = Vec::new();
    for (pick, times) in times.iter().enumerate() {
        seats.extend((0..times.most).map(|place| Seat { pick, bonus: if place < times.least { BONUS } else { 0 } }));
    }
    seats
}

/// The cheapest seating of the addends so far. A free seat has a potential of 0, and no seat has more.
struct CheapestSeating<'a> {
    /// For each addend in turn, the cost of each seat.
    costs: &'a [i64],
    holders: Vec<Option<usize>>,
    addend_potentials: Vec<i64>,
    seat_potentials: Vec<i64>,
    work: usize,
}

/// The cheapest known way to free a seat for a newcomer, by moving others on.
#[derive(Clone, Copy)]
struct Route {
    cost: i64,
    /// The seat whose holder would move to this one. `None` if the newcomer would take it.
    from: Option<usize>,
    is_final: bool,
}

impl<'a> CheapestSeating<'a> {
    fn new(costs: &'a [i64], addends: usize, seats: usize) -> Self {
        CheapestSeating {
            costs,
            holders: vec![None; seats],
            addend_potentials: vec![0; addends],
            seat_potentials: vec![0; seats],
            work: costs.len(),
        }
    }

    fn seat(&mut self, newcomer: usize) {
        let (routes, free_seat) = self.cheapest_routes(newcomer);
        let cost = routes[free_seat].cost;
        self.addend_potentials[newcomer] = cost;
        for (seat, route) in routes.iter().enumerate().filter(|(_, route)| route.is_final) {
            self.seat_potentials[seat] -= cost - route.cost;
            if let Some(holder) = self.holders[seat] {
                self.addend_potentials[holder] += cost - route.cost;
            }
        }
        let mut seat = free_seat;
        while let Some(from) = routes[seat].from {
            self.holders[seat] = self.holders[from];
            seat = from;
        }
        self.holders[seat] = Some(newcomer);
    }

    /// Dijkstra's method, on costs less potentials, until it comes to a free seat.
    fn cheapest_routes(&mut self, newcomer: usize) -> (Vec<Route>, usize) {
        let seats = self.holders.len();
        let mut routes = vec![Route { cost: i64::MAX, from: None, is_final: false }; seats];
        let mut mover = newcomer;
        let mut from = None;
        let mut cost_so_far = 0;
        loop {
            self.work += seats;
            let mut nearest = None;
            for (seat, route) in routes.iter_mut().enumerate().filter(|(_, route)| !route.is_final) {
                let potentials = self.addend_potentials[mover] + self.seat_potentials[seat];
                let cost = cost_so_far + self.costs[mover * seats + seat] - potentials;
                if cost < route.cost {
                    *route = Route { cost, from, is_final: false };
                }
                // Of seats that are as near, a free one ends the search soonest.
                let rank = (route.cost, self.holders[seat].is_some(), seat);
                if nearest.is_none_or(|best| rank < best) {
                    nearest = Some(rank);
                }
            }
            let (cost, _, seat) = nearest.expect("there are at least as many seats as addends");
            routes[seat].is_final = true;
            let Some(holder) = self.holders[seat] else { return (routes, seat) };
            mover = holder;
            from = Some(seat);
            cost_so_far = cost;
        }
    }
}
