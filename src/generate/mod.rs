//! New puzzles, at the grade asked for.
//!
//! Every choice comes from the seed and the puzzle's number, and every cap counts work and not time, so a puzzle is
//! the same on every machine.

mod arrangement;
mod cast;
mod clues;
mod guess;
mod theme;
mod write;

pub use arrangement::Arrangement;
pub use guess::GuessRequest;
pub use theme::{Theme, built_in, built_in_names};

use crate::base::budget::{Abort, Budget};
use crate::base::random::Random;
use crate::base::text::{fingerprint, list};
use crate::deduce::Grade;
use crate::english::English;
use crate::model::{Puzzle, Solution};
use crate::propose::ClueKind;
use crate::resolve::{Names, Notation};

#[derive(Clone)]
pub struct Request<'a> {
    /// One is drawn for each puzzle.
    pub themes: &'a [Theme],
    /// People and categories; by default, what suits the theme.
    pub size: Option<(usize, usize)>,
    pub arrangement: Option<Arrangement>,
    /// By default medium, or whatever is nearest to it that the rest of the request allows.
    pub grade: Option<Grade>,
    /// Empty for a mix that suits the layout and the grade.
    pub kinds: Vec<ClueKind>,
    pub keeps_clues: bool,
    pub guess: Option<GuessRequest>,
    pub seed: u64,
    /// The flags that ask for all this, for the record.
    pub flags: String,
}

pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub grade: Grade,
    /// The puzzle file.
    pub text: String,
    /// The same for two puzzles that differ only in their story or the order of their clues.
    pub fingerprint: u64,
}

#[derive(Debug)]
pub enum Refusal {
    /// What cannot be done, and what can.
    Unmet(crate::base::problem::Problem),
    Aborted(Abort),
}

impl From<Abort> for Refusal {
    fn from(abort: Abort) -> Self {
        Refusal::Aborted(abort)
    }
}

impl Refusal {
    pub fn unmet(message: String, help: String) -> Self {
        Refusal::Unmet(
            crate::base::problem::Problem::unplaced(crate::base::code::Code::UnmetRequest, message).help(help),
        )
    }
}

type Made<T> = Result<T, Refusal>;

/// Puzzle `number` of the request's seed. A `variant` other than 0 is a different one, to stand in for a repeat.
pub fn generate(request: &Request, number: u64, variant: u64, budget: &Budget) -> Made<Generated> {
    let attempt = |grade: Grade, patience: usize| {
        let mut random = Random::new(request.seed ^ variant.rotate_right(16), number);
        let theme = &request.themes[random.below(request.themes.len())];
        let made = match &request.guess {
            Some(guess) => guess::make(guess, theme, grade, patience, &mut random, budget)?,
            None => clues::make(
                cast::cast(request, theme, &mut random, budget)?,
                request,
                grade,
                patience,
                &mut random,
                budget,
            )?,
        };
        Ok::<_, Refusal>(made.map(|(puzzle, solution)| finish(request, number, puzzle, solution, grade)))
    };
    let wanted = request
        .grade
        .map_or(vec![Grade::Medium, Grade::Easy, Grade::Hard, Grade::Expert, Grade::Extreme], |grade| vec![grade]);
    for &grade in &wanted {
        if let Some(generated) = attempt(grade, if request.grade.is_some() { 10 } else { 1 })? {
            return Ok(generated);
        }
    }
    let mut possible = Vec::new();
    for grade in Grade::ALL.into_iter().filter(|grade| !wanted.contains(grade) && *grade != Grade::Extreme) {
        possible.extend(attempt(grade, 1)?.map(|_| grade.name()));
    }
    let more =
        if request.guess.is_some() { "more guessers or a larger error" } else { "another size, or more kinds of clue" };
    let help = if possible.is_empty() {
        format!("no grade turned up with these settings; try {more}")
    } else {
        format!("these settings allow {}; or try {more}", list(&possible, "and"))
    };
    Err(Refusal::unmet(
        format!(
            "no {}puzzle of this kind could be found",
            request.grade.map_or(String::new(), |grade| format!("{} ", grade.name()))
        ),
        help,
    ))
}

fn finish(request: &Request, number: u64, mut puzzle: Puzzle, solution: Solution, grade: Grade) -> Generated {
    let (names, english) = (Names::new(&puzzle), English::new(&puzzle));
    let notation = Notation { puzzle: &puzzle, names: &names };
    let written = puzzle.clue_ids().zip(&puzzle.clues).map(|(index, clue)| {
        let rule = clue
            .statement
            .as_ref()
            .filter(|_| clue.rule.is_empty())
            .map_or_else(|| clue.rule.clone(), |statement| notation.clue(statement));
        (rule, english.clue(index))
    });
    let written: Vec<(String, String)> = written.collect();
    let labels = puzzle
        .categories()
        .iter()
        .flat_map(|category| &category.labels)
        .cloned()
        .chain(puzzle.guesses().iter().map(|guess| format!("{} {}", guess.name, guess.value)));
    let fingerprint = labels.chain(written.iter().map(|(rule, _)| rule.clone())).fold(0_u64, |sum, part| {
        sum.wrapping_add(fingerprint(&part).rotate_left(29).wrapping_mul(fingerprint(&part) | 1))
    });
    for (clue, (rule, text)) in puzzle.clues.iter_mut().zip(written) {
        (clue.rule, clue.text) = (rule, Some(text));
    }
    let meta = write::Meta { seed: request.seed, number, grade, flags: &request.flags };
    let text = write::puzzle_file(Notation { puzzle: &puzzle, names: &names }, Some((&solution, meta)));
    Generated { puzzle, solution, grade, text, fingerprint }
}

impl Generated {
    /// All that a player needs, as plain English.
    pub fn prompt(&self) -> String {
        let (puzzle, english) = (&self.puzzle, English::new(&self.puzzle));
        let categories = puzzle.category_ids().map(|category| {
            let sharing = english.sharing(category).map_or(String::new(), |sharing| format!(" ({sharing})"));
            format!("- {}: {}{sharing}", english.category_noun(category), english.items(category))
        });
        let guesses = puzzle
            .guesses()
            .iter()
            .map(|guess| format!("- {} guessed {}", guess.name, crate::base::number::show(guess.value)));
        let paragraphs = [
            puzzle.story.iter().cloned().chain(english.setting()).collect::<Vec<_>>().join(" "),
            categories.chain(guesses).chain(english.groups()).collect::<Vec<_>>().join("\n"),
            puzzle
                .clue_ids()
                .map(|clue| format!("{}. {}", clue.number(), english.clue(clue)))
                .collect::<Vec<_>>()
                .join("\n"),
            puzzle.questions.iter().map(|question| question.wording.as_str()).collect::<Vec<_>>().join("\n"),
        ];
        paragraphs.join("\n\n")
    }
}
