//! The parts of a puzzle that are not clues: its layout, its categories, its questions and its solution.

use super::English;
use super::grammar::{humanize, number_word, sentence};
use crate::base::number;
use crate::base::text::list;
use crate::model::CategoryId;
use crate::model::{Ask, ItemId, Layout, Member, Miss, Person, Scale, Side, Solution, Statement, Times};
use num_traits::Signed;

const COUNTED_APART: &str = "Each clue that counts guesses is about guesses of its own.";

impl English<'_> {
    /// How the people are arranged, as a player needs to know it.
    pub fn layout(&self) -> String {
        let puzzle = self.puzzle;
        let (count, people, places) = (number_word(puzzle.people()), self.people_noun(), self.positions_noun());
        let order = puzzle.order().map(|order| &puzzle.categories()[order]);
        let numbered = match order {
            Some(order) if !order.counts_from_one() => list(&order.labels, "and"),
            _ => format!("numbered 1 to {}", puzzle.people()),
        };
        sentence(&match puzzle.layout() {
            _ if puzzle.is_guess() => {
                let guesses = if puzzle.people() == 1 { "is one guess".into() } else { format!("are {count} guesses") };
                format!("there {guesses}{}", self.setting().map_or(String::new(), |note| format!(". {note}")))
            }
            _ if puzzle.people() == 1 => format!("there is one {}", self.person_noun()),
            Layout::None => format!("there are {count} {people}, in no particular order"),
            Layout::Row if self.is_sequence() => {
                format!("the {count} {people} are in order of {}: {numbered}", self.category_noun(self.seat(0).axis))
            }
            Layout::Row => format!("there are {count} {places} in a row, {numbered} from left to right"),
            Layout::Circle if puzzle.rotates() => {
                format!(
                    "there are {count} {places} in a circle; left and right are each sitter's own, and turning the whole circle changes nothing"
                )
            }
            Layout::Circle => {
                format!("there are {count} {places} in a circle, {numbered} going to each sitter's right")
            }
            Layout::Grid { rows, columns } => {
                format!(
                    "there are {count} {places} in {} of {}, {numbered} row by row from the top left; \"next to\" is never diagonal",
                    if rows == 1 { "one row".into() } else { format!("{} rows", number_word(rows)) },
                    number_word(columns)
                )
            }
        })
    }

    /// The layout, unless there is nothing in it that a player needs.
    pub fn setting(&self) -> Option<String> {
        let counted = self.puzzle.statements().filter(|statement| matches!(statement, Statement::Counted(..))).count();
        (counted > 1).then(|| COUNTED_APART.to_owned()).or_else(|| self.puzzle.has_positions().then(|| self.layout()))
    }

    /// What a player must be told that the story and the board may not say.
    pub fn notes(&self) -> Vec<String> {
        let shared = self.puzzle.category_ids().filter(|&category| !self.puzzle.categories()[category].is_role);
        let sharing = shared.filter_map(|category| {
            Some(sentence(&format!("{}: {}", self.category_noun(category), self.sharing(category)?)))
        });
        self.setting().into_iter().chain(sharing).chain(self.groups()).collect()
    }

    /// How many people hold a category's items, unless each is held once.
    pub fn sharing(&self, category: CategoryId) -> Option<String> {
        let own = &self.puzzle.categories()[category];
        let (first, noun) = (own.times[0], self.person_noun());
        Some(match (first.least, first.most) {
            _ if own.is_ordinary => return None,
            _ if own.is_role => format!("exactly one {noun}"),
            (0, 1) => "no two have the same".into(),
            (0, 2..) => "any number may have each one".into(),
            (1, 2..) => "at least one has each".into(),
            _ => {
                let each = own
                    .labels
                    .iter()
                    .zip(&own.times)
                    .map(|(label, times): (_, &Times)| format!("{} × {label}", times.most));
                each.collect::<Vec<_>>().join(", ")
            }
        })
    }

    /// A category's items in a line; a long run of numbers is given by its ends.
    pub fn items(&self, category: CategoryId) -> String {
        let own = &self.puzzle.categories()[category];
        let is_run = own.is_numeric() && own.values.windows(3).all(|three| three[1] - three[0] == three[2] - three[1]);
        match &own.labels[..] {
            [first, second, .., last] if is_run && own.len() > 16 => format!("{first}, {second}, … {last}"),
            labels => labels.join(", "),
        }
    }

    /// What a category's items are worth in comparisons and arithmetic.
    pub fn values(&self, category: CategoryId) -> String {
        let own = &self.puzzle.categories()[category];
        let values = || own.values.iter().map(|&value| number::show(value));
        match own.scale {
            Scale::Numeric if values().eq(own.labels.iter().cloned()) => "numbers".into(),
            Scale::Numeric => format!("worth {}", values().collect::<Vec<_>>().join(", ")),
            Scale::Steps => "in list order, one step apart".into(),
            Scale::Ranks => "in list order; no arithmetic without `values`".into(),
            Scale::Unordered => "no order or arithmetic without `values`".into(),
        }
    }

    /// Each group as a sentence.
    pub fn groups(&self) -> Vec<String> {
        let member = |member: &Member| match member {
            Member::One(person) => self.speaker().person(person),
            Member::Holders(item) => format!("everyone who {}", self.does(item.category, &[item.index], true)),
        };
        let group = |group: &crate::model::Set| {
            sentence(&format!(
                "the {} are {}",
                humanize(group.name.as_deref().unwrap_or_default()),
                list(&group.members.iter().map(member).collect::<Vec<_>>(), "and")
            ))
        };
        self.puzzle.groups.iter().map(group).collect()
    }

    /// What a question asks, as a question.
    pub fn question(&self, ask: &Ask) -> String {
        sentence(&match ask {
            Ask::Item(category, Person::Item(item)) if self.is_name(*category) => {
                format!("who {}?", self.does(item.category, &[item.index], true))
            }
            Ask::Item(category, person) => format!("what is {}?", self.speaker().value(*category, person)),
            Ask::Number(quantity) => format!("what is {}?", self.speaker().quantity(quantity)),
            Ask::Truth(statement) => format!("is it true that {}?", self.statement(statement)),
        })
    }

    /// How one guess stands to the answer.
    pub fn error(guess: number::Number, answer: number::Number) -> String {
        let side = if guess > answer { Side::High } else { Side::Low };
        English::miss(if guess == answer { Miss::EXACT } else { Miss { side, amount: Some((guess - answer).abs()) } })
    }

    /// A solution as sentences, one for each person.
    pub fn solution(&self, solution: &Solution) -> Vec<String> {
        let puzzle = self.puzzle;
        if let Solution::Number(answer) = *solution {
            let each = puzzle.guesses().iter().map(|guess| {
                sentence(&format!(
                    "{} guessed {}, which was {}",
                    guess.name,
                    number::show(guess.value),
                    English::error(guess.value, answer)
                ))
            });
            let things = puzzle.wording.things.as_ref().map_or(String::new(), |things| format!(" {things}"));
            return [format!("The answer is {}{things}.", number::show(answer))].into_iter().chain(each).collect();
        }
        let person = |position: usize| {
            let mut items: Vec<ItemId> =
                puzzle.category_ids().map(|category| solution.grid().item_at(category, position)).collect();
            let subject = puzzle
                .logic_grid()
                .ordinary()
                .min_by_key(|&category| std::cmp::Reverse(self.prominence(items[category])))
                .map_or(items[0], |category| items[category]);
            let seat = Some(self.seat(position))
                .filter(|seat| puzzle.has_positions() && self.is_places(seat.axis) && *seat != subject.into());
            items.retain(|&item| {
                item != subject
                    && Some(item.into()) != seat
                    && !(puzzle.categories()[item.category].is_role && item.index == 1)
            });
            let facts: Vec<String> = items.iter().map(|item| self.does(item.category, &[item.index], true)).collect();
            sentence(&match seat {
                Some(seat) if facts.is_empty() => self.same(subject, seat, true),
                Some(seat) => format!(
                    "{} {}, {} {}",
                    self.preposition(),
                    self.landmark(seat),
                    self.who(subject),
                    list(&facts, "and")
                ),
                None if facts.is_empty() => self.who(subject),
                None => format!("{} {}", self.who(subject), list(&facts, "and")),
            })
        };
        (0..puzzle.people()).map(person).collect()
    }
}
