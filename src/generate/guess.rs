//! Guess puzzles: draw the guesses, describe how each missed, and strip the descriptions that can go.

use super::assignment::{Assignment, Material};
use super::choose::choose;
use super::refusal::{Obstacle, Refusal};
use super::request::GuessRequest;
use super::sketch::{Aim, Sketch, new_clue, new_question};
use super::story::in_any_words;
use crate::base::budget::{Abortable, Budget};
use crate::base::number::{Number, whole};
use crate::base::random::Random;
use crate::base::text::capitalize;
use crate::deduce::Grade;
use crate::explain::grade_of_guesses;
use crate::model::{
    Ask, Clue, ClueId, Guess, GuessGame, Miss, Puzzle, PuzzleKind, Quantity, Side, Solution, Statement,
};
use crate::sentences::PlayerWords;
use crate::solve::{Solver, Verdict};
use std::collections::{BTreeMap, BTreeSet};

/// How many sets of guesses are drawn in a short run.
const ATTEMPTS: usize = 400;
/// Of this many puzzles, the one with the most clues and the best mix of them is kept.
const COMPARED: usize = 12;

/// `None` if no puzzle of the grade turned up.
pub fn make(
    request: &GuessRequest,
    assignment: &Assignment,
    aim: Aim,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Sketch>, Refusal> {
    let names = names_in(assignment.material.puzzle());
    if names.len() < request.guessers {
        return Err(Obstacle::TooFewNames { names: names.len() }.into());
    }
    let answer = request.answer.unwrap_or_else(|| draw_answer(request, random));
    let scale = GuessScale::around(answer, request)?;
    let guessers: Vec<&str> = choose(request.guessers, names.len(), random).into_iter().map(|at| names[at]).collect();

    let answer = whole(answer);
    let mut found = Vec::new();
    for _ in 0..aim.patience.attempts(ATTEMPTS) {
        budget.check()?;
        let guesses = draw_guesses(&guessers, &scale, random);
        if let Some(puzzle) = with_clues(guesses, answer, aim.grade, random, budget)? {
            found.push(puzzle);
        }
        if found.len() == COMPARED {
            break;
        }
    }
    let Some(mut puzzle) = found.into_iter().max_by_key(interest) else { return Ok(None) };
    tell_story(&mut puzzle, assignment, random);
    Ok(Some(Sketch { puzzle, solution: Solution::Number(answer) }))
}

fn names_in(theme: &Puzzle) -> Vec<&str> {
    match &theme.kind {
        PuzzleKind::Grid(grid) => grid.items(grid.naming()).map(|name| grid.label(name)).collect(),
        PuzzleKind::Guess(game) => game.guesses.iter().map(|guess| guess.name.as_str()).collect(),
    }
}

/// An answer that is big enough, within reason, for each guesser to miss it by a different amount.
fn draw_answer(request: &GuessRequest, random: &mut Random) -> usize {
    let smallest = (request.guessers as f64 / request.error).ceil().clamp(20.0, 100_000.0) as usize;
    smallest + random.below(2 * smallest)
}

/// The values that a guess may have. They are evenly spaced, with the answer in the middle.
///
/// On a coarse scale two guesses often miss by the same amount, which is what makes a clue hard to pin on anyone.
struct GuessScale {
    lowest: usize,
    step: usize,
    values: usize,
}

impl GuessScale {
    /// No error is greater than the answer, so every value lies from 0 to twice the answer, which fits in 32 bits.
    fn around(answer: usize, request: &GuessRequest) -> Result<Self, Obstacle> {
        // A product such as 100 × 0.29 comes out just short of the whole number that it should be.
        const ROUNDING: f64 = 1e-9;
        let largest_error = (answer as f64 * request.error + ROUNDING) as usize;
        if largest_error == 0 {
            return Err(Obstacle::NoRoomForError { answer });
        }
        let step = largest_error.div_ceil(2 * request.guessers);
        let steps_each_way = largest_error / step;
        Ok(GuessScale { lowest: answer - steps_each_way * step, step, values: 2 * steps_each_way + 1 })
    }

    fn draw(&self, random: &mut Random) -> Number {
        whole(self.lowest + random.below(self.values) * self.step)
    }
}

/// Two people may make the same guess, but seldom do unless the scale has too few values to go round.
fn draw_guesses(guessers: &[&str], scale: &GuessScale, random: &mut Random) -> Vec<Guess> {
    let mut guesses: Vec<Guess> = Vec::new();
    while let Some(&name) = guessers.get(guesses.len()) {
        let value = scale.draw(random);
        let is_new = guesses.iter().all(|earlier| earlier.value != value);
        if is_new || random.one_in(6) {
            guesses.push(Guess { name: name.to_owned(), value });
        }
    }
    guesses
}

/// A puzzle about these guesses with no clue to spare, if it comes out at exactly the grade.
fn with_clues(
    guesses: Vec<Guess>,
    answer: Number,
    grade: Grade,
    random: &mut Random,
    budget: &Budget,
) -> Abortable<Option<Puzzle>> {
    let clues = describe_all(&guesses, answer, grade, random);
    let mut puzzle = Puzzle { clues, ..Puzzle::new(PuzzleKind::Guess(GuessGame { guesses, ..GuessGame::default() })) };
    let mut solver = Solver::new(&puzzle, budget);
    let mut kept = puzzle.constraining();
    for clue in puzzle.constraining() {
        let fewer: Vec<ClueId> = kept.iter().copied().filter(|&other| other != clue).collect();
        if grade_with(&mut solver, &fewer)?.is_some_and(|found| found <= grade) {
            kept = fewer;
        }
    }
    if grade_with(&mut solver, &kept)? != Some(grade) {
        return Ok(None);
    }
    puzzle.clues = kept.into_iter().map(|clue| puzzle.clues[clue].clone()).collect();
    Ok(Some(puzzle))
}

/// Counted clues, in a random order, that between them describe each guess once.
fn describe_all(guesses: &[Guess], answer: Number, grade: Grade, random: &mut Random) -> Vec<Clue> {
    let mut counts: BTreeMap<Miss, usize> = BTreeMap::new();
    for guess in guesses {
        *counts.entry(describe(Miss::of(guess.value, answer), grade, random)).or_default() += 1;
    }
    let mut clues: Vec<Clue> =
        counts.into_iter().map(|(miss, count)| new_clue(Statement::Counted(count, miss))).collect();
    random.shuffle(&mut clues);
    clues
}

/// What to tell of a miss: its side, its amount, or both. The harder the grade, the more often it is the amount alone,
/// since that leaves two answers to try for each guess.
fn describe(miss: Miss, grade: Grade, random: &mut Random) -> Miss {
    let roll = random.below(if grade >= Grade::Hard { 12 } else { 6 });
    if miss == Miss::EXACT {
        return miss;
    }
    match roll {
        0 => Miss { amount: None, ..miss },
        1 | 2 if grade < Grade::Expert => miss,
        _ => Miss { side: Side::Either, ..miss },
    }
}

/// The grade that the puzzle would have with only these clues. `None` if it would not have exactly one answer.
fn grade_with(solver: &mut Solver, clues: &[ClueId]) -> Abortable<Option<Grade>> {
    let (verdict, _) = solver.verdict(clues)?;
    if verdict != Verdict::Unique {
        return Ok(None);
    }
    Ok(Some(grade_of_guesses(solver.puzzle, clues.iter().filter_map(|&clue| solver.statement(clue)))))
}

/// A point for each clue, and one for each of "too high", "too low" and "off by" that the clues use.
fn interest(puzzle: &Puzzle) -> usize {
    let mut sides = BTreeSet::new();
    for statement in puzzle.statements() {
        if let Statement::Counted(_, miss) = statement {
            sides.insert(miss.side);
        }
    }
    puzzle.clues.len() + sides.len()
}

/// Gives the puzzle its title, its story and its question.
fn tell_story(puzzle: &mut Puzzle, assignment: &Assignment, random: &mut Random) {
    let book = assignment.language.book();
    let theme = assignment.material.puzzle();
    let title_for = |things: &str| {
        let words: Vec<String> = things.split(' ').map(capitalize).collect();
        book.say("guess-title", &[("things", things), ("things-in-capitals", &words.join(" "))])
    };
    let (usual_things, usual_place) = (book.say("guess-things", &[]), book.say("guess-where", &[]));
    let (things, place, title) = match assignment.material {
        Material::BuiltIn(turn, _) => {
            let counted = &turn.theme.lore().counted;
            let (things, place) = turn.pick(counted);
            (things.as_str(), place.as_str(), turn.unrepeated(&title_for(things), counted.len(), book))
        }
        Material::Own(_) => {
            let things = theme.wording.things.as_deref().unwrap_or(&usual_things);
            (things, usual_place.as_str(), title_for(things))
        }
    };
    puzzle.wording.language = assignment.language.clone();
    let (count, people) = (PlayerWords::new(puzzle).count_word(puzzle.people()), PlayerWords::new(theme).people_noun());
    let values = [("count", &*count), ("people", &people), ("things", things), ("where", place)];
    let opening = capitalize(&in_any_words(book, "guess-story", &values, assignment.request.register, random));
    let made = |guess: &Guess| book.say("guess-made", &[("name", &guess.name), ("guess", &guess.value.to_string())]);
    let guesses = book.list(&puzzle.guesses().iter().map(made).collect::<Vec<_>>());

    puzzle.title = Some(title);
    puzzle.story = Some(format!("{opening} {guesses}. {}", book.say("guess-task", &[])));
    puzzle.wording.things = Some(things.to_owned());
    puzzle.questions = vec![new_question(book.say("guess-question", &values), Ask::Number(Quantity::Answer))];
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::Abort;

    #[test]
    fn an_abort_while_clues_are_stripped_is_not_taken_for_a_failed_attempt() {
        let exact_guess = vec![Guess { name: "Ann".into(), value: whole(20) }];
        let cancelled = Budget::UNLIMITED.with_cancellation(|| true);
        let made = with_clues(exact_guess, whole(20), Grade::Easy, &mut Random::new(0, 0), &cancelled);
        assert_eq!(made.err(), Some(Abort::OutOfBudget));
    }
}
