//! Edits to a guess puzzle. It has so few clues to choose from that small sets of edits can simply all be tried.

use super::manuscript::{Manuscript, Revision};
use crate::base::budget::Abortable;
use crate::base::number::{Number, within_limit};
use crate::deduce::Grade;
use crate::explain::grade_of_guesses;
use crate::model::{ClueId, GuessGame, Miss, Person, Puzzle, PuzzleKind, Side, Solution, Statement};
use crate::solve::Solver;
use std::collections::BTreeMap;

/// New clues are about only this many of the guesses, those that are nearest to the answer.
const MOST_GUESSES_TOLD: usize = 12;
/// Two clues can say all that there is to say about a guess. A third edit may be needed to set the grade, and a fourth
/// to make room for a counted clue.
const MOST_EDITS: usize = 4;

/// The fewest further edits that leave only `answer`, after the clues in `deleted` have gone. With no `grade` they are
/// all additions. `None` if there are none within `MOST_EDITS`.
pub fn search(
    manuscript: &Manuscript,
    solver: &Solver,
    mut deleted: Vec<ClueId>,
    answer: Number,
    grade: Option<Grade>,
) -> Abortable<Option<Revision>> {
    let puzzle = manuscript.puzzle;
    let is_too_telling =
        |clue: &Statement| grade.is_some_and(|grade| own_grade(puzzle, clue).is_some_and(|own| own < grade));
    // The grade is that of the most telling clue, so any that tells too much has to go.
    deleted.extend(puzzle.clue_statements().filter(|(_, clue)| is_too_telling(clue)).map(|(clue, _)| clue));
    deleted.sort_unstable();
    deleted.dedup();
    let kept = manuscript.all_but(&deleted);

    let mut additions = true_clues(puzzle, answer);
    additions.retain(|clue| !is_too_telling(clue));
    let statement = |clue: ClueId| puzzle.clues[clue].statement.as_ref();
    let mut at_hand = kept.iter().filter_map(|&clue| statement(clue)).chain(&additions);
    if grade.is_some() && !at_hand.any(|clue| own_grade(puzzle, clue) == grade) {
        return Ok(None);
    }
    let mut edits: Vec<GuessEdit> = additions.into_iter().map(GuessEdit::Add).collect();
    if grade.is_some() {
        let counted = kept.iter().filter(|&&clue| matches!(statement(clue), Some(Statement::Counted(..))));
        edits.extend(counted.map(|&clue| GuessEdit::Delete(clue)));
    }
    let search = EditSearch { manuscript, solver, answer, grade };
    for room in 0..=MOST_EDITS {
        if let Some(found) = search.extend(&Revision::deleting(&deleted), &edits, room)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// The grade of a puzzle in which this is the most telling clue. `None` if it does not bound the answer.
fn own_grade(puzzle: &Puzzle, clue: &Statement) -> Option<Grade> {
    clue.bounds_answer().then(|| grade_of_guesses(puzzle, std::iter::once(clue)))
}

enum GuessEdit {
    Add(Statement),
    Delete(ClueId),
}

struct EditSearch<'a> {
    manuscript: &'a Manuscript<'a>,
    solver: &'a Solver<'a>,
    answer: Number,
    grade: Option<Grade>,
}

impl EditSearch<'_> {
    /// The revision with exactly `room` of the edits besides, if that can be made to work.
    fn extend(&self, revision: &Revision, edits: &[GuessEdit], room: usize) -> Abortable<Option<Revision>> {
        if room == 0 {
            return Ok(self.works(revision)?.then(|| revision.clone()));
        }
        for (index, edit) in edits.iter().enumerate() {
            let mut longer = revision.clone();
            match edit {
                GuessEdit::Add(clue) => longer.added.push(clue.clone()),
                GuessEdit::Delete(clue) => {
                    longer.deleted.push(*clue);
                    longer.deleted.sort_unstable();
                }
            }
            if let Some(found) = self.extend(&longer, &edits[index + 1..], room - 1)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn works(&self, revision: &Revision) -> Abortable<bool> {
        let puzzle = self.manuscript.puzzle;
        let kept = self.manuscript.all_but(&revision.deleted);
        let clues = kept.iter().filter_map(|&clue| self.solver.statement(clue)).chain(&revision.added);
        let cost_of_a_try = 1 + ((kept.len() + revision.added.len()) * puzzle.people()) as u64 / 16;
        self.solver.budget.spend(cost_of_a_try)?;
        let fits = |answer: Number| puzzle.all_hold(clues.clone(), &Solution::Number(answer));
        let counted: usize = clues.clone().chain(&puzzle.set_aside).map(guesses_counted).sum();
        let Some(bounding) = clues.clone().find(|clue| clue.bounds_answer()) else { return Ok(false) };
        if counted > puzzle.people() || !fits(self.answer) || !self.manuscript.is_intact_with(&kept) {
            return Ok(false);
        }
        let target = Solution::Number(self.answer);
        let other_answers = puzzle.only_answers_count.then(|| puzzle.other_answers(&target));
        for other in puzzle.answers_allowed_by(bounding).into_iter().filter(|&other| other != self.answer) {
            self.solver.budget.spend(cost_of_a_try)?;
            if fits(other) && other_answers.as_ref().is_none_or(|differ| puzzle.holds(differ, &Solution::Number(other)))
            {
                return Ok(false);
            }
        }
        Ok(self.grade.is_none_or(|grade| grade_of_guesses(puzzle, clues) == grade))
    }
}

fn guesses_counted(clue: &Statement) -> usize {
    if let Statement::Counted(count, _) = clue { *count } else { 0 }
}

/// True clues that do not give the answer away, with the author's kind first: counted, or about one guess. Within each,
/// those that tell less come first.
fn true_clues(puzzle: &Puzzle, answer: Number) -> Vec<Statement> {
    let game = puzzle.guess_game();
    let mut nearest: Vec<_> =
        game.guessers().map(|(guesser, guess)| (guesser, Miss::of(guess.value, answer))).collect();
    nearest.sort_by_key(|(_, miss)| miss.amount);
    let tellings: [fn(Miss) -> Miss; 3] =
        [|miss| Miss { amount: None, ..miss }, |miss| Miss { side: Side::Either, ..miss }, |miss| miss];
    let mut counted = Vec::new();
    let mut named = Vec::new();
    for tell in tellings {
        let told = |miss: Miss| if miss == Miss::EXACT { miss } else { tell(miss) };
        let mut counts: BTreeMap<Miss, usize> = BTreeMap::new();
        for &(_, miss) in &nearest {
            *counts.entry(told(miss)).or_default() += 1;
        }
        for &(guesser, miss) in nearest.iter().take(MOST_GUESSES_TOLD) {
            named.push(Statement::Guessed(Person::Guesser(guesser), told(miss)));
            let clue = Statement::Counted(counts[&told(miss)], told(miss));
            if !counted.contains(&clue) {
                counted.push(clue);
            }
        }
    }
    let is_counting = puzzle.statements().any(|clue| guesses_counted(clue) > 0);
    let mut clues = if is_counting { [counted, named].concat() } else { [named, counted].concat() };
    let widest_miss = nearest.iter().take(MOST_GUESSES_TOLD).filter_map(|(_, miss)| miss.amount).max();
    let may_give_amounts = widest_miss.is_some_and(|miss| stays_within_limits(puzzle, game, miss));
    clues.retain(|clue| !clue.bounds_answer() || (may_give_amounts && puzzle.answers_allowed_by(clue).len() > 1));
    clues
}

/// Whether the file would still be accepted if a clue spoke of a miss this wide, which lets the answer range further.
fn stays_within_limits(puzzle: &Puzzle, game: &GuessGame, miss: Number) -> bool {
    let Some((least, most, denominator)) = game.answer_reach else { return false };
    let guesses = game.guesses.iter().map(|guess| guess.value);
    let least = guesses.clone().map(|guess| guess - miss).fold(least, Number::min);
    let most = guesses.map(|guess| guess + miss).fold(most, Number::max);
    let wider = GuessGame { answer_reach: Some((least, most, denominator)), ..game.clone() };
    let wider = Puzzle::new(PuzzleKind::Guess(wider));
    let answers: Vec<Statement> = puzzle.same_answers(&Solution::Number(game.guesses[0].value)).collect();
    let mut fits = within_limit(&least) && within_limit(&most);
    for statement in puzzle.statements().chain(&puzzle.set_aside).chain(&answers) {
        statement.visit(&mut |piece| fits = fits && wider.is_within_reach(piece));
    }
    fits
}
