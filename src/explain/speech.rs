//! Makes points of one inference: what to quote, what to point at on the board, and what follows.

use super::claims::Claimer;
use super::point::{Citation, Conclusion, LineClaim, Placements, PointReason, StepPoint};
use super::teller::Teller;
use super::walk::{Clash, Ground, Inference, implies, in_line, is_same_fact, write};
use crate::base::mask::{Mask, Wide};
use crate::deduce::{
    BandId, Block, BlockPiece, Board, BoardLine, Cause, Chain, CluePart, Fact, Grade, Heading, LiarCount, Node,
};
use crate::model::{Attribute, Axis, Comparison, Person, Quantity, Relation, Rule, Statement};

/// The telling of one inference.
pub struct Speech<'a, 'c> {
    pub teller: &'a Teller<'a>,
    pub claimer: &'a mut Claimer<'c>,
    pub inference: &'a Inference,
    /// Those that have not just been said.
    pub premises: Vec<Fact>,
    pub lines: Vec<BoardLine>,
    pub is_follow_up: bool,
}

impl Speech<'_, '_> {
    pub fn points(&mut self) -> Vec<StepPoint> {
        let desk = self.teller.desk;
        let inference = self.inference;
        let sources = self.teller.sources(inference.ground.rules(desk.parts));
        let reason = match &inference.ground {
            &Ground::Stated(rule) if inference.clash.is_none() => return self.stated(rule, sources),
            Ground::Rule(Cause::Liars(count)) => return self.liars(count),
            Ground::Rule(cause) => self.reason(cause),
            Ground::Stated(_) | Ground::Carry { .. } => PointReason::Seen(self.claimer.seen(&[], &self.premises)),
            Ground::WhatIf(refutation) => PointReason::Refuted(self.claimer.cell(refutation.supposed)),
            Ground::Viewpoint => PointReason::Viewpoint,
            Ground::Search => PointReason::Search,
            // The notes before it have said all that there is to say.
            Ground::Answers | Ground::Supposed => return Vec::new(),
        };
        vec![StepPoint { sources, reason, conclusion: self.conclusion() }]
    }

    fn conclusion(&mut self) -> Conclusion {
        // Where a clue is read, the marks that it clashes with are among those that are seen.
        let names_the_clash = self.inference.ground.rules(self.teller.desk.parts).is_empty()
            && !matches!(self.inference.ground, Ground::Carry { .. });
        match self.inference.clash {
            Some(Clash::Against(fact)) if names_the_clash => Conclusion::Contradiction(Some(self.claimer.cell(fact))),
            Some(_) => Conclusion::Contradiction(None),
            None => {
                let mut claims = self.claimer.found(&self.lines, &self.inference.facts);
                claims.sort_by_key(|claim| !(claim.holds && claim.items.len() == 1));
                claims.splice(0..0, self.ruled_out_by_clue_alone());
                Conclusion::Follows(claims)
            }
        }
    }

    /// Where all that is seen is the line that gets a yes, what the clue adds to it is not obvious, and is said.
    fn ruled_out_by_clue_alone(&mut self) -> Option<LineClaim> {
        let frame = self.teller.desk.frame();
        let (Ground::Rule(Cause::Clue { .. }), &[yes]) = (&self.inference.ground, &self.inference.facts[..]) else {
            return None;
        };
        let line = yes.line(frame);
        let premises = &self.inference.premises;
        if !yes.holds || premises.is_empty() || !premises.iter().all(|&premise| in_line(frame, line, premise).is_some())
        {
            return None;
        }
        let ruled_out = self.choices(line) & !Wide::bit(frame.attribute(yes.item).index);
        (!ruled_out.is_empty()).then(|| self.claimer.one_of(line, ruled_out, false))
    }

