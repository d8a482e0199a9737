//! Two statements read together, and counting liars.
//!
//! If two statements contradict each other, one of the speakers is in the camp of the liars. If there are as many such
//! pairs as there can be liars, and no one is in two of them, then everyone else tells the truth.

use super::board::Board;
use super::cases::Cases;
use super::clue_parts::ClueParts;
use super::finding::{Finder, Finding};
use super::frame::{BandId, Frame, Node};
use super::grade::Grade;
use super::part_set::PartId;
use super::testimony::{Camp, Testimony};
use crate::base::mask::Mask;
use crate::compile::Formula;

/// No one looks for more pairs than this at once.
const MOST_CLASHES: usize = 3;

/// One statement or two, read together.
#[derive(Clone, Debug)]
pub struct Hearing {
    /// Each by the part that stands for it.
    pub statements: Vec<PartId>,
    /// Which way of naming everyone is used, for a statement that speaks of everyone.
    naming: usize,
    /// A statement whose speaker matters, but whose words do not.
    unheard: Option<PartId>,
}

impl Hearing {
    fn testimonies<'a>(&self, parts: &'a ClueParts) -> impl Iterator<Item = &'a Testimony> {
        self.statements.iter().map(|&part| parts.testimony(part))
    }

    /// The statements whose words matter.
    pub fn heard(&self) -> impl Iterator<Item = PartId> {
        self.statements.iter().copied().filter(|&part| Some(part) != self.unheard)
    }

    pub fn speakers(&self, parts: &ClueParts) -> Vec<Node> {
        let mut speakers: Vec<Node> = self.testimonies(parts).map(|testimony| testimony.speaker).collect();
        speakers.dedup();
        speakers
    }

    /// The statements as one clue. With a camp, the clue also says that no speaker is in it.
    pub fn cases(&self, parts: &ClueParts, outside: Option<&Camp>) -> Cases {
        let mut formulas = Vec::new();
        for testimony in self.testimonies(parts) {
            let of_camp = testimony.camps.iter().filter(|(camp, _)| Some(camp) == outside);
            formulas.extend(of_camp.map(|(_, is_outside)| is_outside.clone()));
            if self.unheard != Some(testimony.part) {
                formulas.push(testimony.formulas[self.naming % testimony.formulas.len()].clone());
            }
        }
        Cases::new(&parts.frame, &Formula::And(formulas))
    }

    /// Whether the statements cannot hold unless a speaker is in the camp. The work is added to `finder`'s toil.
    fn needs_one_in(&self, camp: &Camp, parts: &ClueParts, finder: &mut Finder) -> bool {
        let mut findings = Vec::new();
        let mut trial = Finder { frame: finder.frame, board: finder.board, findings: &mut findings, toil: 0 };
        self.cases(parts, Some(camp)).read(Grade::Hard, &mut trial);
        finder.toil += trial.toil;
        matches!(findings[..], [Finding::Impossible])
    }
}

/// Each two of some statements that have to do with each other.
pub fn pairs(statements: &[&Testimony]) -> Vec<Hearing> {
    let mut pairs = Vec::new();
    for (index, second) in statements.iter().enumerate() {
        for first in &statements[..index] {
            if first.nodes.iter().any(|node| second.nodes.contains(node)) {
                let namings = 0..first.formulas.len().max(second.formulas.len());
                pairs.extend(namings.map(|naming| Hearing {
                    statements: vec![first.part, second.part],
                    naming,
                    unheard: None,
                }));
            }
        }
    }
    pairs
}

/// Enough clashes to account for all of a camp.
#[derive(Clone, Debug)]
pub struct LiarCount {
    pub camp: Camp,
    /// The most people that the camp can have.
    pub most: usize,
    /// The clue that says so, unless the categories do.
    pub quota: Option<PartId>,
    /// The band that names the speakers.
    pub everyone: BandId,
    /// Each needs one of its speakers to be in the camp, and no two have a speaker in common.
    pub clashes: Vec<Hearing>,
}

impl LiarCount {
    /// Those who are marked as being in the camp, apart from the speakers of the clashes.
    pub fn known_members(&self, parts: &ClueParts, board: &Board) -> Vec<Node> {
        let speakers = self.speakers(parts);
        members(&parts.frame, board, &self.camp, self.everyone).filter(|who| !speakers.contains(who)).collect()
    }

    fn speakers(&self, parts: &ClueParts) -> Vec<Node> {
        self.clashes.iter().flat_map(|clash| clash.speakers(parts)).collect()
    }

    pub fn find(&self, finder: &mut Finder, parts: &ClueParts) {
        let mut accounted_for = self.known_members(parts, finder.board);
        if accounted_for.len() + self.clashes.len() < self.most
            || !self.clashes.iter().all(|clash| clash.needs_one_in(&self.camp, parts, finder))
        {
            return;
        }
        accounted_for.extend(self.speakers(parts));
        for who in parts.frame.nodes_of(self.everyone).filter(|who| !accounted_for.contains(who)) {
            for &item in &self.camp {
                finder.deny(who, item);
            }
        }
    }
}

