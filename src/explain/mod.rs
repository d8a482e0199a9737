//! A puzzle's solution as steps that a person can follow, and its grade.

mod account;
mod guess;
mod narrate;
mod phrasing;
mod sheet;
mod technique;

pub use account::{Extent, account};
pub use guess::{GuessTable, grade as grade_of_guesses};
pub use sheet::Sheet;
pub use technique::Technique;

use crate::base::budget::{Abortable, Budget};
use crate::deduce::{self, Board, Cause, ClueParts, Fact, Goal, Grade, Grader, Inference, Move, Proof, Run, Stop};
use crate::english::{English, sentence};
use crate::model::{Attribute, ClueId, Puzzle, Rule, Solution, Statement};
use crate::solve::{Outcome, Verdict};
use narrate::Narrator;

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// Only a sound puzzle has a grade.
    pub grade: Option<Grade>,
    pub steps: Vec<Step>,
    /// With several solutions, what the steps leave open, as sentences.
    pub open: Vec<String>,
    pub table: Option<GuessTable>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub clues: Vec<ClueId>,
    /// Earlier steps of the explanation itself, never of a what-if.
    pub uses: Vec<usize>,
    /// The facts that the player stated, and that it rests on.
    pub known: Vec<usize>,
    pub facts: Vec<Statement>,
    /// The same facts as marks on a board: a person, an item, and yes or no.
    pub marks: Vec<CellMark>,
    pub text: String,
    pub suppose: Option<Statement>,
    pub steps: Vec<Step>,
    /// What to say after a what-if's own steps, in place of `text`.
    conclusion: String,
    /// How much thought it takes, without any steps inside it.
    pub weight: u32,
}

/// A yes or a no in one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellMark {
    pub who: Attribute,
    pub item: Attribute,
    pub holds: bool,
}

impl Step {
    /// A step that so far says nothing and rests on nothing.
    fn new(technique: Technique) -> Self {
        Step {
            technique,
            clues: Vec::new(),
            uses: Vec::new(),
            known: Vec::new(),
            facts: Vec::new(),
            marks: Vec::new(),
            text: String::new(),
            suppose: None,
            steps: Vec::new(),
            conclusion: String::new(),
            weight: 0,
        }
    }

    /// The step as lines of text, each with how deep it lies in what-ifs.
    pub fn lines(&self, english: &English) -> Vec<(usize, String)> {
        let Some(supposed) = &self.suppose else { return vec![(0, self.text.clone())] };
        let inner = self.steps.iter().flat_map(|step| step.lines(english)).map(|(depth, line)| (depth + 1, line));
        [(0, sentence(&format!("suppose that {}", english.statement(supposed))))]
            .into_iter()
            .chain(inner)
            .chain([(0, self.conclusion.clone())])
            .collect()
    }
}

impl Explanation {
    /// The thought that all the steps take. It orders the puzzles within a grade.
    pub fn score(&self) -> u32 {
        fn total(steps: &[Step]) -> u32 {
            steps.iter().map(|step| step.weight + total(&step.steps)).sum()
        }
        total(&self.steps)
    }
}

/// A puzzle's clues on its board, followed by what the player knows.
struct Setting<'p> {
    readings: ClueParts<'p>,
    goal: Goal,
    solved: Option<Board>,
}

impl<'p> Setting<'p> {
    fn new(
        puzzle: &'p Puzzle,
        known: &[Statement],
        solution: Option<&Solution>,
        is_sound: bool,
        budget: &Budget,
    ) -> Abortable<Option<Self>> {
        let Some(mut readings) = ClueParts::new(puzzle, puzzle.logic_grid(), budget)? else { return Ok(None) };
        for statement in known {
            budget.check()?;
            readings.add(statement);
        }
        let goal =
            solution.filter(|_| is_sound).map_or(Goal::Grid, |solution| Goal::new(puzzle, &mut readings, solution));
        Ok(Some(Setting { solved: solution.map(|solution| Board::solved(&readings, solution.grid())), readings, goal }))
    }

    fn grader<'a>(&'a self, puzzle: &Puzzle, budget: &'a Budget) -> Grader<'a> {
        Grader {
            readings: &self.readings,
            goal: &self.goal,
            solved: self.solved.as_ref(),
            rotates: puzzle.rotates(),
            budget,
        }
    }
}

/// The grade of a sound puzzle, which is much quicker to find than its steps.
pub fn grade(puzzle: &Puzzle, solution: &Solution, budget: &Budget) -> Abortable<Grade> {
    if puzzle.is_guess() {
        return Ok(guess::grade(puzzle, puzzle.statements()));
    }
    let Some(setting) = Setting::new(puzzle, &[], Some(solution), true, budget)? else { return Ok(Grade::Extreme) };
    Ok(setting.grader(puzzle, budget).grade(&puzzle.rules())?.0)
}