    /// A note that is the whole of its clue needs only the quotation.
    fn stated(&mut self, rule: Rule, sources: Vec<Citation>) -> Vec<StepPoint> {
        let desk = self.teller.desk;
        let facts = &self.inference.facts;
        let parts: Vec<&CluePart> = desk.parts.parts_of(rule).take(2).map(|part| desk.parts.part(part)).collect();
        let is_whole_clue = match (&parts[..], &facts[..]) {
            ([CluePart::Cell(cell)], &[fact]) => is_same_fact(fact, *cell),
            ([CluePart::Line { allowed, .. }], &[fact]) => fact.holds && allowed.is_single(),
            _ => false,
        };
        let mut point = if facts.iter().all(|&fact| desk.is_mark(fact)) {
            StepPoint {
                sources,
                reason: PointReason::Instruction,
                conclusion: Conclusion::Follows(self.claimer.named(facts)),
            }
        } else if is_whole_clue {
            StepPoint::bare(sources, PointReason::Seen(Vec::new()))
        } else {
            StepPoint { sources, reason: PointReason::Seen(Vec::new()), conclusion: self.conclusion() }
        };
        // Any more crosses than the two pairs of people have come from something else that the clue says.
        if !self.teller.tells_people_apart(rule) || facts.len() > 2 || facts.iter().any(|fact| fact.holds) {
            return vec![point];
        }
        vec![StepPoint::bare(std::mem::take(&mut point.sources), PointReason::DifferentPeople), point]
    }

    fn seen(&mut self) -> Vec<LineClaim> {
        self.claimer.seen(&self.lines, &self.premises)
    }

    fn reason(&mut self, cause: &Cause) -> PointReason {
        let teller = self.teller;
        let frame = teller.desk.frame();
        match cause {
            Cause::Clue { grade: Grade::Hard, .. } | Cause::TwoClues(_) | Cause::TwoStatements(_) | Cause::Liars(_) => {
                PointReason::Cases(self.seen())
            }
            Cause::Clue { .. } => PointReason::Seen(self.seen()),
            &Cause::LastCell(line) => {
                let left = self.choices(line).members().next();
                let (who, axis) = (frame.attribute(line.who), teller.axis(line.band));
                PointReason::LastCell { who, axis, left, is_follow_up: self.is_follow_up }
            }
            &Cause::HeadCount { item, everyone } => self.head_count(item, everyone),
            &Cause::Transitivity { who, item } => PointReason::Unlike {
                claim: self.claimer.cell(Fact::yes(who, item)),
                others: self.crossed_against(who),
            },
            &Cause::CrossElimination(line) => {
                let choices = self.choices(line);
                PointReason::Unlike {
                    claim: self.claimer.one_of(line, choices, true),
                    others: self.crossed_against(line.who),
                }
            }
            &Cause::Subset(subset) => {
                let items = self.lines.clone().into_iter().fold(Wide::EMPTY, |items, line| items | self.choices(line));
                let people = teller.attributes(subset.people(frame));
                PointReason::UsedUp { people, axis: teller.axis(subset.items), items: items.members().collect() }
            }
            Cause::Chain(chain) => self.chain(chain),
            Cause::Blocks(pieces) => self.blocks(pieces),
        }
    }

    /// What is open in a line, going by the player's board and the premises.
    fn choices(&mut self, line: BoardLine) -> Wide {
        let frame = self.teller.desk.frame();
        let start = frame.band(line.band).start;
        self.claimer.rest_on_line(line);
        let mut choices = self.teller.board.wide_choices(frame, line);
        for fact in self.inference.premises.iter().filter_map(|&premise| in_line(frame, line, premise)) {
            let cell = Wide::bit(fact.item - start);
            choices = choices & if fact.holds { cell } else { !cell };
        }
        choices
    }

    /// The player's board, with the premises that are notes.
    fn board_with_notes(&self) -> Board {
        let mut board = self.teller.board.clone();
        for &premise in &self.inference.premises {
            write(self.teller.desk.frame(), &mut board, premise);
        }
        board
    }

    /// The items that the inference finds not to be someone's.
    fn crossed_against(&self, who: Node) -> Vec<Attribute> {
        let frame = self.teller.desk.frame();
        let clashing = self.inference.clash.and_then(Clash::fact);
        let crossed = |fact: Fact| {
            let item = if fact.who == who { fact.item } else { fact.who };
            let band = frame.band(frame.band_of(item));
            // A yes here is the one item of two that is not crossed out.
            if fact.holds { band.other_of_two(item) } else { item }
        };
        self.teller.attributes(self.inference.facts.iter().copied().chain(clashing).map(crossed))
    }

    fn head_count(&mut self, node: Node, everyone: BandId) -> PointReason {
        let frame = self.teller.desk.frame();
        let times = frame.times(node);
        let item = frame.attribute(node);
        let is_shown = |fact: Fact| self.inference.premises.iter().any(|&premise| implies(frame, premise, fact));
        let holders = self.teller.attributes(frame.nodes_of(everyone).filter(|&who| is_shown(Fact::yes(who, node))));
        let candidates = self.teller.attributes(frame.nodes_of(everyone).filter(|&who| !is_shown(Fact::no(who, node))));
        if holders.len() > times.most || (holders.len() == times.most && candidates.len() > times.least) {
            PointReason::AllHolders { item, holders, most: times.most }
        } else {
            PointReason::OnlyCandidates { item, candidates, least: times.least }
        }
    }

