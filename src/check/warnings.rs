//! Clues that are allowed, but are probably not what the author meant.

use crate::base::budget::Abortable;
use crate::base::code::Code;
use crate::base::number::{self, Number};
use crate::base::problem::Problem;
use crate::base::random::Random;
use crate::base::text::{code, is_word_char};
use crate::model::ClueId;
use crate::model::Shorthand;
use crate::model::{ItemId, Person, Piece, Puzzle, Quantity, Solution, Statement};
use crate::resolve::{Entity, Resolved};
use crate::solve::{Outcome, Solver};
use rustc_hash::FxHashMap;

const NO_CLUES: &[ClueId] = &[];
const MOST_WARNINGS: usize = 100;

/// Adds to the warnings found while reading, and says whether they are all there.
pub fn find(
    resolved: &Resolved,
    solver: &mut Solver,
    outcome: &Outcome,
    warnings: &mut Vec<Problem>,
) -> Abortable<bool> {
    let puzzle = &resolved.puzzle;
    let samples = samples(solver, outcome)?;
    let mut earlier: FxHashMap<Statement, ClueId> = FxHashMap::default();
    for (index, clue) in puzzle.clue_ids().zip(&puzzle.clues) {
        let Some(statement) = clue.statement.as_ref().filter(|_| warnings.len() <= MOST_WARNINGS) else { continue };
        solver.budget.check()?;
        let number = index.number();
        let twin = [Some(statement), turned_round(statement).as_ref()]
            .into_iter()
            .flatten()
            .find_map(|form| earlier.get(form))
            .copied();
        // Two counted clues that read the same are about different guesses.
        if let Some(first) = twin.filter(|_| !matches!(statement, Statement::Counted(..))) {
            let problem = Problem::new(
                Code::DuplicateClue,
                format!("clue {number} repeats clue {}", first.number()),
                clue.span.clone(),
            )
            .note("again");
            warnings.push(
                problem.also(puzzle.clues[first].span.clone(), "first").help("delete one of the two, or correct it"),
            );
        } else if let Some(truth) = fixed_truth(solver, index, statement, &samples)? {
            let (kind, word) = if truth { (Code::AlwaysTrue, "true") } else { (Code::AlwaysFalse, "false") };
            let problem = Problem::new(
                kind,
                format!("clue {number} is always {word}, whatever the other clues say"),
                clue.span.clone(),
            );
            warnings
                .push(problem.help("check its names and numbers; two items of one category are never the same person"));
        }
        earlier.entry(statement.clone()).or_insert(index);
        if let Some(((text, span), rule)) =
            clue.text.as_ref().zip(resolved.text_spans[index].clone()).zip(Some(&clue.span))
            && let Some(item) = named_only_in_text(resolved, statement, text)
        {
            let message =
                format!("the text of clue {number} names {}, but its rule does not", code(puzzle.label(item)));
            warnings.push(
                Problem::new(Code::TextMismatch, message, span)
                    .also(rule.clone(), "the rule")
                    .help("make the two say the same thing"),
            );
        }
    }
    warnings.sort_by_key(Problem::start);
    let has_all = warnings.len() <= MOST_WARNINGS;
    warnings.truncate(MOST_WARNINGS);
    Ok(has_all)
}

/// The same statement with its sides swapped.
fn turned_round(statement: &Statement) -> Option<Statement> {
    Some(match statement.clone() {
        Statement::Not(inner) => turned_round(&inner)?.negated(),
        Statement::Same(a, b) => Statement::Same(b, a),
        Statement::Placed(a, relation, b) => Statement::Placed(b, relation.converse(), a),
        Statement::Between(a, b, c) => Statement::Between(a, c, b),
        Statement::Shorthand(Shorthand::Either(a, b, c)) => Statement::Shorthand(Shorthand::Either(a, c, b)),
        Statement::Shorthand(Shorthand::Pairing(left, right)) => Statement::Shorthand(Shorthand::Pairing(right, left)),
        Statement::Compare(a, comparison, b) => Statement::Compare(b, comparison.converse(), a),
        _ => return None,
    })
}