/// Explains a puzzle whose outcome is known. `known` are true facts that the player has already; they get no steps.
pub fn explain(puzzle: &Puzzle, outcome: &Outcome, known: &[Statement], budget: &Budget) -> Abortable<Explanation> {
    if puzzle.is_guess() {
        return guess::explain(puzzle, outcome, known, budget);
    }
    let (is_sound, solution) = (outcome.verdict == Verdict::Unique, outcome.solutions.first());
    let Some(setting) = Setting::new(puzzle, known, solution, is_sound, budget)? else {
        let steps =
            Vec::from_iter((outcome.verdict != Verdict::Several).then(|| narrate::by_search(puzzle, solution, &[])));
        return Ok(Explanation { grade: is_sound.then_some(Grade::Extreme), steps, ..Explanation::default() });
    };
    let (readings, grader, rules) = (&setting.readings, setting.grader(puzzle, budget), puzzle.rules());
    let graded = is_sound.then(|| grader.grade(&rules)).transpose()?;
    // Solutions are shown from the first item's seat, so only from there does a fact hold in all of them.
    let viewpoint = match graded {
        Some((_, viewpoint)) => viewpoint,
        None if solution.is_some() => grader.first_seat(),
        None => grader.viewpoints(&rules).first().copied().flatten(),
    };
    let mut run = grader.start(&[], viewpoint, true);
    let going = (0..known.len()).try_for_each(|fact| run.give_at_once(readings, Rule::Added(fact))).and_then(|()| {
        rules.iter().for_each(|&clue| run.give(readings, clue));
        // With several grids, a search could say only what this one of them shows.
        let searches = is_sound && outcome.solutions.len() == 1;
        play(&grader, &mut run, graded.map_or(Grade::Extreme, |(grade, _)| grade), searches)
    });
    match going {
        Err(Stop::Aborted(abort)) => return Err(abort),
        Err(stop) if solution.is_some() => return Err(stop.in_solvable_puzzle()),
        _ => {}
    }
    let is_stuck = going.is_ok() && !setting.goal.is_reached(readings, &run.board);
    let proof = needed(&setting, &run, is_stuck && outcome.verdict == Verdict::Several, budget)?;
    let narrator = Narrator::new(puzzle, readings, &proof);
    let mut steps = narrator.steps();
    if is_stuck && outcome.verdict != Verdict::Several {
        steps.push(narrate::by_search(puzzle, solution, known));
    }
    let open = if outcome.verdict == Verdict::Several { narrator.open(&run.board) } else { Vec::new() };
    Ok(Explanation { grade: graded.map(|(grade, _)| grade), steps, open, table: None })
}

/// Makes the easiest move open, again and again, until the goal is reached or no move up to `grade` is left.
fn play(grader: &Grader, run: &mut Run, grade: Grade, searches: bool) -> Result<(), Stop> {
    let (readings, budget) = (grader.readings, grader.budget);
    let length = |run: &Run, moves: &[Move]| {
        let proof = deduce::trim(readings, run.moves.as_deref().unwrap_or_default(), moves, budget, &|_| Vec::new());
        proof.map_or(0, |proof| {
            proof
                .inferences
                .iter()
                .map(|inference: &Inference| if let Cause::LastCell(..) = inference.cause { 1 } else { 2 })
                .sum()
        })
    };
    loop {
        run.advance(readings, grade.min(Grade::Hard), budget)?;
        if grader.goal.is_reached(readings, &run.board) || grade < Grade::Expert {
            return Ok(());
        }
        if grader.what_if(run, length)?
            || ((searches || grader.solved.is_none()) && grader.nested_what_if(run, length)?)
        {
            continue;
        }
        let true_cell = run
            .open_cells(readings, usize::MAX)
            .into_iter()
            .find(|&cell| searches && grader.solved.is_some_and(|solved| solved.shows(cell)));
        let Some(cell) = true_cell else { return Ok(()) };
        run.assert(readings, Cause::Search, cell)?;
    }
}

fn needed(setting: &Setting, run: &Run, shows_progress: bool, budget: &Budget) -> Abortable<Proof> {
    let (readings, moves) = (&setting.readings, run.moves.as_deref().unwrap_or_default());
    let frame = &readings.frame;
    deduce::trim(readings, &[], moves, budget, &|trimmer| match &setting.goal {
        _ if moves.last().is_some_and(|last| last.ending.is_some()) => Vec::new(),
        Goal::Answers(questions) => {
            let shown = questions.iter().filter_map(|ways| ways.iter().find(|way| way.is_shown(frame, &run.board)));
            let supports = shown.map(|way| {
                let mut scope = Vec::new();
                way.for_each_node(|node| scope.push(node));
                trimmer.support(&scope, |board| way.is_shown(frame, board))
            });
            supports.flatten().collect()
        }
        Goal::Grid => {
            let is_open = |who, category| !frame.nodes_of(category).any(|item| run.board.does(who, item));
            let narrows = |fact: Fact| {
                is_open(fact.who, frame.category(fact.item))
                    && (!frame.is_definite(fact.item) || is_open(fact.item, frame.category(fact.who)))
            };
            trimmer.select(|fact| fact.holds || (shows_progress && narrows(fact)))
        }
    })
}
