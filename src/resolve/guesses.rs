//! Declares the guesses of a guess puzzle.

use super::error_log::ErrorLog;
use super::faults::guesses::GuessGameFault;
use crate::file::{Document, LayoutEntry};
use crate::model::{Guess, GuessGame};

pub fn declare(document: &Document, errors: &mut ErrorLog) -> GuessGame {
    refuse_grid_keys(document, errors);
    let mut game = GuessGame::default();
    for guess in &document.guesses {
        if game.guesses.iter().any(|other| other.name == guess.name) {
            errors.push(GuessGameFault::GuessesTwice { name: &guess.name, span: guess.span.clone() });
        }
        game.guesses.push(Guess { name: guess.name.clone(), value: guess.value });
    }
    game
}

fn refuse_grid_keys(document: &Document, errors: &mut ErrorLog) {
    if let Some((layout, span)) = &document.layout
        && *layout != LayoutEntry::None
    {
        errors.push(GuessGameFault::GridKey { key: "layout", span: span.clone() });
    }
    if let Some(order) = &document.order {
        errors.push(GuessGameFault::GridKey { key: "order", span: order.span.clone() });
    }
    if let Some(role) = document.roles.first() {
        errors.push(GuessGameFault::GridKey { key: "roles", span: role.span.clone() });
    }
}
