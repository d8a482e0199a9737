//! The parts of a puzzle that are not clues: its layout, its categories, its groups and its questions.

use super::grammar::{humanize, number_word, sentence};
use super::people::Speaker;
use super::vocabulary::English;
use crate::base::number;
use crate::base::text::list;
use crate::model::{
    Ask, Binder, Category, CategoryId, Clue, GuessGame, Layout, LogicGrid, Member, Person, PuzzleKind, Roster, Scale,
    Set, Statement, Times,
};

impl English<'_> {
    /// How many people there are and how they are arranged, as a player needs to know it.
    pub fn layout(&self) -> String {
        match &self.puzzle.kind {
            PuzzleKind::Grid(grid) => sentence(&self.arrangement(grid)),
            PuzzleKind::Guess(game) => match self.note_on_counted_clues() {
                Some(note) => format!("{} {note}", how_many_guesses(game)),
                None => how_many_guesses(game),
            },
        }
    }

    fn arrangement(&self, grid: &LogicGrid) -> String {
        if grid.people == 1 {
            return format!("there is one {}", self.person_noun());
        }
        let count = number_word(grid.people);
        let people = self.people_noun();
        let places = self.positions_noun();
        let numbered = names_of_positions(grid);
        match grid.layout {
            Layout::None => format!("there are {count} {people}, in no particular order"),
            Layout::Row if self.is_sequence() => {
                format!("the {count} {people} are in order of {}: {numbered}", self.category_noun(grid.position_axis()))
            }
            Layout::Row => format!("there are {count} {places} in a row, {numbered} from left to right"),
            Layout::Floors => format!("there are {count} {places}, {numbered} from the bottom to the top"),
            Layout::Circle if grid.rotates => format!(
                "there are {count} {places} in a circle; left and right are each sitter's own, \
                 and turning the whole circle changes nothing"
            ),
            Layout::Circle => {
                format!("there are {count} {places} in a circle, {numbered} going to each sitter's right")
            }
            Layout::Grid { rows, columns } => {
                let rows = if rows == 1 { "one row".into() } else { format!("{} rows", number_word(rows)) };
                let columns = number_word(columns);
                format!(
                    "there are {count} {places} in {rows} of {columns}, {numbered} row by row from the top left; \
                     \"next to\" is never diagonal"
                )
            }
        }
    }

    /// The part of `layout` that a player cannot do without, if there is any.
    pub fn setting(&self) -> Option<String> {
        match &self.puzzle.kind {
            PuzzleKind::Grid(grid) if grid.has_positions() => Some(self.layout()),
            PuzzleKind::Grid(_) => None,
            PuzzleKind::Guess(_) => self.note_on_counted_clues(),
        }
    }

    /// The rule that counted clues do not overlap, if there are enough of them for it to matter.
    fn note_on_counted_clues(&self) -> Option<String> {
        let counted = self.puzzle.statements().filter(|statement| matches!(statement, Statement::Counted(..))).count();
        if counted > 1 { Some("Each clue that counts guesses is about guesses of its own.".into()) } else { None }
    }

    /// What a player must be told that the story and the board may not say.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(setting) = self.setting() {
            notes.push(setting);
        }
        for category in self.puzzle.category_ids() {
            // "The captain" already says that there is exactly one.
            if !self.puzzle.category(category).is_role
                && let Some(sharing) = self.sharing(category)
            {
                notes.push(sentence(&format!("{}: {sharing}", self.category_noun(category))));
            }
        }
        notes.extend(self.groups());
        // An author who has put every statement into words of their own has a story that says who lies.
        let is_plain_speech =
            |clue: &Clue| clue.text.is_none() && clue.statement.as_ref().is_some_and(Statement::has_speech);
        if self.puzzle.clues.iter().any(is_plain_speech) {
            notes.extend(self.honesty());
        }
        notes
    }

    /// How many people hold a category's items, unless each is held once.
    pub fn sharing(&self, category: CategoryId) -> Option<String> {
        let category = self.puzzle.category(category);
        if category.is_ordinary {
            return None;
        }
        if category.is_role {
            return Some(format!("exactly one {}", self.person_noun()));
        }
        // A file gives either one range for all the items or an exact count for each, and the first item shows which.
        Some(match category.times[0] {
            Times { least: 0, most: 1 } => "no two have the same".into(),
            Times { least: 0, most: 2.. } => "any number may have each one".into(),
            Times { least: 1, most: 2.. } => "at least one has each".into(),
            _ => exact_counts(category),
        })
    }

    /// A category's items in a line. A long run of evenly spaced numbers is given by its ends.
    pub fn items(&self, category: CategoryId) -> String {
        const MOST_LISTED: usize = 16;
        let category = self.puzzle.category(category);
        match &category.labels[..] {
            [first, second, .., last] if category.len() > MOST_LISTED && is_evenly_spaced(category) => {
                format!("{first}, {second}, … {last}")
            }
            labels => labels.join(", "),
        }
    }

    /// What a category's items are worth in comparisons and arithmetic.
    pub fn values(&self, category: CategoryId) -> String {
        let category = self.puzzle.category(category);
        match category.scale {
            Scale::Steps | Scale::Ranks if let Some(timeline) = &category.timeline => {
                format!("{}, from the earliest", timeline.kind().plural())
            }
            Scale::Numeric => {
                let values: Vec<String> = category.values.iter().map(|&value| number::show(value)).collect();
                if values == category.labels { "numbers".into() } else { format!("worth {}", values.join(", ")) }
            }
            Scale::Steps => "in list order, one step apart".into(),
            Scale::Ranks => "in list order; no arithmetic without `values`".into(),
            Scale::Unordered => "no order or arithmetic without `values`".into(),
        }
    }

    /// Each group as a sentence.
    pub fn groups(&self) -> Vec<String> {
        self.puzzle.groups.iter().map(|group| self.group(group)).collect()
    }

    fn group(&self, group: &Set) -> String {
        let name = group.name.as_deref().expect("a group has a name");
        let describe = |member: &Member| match member {
            Member::One(person) => Speaker::new(self).person(person),
            Member::Holders(item) => format!("everyone who {}", self.holder_does(*item)),
        };
        let members: Vec<String> = group.members.iter().map(describe).collect();
        sentence(&format!("the {} are {}", humanize(name), list(&members, "and")))
    }

    /// What a question asks, as a whole sentence.
    pub fn question(&self, ask: &Ask) -> String {
        let mut speaker = Speaker::new(self);
        let question = match ask {
            Ask::Item(category, Person::Item(item)) if self.is_name(*category) => {
                format!("who {}?", self.holder_does(*item))
            }
            Ask::Item(category, person) => format!("what is {}?", speaker.value(*category, person)),
            Ask::Number(quantity) if let Some(unit) = self.puzzle.unit_of_answer(ask) => {
                format!("in {unit}s, what is {}?", speaker.quantity(quantity))
            }
            Ask::Number(quantity) => format!("what is {}?", speaker.quantity(quantity)),
            Ask::Everyone(roster, binder, fits) => self.who_fits(*roster, binder, fits),
            Ask::Truth(statement) => format!("is it true that {}?", self.statement(statement)),
        };
        sentence(&question)
    }

    fn who_fits(&self, roster: Roster, binder: &Binder, fits: &Statement) -> String {
        let mut speaker = Speaker::new(self);
        let category = match roster {
            Roster::Category(category) if !self.is_name(category) => Some(self.category_noun(category)),
            Roster::Category(_) | Roster::Guessers => None,
        };
        match (category, speaker.predicate_of(binder, fits)) {
            (None, Some(predicate)) => format!("who {predicate}?"),
            (Some(noun), Some(predicate)) => {
                format!("what is the {noun} of each {} who {predicate}?", self.person_noun())
            }
            (None, None) => format!("{}?", speaker.for_which(binder, fits)),
            (Some(noun), None) => format!("what is the {noun} of {}?", speaker.each_such_that(binder, fits)),
        }
    }

    /// Who tells the truth and who lies, if anyone in the puzzle says anything.
    pub fn honesty(&self) -> Option<String> {
        let honesty = self.puzzle.honesty.as_ref().filter(|_| self.puzzle.statements().any(Statement::has_speech))?;
        let anyone = Binder { name: "x".into(), within: None };
        let whoever = |fits: &Statement, does: &str| {
            let mut speaker = Speaker::new(self);
            sentence(&match speaker.predicate_of(&anyone, fits) {
                Some(predicate) if is_one_person(fits) && predicate.starts_with("is the ") => {
                    format!("{} {does}", &predicate["is ".len()..])
                }
                Some(predicate) => format!("anyone who {predicate} {does}"),
                None => format!("{} {does}", speaker.each_such_that(&anyone, fits)),
            })
        };
        let tells_the_truth = |fits| whoever(fits, "always tells the truth");
        Some(match (&honesty.truthful, &honesty.lying) {
            (Statement::Not(lying), None) => {
                format!("{} Everyone else always tells the truth.", whoever(lying, "always lies"))
            }
            (truthful, None) => format!("{} Everyone else always lies.", tells_the_truth(truthful)),
            (truthful, Some(lying)) => {
                format!("{} {} Anyone else may say anything.", tells_the_truth(truthful), whoever(lying, "always lies"))
            }
        })
    }
}

/// Whether a statement about someone says that they are the one person who has an item.
fn is_one_person(fits: &Statement) -> bool {
    matches!(
        fits,
        Statement::Same(Person::Variable(_), Person::Item(_)) | Statement::Same(Person::Item(_), Person::Variable(_))
    )
}

fn how_many_guesses(game: &GuessGame) -> String {
    match game.guesses.len() {
        1 => "There is one guess.".into(),
        count => format!("There are {} guesses.", number_word(count)),
    }
}

/// "numbered 1 to 5", or the items of the order if those are anything else.
fn names_of_positions(grid: &LogicGrid) -> String {
    match grid.order {
        Some(order) if !grid.categories[order].counts_from_one() => list(&grid.categories[order].labels, "and"),
        _ => format!("numbered 1 to {}", grid.people),
    }
}

/// "2 × Knight, 3 × Knave".
fn exact_counts(category: &Category) -> String {
    let counts: Vec<String> =
        category.labels.iter().zip(&category.times).map(|(label, times)| format!("{} × {label}", times.most)).collect();
    counts.join(", ")
}

fn is_evenly_spaced(category: &Category) -> bool {
    category.is_numeric() && category.values.array_windows().all(|[a, b, c]| b - a == c - b)
}
