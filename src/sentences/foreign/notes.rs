//! What a player must be told that the story and the board may not say.

use super::vocabulary::ForeignWords;
use crate::base::number::{self, Number};
use crate::english::NumberForm;
use crate::model::{Category, CategoryId, Layout, LogicGrid, Piece, PuzzleKind, Quantity, Statement, Times};
use std::collections::BTreeSet;

impl ForeignWords<'_> {
    /// Groups and liars have none, since a clue about them needs a `text`, and the story must explain that.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(match &self.puzzle.kind {
            PuzzleKind::Grid(grid) => self.note_on_layout(grid),
            PuzzleKind::Guess(_) => self.note_on_counted_clues(),
        });
        notes.extend(self.puzzle.category_ids().filter_map(|category| self.note_on_sharing(category)));
        notes.extend(self.notes_on_values());
        notes
    }

    fn note_on_layout(&self, grid: &LogicGrid) -> Option<String> {
        let (message, [rows, columns]) = match grid.layout {
            Layout::None => return None,
            Layout::Row if self.is_sequence() => ("note-sequence", [1, grid.people]),
            Layout::Row => ("note-row", [1, grid.people]),
            Layout::Floors => ("note-floors", [grid.people, 1]),
            Layout::Circle if grid.rotates => ("note-circle", [1, grid.people]),
            Layout::Circle => ("note-numbered-circle", [1, grid.people]),
            Layout::Grid { rows, columns } => ("note-grid", [rows, columns]),
        };
        let names = match grid.order.map(|order| &grid.categories[order]) {
            Some(order) if !order.counts_from_one() => self.book.list(&order.labels),
            _ => self.book.say("note-numbers", &[("last", &grid.people.to_string())]),
        };
        let values = [
            ("count", self.count_word(grid.people).into()),
            ("names", names.into()),
            ("rows", rows.into()),
            ("columns", columns.into()),
        ];
        Some(self.book.say_with(message, &values))
    }

    fn note_on_counted_clues(&self) -> Option<String> {
        let counted = self.puzzle.statements().filter(|statement| matches!(statement, Statement::Counted(..)));
        (counted.count() > 1).then(|| self.book.say("note-counted", &[]))
    }

    /// How many people hold a category's items, unless each is held once.
    pub fn note_on_sharing(&self, id: CategoryId) -> Option<String> {
        let category = self.puzzle.category(id);
        let is_of_all = |times: Times| category.times.iter().all(|&own| own == times);
        let message = match *category.times.first()? {
            _ if category.is_ordinary => return None,
            _ if category.is_role => "note-role",
            times @ Times { least: 0, most: 1 } if is_of_all(times) => "note-at-most-once",
            Times { least: 0, most: 2.. } => "note-any-times",
            Times { least: 1, most: 2.. } => "note-at-least-once",
            _ => "note-exact-times",
        };
        let counts = self.list_with_numbers(category, category.times.iter().map(|times| number::whole(times.most)));
        Some(self.book.say(message, &[("category", &self.noun(id.into())), ("items", &counts)]))
    }

    /// What items are worth, where a clue that has no `text` depends on that and the labels do not show it.
    pub fn notes_on_values(&self) -> Vec<String> {
        let mut compared = BTreeSet::new();
        let unworded = self.puzzle.clues.iter().filter(|clue| clue.text.is_none());
        for statement in unworded.filter_map(|clue| clue.statement.as_ref()) {
            statement.visit(&mut |piece| {
                if let Piece::Quantity(Quantity::Value(category, _)) = piece {
                    compared.insert(*category);
                }
            });
        }
        let note = |id: CategoryId| {
            let category = self.puzzle.category(id);
            let is_hidden = category.is_numeric() && category.timeline.is_none() && NumberForm::of(category).is_none();
            let worths = self.list_with_numbers(category, category.values.iter().copied());
            is_hidden.then(|| self.book.say("note-values", &[("category", &self.noun(id.into())), ("items", &worths)]))
        };
        compared.into_iter().filter_map(note).collect()
    }

    fn list_with_numbers(&self, category: &Category, numbers: impl Iterator<Item = Number>) -> String {
        let entry = |(label, value): (&String, Number)| {
            self.book.say("note-item", &[("item", label), ("number", &number::show(value))])
        };
        self.book.list(&category.labels.iter().zip(numbers).map(entry).collect::<Vec<_>>())
    }
}
