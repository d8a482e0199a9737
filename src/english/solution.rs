//! A solution as sentences.

use super::grammar::sentence;
use super::predicate::{Ending, VerbPhrase};
use super::vocabulary::English;
use crate::base::number::{self, Number};
use crate::base::text::list;
use crate::model::{Attribute, Grid, GuessGame, ItemId, LogicGrid, Solution};
use std::cmp::Reverse;

impl English<'_> {
    /// A sentence for each person. In a guess puzzle, one that gives the answer comes first.
    pub fn solution(&self, solution: &Solution) -> Vec<String> {
        match solution {
            Solution::Number(answer) => self.answer_and_guesses(self.puzzle.guess_game(), *answer),
            Solution::Grid(grid) => {
                let logic_grid = self.puzzle.logic_grid();
                (0..logic_grid.people).map(|position| sentence(&self.person_at(logic_grid, grid, position))).collect()
            }
        }
    }

    fn answer_and_guesses(&self, game: &GuessGame, answer: Number) -> Vec<String> {
        let answer_is = match &self.wording().things {
            Some(things) => format!("The answer is {} {things}.", number::show(answer)),
            None => format!("The answer is {}.", number::show(answer)),
        };
        let mut sentences = vec![answer_is];
        for guess in &game.guesses {
            let error = English::error(guess.value, answer);
            sentences.push(sentence(&format!(
                "{} guessed {}, which was {error}",
                guess.name,
                number::show(guess.value)
            )));
        }
        sentences
    }

    /// All about one person: "in house 1, Ann owns an owl and is 30 years old".
    fn person_at(&self, logic_grid: &LogicGrid, grid: &Grid, position: usize) -> String {
        let subject = self.best_subject(logic_grid, grid, position);
        let place = self.place_to_mention(logic_grid, position, subject);
        let mut predicates = Vec::new();
        for category in logic_grid.category_ids() {
            let item = grid.item_at(category, position);
            let is_said_already = item == subject || place == Some(item.into());
            if !is_said_already && !logic_grid.is_role_denial(item) {
                predicates.push(self.having_after(subject.category.into(), category.into(), &[item.index], true));
            }
        }
        match place {
            Some(place) if predicates.is_empty() => self.same(subject, place, true),
            Some(place) => {
                format!("{} {}, {}", self.preposition(), self.landmark(place), self.facts(subject, &predicates))
            }
            None if predicates.is_empty() => self.who(subject),
            None => self.facts(subject, &predicates),
        }
    }

    /// "Ann owns an owl and is 30 years old; Ann's motive is greed".
    fn facts(&self, subject: ItemId, predicates: &[VerbPhrase]) -> String {
        let subject = self.holder(subject);
        let stands_apart = |predicate: &&VerbPhrase| predicate.is_of_theirs() && subject.ending == Ending::Closed;
        let (apart, together): (Vec<&VerbPhrase>, Vec<&VerbPhrase>) = predicates.iter().partition(stands_apart);
        let together: Vec<&str> = together.iter().map(|predicate| predicate.one.as_str()).collect();
        let apart: Vec<String> = apart.iter().map(|predicate| predicate.of(&subject)).collect();
        match (&together[..], &apart[..]) {
            ([], _) => list(&apart, "and"),
            (_, []) => format!("{} {}", subject.text, list(&together, "and")),
            _ => format!("{} {}; {}", subject.text, list(&together, "and"), list(&apart, "and")),
        }
    }

    /// The most prominent of the items that only this person has, or the first of those that tie.
    fn best_subject(&self, logic_grid: &LogicGrid, grid: &Grid, position: usize) -> ItemId {
        let items = logic_grid.ordinary().map(|category| grid.item_at(category, position));
        items.min_by_key(|&item| Reverse(self.prominence(item))).expect("a logic grid has an ordinary category")
    }

    /// The position, if it is spoken of as a numbered place and the subject is not already named by it.
    fn place_to_mention(&self, logic_grid: &LogicGrid, position: usize, subject: ItemId) -> Option<Attribute> {
        let place = logic_grid.seat(position);
        let is_worth_saying = logic_grid.has_positions() && self.is_places(place.axis) && place != subject.into();
        if is_worth_saying { Some(place) } else { None }
    }
}
