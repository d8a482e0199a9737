//! Chooses a puzzle's clues: add true ones until a player of the grade would finish, then strip all that can go.

use super::{Made, Refusal, Request};
use crate::base::budget::if_finished;
use crate::base::budget::{Abort, Abortable, Budget};
use crate::base::random::Random;
use crate::deduce::{Board, ClueParts, Goal, Grade, Grader, Run, Stop};
use crate::model::Rule;
use crate::model::{Clue, Puzzle, Solution, Statement};
use crate::propose::{ClueKind, Proposer, Spoilers};
use crate::solve::Solver;

/// Growing gives up after this many proposals in a row that show nothing new, for each cell of the solution.
const MISSES_PER_CELL: usize = 25;
/// How many dead ends a search for a second solution may meet before deduction is left to decide.
const SEARCH_EFFORT: u64 = 3_000;

/// `None` if no puzzle of the grade turned up. `patience` scales how long to go on trying.
pub fn make(
    (mut puzzle, solution): (Puzzle, Solution),
    request: &Request,
    grade: Grade,
    patience: usize,
    random: &mut Random,
    budget: &Budget,
) -> Made<Option<(Puzzle, Solution)>> {
    let kinds = weighted_kinds(&puzzle, request, grade)?;
    let Some(readings) = ClueParts::new(&puzzle, puzzle.logic_grid(), budget)? else { return Ok(None) };
    let given = puzzle.rules();
    let solved = Board::solved(&readings, solution.grid());
    let mut maker =
        Maker { puzzle: &puzzle, solution: &solution, readings, solved, given, pool: Vec::new(), grade, budget };
    let (proposer, cells) =
        (Proposer::new(&puzzle, puzzle.logic_grid(), solution.grid()), puzzle.people() * puzzle.categories().len());
    let mut attempts = patience * (200_000 / (cells * cells)).clamp(2, 1_000);
    let varied_until = attempts / 2;
    let chosen = loop {
        budget.check()?;
        let Some(left) = attempts.checked_sub(1) else { return Ok(None) };
        attempts = left;
        if !maker.grow(&proposer, &kinds, MISSES_PER_CELL * cells, random)? {
            attempts = attempts.saturating_sub(10);
        } else if let Some(kept) = maker.strip(random)? {
            let clues = kept
                .iter()
                .filter_map(|&rule| if let Rule::Added(index) = rule { Some(maker.pool[index].clone()) } else { None })
                .collect();
            // With few kinds to draw on, there may be no varied puzzle to find.
            let must_vary = request.kinds.is_empty() && puzzle.clues.is_empty() && attempts > varied_until;
            if let Some(arranged) = arranged(clues, must_vary, random) {
                break arranged;
            }
        }
    };
    puzzle.clues.extend(chosen.into_iter().map(|statement| Clue { statement: Some(statement), ..Clue::default() }));
    Ok(Some((puzzle, solution)))
}

/// Each kind, as many times as it should be likely.
fn weighted_kinds(puzzle: &Puzzle, request: &Request, grade: Grade) -> Made<Vec<ClueKind>> {
    let suited: Vec<ClueKind> = ClueKind::suited_to(puzzle.logic_grid(), &puzzle.wording);
    if request.kinds.iter().all(|kind| !suited.contains(kind)) && !request.kinds.is_empty() {
        let names: Vec<&str> = suited.iter().map(|kind| kind.name()).collect();
        return Err(Refusal::unmet(
            "none of those kinds of clue suits this puzzle".into(),
            format!("it can take {}", names.join(", ")),
        ));
    }
    let weight = |kind: ClueKind| {
        if request.kinds.is_empty() {
            kind.weight(grade, puzzle.logic_grid())
        } else {
            usize::from(request.kinds.contains(&kind))
        }
    };
    Ok(suited.into_iter().flat_map(|kind| std::iter::repeat_n(kind, weight(kind))).collect())
}

struct Maker<'a> {
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    readings: ClueParts<'a>,
    solved: Board,
    /// The theme's own clues, which stay whatever happens.
    given: Vec<Rule>,
    /// The new clues, which are numbered after those.
    pool: Vec<Statement>,
    grade: Grade,
    budget: &'a Budget,
}

