//! A step as English: why its move can be made, what that shows, and the bookkeeping that follows.

use super::board_words::BoardWords;
use super::clue_words;
use super::grouping::{FollowUp, Gist};
use crate::base::mask::{Mask, Wide};
use crate::base::text::list;
use crate::deduce::{BandId, BoardLine, Cause, Fact, MoveEnding, Node, Subset};
use crate::english::{number_word, sentence};

/// A step's text, without any steps inside it.
pub fn step_text(words: &BoardWords, gist: &Gist) -> String {
    with_follow_up(words, gist, &reasoning(words, gist))
}

/// What to say after the steps inside a what-if.
pub fn what_if_conclusion(words: &BoardWords, gist: &Gist) -> String {
    with_follow_up(words, gist, &format!("so {}", words.facts(&gist.conclusions)))
}

/// A clause as a sentence, and another sentence for the bookkeeping if there is any to tell.
fn with_follow_up(words: &BoardWords, gist: &Gist, clause: &str) -> String {
    match &gist.follow_up {
        Some(bookkeeping) => format!("{} {}", sentence(clause), sentence(&follow_up(words, bookkeeping))),
        None => sentence(clause),
    }
}

/// The first last cell is told with its line, so that a player knows where to look.
fn follow_up(words: &BoardWords, FollowUp { cause, facts }: &FollowUp) -> String {
    let Cause::LastCell(line) = cause else {
        return format!("going by how many can have each item, {}", words.facts(facts));
    };
    let nothing_else = if words.is_names(line.band) {
        format!("no one else to be {}", words.who(line.who))
    } else {
        format!("no other {} for {}", words.noun(line.band), words.landmark(line.who))
    };
    let (first, others) = facts.split_at(1);
    let first = format!("that leaves {nothing_else}, so {}", words.facts(first));
    if others.is_empty() { first } else { format!("{first}; in turn, {}", words.facts(others)) }
}

/// Why a move can be made, and what it shows.
fn reasoning(words: &BoardWords, gist: &Gist) -> String {
    let so = |reason: String| with_consequence(words, gist, &reason);
    match gist.main.cause {
        Cause::Clue { .. } | Cause::TwoClues(_) => clue_words::reasoning(words, gist),
        Cause::LastCell(line) => so(last_cell(words, gist, line)),
        Cause::HeadCount { item, everyone } => so(head_count(words, gist, item, everyone)),
        Cause::Transitivity { who, item } => so(transitivity(words, gist, who, item)),
        Cause::CrossElimination(line) => so(cross_elimination(words, gist, line)),
        Cause::Subset(people) => so(subset(words, gist, people)),
        Cause::WhatIf(_) | Cause::Supposed => {
            so(format!("supposing that {} leads to a contradiction", cell_as_yes(words, gist)))
        }
        Cause::Viewpoint => format!("turning the circle changes nothing, so say that {}", cell_as_yes(words, gist)),
        Cause::Search => format!(
            "no technique goes further, but a search through the remaining cases shows that {}",
            cell_as_yes(words, gist)
        ),
    }
}

/// A reason, and then the move's conclusions or its contradiction.
fn with_consequence(words: &BoardWords, gist: &Gist, reason: &str) -> String {
    match gist.main.ending {
        None => format!("{reason}, so {}", words.facts(&gist.conclusions)),
        Some(MoveEnding::Impossible) => format!("{reason}: a contradiction"),
        Some(MoveEnding::Against(fact)) => {
            format!("{reason}, so {}; yet {}: a contradiction", words.fact(fact), words.fact(fact.negated()))
        }
    }
}

/// For a move that marks a single cell, that the cell is yes, however the move marks it.
fn cell_as_yes(words: &BoardWords, gist: &Gist) -> String {
    let cell: Vec<Fact> = gist.found.iter().map(|fact| Fact::yes(fact.who, fact.item)).collect();
    words.facts(&cell)
}

/// "no other pet is left for Ann". In a contradiction, none is left at all.
fn last_cell(words: &BoardWords, gist: &Gist, line: BoardLine) -> String {
    let is_none_left = gist.main.ending.is_some();
    if words.is_names(line.band) {
        let no_one = if is_none_left { "no one" } else { "no one else" };
        format!("{no_one} is left to be {}", words.who(line.who))
    } else {
        let no = if is_none_left { "no" } else { "no other" };
        format!("{no} {} is left for {}", words.noun(line.band), words.landmark(line.who))
    }
}

/// "each of Ann and Bob is a knight, and only two can".
fn head_count(words: &BoardWords, gist: &Gist, item: Node, everyone: BandId) -> String {
    let frame = &words.parts.frame;
    let times = frame.times(item);
    let has_it = words.has_item(item);
    let holders: Vec<Node> = frame.nodes_of(everyone).filter(|&who| gist.premises.does(who, item)).collect();
    let candidates: Vec<Node> = frame.nodes_of(everyone).filter(|&who| gist.premises.may(who, item)).collect();
    if holders.len() >= times.most {
        let each_of = if holders.len() > 1 { "each of " } else { "" };
        format!("{each_of}{} {has_it}, and only {} can", words.people(holders), number_word(times.most))
    } else if candidates.is_empty() {
        format!("there must be someone who {has_it}, and no one is left")
    } else {
        let candidates = words.people(candidates);
        format!("only {candidates} could be someone who {has_it}, and there must be {}", number_word(times.least))
    }
}

/// "Ann is a knight, but the dog owner is not a knight".
fn transitivity(words: &BoardWords, gist: &Gist, who: Node, item: Node) -> String {
    let others_lack_it: Vec<Fact> = gist.found.iter().map(|cross| Fact::no(cross.item, item)).collect();
    format!("{}, but {}", words.fact(Fact::yes(who, item)), words.facts(&others_lack_it))
}

/// "Ann is 20 or 30, but the dog owner is not 20 or 30".
fn cross_elimination(words: &BoardWords, gist: &Gist, line: BoardLine) -> String {
    let frame = &words.parts.frame;
    let choices = gist.premises.wide_choices(frame, line);
    let mut crossed_out: Vec<Node> = gist.found.iter().map(|cross| cross.item).collect();
    if let Some(MoveEnding::Against(cross)) = gist.main.ending {
        crossed_out.push(cross.item);
    }
    let goes_with_none = |item: Node| {
        if frame.is_definite(item) {
            words.none_of(BoardLine { who: item, band: line.band }, choices).to_string()
        } else {
            format!("no one who {} {}", words.has_one_of(line.band, choices), words.has_item(item))
        }
    };
    let objections: Vec<String> = crossed_out.into_iter().map(goes_with_none).collect();
    format!("{}, but {}", words.one_of(line, choices), list(&objections, "and"))
}

/// "each of Ann and Bob owns the dog or fox, which uses those up".
fn subset(words: &BoardWords, gist: &Gist, subset: Subset) -> String {
    let frame = &words.parts.frame;
    let choices = subset.choices(frame, &gist.premises);
    let upshot = if choices.len() < subset.members.len() { "is too few to go round" } else { "uses those up" };
    let has_one_of_them = words.has_one_of(subset.items, Wide::from_word(choices));
    format!("each of {} {has_one_of_them}, which {upshot}", words.people(subset.people(frame)))
}
