//! Grades one puzzle again and again, each time with other clues. All that a review does by deduction is here.

use crate::base::budget::{Abortable, Budget};
use crate::base::mask::Mask;
use crate::deduce::{Board, ClueParts, Goal, Grade, Grader, Run, Stop};
use crate::explain::grade_of_guesses;
use crate::model::{ClueId, Puzzle, PuzzleKind, Rule, Solution, Statement};
use rustc_hash::FxHashMap;

/// Deduction looks at its budget once for each what-if or hard move, which is about this many steps for each hundred
/// items and positions.
const STEPS_PER_MOVE: u64 = 3;
/// A search for clues to add compares only this many of the ways to start on a circle that turns.
const MOST_STARTS_COMPARED: usize = 2;
/// Clues from the pool are kept cut into parts until there are this many. Any more would slow every run down.
const MOST_KEPT_READY: usize = 200;

/// Each question names the file's clues that are kept, and the clues that are added by their places in the pool. All
/// must be true of the solution.
pub struct Grading<'p> {
    puzzle: &'p Puzzle,
    pool: &'p [Statement],
    /// Absent for a guess puzzle, and for a grid that is too big for a board.
    table: Option<PlayingTable<'p>>,
}

struct PlayingTable<'p> {
    parts: ClueParts<'p>,
    goal: Goal,
    solved: Board,
    rotates: bool,
    /// What `parts` knows each clue of the pool as.
    ready: FxHashMap<usize, Rule>,
}

/// How hard a set of clues is. These compare from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hardness {
    pub grade: Grade,
    /// How many cells the moves of the grade below leave open.
    open_cells: usize,
}

/// A run that has gone as far as the moves of a grade take it, short of what-ifs.
#[derive(Clone)]
pub struct Standstill {
    run: Run,
    grade: Grade,
    pub open_cells: usize,
    pub is_finished: bool,
}

impl<'p> Grading<'p> {
    pub fn new(puzzle: &'p Puzzle, solution: &Solution, pool: &'p [Statement], budget: &Budget) -> Abortable<Self> {
        let mut grading = Grading { puzzle, pool, table: None };
        if let PuzzleKind::Grid(grid) = &puzzle.kind
            && let Some(mut parts) = ClueParts::new(puzzle, grid, budget)?
        {
            let goal = Goal::new(puzzle, &mut parts, solution);
            let solved = Board::solved(&parts, solution.grid());
            let ready = FxHashMap::default();
            grading.table = Some(PlayingTable { parts, goal, solved, rotates: grid.rotates, ready });
        }
        Ok(grading)
    }

    /// The grade of clues that are known to leave one solution.
    pub fn grade(&mut self, kept: &[ClueId], added: &[usize], budget: &Budget) -> Abortable<Grade> {
        let hardness = self.hardness(kept, added, Grade::Extreme, budget)?;
        Ok(hardness.map_or(Grade::Extreme, |hardness| hardness.grade))
    }

    /// `None` if the clues are harder than `limit`. In a logic grid, any grade but extreme shows that they leave one
    /// solution. Otherwise the caller must know that they do.
    pub fn hardness(
        &mut self,
        kept: &[ClueId],
        added: &[usize],
        limit: Grade,
        budget: &Budget,
    ) -> Abortable<Option<Hardness>> {
        let hardness = match (&mut self.table, &self.puzzle.kind) {
            (Some(table), _) => {
                let rules = table.rules(kept, added, self.pool);
                table.hardness(&rules, limit, budget)?
            }
            (None, PuzzleKind::Grid(_)) => Hardness { grade: Grade::Extreme, open_cells: 0 },
            (None, PuzzleKind::Guess(_)) => {
                budget.spend((kept.len() * self.puzzle.people()) as u64 / 8)?;
                let own = kept.iter().filter_map(|&clue| self.puzzle.clues[clue].statement.as_ref());
                let statements = own.chain(added.iter().map(|&index| &self.pool[index]));
                Hardness { grade: grade_of_guesses(self.puzzle, statements), open_cells: 0 }
            }
        };
        Ok((hardness.grade <= limit).then_some(hardness))
    }

    /// Where the moves of a grade come to a stop, from a way of starting that gets far. `None` if the puzzle has
    /// no board. It is good only until the next call that names all the clues.
    pub fn standstill(
        &mut self,
        kept: &[ClueId],
        added: &[usize],
        grade: Grade,
        budget: &Budget,
    ) -> Abortable<Option<Standstill>> {
        let Some(table) = &mut self.table else { return Ok(None) };
        let rules = table.rules(kept, added, self.pool);
        let mut furthest: Option<Standstill> = None;
        for run in table.starts(&rules, MOST_STARTS_COMPARED, budget)? {
            let mut standstill = Standstill { run, grade: grade.min(Grade::Hard), open_cells: 0, is_finished: false };
            table.carry_on(&mut standstill, budget)?;
            if furthest.as_ref().is_none_or(|furthest| standstill.open_cells < furthest.open_cells) {
                furthest = Some(standstill);
            }
        }
        Ok(furthest)
    }