/// Grids that ignore the clues. Most clues are true in one and false in another, which spares asking the solver.
fn samples(solver: &mut Solver, outcome: &Outcome) -> Abortable<Vec<Solution>> {
    const SAMPLES: usize = 64;
    let (puzzle, mut random) = (solver.puzzle, Random::new(0, 0));
    let mut samples = outcome.solutions.clone();
    let Some(Solution::Grid(mut grid)) =
        samples.first().cloned().map_or_else(|| solver.find_one(NO_CLUES), |first| Ok(Some(first)))?
    else {
        return Ok(samples);
    };
    for _ in 0..SAMPLES {
        puzzle
            .category_ids()
            .zip(&mut grid.columns)
            .filter(|(category, _)| Some(*category) != puzzle.order())
            .for_each(|(_, items)| random.shuffle(items));
        samples.push(Solution::Grid(grid.clone()));
    }
    Ok(samples)
}

fn fixed_truth(
    solver: &mut Solver,
    rule: ClueId,
    statement: &Statement,
    samples: &[Solution],
) -> Abortable<Option<bool>> {
    let puzzle = solver.puzzle;
    if puzzle.is_guess() {
        return Ok(fixed_truth_of_guesses(puzzle, statement));
    }
    let plain = if let Statement::Not(inner) = statement { inner } else { statement };
    if matches!(plain, Statement::Same(Person::Item(a), Person::Item(b)) if a.category != b.category && puzzle.people() > 1)
    {
        return Ok(None);
    }
    let budget = solver.budget.clone();
    let is_ever = |truth: bool| {
        samples.iter().take_while(|_| budget.check().is_ok()).any(|sample| puzzle.holds(statement, sample) == truth)
    };
    if !is_ever(true) && !solver.is_possible(&[rule])? {
        return Ok(Some(false));
    }
    Ok((!is_ever(false) && solver.find_with(NO_CLUES, statement.clone().negated())?.is_none()).then_some(true))
}

/// An answer could be any number, so only clues that bound it, or do not depend on it, can be judged.
fn fixed_truth_of_guesses(puzzle: &Puzzle, statement: &Statement) -> Option<bool> {
    if statement.bounds_answer() {
        return (matches!(statement, Statement::Counted(2.., _)) && puzzle.answers_allowed_by(statement).is_empty())
            .then_some(false);
    }
    let mut depends = false;
    statement.visit(&mut |piece| {
        depends |= matches!(
            piece,
            Piece::Quantity(Quantity::Answer) | Piece::Statement(Statement::Guessed(..) | Statement::Counted(..))
        )
    });
    (!depends).then(|| puzzle.holds(statement, &Solution::Number(Number::ZERO)))
}

fn named_only_in_text(resolved: &Resolved, statement: &Statement, text: &str) -> Option<ItemId> {
    const LONGEST_NAME: usize = 4;
    let puzzle = &resolved.puzzle;
    let in_rule = statement.items();
    let words: Vec<&str> = text.split(|c: char| !is_word_char(c) && c != '-').filter(|word| !word.is_empty()).collect();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let named = (1..=LONGEST_NAME.min(rest.len()))
            .rev()
            .map(|length| (length, resolved.names.find(&rest[..length].join(" "))))
            .find(|(_, found)| !found.is_empty());
        let (length, found) = named.unwrap_or((1, &[]));
        let items: Vec<ItemId> = found
            .iter()
            .filter_map(|entity| if let Entity::Item(item) = entity { Some(*item) } else { None })
            .collect();
        // Numbers, positions and very short labels turn up in sentences for other reasons. "Not a knave" may be `Knight`.
        let is_excused = |item: &ItemId| {
            let (category, label) = (&puzzle.categories()[item.category], puzzle.label(*item));
            let is_incidental = category.is_numeric()
                || number::is_plain(label)
                || Some(item.category) == puzzle.order()
                || label.chars().count() < 3 && label.is_ascii();
            is_incidental
                || in_rule
                    .iter()
                    .any(|other| other == item || (other.category == item.category && !category.is_ordinary))
        };
        if !items.iter().any(is_excused) && !items.is_empty() {
            return items.first().copied();
        }
        rest = &rest[length..];
    }
    None
}
