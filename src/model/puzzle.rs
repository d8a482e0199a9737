//! A whole puzzle: what it is about, its clues and its questions.

use super::category::Category;
use super::guess::{Guess, GuessGame};
use super::ids::{CategoryId, ClueId, GuesserId, ItemId, Rule};
use super::layout::Layout;
use super::logic_grid::LogicGrid;
use super::person::Set;
use super::solution::{Answer, Intended, Solution};
use super::statement::{Ask, Honesty, Quantity, Roster, Statement};
use super::wording::Wording;
use crate::base::number::{self, Number};
use crate::base::problem::Span;

/// Its statements fit its kind: only a logic grid's name items and positions, and only a guess puzzle's name guesses
/// and the answer. `resolve` refuses any other.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub title: Option<String>,
    pub story: Option<String>,
    pub author: Option<String>,
    pub source: Option<String>,
    pub kind: PuzzleKind,
    pub groups: Vec<Set>,
    /// Statements hold what these mean, and do not refer to them. They are kept so that the file can be written again.
    pub definitions: Vec<Definition>,
    /// What `says` goes by, as templates about one person. Absent if the file does not tell.
    pub honesty: Option<Honesty>,
    pub clues: Vec<Clue>,
    /// What the clues that have been set aside said. The clues themselves keep their places, with no statement.
    pub set_aside: Vec<Statement>,
    pub questions: Vec<Question>,
    /// The puzzle is sound if each question has one answer, however many grids there are.
    pub only_answers_count: bool,
    pub intended: Option<Intended>,
    pub wording: Wording,
}

#[derive(Clone, Debug)]
pub enum PuzzleKind {
    Grid(LogicGrid),
    Guess(GuessGame),
}

#[derive(Clone, Debug, Default)]
pub struct Clue {
    /// Absent for a sentence that constrains nothing.
    pub statement: Option<Statement>,
    /// The rule as the author wrote it.
    pub rule: String,
    /// What players are shown in place of the rule.
    pub text: Option<String>,
    pub span: Span,
    pub speaks: Speaks,
}

/// An entry of `[definitions]`, as the author wrote it.
#[derive(Clone, Debug)]
pub struct Definition {
    pub key: String,
    pub text: String,
}

/// What the words of a clue or question are about. Those of position decide whether the file survives its deletion.
#[derive(Clone, Copy, Debug, Default)]
pub struct Speaks {
    /// It is enough to infer a row.
    pub of_position: bool,
    /// It needs positions, but is not enough to infer them.
    pub of_sequence: bool,
    /// It names a position, which is enough to tell the seats of a circle apart.
    pub of_seat: bool,
    /// It uses `truthful` or `lying` by name, so its English can do the same.
    pub of_honesty: bool,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub wording: String,
    pub ask: Ask,
    /// The answer that the file gives.
    pub stated: Option<Answer>,
    pub span: Span,
    pub speaks: Speaks,
}

impl Puzzle {
    /// A puzzle with no title, clues or questions.
    pub fn new(kind: PuzzleKind) -> Self {
        Puzzle {
            title: None,
            story: None,
            author: None,
            source: None,
            kind,
            groups: Vec::new(),
            definitions: Vec::new(),
            honesty: None,
            clues: Vec::new(),
            set_aside: Vec::new(),
            questions: Vec::new(),
            only_answers_count: false,
            intended: None,
            wording: Wording::default(),
        }
    }

    /// How many people there are; in a guess puzzle, how many guessers.
    pub fn people(&self) -> usize {
        match &self.kind {
            PuzzleKind::Grid(grid) => grid.people,
            PuzzleKind::Guess(game) => game.guesses.len(),
        }
    }

    pub fn layout(&self) -> Layout {
        match &self.kind {
            PuzzleKind::Grid(grid) => grid.layout,
            PuzzleKind::Guess(_) => Layout::None,
        }
    }

    pub fn has_positions(&self) -> bool {
        self.layout() != Layout::None
    }

    /// The category whose items are the positions.
    pub fn order(&self) -> Option<CategoryId> {
        match &self.kind {
            PuzzleKind::Grid(grid) => grid.order,
            PuzzleKind::Guess(_) => None,
        }
    }

    /// Whether it is a circle whose rotations are one solution.
    pub fn rotates(&self) -> bool {
        matches!(&self.kind, PuzzleKind::Grid(grid) if grid.rotates)
    }

    /// The same logic grid, with each rotation of a circle as a solution of its own.
    pub fn with_fixed_seats(&self) -> Puzzle {
        let grid = LogicGrid { rotates: false, ..self.logic_grid().clone() };
        Puzzle { kind: PuzzleKind::Grid(grid), ..self.clone() }
    }

    pub fn category_ids(&self) -> impl DoubleEndedIterator<Item = CategoryId> + Clone + use<> {
        CategoryId::all(self.categories().len())
    }

