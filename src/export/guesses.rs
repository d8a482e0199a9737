//! The parts of a model that only a guess puzzle has. Its one variable is `answer`.

use super::syntax::{array, over_places, set};
use crate::base::number::{Number, scaled};
use crate::model::{Demand, GuessGame, Miss, Puzzle, Side, Statement};
use num_traits::Zero;
use std::collections::BTreeMap;

/// What the guesses, the amounts and the answer are all multiplied by, to make them whole.
pub fn denominator(game: &GuessGame) -> i128 {
    let (_, _, denominator) = game.answer_reach.expect("a guess puzzle that has been read has bounds on its answer");
    denominator
}

pub fn declarations(puzzle: &Puzzle, game: &GuessGame) -> Vec<String> {
    let denominator = denominator(game);
    let guesses = array(game.guesses.iter().map(|guess| scaled(guess.value, denominator)));
    let answers = set(answer_domain(puzzle).into_iter().map(|answer| scaled(answer, denominator)));
    vec![
        format!("\nset of int: PLACE = 1..{};  % the guessers", game.guesses.len()),
        format!("% Guesses, amounts and the answer are all multiplied by {denominator}."),
        format!("array[PLACE] of int: guess = {guesses};"),
        format!("var {answers}: answer;"),
    ]
}

/// The answers that the first clue to bound the answer allows.
fn answer_domain(puzzle: &Puzzle) -> Vec<Number> {
    let bounding = puzzle.statements().find(|statement| statement.bounds_answer());
    let allowed =
        puzzle.answers_allowed_by(bounding.expect("a guess puzzle is refused unless a clue bounds its answer"));
    // A domain must not be empty. If the clue allows nothing then any value will do, since its constraint rules that
    // out.
    if allowed.is_empty() { vec![Number::ZERO] } else { allowed }
}

/// The member of the `output` array, which prints the answer.
pub fn output(game: &GuessGame) -> String {
    match denominator(game) {
        1 => r#""answer: \(answer)\n""#.into(),
        denominator => format!(r#""answer: \(answer)/{denominator}\n""#),
    }
}

/// That the guess at a place missed in this way.
pub fn missed(game: &GuessGame, place: &str, miss: Miss) -> String {
    let amount = miss.amount.map(|amount| scaled(amount, denominator(game)));
    match (miss.side, amount) {
        (Side::High, None) => format!("guess[{place}] > answer"),
        (Side::Low, None) => format!("guess[{place}] < answer"),
        (Side::Either, None) => format!("guess[{place}] != answer"),
        (Side::High, Some(amount)) => format!("guess[{place}] = answer + {amount}"),
        (Side::Low, Some(amount)) => format!("guess[{place}] = answer - {amount}"),
        (Side::Either, Some(amount)) => format!("abs(guess[{place}] - answer) = {amount}"),
    }
}

/// The expression for how many guesses missed in this way.
pub fn count_missed(game: &GuessGame, miss: Miss) -> String {
    over_places("sum", "g", &missed(game, "g", miss))
}

/// The constraints that counted clues use each guess at most once.
///
/// They say that there are enough guesses of each kind, as `GuessGame::can_deal` does. Variables for which guess goes
/// to which clue would be simpler, but would multiply the solutions.
pub fn dealing(puzzle: &Puzzle, game: &GuessGame) -> Vec<String> {
    let mut by_amount: BTreeMap<Number, Demand> = BTreeMap::new();
    let mut of_any_amount = Demand::default();
    for statement in puzzle.statements() {
        if let Statement::Counted(count, miss) = statement {
            match miss.amount {
                Some(amount) => by_amount.entry(amount).or_default().add(miss.side, *count),
                None => of_any_amount.add(miss.side, *count),
            }
        }
    }
    let mut lines = Vec::new();
    for (&amount, &wanted) in &by_amount {
        lines.extend(enough_of_amount(game, amount, wanted));
    }
    if of_any_amount.total() > 0 {
        // A guess that is exactly right is on neither side, so clues about those take nothing from the rest.
        by_amount.remove(&Number::ZERO);
        lines.extend(enough_on_each_side(game, of_any_amount, &by_amount));
    }
    if !lines.is_empty() {
        lines.insert(0, "\n% Counted clues describe different guesses from one another.".into());
    }
    lines
}

/// That enough guesses missed by this amount for all the clues that give it.
fn enough_of_amount(game: &GuessGame, amount: Number, wanted: Demand) -> Vec<String> {
    let count = |side| count_missed(game, Miss { side, amount: Some(amount) });
    let mut lines = vec![format!("constraint {} >= {};", count(Side::Either), wanted.total())];
    if !amount.is_zero() {
        let Demand { high, low, .. } = wanted;
        lines.push(format!("constraint {} >= {high} /\\ {} >= {low};", count(Side::High), count(Side::Low)));
    }
    lines
}

/// That enough guesses are left for the clues that give only a side, once those with an amount have taken theirs.
fn enough_on_each_side(game: &GuessGame, of_any_amount: Demand, by_amount: &BTreeMap<Number, Demand>) -> Vec<String> {
    let count = |side, amount| count_missed(game, Miss { side, amount });
    let mut highs = vec![of_any_amount.high.to_string()];
    let mut lows = vec![of_any_amount.low.to_string()];
    let mut total = of_any_amount.total();
    for (&amount, wanted) in by_amount {
        // Those that may be on either side are forced to one side as far as the other has no guesses left.
        let Demand { high, low, either } = wanted;
        highs.push(format!("{high} + max(0, {} - {})", either + low, count(Side::Low, Some(amount))));
        lows.push(format!("{low} + max(0, {} - {})", either + high, count(Side::High, Some(amount))));
        total += wanted.total();
    }
    vec![
        format!("constraint {} >= {};", count(Side::High, None), highs.join(" + ")),
        format!("constraint {} >= {};", count(Side::Low, None), lows.join(" + ")),
        format!("constraint {} >= {total};", count(Side::Either, None)),
    ]
}
