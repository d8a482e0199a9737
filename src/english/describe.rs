//! The parts of a puzzle that are not clues: its layout, its categories, its groups, and who lies.

use super::comparisons::{Disparity, preposition_of_sameness};
use super::grammar::{number_word, plural, sentence};
use super::people::Speaker;
use super::predicate::{Ending, Referent, in_safe_order};
use super::quantifiers::{Domain, HeadCount};
use super::usage::UsageStyle;
use super::vocabulary::English;
use crate::base::number;
use crate::base::text::list;
use crate::model::{
    Category, CategoryId, Clue, GuessGame, Layout, LogicGrid, Member, Person, Piece, PuzzleKind, Quantity, Scale, Set,
    Statement, Times,
};
use std::collections::BTreeSet;

/// More items than this are too many to name in a note.
const MOST_LISTED: usize = 16;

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
        let place = self.position_noun();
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
                "there are {count} {places} in a circle. Left and right are as seen from each {place}, and only the order \
                 around the circle matters"
            ),
            Layout::Circle => {
                format!(
                    "there are {count} {places} in a circle, {numbered}. Left and right are as seen from each {place}, \
                     and the next {place} is always the one on the right"
                )
            }
            Layout::Grid { rows, columns } => {
                let rows = if rows == 1 { "one row".into() } else { format!("{} rows", number_word(rows)) };
                let columns = number_word(columns);
                format!(
                    "there are {count} {places} in {rows} of {columns}, {numbered} row by row from the top left. \
                     \"Next to\" means beside, directly above or directly below, and never diagonal"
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
        if counted > 1 { Some("Each clue that counts guesses is about different guesses.".into()) } else { None }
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
                notes.push(sentence(&sharing));
            }
        }
        notes.extend(self.notes_on_values());
        notes.extend(self.groups());
        notes.extend(self.note_on_speech());
        notes
    }

    /// What items are worth, where a clue that has no `text` depends on that and the labels do not show it.
    pub fn notes_on_values(&self) -> Vec<String> {
        self.hidden_values().into_iter().map(|category| self.note_on_values(category)).collect()
    }

    /// Who lies, unless the author has put every statement into words of their own, and so has a story that says that.
    pub fn note_on_speech(&self) -> Option<String> {
        let is_plain_speech = |clue: &Clue| clue.text.is_none() && speaks_of_honesty(clue);
        self.honesty().filter(|_| self.puzzle.clues.iter().any(is_plain_speech))
    }

    /// How many people hold a category's items, as a clause, unless each is held once.
    pub fn sharing(&self, id: CategoryId) -> Option<String> {
        let category = self.puzzle.category(id);
        if category.is_ordinary {
            return None;
        }
        if category.is_role {
            return Some(format!("exactly one {}", self.person_noun()));
        }
        let speaker = Speaker::new(self);
        let people = self.people_noun();
        let noun = speaker.value_noun(id);
        let same = |be: &str| match preposition_of_sameness(&noun) {
            Some(preposition) => format!("{be}{preposition} the same {noun}"),
            None => format!("have the same {noun}"),
        };
        let is_of_knights = category.knight_and_knave().is_some();
        // A file gives either one range for all the items or an exact count for each, and the first item shows which.
        Some(match (category.times[0], self.style(id)) {
            (Times { least: 0, most: 1 }, _)
                if category.times.iter().all(|times| times.least == 0 && times.most == 1) =>
            {
                let are_some_left = category.len() > self.puzzle.people();
                let left = if are_some_left { ", and some of the choices go unused" } else { "" };
                format!("no two {people} {}{left}", same("are"))
            }
            (Times { least: 0, most: 2.. }, UsageStyle::YesOrNo(yes))
                if let Some(many) = self.holding(id.item(yes)).many =>
            {
                format!("you are not told how many {people} {many}")
            }
            (Times { least, most: 2.. }, _) if is_of_knights && least < category.times[0].most => {
                let kinds: Vec<usize> = (0..category.len()).collect();
                let how_many =
                    if least == 0 { "there may be any number of each" } else { "there is at least one of each" };
                format!("each {} {}, and {how_many}", self.person_noun(), self.does(id, &kinds, true))
            }
            (Times { least: 0, most: 2.. }, _) => {
                format!("any number of {people} may {}, and some of the choices may go unused", same("be"))
            }
            (Times { least: 1, most: 2.. }, _) => {
                format!("{people} may {}, and each of the choices is used at least once", same("be"))
            }
            _ => self.exact_counts(id),
        })
    }

    /// "exactly two people are knights, and exactly three people are knaves".
    fn exact_counts(&self, id: CategoryId) -> String {
        let category = self.puzzle.category(id);
        let speaker = Speaker::new(self);
        let first = category.times[0];
        if category.len() > 2 && category.times.iter().all(|&times| times == first) {
            return format!("each {} is shared by exactly {}", speaker.value_noun(id), self.so_many_people(first.most));
        }
        let is_told = |index: &usize| !matches!(self.style(id), UsageStyle::YesOrNo(yes) if yes != *index);
        let count = |index: usize| {
            speaker.count_of(
                &Domain::Everyone,
                &self.holding(id.item(index)),
                HeadCount::exactly(category.times[index].most),
            )
        };
        let counts: Vec<String> = (0..category.len()).filter(is_told).filter_map(count).collect();
        match counts.split_last() {
            Some((last, rest @ [_, ..])) => format!("{}, and {last}", rest.join(", ")),
            _ => counts.concat(),
        }
    }

    /// The categories whose `values` our words for some clue depend on, though the labels do not show them.
    fn hidden_values(&self) -> BTreeSet<CategoryId> {
        let mut hidden = BTreeSet::new();
        let unworded = self.puzzle.clues.iter().filter(|clue| clue.text.is_none());
        for statement in unworded.filter_map(|clue| clue.statement.as_ref()) {
            statement.visit(&mut |piece| match piece {
                Piece::Statement(Statement::Compare(a, comparison, b)) => {
                    let is_in_words = match (Disparity::stated_by(a, *comparison, b), a, b) {
                        (Some(Disparity { category, margin, .. }), ..) => {
                            self.are_values_said(category, margin.is_some())
                        }
                        (_, Quantity::Value(category, _), Quantity::Label(_)) => self.are_values_said(*category, false),
                        _ => false,
                    };
                    if !is_in_words {
                        self.add_hidden_values([a, b], &mut hidden);
                    }
                }
                Piece::Statement(Statement::Odd(a) | Statement::Even(a)) => self.add_hidden_values([a], &mut hidden),
                _ => {}
            });
        }
        hidden
    }

    /// Whether "later", "30 minutes later" or the author's phrase tells all that a player needs.
    fn are_values_said(&self, id: CategoryId, has_margin: bool) -> bool {
        let usage = self.usage(id);
        usage.phrases.more.is_some()
            || usage.time_step.is_some()
            || (self.puzzle.category(id).is_timed() && !has_margin)
    }

    fn add_hidden_values<const N: usize>(&self, quantities: [&Quantity; N], hidden: &mut BTreeSet<CategoryId>) {
        for quantity in quantities {
            quantity.visit(&mut |piece| {
                if let Piece::Quantity(Quantity::Value(id, _)) = piece
                    && self.puzzle.category(*id).is_numeric()
                    && self.usage(*id).form.is_none()
                {
                    hidden.insert(*id);
                }
            });
        }
    }

    fn note_on_values(&self, id: CategoryId) -> String {
        let category = self.puzzle.category(id);
        let worth = |(label, value): (&String, &number::Number)| format!("{label} counts as {}", number::show(*value));
        let worths: Vec<String> = category.labels.iter().zip(&category.values).map(worth).collect();
        sentence(&format!("where {} are compared or added, {}", plural(&self.category_noun(id)), list(&worths, "and")))
    }

    /// A category's items in a line. A long run of evenly spaced numbers is given by its ends.
    pub fn items(&self, category: CategoryId) -> String {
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
        let speaker = Speaker::new(self);
        let describe = |member: &Member| match member {
            Member::One(person) => speaker.referent(person),
            Member::Holders(item) => {
                Referent { text: format!("everyone {}", self.holding(*item).relative()), ending: Ending::Clause }
            }
        };
        let members = in_safe_order(group.members.iter().map(describe));
        sentence(&format!("{} are {}", speaker.group(name), list(&members, "and")))
    }

    /// Who tells the truth and who lies, if that matters to any clue.
    pub fn honesty(&self) -> Option<String> {
        let honesty = self.puzzle.honesty.as_ref().filter(|_| self.puzzle.clues.iter().any(speaks_of_honesty))?;
        let lies = |fits| self.whoever(fits, "always lies", "always lie");
        let tells_the_truth = |fits| self.whoever(fits, "always tells the truth", "always tell the truth");
        Some(match (&honesty.truthful, &honesty.lying) {
            (Statement::Not(lying), None) => format!("{} Everyone else always tells the truth.", lies(lying)),
            (truthful, None) => format!("{} Everyone else always lies.", tells_the_truth(truthful)),
            (truthful, Some(lying)) => {
                format!("{} {} Anyone else may say anything.", tells_the_truth(truthful), lies(lying))
            }
        })
    }

    /// A sentence that says something of all who fit a template. It is given as said of one, and of several.
    fn whoever(&self, fits: &Statement, does: &str, do_so: &str) -> String {
        let speaker = Speaker::new(self);
        let variable = speaker.variable();
        let definite = |member: &Member| match member {
            Member::One(person) if *person != variable => Some(speaker.referent(person)),
            _ => None,
        };
        let named: Option<Vec<Referent>> = match fits {
            Statement::Same(a, person @ Person::Item(_)) | Statement::Same(person @ Person::Item(_), a)
                if *a == variable =>
            {
                Some(vec![speaker.referent(person)])
            }
            Statement::In(a, set) if *a == variable && set.name.is_none() => set.members.iter().map(definite).collect(),
            _ => None,
        };
        sentence(&match (named.map(in_safe_order), speaker.predicate(fits, true)) {
            (Some(named), _) => format!("{} {}", list(&named, "and"), if named.len() == 1 { does } else { do_so }),
            (None, Some(fits)) => format!("{} {} {does}", speaker.quantified_person("any"), fits.relative()),
            (None, None) => {
                let whom = format!("{} {}", self.person_noun(), speaker.person(&variable));
                format!("any {whom} {does} if this is true: {}", speaker.inside().clause(fits).text)
            }
        })
    }
}

fn speaks_of_honesty(clue: &Clue) -> bool {
    clue.statement.as_ref().is_some_and(|statement| clue.speaks.of_honesty || statement.has_speech())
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

fn is_evenly_spaced(category: &Category) -> bool {
    category.is_numeric() && category.values.array_windows().all(|[a, b, c]| b - a == c - b)
}