    fn chain(&mut self, chain: &Chain) -> PointReason {
        let teller = self.teller;
        let frame = teller.desk.frame();
        let axis = teller.axis(chain.start.band);
        let person = |who: Node| {
            let attribute = frame.attribute(who);
            attribute.item().map_or(Person::Seat(attribute.index), Person::Item)
        };
        let grid = teller.puzzle.logic_grid();
        let is_up = chain.heading == Heading::Up;
        let compared_with = |other: Node| match axis {
            Axis::Category(category) if !(grid.has_positions() && axis == grid.position_axis()) => {
                let [first, second] = [chain.start.who, other].map(|who| Quantity::Value(category, person(who)));
                Statement::Compare(first, if is_up { Comparison::Less } else { Comparison::Greater }, second)
            }
            _ => {
                let relation = if is_up { Relation::Before } else { Relation::After };
                Statement::Placed(person(chain.start.who), relation, person(other))
            }
        };
        let order = chain.people_beyond(teller.desk.parts, &self.board_with_notes()).into_iter().map(compared_with);
        let needs_room = self.inference.facts.iter().any(|&fact| in_line(frame, chain.start, fact).is_some());
        PointReason::Chain { order: order.collect(), seen: self.seen(), room: needs_room.then_some(axis) }
    }

    /// The placements tell what the lines leave open, so only who is who remains to be seen.
    fn blocks(&mut self, pieces: &[BlockPiece]) -> PointReason {
        let teller = self.teller;
        let frame = teller.desk.frame();
        let board = self.board_with_notes();
        let placements = |block: Block| {
            let mut order: Vec<usize> = (0..block.people.len()).collect();
            order.sort_by_key(|&person| block.placements().next().map(|first| first[person]));
            Placements {
                people: teller.attributes(order.iter().map(|&person| block.people[person])),
                axis: teller.axis(block.band),
                ways: block.placements().map(|way| order.iter().map(|&person| way[person].into()).collect()).collect(),
            }
        };
        let mut blocks = Vec::new();
        let mut bystander = None;
        for piece in pieces {
            if let &BlockPiece::Alone(line) = piece {
                let is_only_target = self.inference.clash.is_none()
                    && self.inference.facts.iter().all(|&fact| !fact.holds && in_line(frame, line, fact).is_some());
                let claim = self.claimer.one_of(line, board.wide_choices(frame, line), true);
                bystander = Some((claim.who, (!is_only_target).then_some(claim)));
            } else {
                blocks.extend(Block::new(teller.desk.parts, &board, piece).map(placements));
            }
        }
        for &line in &self.lines {
            self.claimer.rest_on_line(line);
        }
        let mut between_people = self.premises.clone();
        between_people.retain(|&premise| self.lines.iter().all(|&line| in_line(frame, line, premise).is_none()));
        PointReason::Blocks { seen: self.claimer.seen(&[], &between_people), blocks, bystander }
    }

    /// A point for each conflict, and one for the count.
    fn liars(&mut self, count: &LiarCount) -> Vec<StepPoint> {
        let teller = self.teller;
        let parts = teller.desk.parts;
        let camp = teller.attributes(count.camp.iter().copied());
        let mut seen = self.seen();
        let mut points = Vec::new();
        for hearing in &count.clashes {
            let sources = teller.sources(hearing.heard().map(|part| parts.rule_of(part)));
            let speakers = teller.attributes(hearing.speakers(parts));
            points.push(StepPoint::bare(
                sources,
                PointReason::Conflict { seen: std::mem::take(&mut seen), speakers, camp: camp.clone() },
            ));
        }
        let members = teller.attributes(count.known_members(parts, &self.board_with_notes()));
        let conclusion = match self.inference.clash {
            Some(Clash::Against(fact)) => Conclusion::Contradiction(Some(self.claimer.cell(fact))),
            _ => self.conclusion(),
        };
        let sources = teller.sources(count.quota.map(|part| parts.rule_of(part)));
        points.push(StepPoint {
            sources,
            reason: PointReason::CampFull { members, camp, most: count.most },
            conclusion,
        });
        points
    }
}
