//! A puzzle together with what is needed to speak of it in the words of its file.

use super::bounds::is_within_reach;
use super::expressions::scope::Scope;
use super::faults::limits::LimitFault;
use super::faults::stated::BlankFault;
use super::lexicon::Lexicon;
use super::names::Names;
use super::notation::Notation;
use super::outline::ClueSource;
use crate::base::problem::{Problem, Span};
use crate::clue::{self, Expression};
use crate::model::{ClueId, Layout, Puzzle, PuzzleKind, Statement};
use std::sync::Arc;

/// A puzzle whose declarations are sound.
///
/// If its file has errors, it holds only the good parts. A bad clue keeps its place and has no statement, and a bad
/// question, answer or `[solution]` is left out. A guess puzzle may then have nothing that bounds its answer.
#[derive(Debug)]
pub struct Resolved {
    /// Shared, so that a solution can outlive the rest.
    pub puzzle: Arc<Puzzle>,
    pub names: Names,
    pub warnings: Vec<Problem>,
    /// One for each of the puzzle's clues.
    pub(super) sources: Arc<[ClueSource]>,
}

impl Resolved {
    pub fn notation(&self) -> Notation<'_> {
        Notation { puzzle: &self.puzzle, names: &self.names }
    }

    /// The syntax tree of a clue's rule, and the text in which its spans are offsets.
    pub fn tree(&self, clue: ClueId) -> Option<(&Expression, &str)> {
        let source = &self.sources[clue];
        Some((source.tree.as_ref()?, &source.rule.as_ref()?.value))
    }

    /// Where a clue's `text` is in the file.
    pub fn text_span(&self, clue: ClueId) -> Option<Span> {
        self.sources[clue].text.as_ref().map(|text| text.span.clone())
    }

    /// Whether it has no layout only because nothing speaks of position yet. The first rule that does makes it a row.
    pub fn may_become_row(&self) -> bool {
        matches!(&self.puzzle.kind, PuzzleKind::Grid(grid) if grid.layout_is_inferred && grid.layout == Layout::None)
    }

    /// Does some work as if the people stood in a row. `None` unless it is a logic grid with no layout.
    pub fn as_if_in_row<T>(&mut self, work: impl FnOnce(&Resolved) -> T) -> Option<T> {
        if self.puzzle.has_positions() || self.puzzle.categories().is_empty() {
            return None;
        }
        self.set_layout(Layout::Row);
        let result = work(self);
        self.set_layout(Layout::None);
        Some(result)
    }

    fn set_layout(&mut self, layout: Layout) {
        if let PuzzleKind::Grid(grid) = &mut Arc::make_mut(&mut self.puzzle).kind {
            grid.layout = layout;
        }
    }

    /// Reads one more statement about this puzzle, without letting it change the layout. Spans are offsets in `text`.
    pub fn statement(&self, text: &str) -> Result<Statement, Vec<Problem>> {
        let tree = match clue::parse(text, self.names.labels()) {
            Ok(Some(tree)) => tree,
            Ok(None) => return Err(vec![BlankFault::Statement.into()]),
            Err(problem) => return Err(vec![problem]),
        };
        let mut scope = Scope::new(Lexicon { puzzle: &self.puzzle, names: &self.names }, None);
        match scope.within(text, |scope| scope.statement(&tree)) {
            (Some(statement), _) if is_within_reach(&self.puzzle, &statement) => Ok(statement),
            (Some(_), _) => Err(vec![LimitFault::Magnitude { span: tree.span }.into()]),
            (None, remarks) => Err(remarks.errors.into_iter().map(|error| error.problem).collect()),
        }
    }
}
