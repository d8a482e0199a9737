//! The sentences of one point, which come after the quotations of its clues.

use super::StepWords;
use super::cells::with_commas;
use crate::base::text::{clue_list, list};
use crate::english::sentence;
use crate::explain::point::{Conclusion, LineClaim, PointReason, SearchResult, StepPoint};
use crate::model::{Attribute, Axis};

/// With more claims than this to point at, a player is sent to the board for them.
const MOST_SEEN: usize = 8;

impl StepWords<'_> {
    /// `again` has the numbers of those of its clues that the step has quoted already.
    pub(super) fn point(&self, point: &StepPoint, again: &[usize], previous: Option<&StepPoint>) -> Vec<String> {
        let comes_after_follow_up = previous.is_some_and(StepPoint::is_follow_up);
        let by_clue = if again.is_empty() { String::new() } else { format!("by {} again, ", clue_list(again)) };
        let following = |reason: &str| self.following(&format!("{by_clue}{reason}"), point);
        let sentence_of_point = match &point.reason {
            PointReason::Instruction => self.instruction(&point.conclusion),
            PointReason::Seen(_) if matches!(point.conclusion, Conclusion::None) => return Vec::new(),
            PointReason::Seen(seen) => self.at_once(seen, again, point),
            PointReason::Cases(seen) => self.cases(seen, again, point),
            PointReason::DifferentPeople => "It speaks of two different people.".to_owned(),
            PointReason::ReadOff => sentence(&format!("the marks on the board show that {}", self.found(point))),
            &PointReason::LastCell { who, axis, left, .. } => {
                self.last_cell(who, axis, left, comes_after_follow_up, point)
            }
            PointReason::AllHolders { item, holders, most } => following(&self.all_holders(*item, holders, *most)),
            PointReason::OnlyCandidates { item, candidates, least } => {
                following(&self.only_candidates(*item, candidates, *least))
            }
            PointReason::Unlike { claim, others } => following(&self.unlike(claim, others)),
            PointReason::UsedUp { people, axis, items } => {
                let upshot = if items.len() < people.len() { "is too few to go around" } else { "uses those up" };
                following(&format!("{} {}, which {upshot}", self.each_of(people, true), self.does(*axis, items, true)))
            }
            PointReason::Chain { seen, order, room } => return self.chain(seen, order, *room, point),
            PointReason::Blocks { seen, blocks, bystander } => {
                let is_told = matches!(previous, Some(StepPoint { reason: PointReason::Blocks { blocks: told, .. }, .. }) if told == blocks);
                let mut sentences = self.seen_first(seen);
                sentences.extend(blocks.iter().filter(|_| !is_told).map(|block| sentence(&self.placements(block))));
                sentences.push(self.fitting(blocks.len(), bystander.as_ref(), point));
                return sentences;
            }
            PointReason::Conflict { seen, speakers, camp } => {
                return self.conflict(seen, speakers, camp, point.sources.len());
            }
            PointReason::CampFull { members, camp, most } => {
                self.following(&self.camp_full(members, camp, *most), point)
            }
            PointReason::Refuted(supposed) => {
                following(&format!("supposing that {} leads to a contradiction", self.claim(supposed)))
            }
            PointReason::Viewpoint => format!(
                "Turning the circle changes nothing, so say that {}. Each {} has the next one on its right.",
                self.found(point),
                self.english.position_noun()
            ),
            PointReason::Search => sentence(&format!(
                "no technique goes further, but a search through the remaining cases shows that {}",
                self.found(point)
            )),
            PointReason::SearchToEnd(result) => self.search_to_end(result),
            PointReason::Guess(reason) => self.guess(reason),
        };
        vec![sentence_of_point]
    }

    pub(super) fn claim(&self, claim: &LineClaim) -> String {
        self.claims(std::slice::from_ref(claim))
    }

    fn found(&self, point: &StepPoint) -> String {
        match &point.conclusion {
            Conclusion::Follows(claims) => self.claims(claims),
            Conclusion::None | Conclusion::Contradiction(_) => String::new(),
        }
    }

    /// A reason, which may be empty, and then what follows from it.
    pub(super) fn following(&self, reason: &str, point: &StepPoint) -> String {
        let so = if reason.is_empty() { "so".to_owned() } else { format!("{reason}, so") };
        sentence(&match &point.conclusion {
            Conclusion::None => reason.to_owned(),
            Conclusion::Follows(claims) => format!("{so} {}", self.claims(claims)),
            Conclusion::Contradiction(Some(claim)) => {
                format!("{so} {}. But {}: a contradiction", self.claim(claim), self.claim(&claim.negated()))
            }
            Conclusion::Contradiction(None) if reason.is_empty() => "that is a contradiction".to_owned(),
            Conclusion::Contradiction(None) => format!("{reason}: a contradiction"),
        })
    }

    fn seen(&self, seen: &[LineClaim]) -> String {
        if seen.len() > MOST_SEEN {
            "the board shows enough about the people in it".to_owned()
        } else {
            self.claims(seen)
        }
    }

    /// The claims as a sentence of their own, if there are any.
    pub(super) fn seen_first(&self, seen: &[LineClaim]) -> Vec<String> {
        if seen.is_empty() { Vec::new() } else { vec![sentence(&self.seen(seen))] }
    }

    fn at_once(&self, seen: &[LineClaim], again: &[usize], point: &StepPoint) -> String {
        let reason = self.seen(seen);
        let by_clue = format!("by {} again", clue_list(again));
        match &point.conclusion {
            Conclusion::Contradiction(_) if seen.is_empty() => "That cannot be: a contradiction.".to_owned(),
            Conclusion::Contradiction(_) if again.is_empty() => self.following(&format!("but {reason}"), point),
            Conclusion::Contradiction(_) => sentence(&format!("{reason}, which contradicts {}", clue_list(again))),
            _ if again.is_empty() => self.following(&reason, point),
            _ if seen.is_empty() => sentence(&format!("{by_clue}, {}", self.found(point))),
            _ => sentence(&format!("{reason}, so {by_clue}, {}", self.found(point))),
        }
    }

    fn cases(&self, seen: &[LineClaim], again: &[usize], point: &StepPoint) -> String {
        let subject = match (point.sources.len(), again.len()) {
            (1, 0) => "that".to_owned(),
            (_, 0) => "both".to_owned(),
            (2, 1) => format!("that and {}", clue_list(again)),
            _ => clue_list(again),
        };
        let upshot = match &point.conclusion {
            Conclusion::Contradiction(_) => format!("there is no way for {subject} to hold: a contradiction"),
            _ => format!("in every way that {subject} can hold, {}", self.found(point)),
        };
        if seen.is_empty() { sentence(&upshot) } else { sentence(&format!("{}, so {upshot}", self.seen(seen))) }
    }

    /// "So mark Dog for Ann, and cross it out for everyone else."
    fn instruction(&self, conclusion: &Conclusion) -> String {
        let Conclusion::Follows(claims) = conclusion else { return String::new() };
        let mut orders = Vec::new();
        for claim in claims {
            let items: Vec<Attribute> = claim.items.iter().map(|&index| claim.axis.at(index)).collect();
            let verb = if claim.holds { "mark" } else { "cross out" };
            let (what, whose, row) = if self.heads_rows(&items, claim.who) {
                (self.label(claim.who), self.landmarks(&items, "and"), items[0])
            } else {
                (self.labels(claim.axis, &claim.items), self.landmark(claim.who), claim.who)
            };
            orders.push(format!("{verb} {what} for {whose}"));
            if claims.len() == 1 && claim.holds && self.grid().is_definite(items[0]) {
                orders.push(format!("cross it out for {}", self.everyone_else(row.axis)));
            }
        }
        sentence(&format!("so {}", with_commas(&orders)))
    }

    /// Whether some items of one axis make better rows for their cells than the item that the cells share.
    fn heads_rows(&self, items: &[Attribute], other: Attribute) -> bool {
        let item = items[0];
        let grid = self.grid();
        if [item.axis, other.axis].contains(&grid.row_axis()) {
            return item.axis == grid.row_axis();
        }
        items.len() == 1 && self.english.prominence(item) > self.english.prominence(other)
    }

    fn everyone_else(&self, axis: Axis) -> String {
        if self.english.is_name(axis) {
            "everyone else".to_owned()
        } else {
            format!("every other {}", self.english.category_noun(axis))
        }
    }

    fn last_cell(
        &self,
        who: Attribute,
        axis: Axis,
        left: Option<usize>,
        comes_after_follow_up: bool,
        point: &StepPoint,
    ) -> String {
        let is_names = self.english.is_name(axis);
        let noun = self.english.category_noun(axis);
        let is_identity = is_names && !self.english.describes_place(who.axis) && !self.english.is_name(who.axis);
        let whose = format!("{} {}", if is_identity { "as" } else { "for" }, self.landmark(who));
        let everything = if is_names { "everyone".to_owned() } else { format!("every {noun}") };
        match left.map(|index| self.label(axis.at(index))) {
            None => self.following(&format!("{everything} is ruled out {whose}"), point),
            Some(left) if !point.is_follow_up() => {
                self.following(&format!("{everything} but {left} is ruled out {whose}"), point)
            }
            Some(left) if comes_after_follow_up => sentence(&format!("then only {left} is left {whose}")),
            Some(left) => sentence(&format!("that leaves only {left} {whose}")),
        }
    }

    fn search_to_end(&self, result: &SearchResult) -> String {
        let shown = match result {
            SearchResult::NoSolution => "none fits the clues".to_owned(),
            SearchResult::OneSolution => "only the solution fits the clues".to_owned(),
            SearchResult::Answers(answers) => {
                let answers: Vec<String> = answers.iter().map(|answer| self.english.statement(answer)).collect();
                format!("in all that fit the clues, {}", list(&answers, "and"))
            }
        };
        format!("No technique goes further. A search through the remaining cases shows that {shown}.")
    }
}
