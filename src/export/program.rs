//! The whole text of a model: its declarations, a constraint for each clue, and its output.

use super::grid;
use super::guesses;
use super::identifiers::Identifiers;
use super::statements::Translator;

use crate::base::text::printable;
use crate::model::{Clue, Puzzle, PuzzleKind};

/// The model of a puzzle that was read without errors, and still has all its clues.
pub fn minizinc(puzzle: &Puzzle) -> String {
    let identifiers = Identifiers::new(puzzle.categories());
    let mut lines = vec![
        format!("% {}", printable(puzzle.title.as_deref().unwrap_or("A logic puzzle"))),
        "% List every solution with: minizinc --all-solutions FILE".into(),
    ];
    let output = match &puzzle.kind {
        PuzzleKind::Grid(logic_grid) => {
            lines.extend(grid::declarations(logic_grid, &identifiers));
            lines.extend(clues(puzzle, &identifiers));
            grid::output(logic_grid, &identifiers)
        }
        PuzzleKind::Guess(game) => {
            lines.extend(guesses::declarations(puzzle, game));
            lines.extend(clues(puzzle, &identifiers));
            lines.extend(guesses::dealing(puzzle, game));
            guesses::output(game)
        }
    };
    lines.push(format!("\nsolve satisfy;\n\noutput [{output}];\n"));
    lines.join("\n")
}

/// Each clue as a comment, followed by its constraint if it has one.
fn clues(puzzle: &Puzzle, identifiers: &Identifiers) -> Vec<String> {
    let mut translator = Translator::new(puzzle, identifiers);
    let mut lines = Vec::new();
    for (id, clue) in puzzle.clue_ids().zip(&puzzle.clues) {
        lines.push(format!("\n% Clue {}: {}", id.number(), printable(as_written(clue))));
        if let Some(statement) = &clue.statement {
            lines.push(format!("constraint {};", translator.statement(statement)));
        }
    }
    lines
}

/// A clue's rule, or its text if it has no rule.
fn as_written(clue: &Clue) -> &str {
    match &clue.text {
        Some(text) if clue.rule.is_empty() => text,
        _ => &clue.rule,
    }
}
