//! Who speaks in which clue. A story in which one suspect has nothing to say is spoilt, however sound its logic.
//!
//! A clue is speech if it is `Ann says …`. Authors also write it out in full, as `Ann = Knight iff …`, or show it in
//! the text that players see, as `Ann: "It was Bob."` Those two are only signs of speech, so they do not stand in for
//! someone's `says`.

use crate::model::{Binder, Clue, ClueId, ItemId, Member, Person, Puzzle, PuzzleKind, Statement};
use crate::resolve::{Entity, Resolved};
use rustc_hash::{FxHashMap, FxHashSet};

/// The clues that are speech, in file order, each with its speaker. One in which several people speak is listed for each.
pub struct Speakers(Vec<(ClueId, Person)>);

impl Speakers {
    pub fn new(resolved: &Resolved) -> Self {
        let puzzle = &resolved.puzzle;
        let mut speeches = Vec::new();
        let mut written_out = Vec::new();
        for (clue, statement) in puzzle.clue_statements() {
            let mut sayers = Vec::new();
            gather_sayers(statement, &mut Vec::new(), &mut sayers);
            if sayers.is_empty() {
                let in_text = || speaker_in_text(resolved, &puzzle.clues[clue]);
                written_out.extend(speaker_in_full(puzzle, statement).or_else(in_text).map(|speaker| (clue, speaker)));
            }
            speeches.extend(sayers.into_iter().map(|speaker| (clue, speaker)));
        }
        let sayers: FxHashSet<&Person> = speeches.iter().map(|(_, speaker)| speaker).collect();
        written_out.retain(|(_, speaker)| !sayers.contains(speaker));
        speeches.append(&mut written_out);
        speeches.sort_by_key(|(clue, _)| *clue);
        Speakers(speeches)
    }

    /// The clues that are all that someone says, each with those who say nothing else.
    pub fn only_speeches(&self) -> FxHashMap<ClueId, Vec<Person>> {
        let mut counts: FxHashMap<&Person, usize> = FxHashMap::default();
        for (_, speaker) in &self.0 {
            *counts.entry(speaker).or_default() += 1;
        }
        let mut only_speeches: FxHashMap<ClueId, Vec<Person>> = FxHashMap::default();
        for (clue, speaker) in self.0.iter().filter(|(_, speaker)| counts[speaker] == 1) {
            only_speeches.entry(*clue).or_default().push(speaker.clone());
        }
        only_speeches
    }

    /// Those who have nothing left to say if only these clues are kept, which must be in file order.
    pub fn silenced(&self, kept: &[ClueId]) -> Vec<Person> {
        let still_speaking = self.0.iter().filter(|(clue, _)| kept.binary_search(clue).is_ok());
        let mut accounted_for: FxHashSet<&Person> = still_speaking.map(|(_, speaker)| speaker).collect();
        self.0.iter().map(|(_, speaker)| speaker).filter(|speaker| accounted_for.insert(speaker)).cloned().collect()
    }
}

/// Adds those who speak with `says`, but not those who are only quoted by another speaker. `binders` are those of the
/// quantifiers around the statement. When a variable speaks, all whom it ranges over count as one speaker.
fn gather_sayers<'a>(statement: &'a Statement, binders: &mut Vec<&'a Binder>, speakers: &mut Vec<Person>) {
    let parts: Vec<&Statement> = match statement {
        Statement::Says(saying) => {
            let speaker = match saying.speaker {
                Person::Variable(level) => binders[level].within.clone().map_or(Person::Variable(0), Person::Someone),
                _ => saying.speaker.clone(),
            };
            if !speakers.contains(&speaker) {
                speakers.push(speaker);
            }
            return;
        }
        Statement::All(binder, body) | Statement::Any(binder, body) => {
            binders.push(binder);
            gather_sayers(body, binders, speakers);
            binders.pop();
            return;
        }
        Statement::And(parts) | Statement::Or(parts) => parts.iter().collect(),
        Statement::Xor(parts) | Statement::Iff(parts) => parts.iter().collect(),
        Statement::If(parts, otherwise) => parts.iter().chain(otherwise.as_deref()).collect(),
        _ => return,
    };
    for part in parts {
        gather_sayers(part, binders, speakers);
    }
}

/// The speaker of a clue such as `Ann = Knight iff …`.
fn speaker_in_full(puzzle: &Puzzle, statement: &Statement) -> Option<Person> {
    match (statement, &puzzle.kind) {
        (Statement::Iff(sides), PuzzleKind::Grid(_)) => whose_character(puzzle, &sides[0]).cloned(),
        _ => None,
    }
}

/// The person of whom a statement says only what sort they are: that they have a shared item or a role, or have not.
fn whose_character<'a>(puzzle: &Puzzle, statement: &'a Statement) -> Option<&'a Person> {
    let is_role = |item: &ItemId| puzzle.category(item.category).is_role;
    let is_sort = |member: &Member| match member {
        Member::Holders(_) => true,
        Member::One(person) => matches!(person, Person::Item(item) if is_role(item)),
    };
    match statement {
        Statement::Not(denied) => whose_character(puzzle, denied),
        Statement::Same(person, Person::Item(item)) if is_role(item) => Some(person),
        Statement::Same(person, Person::Someone(set)) | Statement::In(person, set) => {
            set.members.iter().all(is_sort).then_some(person)
        }
        Statement::Has(person, category, _) if !puzzle.category(*category).is_ordinary => Some(person),
        _ => None,
    }
}

/// The name that a clue's text starts with, if a colon, "says" or "said" comes next.
fn speaker_in_text(resolved: &Resolved, clue: &Clue) -> Option<Person> {
    let text = clue.text.as_deref()?;
    let end_of_name = [":", " says", " said"].into_iter().filter_map(|mark| text.find(mark)).min()?;
    match *resolved.names.find(&text[..end_of_name]) {
        [Entity::Item(item)] if resolved.puzzle.logic_grid().is_definite(item) => Some(Person::Item(item)),
        [Entity::Guesser(guesser)] => Some(Person::Guesser(guesser)),
        _ => None,
    }
}