impl Maker<'_> {
    fn grader(&self) -> Grader<'_> {
        Grader {
            readings: &self.readings,
            goal: &Goal::Grid,
            solved: Some(&self.solved),
            rotates: self.puzzle.rotates(),
            budget: self.budget,
        }
    }

    /// A run with only the given clues. In a circle that turns, it starts from the first seat.
    fn start(&self) -> Abortable<Run> {
        let mut run = self.grader().start(&[], self.grader().first_seat(), false);
        self.extend(&mut run, &self.given).map(|_| run)
    }

    /// Gives a run more clues, and says whether it now finishes without what-ifs.
    fn extend(&self, run: &mut Run, clues: &[Rule]) -> Abortable<bool> {
        clues.iter().for_each(|&clue| run.give(&self.readings, clue));
        self.grader().finishes(run, self.grade.min(Grade::Hard)).map_err(Stop::in_solvable_puzzle)
    }

    /// Fills the pool with clues that each show something new, and says whether they are enough.
    fn grow(
        &mut self,
        proposer: &Proposer,
        kinds: &[ClueKind],
        most_misses: usize,
        random: &mut Random,
    ) -> Abortable<bool> {
        let spoilers = Spoilers::new(self.puzzle, self.solution.grid());
        self.pool.clear();
        self.readings.truncate(0);
        let (mut run, mut misses) = (self.start()?, 0);
        let mut is_finished = run.board.is_full(&self.readings.frame);
        while !is_finished && misses < most_misses {
            misses += 1;
            let proposal = random.pick(kinds).and_then(|&kind| proposer.propose(kind, random));
            let Some(statement) = proposal.filter(|statement| !spoilers.is_spoiler(statement)) else { continue };
            let (clue, before) = (self.readings.add(&statement), run.marks);
            run.give(&self.readings, clue);
            run.advance(&self.readings, self.grade.min(Grade::Medium), self.budget)
                .map_err(Stop::in_solvable_puzzle)?;
            if run.marks == before {
                run.take_back(&self.readings, clue);
                self.readings.truncate(self.pool.len());
            } else {
                self.pool.push(statement);
                (misses, is_finished) = (0, run.board.is_full(&self.readings.frame));
            }
        }
        Ok(is_finished)
    }

    /// The clues to keep, if stripping the pool leaves a puzzle of exactly the grade.
    fn strip(&self, random: &mut Random) -> Abortable<Option<Vec<Rule>>> {
        let order: Vec<Rule> = random.permutation(self.pool.len()).into_iter().map(Rule::Added).collect();
        let start = self.start()?;
        let mut kept = Vec::new();
        if !start.board.is_full(&self.readings.frame) {
            self.keep_needed(&start, &order, &mut kept)?;
        }
        if self.grade >= Grade::Expert || self.puzzle.rotates() {
            kept = self.strip_by_search(kept)?;
        }
        let is_right = match self.grade {
            Grade::Easy => !self.puzzle.rotates() || self.finishes(&kept, Grade::Easy)?,
            grade => {
                !self.finishes(&kept, Grade::ALL[grade as usize - 1])?
                    && (!self.puzzle.rotates() || grade == Grade::Extreme || self.finishes(&kept, grade)?)
            }
        };
        Ok(is_right.then_some(kept))
    }

    /// Adds to `kept` a minimal set of the clues with which an unfinished run would finish. Halving the clues lets
    /// each trial carry on from an earlier one.
    fn keep_needed(&self, run: &Run, clues: &[Rule], kept: &mut Vec<Rule>) -> Abortable<()> {
        if clues.len() <= 1 {
            kept.extend(clues);
            return Ok(());
        }
        let ((first, second), before) = (clues.split_at(clues.len() / 2), kept.len());
        let mut trial = run.clone();
        if !self.extend(&mut trial, first)? {
            self.keep_needed(&trial, second, kept)?;
        }
        trial.restart_from(run);
        if kept.len() == before || !self.extend(&mut trial, &kept[before..])? {
            self.keep_needed(&trial, first, kept)?;
        }
        Ok(())
    }

    fn finishes(&self, clues: &[Rule], grade: Grade) -> Abortable<bool> {
        let (grader, clues) = (self.grader(), [&self.given, clues].concat());
        for viewpoint in grader.viewpoints(&clues) {
            if grader.finishes(&mut grader.start(&clues, viewpoint, false), grade).map_err(Stop::in_solvable_puzzle)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What-ifs, and every way of starting a circle, are slow to fail. A search for a second solution is quick to
    /// succeed, so it goes first.
    fn strip_by_search(&self, clues: Vec<Rule>) -> Abortable<Vec<Rule>> {
        let mut solver = Solver::new(
            self.puzzle,
            &if self.grade == Grade::Extreme { self.budget.clone() } else { self.budget.with_effort(SEARCH_EFFORT) },
        );
        self.pool.iter().for_each(|statement| _ = solver.add(statement.clone()));
        let mut strip = |is_checked: bool| {
            let (mut kept, mut is_sure) = (clues.clone(), true);
            for &clue in &clues {
                let fewer: Vec<Rule> = kept.iter().copied().filter(|&other| other != clue).collect();
                let rival = if_finished(solver.rival(&[&self.given, &fewer[..]].concat(), self.solution))?;
                self.budget.check()?;
                is_sure &= rival.is_some();
                if !matches!(rival, Some(Some(_))) && (!is_checked || self.finishes(&fewer, self.grade)?) {
                    kept = fewer;
                }
            }
            Ok::<_, Abort>((kept, is_sure))
        };
        // Small puzzles with no spare clue are nearly always within reach of what-ifs, so one check at the end will do.
        if self.grade == Grade::Extreme || (self.grade == Grade::Expert && self.readings.frame.len() <= 64) {
            let (kept, is_sure) = strip(false)?;
            if self.grade == Grade::Extreme || (is_sure && self.finishes(&kept, self.grade)?) {
                return Ok(kept);
            }
        }
        strip(true).map(|(kept, _)| kept)
    }
}

/// The clues in an order with no two of a kind together. With `must_vary`, `None` if they are too much alike.
fn arranged(mut clues: Vec<Statement>, must_vary: bool, random: &mut Random) -> Option<Vec<Statement>> {
    random.shuffle(&mut clues);
    let mut left = [0; ClueKind::ALL.len()];
    let kind = |statement: &Statement| ClueKind::of(statement).map_or(0, |kind| kind as usize);
    clues.iter().for_each(|clue| left[kind(clue)] += 1);
    let variety = left.iter().filter(|&&count| count > 0).count();
    if must_vary && (left.iter().any(|&count| count > clues.len().div_ceil(2)) || variety < (clues.len() / 2).min(3)) {
        return None;
    }
    let mut arranged: Vec<Statement> = Vec::new();
    while !clues.is_empty() {
        // A kind that makes up over half of what is left has to come now.
        let (last, urgent) = (arranged.last().map(kind), left.iter().position(|&count| 2 * count > clues.len()));
        let next = clues.iter().position(|clue| {
            Some(kind(clue)) != last && urgent.is_none_or(|urgent| urgent == kind(clue) || Some(urgent) == last)
        });
        let clue = clues.remove(next.unwrap_or(0));
        left[kind(&clue)] -= 1;
        arranged.push(clue);
    }
    Some(arranged)
}
