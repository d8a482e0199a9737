//! The words for moves that take in several people at once: counting, comparing lines, chains and blocks.

use super::StepWords;
use super::cells::with_commas;
use crate::base::text::list;
use crate::english::{number_word, sentence};
use crate::explain::point::{Conclusion, LineClaim, Placements, StepPoint};
use crate::model::{Attribute, Axis, Statement};

/// With more placements than this, a block is only described.
const MOST_PLACEMENTS: usize = 6;

impl StepWords<'_> {
    /// "each of Ann and Bob is a knight, and that can be true of only two people".
    pub(super) fn all_holders(&self, item: Attribute, holders: &[Attribute], most: usize) -> String {
        let has_it = self.does(item.axis, &[item.index], true);
        format!(
            "{} {has_it}, and that can be true of only {}",
            self.each_of(holders, true),
            self.english.so_many_people(most)
        )
    }

    pub(super) fn only_candidates(&self, item: Attribute, candidates: &[Attribute], least: usize) -> String {
        let needs = format!("{} has to go to {}", self.label(item), self.english.so_many_people(least));
        match candidates {
            [] => format!("{needs}, but it is ruled out for everyone"),
            _ => format!("{needs}, and it is ruled out for all but {}", self.landmarks(candidates, "and")),
        }
    }

    /// "Ann is 20 or 30, but the dog owner is not 20 or 30".
    pub(super) fn unlike(&self, claim: &LineClaim, others: &[Attribute]) -> String {
        let is_person = |other: &Attribute| self.grid().is_definite(*other) && !self.grid().is_role_denial(*other);
        let (people, shared): (Vec<Attribute>, Vec<Attribute>) = others.iter().copied().partition(is_person);
        let denials: Vec<LineClaim> = people.into_iter().map(|who| LineClaim { who, ..claim.negated() }).collect();
        let mut objections = Vec::new();
        if !denials.is_empty() {
            objections.push(self.claims(&denials));
        }
        if !shared.is_empty() {
            let no_one = if self.grid().is_ordinary(claim.axis) && claim.items.len() > 1 {
                self.each_of(&claim.items.iter().map(|&index| claim.axis.at(index)).collect::<Vec<_>>(), false)
            } else {
                format!("no one who {}", self.does(claim.axis, &claim.items, true))
            };
            objections.push(format!("{no_one} {}", self.has_any(&shared)));
        }
        format!("{}, but {}", self.claim(claim), with_commas(&objections))
    }

    pub(super) fn chain(
        &self,
        seen: &[LineClaim],
        order: &[Statement],
        room: Option<Axis>,
        point: &StepPoint,
    ) -> Vec<String> {
        let order: Vec<String> = order.iter().map(|statement| self.english.statement(statement)).collect();
        let mut sentences = self.seen_first(seen);
        sentences.push(sentence(&format!("that makes a chain: {}", with_commas(&order))));
        let reason = room.map(|axis| format!("each of them needs a different {}", self.english.category_noun(axis)));
        sentences.push(self.following(&reason.unwrap_or_default(), point));
        sentences
    }

    /// What comes of fitting some blocks.
    pub(super) fn fitting(
        &self,
        blocks: usize,
        bystander: Option<&(Attribute, Option<LineClaim>)>,
        point: &StepPoint,
    ) -> String {
        let is_contradiction = matches!(point.conclusion, Conclusion::Contradiction(_));
        let reason = match bystander {
            Some((_, Some(claim))) if is_contradiction => {
                format!("{}, and there is no room for that", self.claim(claim))
            }
            Some((_, Some(claim))) => format!("{}, and there must be room for that too", self.claim(claim)),
            Some((who, None)) => format!("{} has to fit in around them", self.landmark(*who)),
            None if blocks < 2 => String::new(),
            None if is_contradiction => "the two blocks cannot both fit".to_owned(),
            None => "both blocks have to fit".to_owned(),
        };
        self.following(&reason, point)
    }

    /// "Ann and Bob make a block: in that order, they get houses 1 and 2, or 2 and 3".
    pub(super) fn placements(&self, Placements { people, axis, ways }: &Placements) -> String {
        let block = format!("{} make a block", self.landmarks(people, "and"));
        let is_places = self.english.is_places(*axis);
        let label =
            |&index: &usize| if is_places { self.bare_label(axis.at(index)) } else { self.label(axis.at(index)) };
        let way = |way: &Vec<usize>| list(&way.iter().map(label).collect::<Vec<_>>(), "and");
        let noun = if is_places { format!("{} ", self.english.positions_noun()) } else { String::new() };
        match ways.len() {
            0 => format!("{block}, which fits nowhere"),
            1..=MOST_PLACEMENTS => {
                let ways: Vec<String> = ways.iter().map(way).collect();
                format!(
                    "{block}: in that order, they get {noun}{}",
                    ways.join(if people.len() > 2 { "; or " } else { ", or " })
                )
            }
            count => format!("{block}, which fits in {} ways", number_word(count)),
        }
    }

    pub(super) fn conflict(
        &self,
        seen: &[LineClaim],
        speakers: &[Attribute],
        camp: &[Attribute],
        clues: usize,
    ) -> Vec<String> {
        let unless = if clues == 1 { "that clue can hold only if" } else { "the two clues conflict unless" };
        let who = match speakers {
            [only] => self.who(*only),
            _ => format!("at least one of {}", self.landmarks(speakers, "and")),
        };
        let mut sentences = self.seen_first(seen);
        sentences.push(sentence(&format!("{unless} {who} {}", self.has_any(camp))));
        sentences
    }

    pub(super) fn camp_full(&self, members: &[Attribute], camp: &[Attribute], most: usize) -> String {
        let with_members = match members {
            [] => String::new(),
            _ => format!("counting {}, ", self.landmarks(members, "and")),
        };
        let in_camp = self.has_any(camp);
        format!(
            "{with_members}there is no room for anyone else who {in_camp}, as there can be only {}",
            number_word(most)
        )
    }
}