    /// Puts into `trial` how far a run would get with one more clue. The trial cannot be carried on from there.
    pub fn try_clue(
        &mut self,
        from: &Standstill,
        clue: usize,
        trial: &mut Standstill,
        budget: &Budget,
    ) -> Abortable<()> {
        let table = self.table.as_mut().expect("a standstill is on a board");
        trial.run.restart_from(&from.run);
        let rule = table.parts.add(&self.pool[clue]);
        trial.run.give(&table.parts, rule);
        let result = table.carry_on(trial, budget);
        table.parts.truncate(table.ready.len());
        result
    }

    /// Carries a run on with one more clue.
    pub fn give_clue(&mut self, standstill: &mut Standstill, clue: usize, budget: &Budget) -> Abortable<()> {
        let table = self.table.as_mut().expect("a standstill is on a board");
        let rule = table.rule_for(clue, self.pool);
        standstill.run.give(&table.parts, rule);
        table.carry_on(standstill, budget)
    }
}

impl PlayingTable<'_> {
    fn rules(&mut self, kept: &[ClueId], added: &[usize], pool: &[Statement]) -> Vec<Rule> {
        if self.ready.len() > MOST_KEPT_READY + added.len() {
            self.ready.clear();
            self.parts.truncate(0);
        }
        let own = kept.iter().map(|&clue| Rule::Clue(clue));
        own.chain(added.iter().map(|&clue| self.rule_for(clue, pool))).collect()
    }

    fn rule_for(&mut self, clue: usize, pool: &[Statement]) -> Rule {
        *self.ready.entry(clue).or_insert_with(|| self.parts.add(&pool[clue]))
    }

    fn grader<'a>(&'a self, budget: &'a Budget) -> Grader<'a> {
        Grader { parts: &self.parts, goal: &self.goal, solved: Some(&self.solved), rotates: self.rotates, budget }
    }

    /// A run for each of the `most` likeliest ways of starting.
    fn starts(&self, rules: &[Rule], most: usize, budget: &Budget) -> Abortable<Vec<Run>> {
        let grader = self.grader(budget);
        let mut runs = Vec::new();
        for viewpoint in grader.viewpoints(rules).into_iter().take(most) {
            budget.spend(1 + rules.len() as u64 / 8)?;
            runs.push(grader.start(rules, viewpoint));
        }
        Ok(runs)
    }

    /// Clues that are harder than `limit` are called extreme, without a closer look.
    fn hardness(&self, rules: &[Rule], limit: Grade, budget: &Budget) -> Abortable<Hardness> {
        let mut runs = self.starts(rules, usize::MAX, budget)?;
        let mut open_cells = 0;
        for &grade in Grade::ALL.iter().filter(|&&grade| grade <= limit.min(Grade::Expert)) {
            for run in &mut runs {
                if self.finishes(run, grade, budget)? {
                    return Ok(Hardness { grade, open_cells });
                }
            }
            open_cells = runs.iter().map(|run| self.open_cells(run)).min().unwrap_or(0);
        }
        Ok(Hardness { grade: Grade::Extreme, open_cells })
    }

    fn carry_on(&self, standstill: &mut Standstill, budget: &Budget) -> Abortable<()> {
        standstill.is_finished = self.finishes(&mut standstill.run, standstill.grade, budget)?;
        standstill.open_cells = self.open_cells(&standstill.run);
        Ok(())
    }

    fn finishes(&self, run: &mut Run, grade: Grade, budget: &Budget) -> Abortable<bool> {
        let size = self.parts.frame.len() as u64;
        let moves_before = run.move_count;
        let priced = budget.at_price(1 + STEPS_PER_MOVE * size / 100);
        let finishes = self.grader(&priced).finishes(run, grade).map_err(Stop::in_solvable_puzzle)?;
        budget.spend(1 + size * size / 8_000 + (run.move_count - moves_before) / 6)?;
        Ok(finishes)
    }

    /// How many cells of the board are not crossed out.
    fn open_cells(&self, run: &Run) -> usize {
        let frame = &self.parts.frame;
        let in_row = |who| (0..frame.width).map(|word| run.board.open(who, word).len()).sum::<usize>();
        frame.definite_nodes().map(in_row).sum()
    }
}
