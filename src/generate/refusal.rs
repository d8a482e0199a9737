//! Why a request gave no puzzle, and the words for each reason.

use super::request::{Dimensions, Genre};
use super::theme::{BuiltInTheme, SceneKind};
use crate::base::budget::Abort;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::{code, list};
use crate::deduce::Grade;
use crate::propose::ClueKind;

#[derive(Debug)]
pub enum Refusal {
    /// What cannot be done, and what can.
    Unmet(Problem),
    Aborted(Abort),
}

/// What stands in the way of a request.
pub enum Obstacle {
    /// A logic grid was asked for from a theme that is a guess puzzle.
    ThemeHasNoCategories,
    /// A built-in theme was named, and that use would make no sense of it.
    NoSuchScene {
        theme: &'static BuiltInTheme,
        kind: SceneKind,
    },
    ThemeTooSmall {
        asked: Dimensions,
        allowed: Dimensions,
    },
    NothingToWorkOut {
        asked: Dimensions,
    },
    /// The number of people is not a product of two numbers greater than 1.
    NoFloorPlan {
        people: usize,
    },
    /// Clues that are kept may be about anyone and anything in the theme.
    ThemeCannotBeCut,
    /// A theme that is cut down loses its order, its roles and any category with too few items.
    TooFewCategoriesLeft {
        asked: Dimensions,
        left: usize,
    },
    /// Too many of the theme's people share their items.
    TooMuchInCommon {
        asked: Dimensions,
    },
    /// Something in the theme, such as a clue that is kept, is an error in the puzzle that was asked for.
    ThemeDoesNotSuit {
        first_error: String,
    },
    ThemeHasNoSolution,
    /// The phrase book lacks even the plainest kind of clue.
    NoWordsForClues {
        language: String,
    },
    NoWordsForQuestion,
    NoKindSuits {
        suited: Vec<ClueKind>,
    },
    TooFewNames {
        names: usize,
    },
    /// The largest error is less than 1, so every guess would be right.
    NoRoomForError {
        answer: usize,
    },
    /// The attempts ran out. `possible` has the other grades that did turn up.
    NoneFound {
        genre: Genre,
        /// Given only if the run has several.
        size: Option<Dimensions>,
        wanted: Option<Grade>,
        possible: Vec<Grade>,
    },
}

impl From<Obstacle> for Problem {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::ThemeHasNoCategories => unmet("this theme is a guess puzzle, so it has no categories")
                .help("add `--kind guess`, or choose another theme"),
            Obstacle::NoWordsForClues { language } => {
                unmet(format!("there are no sentences for clues in {}", code(&language))).help(format!(
                    "translate what `puzzle phrases {language}` prints, and name that file with `--phrases`"
                ))
            }
            Obstacle::NoWordsForQuestion => unmet("the phrase book has no words for this puzzle's question")
                .help("give it every message that starts with `ask-` or `default-`"),
            Obstacle::NoSuchScene { theme, kind } => {
                let has = |kind: &SceneKind| theme.scene(*kind).is_some();
                let flags: Vec<String> = SceneKind::all().filter(has).map(|kind| code(kind.flag())).collect();
                let help =
                    format!("it can take {}; `puzzle generate --list-themes` shows the others", list(&flags, "or"));
                unmet(format!("the theme {} has no story for {}", theme.name, code(kind.flag()))).help(help)
            }
            Obstacle::ThemeTooSmall { asked, allowed } => unmet(format!("the theme is too small for {asked}"))
                .help(format!("it allows up to {allowed}; `--theme FILE` takes a bigger one")),
            Obstacle::NothingToWorkOut { asked } => unmet(format!("a {asked} puzzle leaves nothing to work out"))
                .help("ask for at least two people, and with no layout two categories"),
            Obstacle::NoFloorPlan { people } => unmet(format!("{people} people do not fill a grid"))
                .help("a grid takes 4, 6, 8, 9, 10 or 12 people, as in `--size 6x4`"),
            Obstacle::ThemeCannotBeCut => unmet("a theme cannot be cut down while its clues are kept")
                .help("leave out `--size` or `--keep-clues`"),
            Obstacle::TooFewCategoriesLeft { asked, left } => {
                unmet(format!("the theme has too few categories for {asked}")).help(format!(
                    "ask for fewer people, or for {}x{left}. A smaller puzzle has no order or roles, and each of its \
                     categories needs a different item for each person",
                    asked.people
                ))
            }
            Obstacle::TooMuchInCommon { asked } => {
                let Dimensions { people, categories } = asked;
                unmet(format!("no {people} of the theme's people differ from one another in {categories} categories"))
                    .help("ask for fewer people or fewer categories; or leave out `--size`, and items stay shared")
            }
            Obstacle::ThemeDoesNotSuit { first_error } => {
                unmet(format!("the theme does not suit this request: {first_error}"))
                    .help("leave out `--layout` or `--keep-clues`")
            }
            Obstacle::ThemeHasNoSolution => unmet("the theme's clues and its [solution] leave no solution")
                .help("`puzzle check` on the theme shows why; or leave out `--keep-clues`"),
            Obstacle::NoKindSuits { suited } => {
                let names: Vec<&str> = suited.into_iter().map(ClueKind::name).collect();
                unmet("none of those kinds of clue suits this puzzle").help(format!("it can take {}", names.join(", ")))
            }
            Obstacle::TooFewNames { names } => unmet(format!("the theme has only {names} names"))
                .help("ask for fewer guessers, or give a `--theme` with more names"),
            Obstacle::NoRoomForError { answer } => {
                unmet(format!("with an answer of {answer}, that error leaves no room to be wrong"))
                    .help("ask for a larger answer or a larger error")
            }
            Obstacle::NoneFound { genre, size, wanted, possible } => {
                let remedy = match genre {
                    Genre::Grid => "another size, or more kinds of clue",
                    Genre::Guess(_) => "more guessers or a larger error",
                    Genre::Liars | Genre::Mystery => "another size",
                };
                none_found(wanted, size, &possible, remedy)
            }
        }
    }
}

fn unmet(message: impl Into<String>) -> Problem {
    Problem::unplaced(Code::UnmetRequest, message)
}

fn none_found(wanted: Option<Grade>, size: Option<Dimensions>, possible: &[Grade], remedy: &str) -> Problem {
    let grade = wanted.map(|grade| format!("{} ", grade.name())).unwrap_or_default();
    let size = size.map(|size| format!("{size} ")).unwrap_or_default();
    let problem = unmet(format!("no {grade}{size}puzzle of this kind could be found"));
    if possible.is_empty() {
        return problem.help(format!("no grade turned up with these settings; try {remedy}"));
    }
    let names: Vec<&str> = possible.iter().map(|grade| grade.name()).collect();
    problem.help(format!("these settings allow {}; or try {remedy}", list(&names, "and")))
}

impl From<Obstacle> for Refusal {
    fn from(obstacle: Obstacle) -> Self {
        Refusal::Unmet(obstacle.into())
    }
}

impl From<Abort> for Refusal {
    fn from(abort: Abort) -> Self {
        Refusal::Aborted(abort)
    }
}
