//! Gathers the answer to a question about everyone who fits, which may be spread over several clauses: "Ann is a
//! knight, Bob is a knave and Cy is a knight."

use super::clause::{Bearing, Digest};
use super::cue::Nominee;
use super::standing::{Firmness, StandingAnswer};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct RollCall {
    fitting: BTreeSet<Nominee>,
    others: BTreeSet<Nominee>,
    /// Those who fit were given as a list, so no one else needs a mention.
    has_list: bool,
    firmness: Firmness,
    is_fragile: bool,
}

impl RollCall {
    /// Whether the clause can be part of the same answer as those before it.
    pub fn admits(&self, digest: &Digest) -> bool {
        let opposite = if fits(digest) { &self.others } else { &self.fitting };
        let is_second_list =
            self.has_list && fits(digest) && (digest.bearing == Bearing::Bare || digest.nominees.len() > 1);
        !is_second_list && !digest.nominees.iter().any(|nominee| opposite.contains(nominee))
    }

    pub fn add(&mut self, digest: &Digest, is_list: bool, firmness: Firmness, is_fragile: bool) {
        let side = if fits(digest) { &mut self.fitting } else { &mut self.others };
        side.extend(digest.nominees.iter().filter(|&nominee| *nominee != Nominee::Nobody).cloned());
        if fits(digest) && is_list {
            self.has_list = true;
            self.is_fragile = is_fragile;
        }
        self.firmness = self.firmness.max(firmness);
    }

    pub fn secure(&mut self) {
        self.is_fragile = false;
    }

    /// Ends the roll call. If it is whole it is an answer, and if not it can still dispute one.
    pub fn close(&mut self, everyone: usize, standing: &mut StandingAnswer) {
        let RollCall { fitting, others, has_list, firmness, is_fragile } = std::mem::take(self);
        let is_announced = firmness >= Firmness::Announced && !fitting.is_empty();
        let (fitting, others) = (Vec::from_iter(fitting), Vec::from_iter(others));
        if has_list || is_announced || fitting.len() + others.len() == everyone {
            standing.offer(fitting, firmness, is_fragile);
        } else if standing.leaves_out_any(&fitting) || standing.includes_any(&others) {
            standing.contest(firmness);
        }
    }
}

fn fits(digest: &Digest) -> bool {
    (digest.bearing == Bearing::Contrasts) == digest.is_negated
}