    /// A guess puzzle has none.
    pub fn categories(&self) -> &[Category] {
        match &self.kind {
            PuzzleKind::Grid(grid) => &grid.categories,
            PuzzleKind::Guess(_) => &[],
        }
    }

    /// A logic grid has none.
    pub fn guesses(&self) -> &[Guess] {
        match &self.kind {
            PuzzleKind::Grid(_) => &[],
            PuzzleKind::Guess(game) => &game.guesses,
        }
    }

    /// The logic grid, for code that has one of its items, positions or solutions in hand. Other code matches on
    /// `kind`.
    pub fn logic_grid(&self) -> &LogicGrid {
        match &self.kind {
            PuzzleKind::Grid(grid) => grid,
            PuzzleKind::Guess(_) => unreachable!("a guess puzzle has no items or positions"),
        }
    }

    /// The guesses, for code that has a statement about them in hand. Other code matches on `kind`.
    pub fn guess_game(&self) -> &GuessGame {
        match &self.kind {
            PuzzleKind::Grid(_) => unreachable!("a logic grid has no guesses"),
            PuzzleKind::Guess(game) => game,
        }
    }

    pub fn category(&self, category: CategoryId) -> &Category {
        &self.categories()[category]
    }

    pub fn guess(&self, guesser: GuesserId) -> &Guess {
        &self.guesses()[guesser]
    }

    pub fn label(&self, item: ItemId) -> &str {
        &self.category(item.category).labels[item.index]
    }

    pub fn value(&self, item: ItemId) -> Number {
        self.category(item.category).values[item.index]
    }

    /// Makes a clue constrain nothing. The layout stays as it was.
    pub fn set_clue_aside(&mut self, clue: ClueId) {
        let clue = &mut self.clues[clue];
        self.set_aside.extend(clue.statement.take());
    }

    pub fn clue_ids(&self) -> impl Iterator<Item = ClueId> + Clone + use<> {
        ClueId::all(self.clues.len())
    }

    /// The clues that constrain something, each with what it says.
    pub fn clue_statements(&self) -> impl Iterator<Item = (ClueId, &Statement)> + Clone {
        self.clue_ids().zip(&self.clues).filter_map(|(id, clue)| Some((id, clue.statement.as_ref()?)))
    }

    /// The clues that constrain something.
    pub fn constraining(&self) -> Vec<ClueId> {
        self.clue_statements().map(|(clue, _)| clue).collect()
    }

    /// The same clues, in a list to which other statements can be added.
    pub fn rules(&self) -> Vec<Rule> {
        self.clue_statements().map(|(clue, _)| Rule::Clue(clue)).collect()
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> + Clone {
        self.clues.iter().filter_map(|clue| clue.statement.as_ref())
    }

    /// The labels of a category, or the names of the guessers.
    pub fn entries(&self, roster: Roster) -> Vec<&str> {
        match roster {
            Roster::Category(category) => self.category(category).labels.iter().map(String::as_str).collect(),
            Roster::Guessers => self.guesses().iter().map(|guess| guess.name.as_str()).collect(),
        }
    }

    /// What the answer to a question is a number of, if it is a length of time: "minute" or "day".
    pub fn unit_of_answer(&self, ask: &Ask) -> Option<&'static str> {
        let Ask::Number(quantity) = ask else { return None };
        let mut terms = vec![quantity];
        while let Some(term) = terms.pop() {
            match term {
                Quantity::Time(category, ..) if let Some(timeline) = &self.category(*category).timeline => {
                    return Some(timeline.kind().units()[0]);
                }
                Quantity::Of(_, parts) | Quantity::Product(parts) => terms.extend(parts),
                Quantity::Over(_, _, inner)
                | Quantity::Negative(inner)
                | Quantity::Quotient(inner, _)
                | Quantity::Abs(inner) => {
                    terms.push(inner);
                }
                _ => {}
            }
        }
        None
    }

    pub fn show_answer(&self, answer: &Answer) -> String {
        match answer {
            Answer::Item(item) => self.label(*item).to_owned(),
            Answer::Number(value) => number::show(*value),
            Answer::No => "no".into(),
            Answer::Yes => "yes".into(),
            Answer::Everyone(listing) => {
                let entries = self.entries(listing.roster);
                let named: Vec<&str> = listing.places().map(|place| entries[place]).collect();
                if named.is_empty() { "no one".into() } else { named.join(", ") }
            }
        }
    }

    /// Each category's name, with its labels in row order. A guess puzzle shows one category, `answer`.
    pub fn show_solution(&self, solution: &Solution) -> Vec<(String, Vec<String>)> {
        let show_column = |(category, items): (&Category, &Vec<usize>)| {
            (category.name.clone(), items.iter().map(|&index| category.labels[index].clone()).collect())
        };
        match solution {
            Solution::Number(value) => vec![("answer".into(), vec![number::show(*value)])],
            Solution::Grid(grid) => self.categories().iter().zip(&grid.columns).map(show_column).collect(),
        }
    }
}