fn members(frame: &Frame, board: &Board, camp: &Camp, everyone: BandId) -> impl Iterator<Item = Node> {
    frame.nodes_of(everyone).filter(move |&who| camp.iter().any(|&item| board.does(who, item)))
}

/// The ways of accounting for a camp that leave out someone who could still be in it.
pub fn counts(parts: &ClueParts, board: &Board, is_in_play: impl Fn(PartId) -> bool) -> Vec<LiarCount> {
    let frame = &parts.frame;
    let statements: Vec<&Testimony> = parts.testimonies().iter().filter(|said| is_in_play(said.part)).collect();
    let mut camps: Vec<(&Camp, BandId)> = Vec::new();
    for said in &statements {
        camps.extend(said.camps.iter().map(|(camp, _)| (camp, frame.band_of(said.speaker))));
    }
    camps.sort_unstable();
    camps.dedup();

    let mut counts = Vec::new();
    for (camp, everyone) in camps {
        let quotas = parts.quotas().iter().filter(|quota| quota.camp == *camp && is_in_play(quota.part));
        let limits = quotas.map(|quota| (quota.most, Some(quota.part)));
        let (most, quota) = limits.fold((capacity(frame, camp), None), std::cmp::min);
        let is_of_camp = |said: &&Testimony| {
            frame.band_of(said.speaker) == everyone && said.camps.iter().any(|(other, _)| other == camp)
        };
        let of_camp: Vec<&Testimony> = statements.iter().copied().filter(is_of_camp).collect();
        let start = LiarCount { camp: camp.clone(), most, quota, everyone, clashes: Vec::new() };
        add_counts(parts, board, &start, &of_camp, &mut counts);
    }
    counts
}

/// How many people the categories let a camp have.
fn capacity(frame: &Frame, camp: &Camp) -> usize {
    let in_one_band = |items: &[Node]| {
        let others = frame.nodes_of(frame.band_of(items[0])).filter(|item| !items.contains(item));
        let needed_elsewhere: usize = others.map(|item| frame.times(item).least).sum();
        let room: usize = items.iter().map(|&item| frame.times(item).most).sum();
        room.min(frame.people.saturating_sub(needed_elsewhere))
    };
    camp.chunk_by(|&a, &b| frame.band_of(a) == frame.band_of(b)).map(in_one_band).sum()
}

/// Adds each way of completing a count that has no clashes yet. Of those that clear the same people, one is enough.
fn add_counts(
    parts: &ClueParts,
    board: &Board,
    start: &LiarCount,
    statements: &[&Testimony],
    counts: &mut Vec<LiarCount>,
) {
    let frame = &parts.frame;
    let first = frame.band(start.everyone).start;
    let set_of = |people: &mut dyn Iterator<Item = Node>| u64::of(people.map(|who| who - first));
    let known = set_of(&mut members(frame, board, &start.camp, start.everyone));
    let needed = start.most.saturating_sub(known.len());
    let could_be_in = |who: &Node| start.camp.iter().any(|&item| board.may(*who, item));
    let mut to_clear = set_of(&mut frame.nodes_of(start.everyone).filter(could_be_in)) & !known;
    if !(1..=MOST_CLASHES).contains(&needed) || to_clear.len() <= needed {
        return;
    }
    let alone = statements.iter().flat_map(|said| {
        (0..said.formulas.len()).map(|naming| Hearing { statements: vec![said.part], naming, unheard: None })
    });
    let finder = &mut Finder { frame, board, findings: &mut Vec::new(), toil: 0 };
    let mut clashes: Vec<(u64, Hearing)> = Vec::new();
    for hearing in alone.chain(pairs(statements)) {
        let speakers = set_of(&mut hearing.speakers(parts).into_iter());
        let is_new = !speakers.meets(known) && clashes.iter().all(|(earlier, _)| !earlier.is_within(speakers));
        if is_new && hearing.needs_one_in(&start.camp, parts, finder) {
            let mut shorter = hearing.statements.iter().map(|&part| Hearing { unheard: Some(part), ..hearing.clone() });
            let shorter = shorter.find(|shorter| shorter.needs_one_in(&start.camp, parts, finder));
            clashes.push((speakers, shorter.unwrap_or(hearing)));
        }
    }
    // Each entry has the speakers so far, and the clashes that they are from.
    let mut unfinished: Vec<(u64, Vec<usize>)> = vec![(0, Vec::new())];
    while let Some((speakers, chosen)) = unfinished.pop().filter(|_| to_clear != 0) {
        if chosen.len() < needed {
            let later = chosen.last().map_or(0, |last| last + 1)..clashes.len();
            for next in later.rev().filter(|&next| !clashes[next].0.meets(speakers)) {
                unfinished.push((speakers | clashes[next].0, [&chosen[..], &[next]].concat()));
            }
        } else if !to_clear.is_within(speakers) {
            to_clear &= speakers;
            let clashes = chosen.into_iter().map(|index| clashes[index].1.clone()).collect();
            counts.push(LiarCount { clashes, ..start.clone() });
        }
    }
}
